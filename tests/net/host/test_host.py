"""What the host allows its clients, and what it refuses."""

import msgpack
import pytest

from lanternwood.core.forest.actions import PutBack
from lanternwood.core.forest.view import Phase
from lanternwood.core.problems import Problem
from lanternwood.net.client.client import Client
from lanternwood.net.host import seating
from lanternwood.net.host.admission import admit, admit_bot, guest_with
from lanternwood.net.host.dispatcher import Dispatcher
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import pack, plain, unpack
from lanternwood.net.protocol.versions import hello_for
from tests.core.acorns import Answer, Guess
from tests.net.rig import GAMES, Rig, agrees, link


@pytest.fixture
def rig():
    rig = Rig()
    rig.arrange(seating.set_first, 0)
    return rig


def refusal(rig, client, request):
    before, client.refusals[:] = rig.table, []
    client.up.send(request if isinstance(request, bytes) else pack(request))
    rig.settle()
    assert rig.table is before
    (problem,) = client.refusals
    return problem.code


def test_bad_actions_are_refused_by_name_and_the_game_goes_on(rig):
    ada, ben = rig.begin()
    watcher = rig.guest()
    assert refusal(rig, ada, m.Act(0, plain(Guess(7)))) == "illegal"
    assert refusal(rig, ada, m.Act(0, plain(Answer(False)))) == "illegal"
    assert refusal(rig, ben, m.Act(0, plain(Guess(1)))) == "not_asked"
    assert refusal(rig, watcher, m.Act(0, plain(Guess(1)))) == "not_asked"
    assert refusal(rig, ada, m.Act(5, plain(Guess(1)))) == "stale"
    assert refusal(rig, ada, m.Act(0, ["guess", "two"])) == "malformed"
    assert refusal(rig, ada, m.Act(0, "take_back")) == "malformed"
    assert refusal(rig, ada, m.Act(0, "remind")) == "malformed"
    assert refusal(rig, ada, b"\xc1") == "malformed"
    assert refusal(rig, ada, b"\x91" * 40 + b"\x00") == "malformed"
    assert refusal(rig, ada, msgpack.packb(["update", 1])) == "malformed"
    assert refusal(rig, ada, m.Stand(1)) == "not_yours"
    assert refusal(rig, watcher, m.Sit("Late")) == "table_full"
    assert refusal(rig, ada, m.Say("x" * 301)) == "text_length"
    rig.play()
    assert ada.ending.winners == ben.ending.winners == watcher.ending.winners != ()


def test_a_double_click_under_lag_acts_once_and_does_not_answer_the_next_question():
    rig = Rig()
    both = rig.guest("Ada", "Ben")
    rig.begin()
    both.act(0, Guess(2))
    both.act(0, Guess(2))
    both.up.send(both.up.sent[-1])
    rig.settle()
    both.act(0, Answer(False))
    rig.settle()
    assert rig.table.step == 1


def test_a_client_gets_its_view_once_and_then_diffs_and_asks_again_after_a_gap(rig):
    rig.begin()
    watcher = rig.guest()
    watcher.down.sent.clear()
    rig.play(2)
    assert [type(unpack(data, m.HostMessage)) for data in watcher.down.sent] == [m.Update] * 2
    rig.host.play(rig.table.choices[0])
    watcher.down.queue.clear()
    rig.settle()
    rig.play(1)
    assert isinstance(unpack(watcher.down.sent[-1], m.HostMessage), m.Snapshot)
    assert agrees(watcher, rig.table)


def test_a_token_takes_its_seat_back_at_once_and_the_displaced_client_stays_out(rig):
    ada, ben = rig.begin()
    for _ in range(5):
        old, ada = ada, rig.client()
        ada.token = old.token
        rig.connect(ada)
        rig.settle()
        assert (old.dismissal.code, old.down.closed, ada.seats) == ("displaced", True, (0,))
    assert [guest.name for guest in ben.lobby.guests] == ["Player 0", "Player 1"]


def test_a_delayed_call_from_the_same_client_does_not_send_it_away(rig):
    hello = hello_for(GAMES)
    ada = rig.guest("Ada", hello=hello)
    admit(rig.host, link()[0], "Ada", ada.guest, hello)
    rig.settle()
    assert (ada.connected, ada.dismissal) == (False, None)


def test_a_name_gets_no_seat(rig):
    ada, _ = rig.begin()
    ada.leave()
    impostor = rig.guest("Player 0")
    assert impostor.seats == ()
    assert impostor.view().fists == (None, None)


def test_a_spectator_gets_public_facts_only_also_after_leaving_a_seat(rig):
    ada, _ = rig.begin()
    assert ada.view().fists[0] is not None
    ada.stand(0)
    rig.settle()
    heard = []
    ada.updated.connect(lambda news: heard.extend(news.told))
    rig.guest("Cleo")
    rig.play()
    assert ada.view().fists == (None, None)
    assert {told.only for told in heard} == {None}


def test_dealing_a_seat_anew_revokes_its_token(rig):
    ada, _ = rig.begin()
    ada.leave()
    rig.settle()
    rig.arrange(seating.open_seat, 0)
    assert guest_with(rig.host, ada.token) is None
    assert rig.guest("Cleo").seats == (0,)


@pytest.mark.parametrize("game", ["forest", "kingdom"])
def test_at_every_question_all_see_who_is_away_and_a_bot_or_a_newcomer_can_take_over(game):
    rig = Rig(game, seats=2)
    guests, watcher = rig.begin(), rig.guest()
    for step in range(150):
        if (seat := rig.table.asked) is None:
            break
        guests[seat].leave()
        rig.settle()
        assert watcher.lobby.is_away(seat)
        assert not watcher.lobby.is_away(1 - seat)
        if step % 2:
            rig.arrange(seating.stand_in, seat)
            bot = bot_for(rig, seat)
            assert bot.question.choices == tuple(rig.table.choices)
            rig.connect(guests[seat])
            rig.settle()
            assert bot.seats == ()
            bot.leave()
        else:
            rig.arrange(seating.open_seat, seat)
            guests[seat] = rig.guest("Newcomer")
        assert guests[seat].question.choices == tuple(rig.table.choices)
        rig.play(1)


def bot_for(rig, seat):
    bot, (down, up) = Client(GAMES), link()
    bot.heard = []
    bot.updated.connect(lambda news: bot.heard.extend(news.told))
    down.peer, up.peer = bot, Dispatcher(rig.host, admit_bot(rig.host, down, seat))
    bot.attach(up)
    rig.pipes += [down, up]
    rig.settle()
    return bot


def test_f21_a_stand_in_inherits_its_seats_looks_but_no_rejoin_repeats_one():
    rig = Rig("forest", seats=2)
    ada, _ = rig.begin()
    heard = []
    ada.updated.connect(lambda news: heard.extend(told for told in news.told if told.only is not None))
    rig.play(until=lambda: len(heard) >= 4 and ada.view().phase is Phase.ROLL)
    looks, heard[:] = list(heard), []
    rig.connect(ada)
    rig.settle()
    assert heard == []
    assert not any(ada.view().shown + ada.view().notebook)
    rig.arrange(seating.stand_in, 0)
    inherited = [told for told in bot_for(rig, 0).heard if told.only is not None]
    assert {told.only for told in inherited} == {0}
    assert {told.event.keepsake() for told in inherited} == {told.event.keepsake() for told in looks}


def test_f12_a_rejoin_still_shows_the_open_look_and_putting_back_is_final():
    rig = Rig("forest", seats=2)
    guests = rig.begin()
    rig.play(until=lambda: guests[0].view().phase is Phase.LOOK)
    looker = rig.connect(guests[rig.table.asked])
    rig.settle()
    assert any(looker.view().shown)
    assert refusal(rig, looker, m.TakeBack(rig.table.step)) == "too_late"
    looker.act(rig.table.step, PutBack())
    rig.settle()
    assert refusal(rig, looker, m.TakeBack(rig.table.step)) == "too_late"


def test_a_take_back_is_a_new_step_for_the_seat_that_acted():
    rig = Rig("forest", seats=2)
    guests = rig.begin()
    rig.play(until=lambda: rig.table.may_take_back is not None)
    step, before, seat = rig.table.step, rig.table.before, rig.table.may_take_back
    assert refusal(rig, guests[1 - seat], m.TakeBack(step)) == "too_late"
    guests[seat].take_back(step)
    rig.settle()
    assert (rig.table.step, rig.table.state) == (step + 1, before)
    assert refusal(rig, guests[seat], m.TakeBack(step + 1)) == "too_late"
    rig.play()
    assert guests[0].check_dice().verified is True


def test_a_pause_stops_actions_until_a_player_lifts_it(rig):
    ada, ben = rig.begin()
    ben.pause(True)
    rig.settle()
    assert ada.lobby.paused_by == "Player 1"
    assert refusal(rig, ada, m.Act(0, plain(Guess(1)))) == "paused"
    ada.pause(False)
    rig.settle()
    rig.play(1)
    assert rig.table.step == 1


def test_a_table_outlives_its_games_and_never_repeats_a_step_number(rig):
    ada, ben = rig.begin()
    rig.play()
    last = rig.table.step
    rig.host.back_to_lobby()
    rig.arrange(seating.choose_game, GAMES["forest"], {" Magic ": "OFF"})
    assert (ada.state, ada.ending, ada.lobby.options["magic"]) == (None, None, "off")
    rig.arrange(seating.add_seat, GAMES["forest"])
    ben.sit("Cleo")
    rig.settle()
    rig.begin()
    assert (rig.table.step, ben.seats) == (last + 1, (1, 2))
    rig.play()
    assert ada.check_dice().verified is True


def test_a_removed_guest_is_told_and_its_seat_is_open(rig):
    ada, ben = rig.begin()
    rig.host.remove(ada.guest)
    rig.settle()
    assert (ada.dismissal.code, ben.lobby.open_seats, guest_with(rig.host, ada.token)) == ("removed", (0,), None)


def test_chat_reaches_everyone_as_one_harmless_line_and_latecomers_too(rig):
    ada = rig.guest("Ada")
    ada.up.send(pack(m.Say("  <b>hi</b>\x1b[2J\n\u202ethere 🦊 ")))
    rig.settle()
    assert list(ada.chat) == list(rig.guest().chat) == [m.Said("Ada", "<b>hi</b>[2J there 🦊")]


def test_names_are_tidied_and_told_apart():
    rig = Rig(seats=3)
    guest = rig.guest("  Zoe\u0308 ", "ZOË", "👩‍👧 Ann")
    assert [place.name for place in guest.lobby.places] == ["Zoë", "ZOË 2", "👩‍👧 Ann"]
    with pytest.raises(Problem, match="1 to"):
        guest.sit("   ")


def test_taking_a_colour_swaps_it_and_more_seats_withdraw_an_option():
    forest = GAMES["forest"]
    lobby = seating.new_lobby(forest, "Table", 3, {"treasures_to_win": "5"})
    lobby = seating.customise(seating.seat_bot(lobby, 0, "easy"), 0, "Robo", 2)
    assert [place.colour for place in lobby.places] == [2, 1, 0]
    assert seating.add_seat(lobby, forest).options["treasures_to_win"] == "3"
    with pytest.raises(Problem, match="open"):
        seating.setup_of(lobby, forest)
