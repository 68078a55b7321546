"""A refused action is told its real cause."""

import pytest

from lanternwood.core.forest.actions import EndTurn, Guess, Jump, PutBack, Roll, Shuffle, Walk
from lanternwood.core.forest.game import GAME
from tests.core.forest.positions import BEEHIVE, GATE, KEY, STAR, WELL, after, position, rolled

START = position(STAR, STAR)
ROLLED = rolled(START, 2, 3)
DOUBLES = rolled(START, 2, 2)
LOOKING = after(DOUBLES, Jump(BEEHIVE))
ARRIVED = after(rolled(position(97, STAR), 1, 2), Walk(1, GATE), Walk(2, KEY))
CROWDED = position(STAR, 26, 29, WELL, 24, sending_home="off")


@pytest.mark.parametrize(
    ("state", "action", "cause"),
    [
        (START, Walk(1, 1), "Roll the dice first"),
        (START, Shuffle(), "Roll the dice first"),
        (START, EndTurn(), "Roll the dice first"),
        (START, PutBack(), "No tree is lifted"),
        (START, Guess(0), "only from the key"),
        (ROLLED, Roll(), "already rolled"),
        (ROLLED, EndTurn(), "finish your move"),
        (ROLLED, Walk(4, 1), "no die left"),
        (ROLLED, Walk(10**9, 1), "no die left"),
        (ROLLED, Walk(2, 25), "too far"),
        (ROLLED, Walk(2, -1), "too far"),
        (ROLLED, Walk(2, STAR), "at least one step"),
        (ROLLED, Jump(GATE), "same number"),
        (after(ROLLED, Walk(2, 1)), Walk(3, 24), "exactly"),
        (after(ROLLED, Walk(2, 1)), Walk(2, 25), "no die left"),
        (rolled(position(STAR, STAR, movement="total"), 2, 3), Walk(2, 1), "added up"),
        (DOUBLES, Jump(KEY), "only to a blue space"),
        (after(DOUBLES, Walk(2, 1)), Shuffle(), "already walked"),
        (rolled(position(STAR, STAR, magic="off"), 2, 2), Shuffle(), "without magic"),
        (rolled(CROWDED, 2, 3), Walk(2, 24), "Someone is standing there"),
        (rolled(CROWDED, 2, 3), Walk(2, 1), "could not use the other die"),
        (rolled(CROWDED, 2, 2), Jump(WELL), "Someone is standing there"),
        (LOOKING, Roll(), "Put the tree back"),
        (GAME.remind(LOOKING)[0], Roll(), "Put the trees back"),
        (after(LOOKING, PutBack()), Guess(0), "not your turn"),
        (ARRIVED, Walk(1, GATE), "Name a tree, or end your turn"),
        (ARRIVED, Guess(13), "no such tree"),
        (rolled(position(KEY, STAR), 1, 2), Guess(0), "whole move ends on the key"),
        (after(position(KEY, STAR, treasures_to_win="1"), Guess(0)), Roll(), "game is over"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(state, action, cause):
    assert action not in GAME.legal(state)
    assert cause in GAME.why_not(GAME.view(state, 0), action)
