import pytest

from lanternwood.core.kingdom.actions import ChangeCards, EndTurn, Pass, Play, Point, Spin
from lanternwood.core.kingdom.components import Card, Memory, box
from lanternwood.core.kingdom.events import Drew, DrewEvil, Reshuffled, Spun, TurnBegan, WizardMoved, WizardStayed
from lanternwood.core.kingdom.position.position import Ask, Question
from tests.core.kingdom.tables import (
    BLUE_18,
    GATE,
    GLADE,
    GREEN_10,
    HILL,
    IDLE,
    MINE,
    PURPLE_13,
    SQUARE,
    TO_AMBERMOOR,
    TO_MINE,
    WOODS,
    YELLOW_8,
    Table,
    at,
    hand,
    player,
)

AMBERMOOR = set(box().cities[0].fields)


def test_k14_first_the_refill_then_the_wizard_then_the_next_seat():
    table = Table(player(WOODS), hands=[hand(Card.FOX)]).do(Play(Card.FOX)).idle_turn()
    assert table.events[-4:] == [Drew(0), Spun(0, TO_MINE, None), WizardMoved(MINE), TurnBegan(1)]


def test_k15_one_refill_serves_every_short_seat_in_turn_order_from_the_active_one():
    seats, short = (player(WOODS), player(GLADE), player(HILL)), [IDLE[:2], IDLE[:2], IDLE[:1]]
    draws = [Card.FOX, Card.GOAT, Card.BISON, Card.BOW]
    table = Table(*seats, hands=short, draws=draws, active=1, question=Question(Ask.TURN, 1)).idle_turn()
    assert table.told(Drew) == [Drew(1), Drew(2), Drew(2), Drew(0)]
    assert [cards[-1] for cards in table.state.hands] == [Card.BOW, Card.FOX, Card.BISON]


def test_k15_cards_played_in_a_challenge_are_replaced_only_at_the_end_of_the_turn():
    table = Table(player(WOODS), tiles={GATE: GREEN_10}, hands=[hand(Card.GOAT)]).attempt(YELLOW_8).do(Play(Card.GOAT))
    assert len(table.state.hands[0]) == 2
    assert len(table.do(EndTurn()).state.hands[0]) == 3


def test_k15_an_empty_draw_pile_is_made_from_the_discards():
    table = Table(player(WOODS), hands=[IDLE[:2]], draw_pile=(), discards=(Card.BOW, Card.FOX)).idle_turn()
    assert table.told(Reshuffled)
    assert (table.state.hands[0][-1], table.state.draw_pile, table.state.discards) == (Card.BOW, (Card.FOX,), ())


def test_k15_evil_cards_chain_and_are_discarded_only_when_the_refill_is_over():
    evil = (Card.LONELINESS, Card.KHAOS, Card.AMNESIA)
    table = Table(player(WOODS), hands=[(Card.HORN, Card.GOAT)], draw_pile=evil, discards=(Card.FOX,)).idle_turn()
    assert (table.asked, table.state.evil) == ((Ask.SPIN, 0), evil[:2])
    table.do(Spin(), Pass(), spin=PURPLE_13)
    assert table.told(DrewEvil) == [DrewEvil(0, card) for card in evil]
    assert table.state.hands[0] == (Card.FOX, Card.HORN, Card.GOAT)
    assert (table.state.discards, table.state.evil) == (evil, ())


def test_k15_cards_played_against_khaos_are_replaced_in_the_same_refill():
    draws = [Card.GENERAL, Card.KHAOS, Card.FOX, Card.BOW, Card.GOAT]
    table = Table(player(WOODS), draws=draws).do(ChangeCards(pay=False), Spin(), Play(Card.GENERAL), spin=PURPLE_13)
    assert table.state.hands[0] == (Card.FOX, Card.BOW, Card.GOAT)


def test_k16_the_wizard_prefers_a_figure_to_a_challenge():
    table = Table(player(WOODS), player(SQUARE), tiles={GATE: GREEN_10}).idle_turn(TO_AMBERMOOR)
    assert table.state.wizard == SQUARE


def test_k16_the_active_seat_chooses_among_the_challenges_his_own_field_included():
    table = Table(player(WOODS), tiles={GATE: GREEN_10, SQUARE: BLUE_18}, wizard=GATE).idle_turn(TO_AMBERMOOR)
    assert (table.asked, table.fields(Point)) == ((Ask.WIZARD, 0), {GATE, SQUARE})
    assert Point(table.view(0).question.field) in table.legal
    assert table.do(Point(SQUARE)).state.wizard == SQUARE


def test_k16_he_shuns_the_snowstorm_and_memory_tiles_whoever_stands_there():
    table = Table(player(GATE), player(SQUARE), placed={GATE: Memory.TOWN}, storm=SQUARE).idle_turn(TO_AMBERMOOR)
    assert table.fields(Point) == AMBERMOOR - {GATE, SQUARE}


@pytest.mark.parametrize(
    ("closed", "spin"),
    [
        ({"placed": dict.fromkeys(AMBERMOOR, Memory.TOWN)}, TO_AMBERMOOR),
        ({"placed": {MINE: Memory.PALACE}}, TO_MINE),
        ({"storm": MINE}, TO_MINE),
    ],
)
def test_k16_with_no_open_field_he_stays_and_nothing_happens(closed, spin):
    table = Table(player(WOODS), player(GLADE), wizard=GLADE, **closed).idle_turn(spin)
    assert table.told(WizardStayed)
    assert (table.state.wizard, table.asked) == (GLADE, (Ask.TURN, 1))


def test_k17_he_attacks_only_the_figures_on_his_field_and_a_refill_follows():
    table = Table(player(WOODS), player(GATE), player(at(4, 1)), hands=[IDLE, hand(Card.GENERAL)])
    table.idle_turn(TO_AMBERMOOR).do(Point(GATE))
    assert table.state.fight.seats == [1]
    table.do(Spin(), Play(Card.GENERAL), spin=PURPLE_13)
    assert (table.told(Drew), table.asked) == ([Drew(1)], (Ask.TURN, 1))


def test_k17_he_attacks_nobody_at_the_mine():
    table = Table(player(MINE)).idle_turn(TO_MINE)
    assert (table.state.wizard, table.asked) == (MINE, (Ask.TURN, 1))
