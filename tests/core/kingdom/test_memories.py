import pytest

from lanternwood.core.kingdom.actions import Attempt, Dig, EndTurn, Move, PickUp, Play, Point
from lanternwood.core.kingdom.components import Card, Memory, box
from lanternwood.core.kingdom.events import Crowned, Drew, MemoryPlaced, Spun
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.position.position import Ask, Options, Source
from tests.core.kingdom.tables import (
    CAMP,
    CORRIDOR,
    GATE,
    GLADE,
    GREEN_10,
    HILL,
    IDLE,
    MINE,
    SHORE,
    SQUARE,
    TEMPLE,
    WOODS,
    YELLOW_16,
    Table,
    at,
    hand,
    player,
)

LAKE, TOWN, PALACE = Memory.LAKE, Memory.TOWN, Memory.PALACE
CROWDED = {"tiles": {GATE: GREEN_10}, "wizard": SQUARE, "storm": HILL, "placed": {SHORE: LAKE}}
LAKES = {field for field in box().fields if box().landscape[field] == LAKE}


def placing(*memories, **facts):
    return Table(player(WOODS, memories=memories), **facts).do(PickUp(memories[0]))


def test_k30_a_memory_tile_goes_on_any_free_field_however_far_and_whoever_stands_there():
    taken = {MINE, TEMPLE, CAMP, CORRIDOR, GATE, SQUARE, HILL, SHORE}
    assert placing(LAKE, **CROWDED).fields(Point) == set(box().fields) - taken


def test_k30_a_placing_turn_places_one_or_more_tiles_and_plays_no_cards():
    table = placing(LAKE, TOWN, hands=[hand(Card.FOX)]).do(Point(SHORE))
    assert table.legal == [PickUp(TOWN), EndTurn()]
    assert table.do(EndTurn()).players[0].memories == (TOWN,)
    assert (len(table.told(Spun)), table.asked) == (1, (Ask.TURN, 1))


def test_k31_a_tile_scores_five_and_one_for_each_tile_on_the_six_fields_around_it():
    table = placing(LAKE, TOWN, placed={at(1, 0): TOWN, at(2, 1): TOWN, at(1, -1): LAKE})
    assert table.view(0).points_for(WOODS) == 7
    assert table.do(Point(WOODS)).scores[0] == 7
    assert table.do(PickUp(TOWN), Point(GATE)).scores[0] == 7 + 7


def test_k32_a_palace_goes_on_any_field_without_a_memory_tile():
    assert placing(PALACE, **CROWDED).fields(Point) == set(box().fields) - {SHORE}


def test_k32_a_palace_sends_the_wizard_away_and_lifts_the_snowstorm():
    assert placing(PALACE, LAKE, **CROWDED).do(Point(SQUARE)).state.wizard is None
    table = Table(player(WOODS, memories=(PALACE,)), player(HILL, snowbound=True), storm=HILL)
    assert table.do(PickUp(PALACE), Point(HILL)).asked == (Ask.TURN, 1)
    assert table.state.storm is None


@pytest.mark.parametrize(("field", "action"), [(MINE, Dig(1)), (GATE, Attempt())])
def test_k32_what_lies_under_a_palace_keeps_working(field, action):
    table = Table(player(WOODS, trophies=(GREEN_10,)), tiles={GATE: GREEN_10}, placed={field: PALACE})
    assert action in table.do(Move(field)).legal


def test_with_landscapes_a_tile_needs_its_own_but_a_palace_does_not():
    assert placing(LAKE, options=Options(landscapes=True), placed={SHORE: TOWN}).fields(Point) == LAKES - {SHORE}
    assert placing(PALACE, options=Options(landscapes=True)).fields(Point) == set(box().fields)


def test_with_landscapes_any_free_field_will_do_once_its_own_are_taken():
    table = placing(LAKE, options=Options(landscapes=True), placed=dict.fromkeys(LAKES, TOWN))
    assert table.fields(Point) == set(box().fields) - LAKES - {MINE, TEMPLE, CAMP, CORRIDOR}


def last_tile_bought(*others, score=5, hands=(), **facts):
    table = Table(player(WOODS, score), *others, hands=[hand(Card.MERCHANTS), *hands], pile=(LAKE,), **facts)
    return table.do(Play(Card.MERCHANTS))


def test_k33_an_empty_mine_ends_wizard_and_snowstorm_and_the_travel_is_finished_without_k14():
    table = last_tile_bought(player(HILL, snowbound=True), wizard=SQUARE, storm=HILL, tiles={GATE: GREEN_10})
    assert (table.state.wizard, table.state.storm, table.players[1].snowbound) == (None, None, False)
    table.attempt(YELLOW_16).do(EndTurn())
    assert table.scores[0] == 5
    assert not table.told(Drew) and len(table.told(Spun)) == 1


def test_k34_the_seats_place_one_tile_each_from_the_next_seat_until_none_is_left():
    table = last_tile_bought(player(HILL), player(GLADE, memories=(TOWN, TOWN, TOWN))).idle_turn()
    while table.state.question:
        table.do(table.legal[0])
    assert [placed.seat for placed in table.told(MemoryPlaced)] == [2, 0, 2, 2]
    assert (GAME.asked(table.state), GAME.legal(table.state)) == (None, ())


def test_k35_card_7_a_fox_in_the_hand_is_added_and_the_highest_score_wins():
    table = last_tile_bought(player(HILL, 3), hands=[hand(Card.FOX)]).idle_turn()
    assert GAME.winners(table.state) == ()
    table.do(Point(SHORE))
    assert (table.scores, table.players[1].points[Source.FOX]) == ([5, 8], 5)
    assert (GAME.winners(table.state), table.events[-1]) == ((1,), Crowned((1,)))


def test_k35_equal_scores_share_the_crown_and_all_is_shown():
    table = last_tile_bought(player(HILL, 5), player(GLADE, 4), tiles={GATE: GREEN_10}).idle_turn().do(Point(SHORE))
    assert GAME.winners(table.state) == (0, 1)
    assert (table.view(None).hands[1], table.view(None).faces[GATE]) == (IDLE, GREEN_10)
