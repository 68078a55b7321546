"""A game that nobody wins, wherever an ending is shown."""

import json

import pytest

from lanternwood.app.cli import main
from lanternwood.app.storage.store import DiskStore
from lanternwood.core.games import GAMES
from lanternwood.net.host import seating
from lanternwood.ui.games.registry import BOXES
from lanternwood.ui.screens.lobby.page import LobbyPage
from lanternwood.ui.screens.table.game_screen import GameScreen
from lanternwood.ui.screens.table.replay import ReplayScreen
from tests.games import RACES
from tests.ui.driving import eventually
from tests.ui.phone.direct import table_of, the_end
from tests.ui.screens.lan import sees
from tests.ui.screens.windows import SHORT, play_on, press, saved, screen, seat_people, words_on

REASON = "Night has fallen."


@pytest.fixture(params=RACES)
def game(request, monkeypatch):
    """It is played as ever, but has no winner."""
    rules = vars(GAMES[request.param])
    monkeypatch.setitem(rules, "winners", lambda _: ())
    monkeypatch.setitem(rules, "why_over", lambda _: REASON)
    return request.param


async def test_the_end_the_replay_the_tally_the_record_and_the_saves(machine, game):
    window = machine()
    await press(window, f"Play here: {BOXES[game].title()}")
    await screen(window, LobbyPage)
    host = window.navigator.session.service.host
    seat_people(host, ["Mia", "Ben"])
    host.arrange(seating.choose_game(host.room.lobby, host.game, SHORT[game]))
    host.start()
    table = await screen(window, GameScreen)
    play_on(host)
    await eventually(lambda: table.end and table.end.isVisible())
    assert {"Nobody wins this time", REASON} <= set(words_on(window).splitlines())
    await press(window, "Replay")
    replay = await eventually(lambda: window.findChild(ReplayScreen))
    replay.slider.setValue(replay.slider.maximum())
    await eventually(lambda: REASON in replay.log.toPlainText())
    assert {row.name: row.wins for row in window.env.record.tally().rows} == {"Mia": 0, "Ben": 0}
    await window.leave()
    home = machine()
    await press(home, "Continue a game")
    await sees(home, "Nobody won")
    home = machine()
    await press(home, "Family record")
    await sees(home, "Nobody won")


async def test_a_phone(game):
    host, (phone, _) = await table_of(game, ["Mia", "Ben"], SHORT[game])
    play_on(host)
    list(phone.beats())
    end = await the_end(phone)
    assert (end.heading.text, end.finale.reason) == ("Nobody wins this time", REASON)


def test_the_command_line(game, tmp_path, capsys):
    assert main(["replay", str(saved(DiskStore(GAMES, tmp_path), game))]) == 0
    assert "Nobody won." in capsys.readouterr().out
    assert main(["simulate", game, "--bots", "normal,normal", "--games", "2", "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["finished"], facts["wins"]) == (2, [0, 0])
