"""`lanternwood board` and `--board`."""

import json
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from lanternwood.app.cli import main
from lanternwood.app.storage.shelf import DiskShelf
from lanternwood.core.games import GAMES
from tests.games import RACES


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("LANTERNWOOD_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("lanternwood.app.terminal.prepare", lambda: None)
    monkeypatch.chdir(tmp_path)

    def run(*words):
        status, (out, error) = main([*words, "--json"]), capsys.readouterr()
        return status, json.loads(out) if out else error

    return run


@pytest.mark.parametrize("game", RACES)
def test_a_board_is_made_checked_drawn_and_played(run, tmp_path, game):
    assert run("board", "NEW", game.title(), "--size", "Small", "--seed", "5", "--out", "für Oma.toml")[0] == 0
    status, facts = run("board", "check", "für Oma.toml", "--games", "4")
    assert (status, facts["game"], facts["games"], sum(facts["wins"])) == (0, game, 4, 4) and facts["median_turns"] > 0
    assert run("board", "draw", "für Oma.toml", "--out", "it.svg")[0] == 0
    assert len(ElementTree.parse(tmp_path / "it.svg").findall(".//{*}use")) > 30
    words = "simulate", f"{game}-together", "--bots", "normal,normal", "--games", "3", "--seed", "1"
    assert (
        len({run(*words, *board)[1]["actions"] for board in ([], ["--board", "für Oma.toml"], ["--board", "new"])}) == 3
    )


def test_a_board_on_the_shelf_is_found_by_its_name_however_it_is_typed(run):
    DiskShelf(GAMES).write(replace(GAMES["forest"].board(), name="Zoë’s Wood"))
    words = "simulate", "forest", "--bots", "easy,easy", "--games", "1", "--board"
    assert run(*words, " ZOE\u0308’s wood")[0] == 0
    status, error = run(*words, "Elsewhere")
    assert status == 1 and "Elsewhere" in error


def test_what_cannot_be_used_fails_with_one_line_and_no_file_is_overwritten(run, tmp_path):
    forest = GAMES["forest"].board()
    DiskShelf(GAMES).write(replace(forest, links=forest.links[:-1]), tmp_path / "cut.toml")
    run("board", "new", "kingdom", "--out", "realm.toml")
    before = (tmp_path / "cut.toml").read_bytes()
    for words, cause in (
        (("board", "check", "cut.toml"), "cut.toml, spaces[23]: No path leads to the key."),
        (("board", "check", "none.toml"), "none.toml cannot be opened"),
        (("board", "check", "."), "no file"),
        (("board", "new", "forest", "--out", "cut.toml"), "exists already"),
        (("simulate", "forest", "--bots", "easy,easy", "--board", "realm.toml"), "a board for kingdom"),
    ):
        status, error = run(*words)
        assert status == 1 and cause in error and error.count("\n") == 1
    assert run("board", "draw", "realm.toml", "--out", "cut.toml")[0] == 2
    assert (tmp_path / "cut.toml").read_bytes() == before


def test_a_city_name_stays_text_in_a_picture(run, tmp_path):
    realm = GAMES["kingdom"].board()
    cities = replace(realm.cities[0], name="<script>&"), *realm.cities[1:]
    DiskShelf(GAMES).write(replace(realm, cities=cities), tmp_path / "it.toml")
    run("board", "draw", "it.toml", "--out", "it.svg")
    assert "<script>&" in [text.text for text in ElementTree.parse(tmp_path / "it.svg").findall(".//{*}text")]
