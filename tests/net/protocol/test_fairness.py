import hashlib
from dataclasses import replace

import pytest
from msgspec import structs

from lanternwood.core.chance import Chance, KeyedChance
from lanternwood.core.problems import Problem
from lanternwood.net.protocol.fairness import Verdict, ViewDigest, _last_run, digest_of, share_for
from lanternwood.net.storage.replay import Replay
from tests.net.rig import GAMES, Rig


class Loaded(Chance):
    def __init__(self, chance):
        self.chance, self.used = chance, False

    def below(self, limit):
        shift, self.used = not self.used, True
        return (self.chance.below(limit) + shift) % limit


@pytest.mark.parametrize("name", ["forest", "kingdom"])
def test_a_host_that_changes_one_roll_is_caught(name):
    honest, cheated = GAMES[name], []

    def play(state, action, chance):
        fair = honest.play(state, action, KeyedChance(chance._key, chance.drawn))
        if cheated or honest.turns(state) < 5 or not any(told.event.luck() for told in fair[1]):
            return honest.play(state, action, chance)
        cheated.append(action)
        return honest.play(state, action, Loaded(chance))

    rig = Rig(name)
    guests = [rig.guest(), rig.guest("Ada"), rig.guest("Ben")]
    rig.host.games = {name: replace(honest, play=play)}
    rig.begin()
    rig.play()
    assert len(cheated) == 1
    assert [guest.check_dice().verified for guest in guests] == [False] * 3


def test_a_host_that_changes_its_secret_or_the_winner_is_caught():
    rig = Rig()
    ada, ben = rig.begin()
    rig.play()
    ada.ending = structs.replace(ada.ending, deal=structs.replace(ada.ending.deal, secret=bytes(32)))
    ben.ending = structs.replace(ben.ending, winners=(1 - ben.ending.winners[0],))
    assert (ada.check_dice().verified, ben.check_dice().verified) == (False, False)
    assert ada.check_dice().luck == {0: [], 1: []} and ben.check_dice().luck.keys() == {0, 1}


def test_a_latecomer_cannot_tell():
    rig = Rig()
    rig.begin()
    latecomer = rig.guest()
    rig.play()
    assert latecomer.check_dice().verified is None


def under_other_rules(ending):
    return structs.replace(ending, deal=structs.replace(ending.deal, fingerprint="other rules"))


def test_a_host_cannot_hide_behind_other_rules_from_a_guest_who_saw_the_deal():
    rig = Rig()
    ada, _ = rig.begin()
    reborn = rig.client(ada._credentials)
    reborn.token, reborn.seed = ada.token, ada.seed
    rig.players.remove(ada.player)
    rig.connect(reborn)
    rig.settle()
    rig.play()
    assert reborn.check_dice().verified is True
    reborn.ending = under_other_rules(reborn.ending)
    assert reborn.check_dice().verified is False


@pytest.mark.parametrize("steps", [0, 3])
def test_a_rule_that_was_corrected_in_mid_game_accuses_nobody(steps):
    rig = Rig()
    guests = rig.begin()
    rig.play(steps)
    rig.host.games["acorns"] = replace(GAMES["acorns"], fingerprint=lambda: "corrected")
    for guest in guests:
        rig.connect(guest)
    rig.settle()
    rig.play()
    assert [guest.check_dice() for guest in guests] == [Verdict(None, {0: [], 1: []})] * 2


def gone_back(rejoins_at):
    """A copy from step 10 is resumed after step 16, and play takes another turn while a spectator is away."""
    rig = Rig("forest")
    watcher, players = rig.guest(), rig.begin()
    rig.play(10)
    copy = rig.host.match
    rig.play(6)
    watcher.down.close()
    rig.settle()
    rig.host.match = copy
    del rig.host._save.moves()[10:]
    for player in players:
        rig.connect(player)
    while rig.table.step < rejoins_at:
        rig.host.play(rig.table.choices[-1])
    rig.connect(watcher)
    rig.settle()
    rig.play()
    return watcher, players


@pytest.mark.parametrize("rejoins_at", [12, 16, 17, 22])
def test_a_host_that_went_back_to_a_copy_is_not_accused(rejoins_at):
    watcher, players = gone_back(rejoins_at)
    assert [client.check_dice().verified for client in (watcher, *players)] == [None] * 3
    assert all(watcher.check_dice().luck.values())


@pytest.mark.parametrize("lie", ["winner", "last move", "first view", "later view"])
def test_going_back_excuses_no_other_lie(lie):
    watcher, _ = gone_back(12)
    ending, seen = watcher.ending, watcher._credentials.seen(share_for(watcher.state.commitment, watcher.seed))
    if lie == "winner":
        watcher.ending = structs.replace(ending, winners=(1 - ending.winners[0],))
    elif lie == "last move":
        watcher.ending = structs.replace(ending, moves=ending.moves[:-1])
    else:
        index = 1 if lie == "first view" else -5
        seen[index] = seen[index]._replace(digest="0" * 32)
    assert watcher.check_dice().verified is False and watcher.check_dice().luck.keys() == {0, 1}


def test_an_ending_without_moves_is_neither_checked_nor_replayed():
    rig = Rig()
    ada, _ = rig.begin()
    rig.play()
    ada.ending = structs.replace(ada.ending, moves=())
    assert ada.check_dice() == Verdict(None, {0: [], 1: []})
    with pytest.raises(Problem, match="save is damaged, so this game cannot be replayed"):
        Replay.of_ending(ada.game, ada.lobby, ada.ending)


def test_a_made_up_ending_has_no_replay():
    rig = Rig("forest")
    ada, _ = rig.begin()
    rig.play()
    deal = ada.ending.deal
    setups = [structs.replace(deal.setup, **change) for change in ({"seats": 10**12, "characters": ()}, {"first": 9})]
    lies = [{"moves": ada.ending.moves[:-1]}, *({"deal": structs.replace(deal, setup=setup)} for setup in setups)]
    for lie in lies:
        with pytest.raises(Problem, match="cannot be replayed"):
            Replay.of_ending(ada.game, ada.lobby, structs.replace(ada.ending, **lie))


def test_every_share_changes_the_game_and_the_verdict_lists_each_seats_rolls():
    luck = []
    for seed in (b"a" * 32, b"b" * 32):
        rig = Rig("forest")
        sharer = rig.client()
        sharer.seed, rolls = seed, {0: [], 1: []}
        sharer.updated.connect(lambda news, rolls=rolls: note_rolls(news, rolls))
        rig.connect(sharer)
        rig.begin()
        rig.play()
        assert sharer.check_dice().luck == rolls
        luck.append(rolls[0][:8])
    assert luck[0] != luck[1]


def note_rolls(news, rolls):
    for seat, dice in filter(None, (told.event.luck() for told in news.told)):
        rolls[seat].append(dice)


def test_a_replay_shows_each_step_as_a_seat_saw_it_or_with_every_secret():
    rig = Rig()
    ada, _ = rig.begin()
    views = [ada.view()]
    ada.updated.connect(lambda news: views.append(ada.view()))
    rig.play()
    replay = Replay.of_ending(ada.game, ada.lobby, ada.ending)
    assert [replay.frame(index, 0).view for index in range(len(replay))] == views
    assert None not in replay.frame(1).view.fists


def test_a_views_digest_is_stored_by_guests_so_it_never_changes_and_ignores_the_order_of_keys():
    assert digest_of({"b": 1, "a": 2}) == hashlib.blake2b(b"\x82\xa1a\x02\xa1b\x01", digest_size=16).hexdigest()


def test_two_seats_views_of_one_step_belong_to_one_run():
    seen = [ViewDigest(step, viewer, "") for step in (1, 5, 6) for viewer in (0, 1)]
    assert _last_run(seen) == seen[:1:-1]
