"""A board travels with its game: to guests, into saves and replays, and to a successor."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from lanternwood.app.storage.save_file import SaveFile
from lanternwood.app.storage.store import DiskStore
from lanternwood.core.problems import Problem
from lanternwood.net.host import seating
from lanternwood.net.host.admission import guest_with
from lanternwood.net.host.match import Match
from lanternwood.net.host.seating import with_stand_ins
from lanternwood.net.protocol.codec import pack, plain
from tests.core.boards import BOARDS, SHORT, no_built_in_board  # noqa: F401
from tests.net.laptops import Circle
from tests.net.rig import GAMES, Rig, agrees

pytestmark = [pytest.mark.parametrize("game", BOARDS), pytest.mark.usefixtures("no_built_in_board")]


def hosted(store, game, board):
    lobby = seating.new_lobby(GAMES[game], "Kitchen table", 2, SHORT[game])
    rig = Rig(host=store.new_host(replace(lobby, board=board)))
    return rig, rig.begin()


def test_two_boards_are_hosted_at_once_then_saved_continued_verified_and_replayed(game, tmp_path):
    stores = [DiskStore(GAMES, tmp_path / name) for name in "ab"]
    tables = [hosted(store, game, board) for store, board in zip(stores, BOARDS[game], strict=True)]
    for _ in range(8):
        for rig, _ in tables:
            rig.play(1)
    for store, board, (rig, guests) in zip(stores, BOARDS[game], tables, strict=True):
        rig.host.close()
        path = store.saves()[0].path
        with closing(store.resume(path)) as rig.host:
            rig.settle()
            for guest in guests:
                rig.connect(guest)
            rig.settle()
            assert rig.table.step == 8
            rig.play()
        for guest in guests:
            assert agrees(guest, rig.table)
            assert plain(guest.view().board) == plain(board)
            assert guest.check_dice().verified
        assert plain(store.replay(path).frame(3).view.board) == plain(board)


def test_two_boards_are_taken_over_from_sealed_copies(game):
    circles = [Circle(game, ("Ada", "Ben", "Cy"), SHORT[game], board=board) for board in BOARDS[game]]
    for circle in circles:
        circle.play(8)
        circle.laptops[0].stop()
    for circle, board in zip(circles, BOARDS[game], strict=True):
        ada, *others = circle.laptops
        host = circle.elect(*others).host
        host.arrange(with_stand_ins(host.room.lobby, guest_with(host, ada.token)))
        circle.play()
        assert plain(host.match.table.state.board) == plain(board)
        assert [each.client.check_dice().verified for each in others] == [True, True]


def test_an_ending_on_another_board_is_found_out(game, tmp_path):
    board = BOARDS[game][0]
    rig, (guest, _) = hosted(DiskStore(GAMES, tmp_path), game, board)
    with closing(rig.host):
        rig.play()
    deal = guest.ending.deal
    guest.ending = replace(guest.ending, deal=replace(deal, setup=replace(deal.setup, board=plain(BOARDS[game][1]))))
    assert guest.check_dice().verified is False


@pytest.mark.parametrize("part", ["lobby", "setup"])
def test_a_guest_leaves_a_host_whose_board_is_malformed_and_says_why(game, part, tmp_path):
    rig, (guest, _) = hosted(DiskStore(GAMES, tmp_path), game, BOARDS[game][0])
    with closing(rig.host):
        good = rig.host.match.snapshot(rig.host.lobby, guest.seats, with_keepsakes=False, with_public=False)
    guest.receive(pack(replace(good, **{part: replace(getattr(good, part), board={"size": "big"})})))
    assert "This board cannot be played" in str(guest.dismissal)


def test_a_save_whose_board_is_malformed_is_refused_and_says_why(game, tmp_path):
    store = DiskStore(GAMES, tmp_path)
    rig, _ = hosted(store, game, BOARDS[game][0])
    with closing(rig.host):
        match, step = Match.start(GAMES[game], rig.host.match.deal)
    deal = replace(match.deal, setup=replace(match.deal.setup, board=[1, 2]))
    path = tmp_path / "bad.lanternwood"
    SaveFile.create(path, rig.host.room, deal, step, match.checkpoint()).close()
    for open_it in (store.describe, store.resume):
        with pytest.raises(Problem, match="This board cannot be played"):
            open_it(path)


def test_another_game_in_the_lobby_drops_the_board(game):
    lobby = replace(seating.new_lobby(GAMES[game], "Kitchen table", 2), board=BOARDS[game][0])
    assert seating.choose_game(lobby, GAMES[game], {}).board is lobby.board
    assert seating.choose_game(lobby, GAMES["acorns"], {}).board is None
