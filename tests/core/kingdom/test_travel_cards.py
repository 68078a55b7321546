import pytest

from lanternwood.core.kingdom.actions import Attempt, ChangeCards, Dig, Move, PickUp, Play, Point, Swap, Take
from lanternwood.core.kingdom.components import Card, Memory, box
from lanternwood.core.kingdom.events import Leapt
from lanternwood.core.kingdom.position.position import Ask
from tests.core.kingdom.tables import (
    BLUE_18,
    GATE,
    GLADE,
    GREEN_10,
    GREEN_12,
    HILL,
    MINE,
    SHORE,
    SQUARE,
    WOODS,
    Table,
    at,
    hand,
    player,
)

BRIGHTWELL = at(0, 4)


def holding(card, *players, **facts):
    return Table(*(players or [player(WOODS)]), hands=[hand(card)], **facts)


def test_k25_a_travel_card_works_once_and_commits_the_turn_to_travel():
    table = holding(Card.FOX, player(WOODS, memories=(Memory.LAKE,))).do(Play(Card.FOX))
    assert (table.asked, table.state.discards) == ((Ask.MOVE, 0), (Card.FOX,))
    assert not table.choices(PickUp | ChangeCards | Play)


def test_card_1_the_magician_takes_any_discard_but_an_evil_one_or_himself():
    table = holding(Card.MAGICIAN, discards=(Card.BOW, Card.KHAOS, Card.FOX)).do(Play(Card.MAGICIAN))
    assert table.legal == [Take(Card.BOW), Take(Card.FOX)]
    table.do(Take(Card.FOX))
    assert table.state.discards == (Card.BOW, Card.KHAOS, Card.MAGICIAN)
    assert table.choices(Play) == [Play(Card.FOX)]


def test_card_3_the_prophet_turns_up_any_challenge_for_all_without_attempting_it():
    table = holding(Card.PROPHET, tiles={GATE: GREEN_10, SQUARE: GREEN_12, BRIGHTWELL: BLUE_18}, face_up=[GATE])
    assert table.do(Play(Card.PROPHET)).fields(Point) == {SQUARE, BRIGHTWELL}
    table.do(Point(BRIGHTWELL))
    assert (table.view(1).challenges[BRIGHTWELL].face, table.asked) == (BLUE_18, (Ask.MOVE, 0))


def test_cards_5_and_6_the_merchants_sell_a_memory_tile_anywhere_even_with_snow_on_the_mine():
    table = holding(Card.MERCHANTS, player(WOODS, 7), storm=MINE).do(Play(Card.MERCHANTS))
    assert (table.scores[0], table.players[0].memories, table.players[0].bonus_on(box())) == (2, (Memory.LAKE,), 0)


def test_card_7_the_fox_gives_five_points_before_or_after_the_move():
    assert holding(Card.FOX).do(Play(Card.FOX)).scores[0] == holding(Card.FOX).stay().do(Play(Card.FOX)).scores[0] == 5


def test_card_8_the_shaman_swaps_memory_tiles_of_different_kinds():
    mine, theirs = (Memory.LAKE, Memory.LAKE), (Memory.LAKE, Memory.PALACE)
    traders = player(WOODS, memories=mine), player(GLADE, memories=theirs), player(HILL, memories=(Memory.TOWN,))
    table = holding(Card.SHAMAN, *traders).do(Play(Card.SHAMAN))
    assert table.legal == [Swap(Memory.LAKE, 1, Memory.PALACE), Swap(Memory.LAKE, 2, Memory.TOWN)]
    table.do(table.legal[0])
    assert [trader.memories for trader in table.players] == [theirs, mine, (Memory.TOWN,)]


def test_card_9_the_storyteller_moves_a_challenge_from_a_city_to_an_empty_field_of_another():
    tiles = {GATE: GREEN_10, BRIGHTWELL: BLUE_18, SHORE: GREEN_12}
    table = holding(Card.STORYTELLER, player(WOODS), player(at(0, 3)), tiles=tiles, placed={at(0, 5): Memory.TOWN})
    assert table.do(Play(Card.STORYTELLER)).fields(Point) == {GATE, BRIGHTWELL}
    elsewhere = {field for city in box().cities[1:] for field in city.fields}
    assert table.do(Point(GATE)).fields(Point) == elsewhere - {BRIGHTWELL, at(0, 3), at(0, 5)}
    table.do(Point(at(1, 4)))
    assert (table.state.faces[GATE], table.state.faces[at(1, 4)]) == (None, GREEN_10)
    assert table.view(0).challenges[at(1, 4)].face is None


@pytest.mark.parametrize("cover", [{"wizard": GATE}, {"storm": GATE}, {"placed": {GATE: Memory.PALACE}}])
def test_card_9_he_fetches_it_from_under_anything_and_leaves_it_face_up(cover):
    table = holding(Card.STORYTELLER, tiles={GATE: GREEN_10}, face_up=[GATE], **cover)
    assert table.do(Play(Card.STORYTELLER), Point(BRIGHTWELL)).state.challenges[BRIGHTWELL].face == GREEN_10


def test_cards_10_to_12_the_miners_dig_from_anywhere_even_with_snow_on_the_mine():
    table = holding(Card.MINERS, player(WOODS, trophies=(GREEN_10, BLUE_18)), storm=MINE).do(Play(Card.MINERS))
    assert table.legal == [Dig(1), Dig(2)]
    digger = table.do(Dig(1)).players[0]
    assert (digger.trophies, digger.face_down, digger.memories) == ((BLUE_18,), (GREEN_10,), (Memory.LAKE,))


def test_card_16_the_short_way_is_the_move_and_goes_anywhere_but_into_the_snowstorm():
    table = holding(Card.SHORT_WAY, tiles={at(-4, 0): GREEN_10}, storm=SHORE).do(Play(Card.SHORT_WAY))
    assert table.fields(Move) == set(box().fields) - {SHORE}
    table.do(Move(at(-4, 0)))
    assert table.events[-1] == Leapt(0, at(-4, 0))
    assert Attempt() in table.legal and not table.choices(Move)


def test_card_16_k10_the_short_way_to_the_wizard_starts_a_battle():
    assert holding(Card.SHORT_WAY, wizard=HILL).do(Play(Card.SHORT_WAY), Move(HILL)).asked == (Ask.SPIN, 0)


RICH = player(WOODS, 10, trophies=(GREEN_10,), memories=(Memory.LAKE,))
OTHER_CITIES = {field: Memory.TOWN for city in box().cities[1:] for field in city.fields}


@pytest.mark.parametrize(
    ("card", "table", "reason"),
    [
        (Card.MAGICIAN, holding(Card.MAGICIAN, discards=(Card.KHAOS,)), "no card that you may take"),
        (Card.PROPHET, holding(Card.PROPHET, tiles={GATE: GREEN_10}, face_up=[GATE]), "face up already"),
        (Card.MERCHANTS, holding(Card.MERCHANTS), "want 5 points"),
        (Card.MERCHANTS, holding(Card.MERCHANTS, RICH, wizard=MINE), "blocking the Mine"),
        (Card.MERCHANTS, holding(Card.MERCHANTS, RICH, pile=()), "no Memory tiles left"),
        (Card.SHAMAN, holding(Card.SHAMAN, RICH, player(GLADE, memories=(Memory.LAKE,))), "different Memory tiles"),
        (Card.STORYTELLER, holding(Card.STORYTELLER, tiles={SHORE: GREEN_10}), "No Challenge can move"),
        (Card.STORYTELLER, holding(Card.STORYTELLER, tiles={GATE: GREEN_10}, placed=OTHER_CITIES), "No Challenge"),
        (Card.MINERS, holding(Card.MINERS), "need a face-up Challenge tile"),
        (Card.MINERS, holding(Card.MINERS, RICH, wizard=MINE), "blocking the Mine"),
        (Card.SHORT_WAY, holding(Card.SHORT_WAY).stay(), "already moved"),
        (Card.GENERAL, holding(Card.GENERAL), "after the spin"),
    ],
)
def test_k25_a_card_without_its_time_price_or_target_cannot_be_played_and_says_why(card, table, reason):
    assert Play(card) not in table.legal
    assert reason in table.view(0).obstacle(0, card)
