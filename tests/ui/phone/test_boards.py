"""A phone is shown a new board, and fetches its picture."""

import gzip

import pytest

from lanternwood.core.chance import SeededChance
from lanternwood.net.host import seating
from lanternwood.ui.phone.files import served_files
from tests.games import RACES
from tests.ui.phone.direct import settle, table_of


@pytest.mark.parametrize("game", RACES)
async def test_the_waiting_room_shows_a_new_board_whose_picture_holds_no_name(game):
    host, (mia, _) = await table_of(game, ["Mia", "Ben"], begin=False)
    assert "board" not in {group.look for group in mia.look().groups}
    board = host.game.new_board(SeededChance(1), True)
    host.arrange(seating.set_board(host.room.lobby, host.game, board))
    await settle()
    (group,) = (group for group in mia.look().groups if group.look == "board")
    files = served_files()
    svg = gzip.decompress(files[f"/art/{group.controls[0].picture}.svg"]().gzipped).decode()
    assert group.title == board.name and svg.startswith("<svg") and board.name not in svg and "<text" not in svg
    assert "/art/painted/0000.svg" not in files
