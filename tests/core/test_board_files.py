"""New boards are sound, and a board's file survives a text editor or names its mistake."""

from itertools import combinations
from pathlib import Path
from random import Random
from unicodedata import normalize

import pytest
from msgspec.structs import replace

from lanternwood.core.board_file import MOST_BYTES, parse, text_of
from lanternwood.core.chance import SeededChance
from lanternwood.core.games import GAMES
from lanternwood.core.problems import Problem
from lanternwood.core.setup import Setup
from lanternwood.core.simulation import Playout, play_out
from lanternwood.core.verdict import verdict_of
from tests.games import RACES

FIXTURES = Path(__file__).parents[1] / "app/fixtures"
both = pytest.mark.parametrize("game", RACES)


def stored(game):
    return (FIXTURES / f"board-1-{game}.toml").read_text(encoding="utf-8")


def read(text):
    return parse(text.encode(), GAMES)


@both
@pytest.mark.parametrize("small", [False, True])
def test_new_boards_differ_repeat_by_seed_and_can_be_played_by_both_games_of_the_box(game, small):
    boards = [GAMES[game].new_board(SeededChance(seed), small) for seed in (0, 1, 2, 0)]
    assert [text_of(one) == text_of(other) for one, other in combinations(boards, 2)].count(True) == 1
    for board in boards[:3]:
        assert board.name and not [*board.malformations(), *board.faults(), *board.blemishes()]
        assert (
            len(board.trees if game == "forest" else board.cities)
            == {"forest": (13, 7), "kingdom": (6, 4)}[game][small]
        )
        for name in (game, f"{game}-together"):
            assert not play_out(GAMES[name], Setup(3, {}, board=board), ["normal"] * 3, "1", most=5000).given_up


def test_the_numbers_of_the_games_together_follow_the_board():
    def options(game, small, seed=1):
        board = None if small is None else GAMES[game].new_board(SeededChance(seed), small)
        return GAMES[game].start(Setup(4, {}, board=board), SeededChance(1))[0].options

    assert options("forest-together", True).light < 40 < options("forest-together", None).light == 50
    jewels = {options("kingdom-together", False, seed).jewels for seed in range(8)}
    assert len(jewels) > 1 and max(jewels) > options("kingdom-together", None).jewels == 5


@both
def test_a_file_of_format_1_opens_whole(game):
    board = read(stored(game))
    assert text_of(board) == stored(game) and not [*board.faults()]


@both
def test_the_built_in_board_can_be_written_and_read(game):
    text = text_of(GAMES[game].board())
    assert text_of(read(text)) == text and not [*read(text).faults(), *read(text).blemishes()]


@both
@pytest.mark.parametrize(
    "edit",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace(" = ", "   =\t").replace('"summer"', '" Summer "').replace('  "', '"     '),
        str.upper,
        str.lower,
    ],
)
def test_line_ends_spaces_and_letter_case_change_nothing(game, edit):
    assert text_of(read(edit(stored(game)))).lower() == stored(game).lower()


@pytest.mark.parametrize("name", ["Zoë’s Forêt 🌲", '<b>"A"</b> \\ $x', "👩\u200d👧 森 \U0001fa77"])
def test_a_name_stays_as_it_was_typed(name):
    board = replace(GAMES["kingdom"].board(), name=name)
    assert read(normalize("NFD", text_of(board))).name == name


@pytest.mark.parametrize(
    ("game", "right", "wrong", "message"),
    [
        ("forest", "format = 1", "format = 2", "newer Lanternwood"),
        ("forest", "format = 1", "", "format = 1"),
        ("forest", '"forest"', '"chess"', "^game: .*forest, kingdom"),
        ("forest", '"forest"', "“forest”", "line 3, column 8"),
        ("forest", "season", "saeson", "saeson"),
        ("forest", "\nkey = ", "\nkey = 9", "^key: That space does not exist"),
        ("forest", "spaces = [\n", "spaces = [\n[1, nan],", r"^spaces\[0\]: This lies off"),
        ("forest", "links = [\n", "links = [\n[1, 1],", r"^links\[0\]: A link"),
        ("forest", "spaces = [\n", "spaces = [\n" + "[1, 1],\n" * 400, "^spaces: This must be from 0 to 400"),
        ("forest", 'landmark = "', 'landmark = "x', r"^trees\[0\].landmark: "),
        ("forest", 'name = "', 'name = "\\u001b', "^name: "),
        ("forest", 'name = "', 'name = "\u202e', "^name: "),
        ("forest", "\nkey", "\n" + "a." * 600 + "key", "Line .* more than 1000"),
        ("forest", "\nkey", "\n" * MOST_BYTES + "key", "too large"),
        ("forest", "\nkey = ", "\nkey = " + "[\n" * 5000, "mistake"),
        ("kingdom", 'map = [\n  "', 'map = [\n  "? ', "^map, row 1, column 1: "),
        ("kingdom", "   X", "   F", "^map: “X” is missing"),
        ("kingdom", "yellow = 2,", "yellow = 0,", r"^spinner\[0\].yellow: This must be from 1 to 99"),
        ("kingdom", "yellow = 2,", 'yellow = "two",', r"spinner\[0\].yellow"),
        ("kingdom", "wizard = 1", "wizard = 9", r"^spinner\[0\].wizard: "),
        ("kingdom", "bear", "beer", "beer"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_with_its_place(game, right, wrong, message):
    assert right in stored(game)
    with pytest.raises(Problem, match=message):
        read(stored(game).replace(right, wrong, 1))


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named_as_the_cause(encoding):
    with pytest.raises(Problem, match="UTF-8"):
        parse(stored("forest").replace('name = "', 'name = "é').encode(encoding), GAMES)


@both
def test_a_slip_of_one_letter_is_refused_or_can_be_written_back(game):
    dice, text, refused = Random(game), stored(game), 0
    for _ in range(150):
        at = dice.randrange(len(text))
        try:
            board = read(text[:at] + dice.choice(["", "0", "7", "-", ".", "X", "2", "+", '"']) + text[at + 1 :])
        except Problem:
            refused += 1
        else:
            assert text_of(read(text_of(board))) == text_of(board)
    assert 30 < refused < 140


@pytest.mark.parametrize(
    ("wins", "favoured"), [((8, 4, 4, 4), None), ((116, 100, 92, 92), None), ((80, 160, 80, 80), 1)]
)
def test_a_seat_is_called_favoured_only_beyond_chance(wins, favoured):
    played = [Playout((seat,), 1, 1) for seat, won in enumerate(wins) for _ in range(won)]
    assert verdict_of(played).favoured == favoured
