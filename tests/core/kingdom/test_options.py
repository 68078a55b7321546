"""K37 to K39, and what they must leave alone."""

import pytest

from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom.actions import Attempt, Buy, Move, Pass, PickUp, Play, Spin
from lanternwood.core.kingdom.components import Animal, Back, Card, Colour, Memory, Tile, box
from lanternwood.core.kingdom.events import FightBegan
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.position.fight import Danger, Target
from lanternwood.core.kingdom.position.position import Options, Player
from lanternwood.core.kingdom.previews.fight_odds import chance_at
from lanternwood.core.kingdom.previews.length import expected_turns
from lanternwood.core.kingdom.rules import guided
from lanternwood.core.setup import Setup
from lanternwood.core.simulation import play_out
from tests.core.kingdom.tables import (
    GATE,
    GREEN_10,
    HILL,
    MINE,
    SQUARE,
    TEMPLE,
    WOODS,
    YELLOW_2,
    YELLOW_12,
    Table,
    hand,
    player,
    playthrough,
    setup,
)
from tests.core.kingdom.test_bots import choice

RISING, CHEAP = Options(rising_danger=True), Options(cheap_animals=True)


@pytest.mark.parametrize("seed", range(4))
def test_k37_the_head_start_is_counted_from_whoever_begins_and_changes_no_deal(seed):
    state, plain = (GAME.start(setup(6, head_start=value), SeededChance(seed))[0] for value in ("on", "off"))
    assert [state.players[seat].score for seat in state.seats_from(state.active)] == [0, 3, 4, 4, 4, 4]
    assert not any(any(player.points) for player in state.players)
    assert (state.active, state.hands, state.faces) == (plain.active, plain.hands, plain.faces)


def test_k37_its_points_are_lost_like_any_others():
    table = Table(Player(WOODS, head_start=3), tiles={GATE: Tile(Back.BLUE, 15, Colour.YELLOW)})
    assert table.attempt(YELLOW_2).do(Pass()).scores[0] == 0
    assert table.players[0].head_start == 3


@pytest.mark.parametrize(
    ("score", "rival", "danger"),
    [(19, 19, Danger()), (40, 50, Danger(2, 0)), (20, 19, Danger(1, 0)), (20, 14, Danger(1, 3)), (61, 0, Danger(3, 8))],
)
def test_k38_danger_grows_with_the_score_and_with_the_lead(score, rival, danger):
    seats = player(WOODS, score), player(HILL, rival), player(HILL)
    assert Table(*seats, options=RISING).view(None).danger_for(0) == danger
    assert Table(*seats).view(None).danger_for(0) == Danger()


def test_k38_tiles_in_stock_count_for_being_ahead():
    view = Table(player(WOODS, 10), player(HILL, 6, memories=(Memory.LAKE,) * 2), options=RISING).view(None)
    assert [view.danger_for(seat) for seat in (0, 1)] == [Danger(), Danger(0, 3)]


def test_k38_it_raises_a_challenge_and_a_helper_adds_none():
    seats = player(WOODS, 60), player(HILL, 80)
    table = Table(*seats, options=RISING, tiles={GATE: GREEN_10}, face_up=[GATE], hands=[hand(Card.HORN)])
    assert [chance_at(table.view(None), seat, GATE) for seat in (0, 1)] == [2 / 8, 0]
    fight = table.attempt(YELLOW_12).do(Play(Card.HORN)).state.fight
    assert (fight.target, fight.short_on(box())) == (Target(10, danger=3), 1)


def test_k38_it_raises_a_battle_by_its_lead():
    table = Table(player(WOODS, 20), player(GATE, 80), options=RISING, wizard=GATE).do(Move(GATE))
    assert (table.state.fight.target, table.legal) == (Target(25, danger=1), [Spin()])


def test_k39_an_animal_costs_three_points():
    assert Table(player(TEMPLE, 3), options=CHEAP).stay().do(Buy(Animal.BEAR)).scores[0] == 0
    poor = Table(player(TEMPLE, 2), options=CHEAP).stay()
    assert not poor.choices(Buy)
    assert GAME.why_not(poor.view(0), Buy(Animal.BEAR)) == "A spirit animal costs 3 points."


@pytest.mark.parametrize(("level", "tiles_left"), [("normal", 4), ("hard", 1)])
def test_bots_reckon_with_the_danger_and_the_price(level, tiles_left):
    for options, attempts in ((Options(), True), (RISING, False)):
        strong = player(GATE, 60, animal=Animal.BEAR, face_down=(GREEN_10,) * 3)  # it needs 6, or 17 in danger
        tiles = {GATE: Tile(Back.BLUE, 15, Colour.YELLOW), SQUARE: Tile(Back.GREEN, 8, Colour.YELLOW)}
        table = Table(strong, options=options, tiles=tiles, face_up=tiles).stay()
        assert (choice(level, table) == Attempt()) == attempts
    for options, buys in ((Options(), False), (CHEAP, True)):
        table = Table(player(TEMPLE, 10), options=options, pile=(Memory.LAKE,) * tiles_left).stay()
        assert (choice(level, table) == Buy(Animal.BEAR)) == buys


def test_easy_and_normal_place_a_load_that_hard_and_the_hint_keep():
    cards = Card.GOAT, Card.BISON, Card.MINERS
    table = Table(player(WOODS, memories=(Memory.LAKE,) * 3), tiles={GATE: GREEN_10}, hands=[cards])
    assert choice("easy", table) == choice("normal", table) == PickUp(Memory.LAKE)
    assert choice("hard", table) == GAME.hint(table.view(0), table.legal).action == Move(GATE)


def test_with_released_options_every_new_field_keeps_its_default():
    for _, state, events in playthrough(setup(3, length="short", satchel="on"), ["normal"] * 3, 0):
        assert state.options == Options(short=True, satchel=True)
        assert not any(player.head_start for player in state.players)
        assert not any(event.fight.target.danger for event in events if isinstance(event, FightBegan))


def test_the_guided_game_has_every_kind_of_place_for_the_coach_to_point_at():
    state = guided.lay_out(box())
    assert len({MINE, state.temple, state.camp, state.corridor}) == 4
    assert {challenge.back for challenge in state.challenges if challenge} == set(Back) and any(state.placed)


@pytest.mark.parametrize(("preset", "seats"), [("classic", 2), ("family", 6), ("adventure", 4)])
def test_the_expected_turns_are_near_what_bots_take(preset, seats):
    game = Setup(seats, dict(GAME.presets[preset]))
    turns = [play_out(GAME, game, ["normal"] * seats, str(seed)).turns for seed in range(15)]
    assert expected_turns(game, box()) == pytest.approx(sum(turns) / len(turns), rel=0.1)
