from collections import Counter

import pytest

from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom.components import DECK, EVIL, Back, Card, Colour, Memory, box
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.position.position import Ask, Options, Question
from lanternwood.core.setup import Setup, settle
from tests.core.kingdom.tables import MINE, assert_nothing_is_lost, setup


@pytest.fixture(scope="module")
def starts():
    return [GAME.start(setup(6), SeededChance(seed))[0] for seed in range(40)]


def test_the_map_is_a_mine_six_cities_and_four_landscapes():
    assert len(box().fields) == 91
    assert [len(city.fields) for city in box().cities] == [7] * 6
    wild = dict.fromkeys((Memory.FOREST, Memory.MEADOW, Memory.MOUNTAIN, Memory.LAKE), 12)
    assert Counter(box().landscape) == {None: 1, Memory.TOWN: 42, **wild}
    assert all(field in box().neighbours[other] for field in box().fields for other in box().neighbours[field])


def test_the_spinner_can_send_the_wizard_to_every_city_and_to_the_mine():
    assert {segment.city for segment in box().spinner} == {*range(6), None}


def test_k25_the_deck_has_28_cards_numbered_as_in_the_rules():
    assert len(DECK) == 28
    assert all(DECK.index(card) + 1 == card for card in Card)


def test_k2_the_memory_tiles_are_shuffled_into_the_mine(starts):
    assert len({state.memory_pile for state in starts}) == len(starts)
    assert all(Counter(state.memory_pile) == box().memories for state in starts)


def test_k3_each_city_gets_three_green_and_two_blue_challenges_face_down(starts):
    for state in starts:
        for city in box().cities:
            backs = Counter(state.challenges[field].back for field in city.fields if state.challenges[field])
            assert backs == {Back.GREEN: 3, Back.BLUE: 2}
        assert not any(challenge.face for challenge in state.challenges if challenge)
        assert {tile.colour for tile in state.faces if tile} == {Colour.YELLOW, Colour.GREEN}
        assert_nothing_is_lost(state)
    assert len({state.faces for state in starts}) == len(starts)


def test_k4_k5_gold_tiles_and_figures_have_fields_of_their_own_outside_the_cities(starts):
    for state in starts:
        fields = [state.temple, state.camp, state.corridor, *(player.field for player in state.players)]
        assert len({*fields, MINE}) == 10
        assert all(box().city_of[field] is None for field in fields)
        assert state.wizard is None and state.storm is None


def test_k5_everyone_has_three_cards_and_the_evil_ones_are_shuffled_into_the_pile(starts):
    for state in starts:
        assert [len(hand) for hand in state.hands] == [3] * 6
        assert EVIL.issubset(state.draw_pile)
        assert [player.score for player in state.players] == [0] * 6
    assert any(state.draw_pile[0] in EVIL for state in starts)


def test_k5_the_lobby_or_chance_says_who_begins(starts):
    assert GAME.start(setup(4, first=2), SeededChance(0))[0].question == Question(Ask.TURN, 2)
    assert {state.active for state in starts} == set(range(6))


def test_a_short_game_has_half_of_each_kind_of_memory_tile():
    state, _ = GAME.start(setup(2, length="short"), SeededChance(0))
    assert Counter(state.memory_pile * 2) == box().memories


@pytest.mark.parametrize(
    ("preset", "options"),
    [
        ("classic", Options()),
        ("family", Options(short=True, satchel=True, cheap_animals=True)),
        ("adventure", Options(satchel=True, rising_danger=True)),
    ],
)
def test_the_presets(preset, options):
    state, _ = GAME.start(Setup(2, settle(GAME.options, GAME.presets[preset], 2)), SeededChance(0))
    assert state.options == options
