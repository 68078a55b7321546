import pytest

from lanternwood.core.kingdom.actions import (
    Attempt,
    Buy,
    Call,
    ChangeCards,
    Dig,
    EndTurn,
    GiveUp,
    Move,
    Pass,
    PickUp,
    Play,
    Point,
    Reply,
    Spin,
    Swap,
    Take,
    Use,
)
from lanternwood.core.kingdom.components import Animal, Card, Colour, Memory
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.position.position import Options
from tests.core.kingdom.tables import (
    GATE,
    GLADE,
    GREEN_10,
    MINE,
    SHORE,
    TEMPLE,
    WOODS,
    YELLOW_2,
    Table,
    at,
    hand,
    player,
    playthrough,
    setup,
)


def placing(**facts):
    return Table(player(WOODS, memories=(Memory.LAKE,)), **facts).do(PickUp(Memory.LAKE))


@pytest.mark.parametrize(
    ("table", "action", "reason"),
    [
        (Table(player(WOODS)), Move(at(-4, 0)), "three steps"),
        (Table(player(WOODS), storm=GATE), Move(GATE), "Snowstorm"),
        (Table(player(WOODS)), Move(-1), "no such field"),
        (Table(player(WOODS)).stay(), Move(GATE), "already moved"),
        (Table(player(WOODS)), EndTurn(), "Move first"),
        (Table(player(WOODS)), Play(Card.FOX), "do not have that card"),
        (Table(player(WOODS)), PickUp(Memory.LAKE), "do not have that Memory"),
        (Table(player(WOODS)), ChangeCards(pay=True), "costs 5 points"),
        (Table(player(WOODS)).stay(), ChangeCards(pay=False), "very start"),
        (Table(player(WOODS)).stay(), Attempt(), "no Challenge here"),
        (
            Table(player(GATE, trophies=(GREEN_10,) * 3), tiles={GATE: GREEN_10}).stay(),
            Attempt(),
            "already carry three",
        ),
        (Table(player(TEMPLE, 9)).stay(), Buy(Animal.OWL), "costs 10 points"),
        (Table(player(TEMPLE, 10), player(GLADE, animal=Animal.OWL)).stay(), Buy(Animal.OWL), "someone else"),
        (Table(player(MINE)).stay(), Dig(1), "need a face-up"),
        (Table(player(MINE, trophies=(GREEN_10,))).stay(), Dig(2), "that many"),
        (Table(player(MINE, trophies=(GREEN_10,) * 2)).stay().do(Dig(1)), Dig(1), "one action a turn"),
        (placing(), Point(MINE), "Only a Palace"),
        (placing(placed={SHORE: Memory.TOWN}), Point(SHORE), "lies there already"),
        (placing(options=Options(landscapes=True)), Point(WOODS), "own landscape"),
        (
            Table(player(WOODS), tiles={GATE: GREEN_10}, hands=[hand(Card.BOW)]).attempt(YELLOW_2),
            Play(Card.BOW),
            "purple",
        ),
        (Table(player(WOODS)), Spin(), "not what you are being asked"),
    ],
)
def test_a_refusal_names_its_cause(table, action, reason):
    assert action not in table.legal
    assert reason in GAME.why_not(table.view(0), action)


def test_the_view_says_why_the_field_just_reached_cannot_be_used():
    table = Table(player(GATE, trophies=(GREEN_10,) * 3), tiles={GATE: GREEN_10})
    assert table.view(0).field_obstacle(0) is None
    assert "already carry three" in table.stay().view(0).field_obstacle(0)
    assert Table(player(WOODS)).stay().view(0).field_obstacle(0) is None


def test_a_seat_that_is_not_asked_is_told_so():
    assert "someone else" in GAME.why_not(Table(player(WOODS)).view(1), Move(GLADE))


def test_any_action_at_any_question_gets_a_sentence():
    odd = [Attempt(), EndTurn(), Spin(), Pass(), Reply(True), ChangeCards(True), Buy(Animal.OWL), Use(Colour.GREEN)]
    odd += [kind(number) for kind in (Move, Point, Dig, Call, GiveUp) for number in (-1, 0, 91, 2**63)]
    odd += [Swap(Memory.LAKE, 99, Memory.LAKE), PickUp(Memory.PALACE), Take(Card.KHAOS), *map(Play, Card)]
    for _, state, _ in playthrough(setup(3), ["normal", "random", "random"], "refusals"):
        view, legal = GAME.view(state, GAME.asked(state)), GAME.legal(state)
        assert all(GAME.why_not(view, action).endswith(".") for action in odd if action not in legal)
