from collections import Counter

import pytest

from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom.actions import Buy, Call, Dig, Move, Pass, PickUp, Play, Point, Reply, Use
from lanternwood.core.kingdom.bots.odds import Odds, chances
from lanternwood.core.kingdom.components import Animal, Back, Card, Colour, Memory, Tile, box
from lanternwood.core.kingdom.events import CardPlayed, Dug, FightEnded, LastRoundBegan, MemoryPlaced, Walked
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.simulation import play_out
from tests.core.kingdom.tables import (
    BLUE_18,
    CITIES,
    GATE,
    GLADE,
    GREEN_10,
    HILL,
    LONG,
    MINE,
    PURPLE_17,
    SQUARE,
    TEMPLE,
    WOODS,
    YELLOW_2,
    YELLOW_8,
    Table,
    assert_nothing_is_lost,
    at,
    hand,
    player,
    playthrough,
    setup,
    varied_setup,
)


def choice(level, table):
    seat = table.asked[1]
    return GAME.bots[level](seat, SeededChance(0)).choose(table.view(seat), table.legal)


def test_the_odds_count_the_segments_that_cards_could_win():
    assert chances(box(), Colour.YELLOW, 10, ())[0] == 4 / 8
    assert chances(box(), Colour.YELLOW, 10, (Card.GOAT, Card.SHIELD))[0] == 5 / 8
    assert chances(box(), Colour.YELLOW, 18, (Card.LUCK_SERUM,))[0] == 5 / 8
    assert chances(box(), Colour.GREEN, 99, (Card.GENERAL,))[0] == 1


def test_the_odds_of_a_face_down_tile_do_not_depend_on_its_face():
    easy, hard = (Table(player(WOODS), tiles={GATE: Tile(Back.GREEN, n, Colour.YELLOW)}) for n in (8, 12))
    assert Odds(easy.view(0), 0, ()).at(GATE) == Odds(hard.view(0), 0, ()).at(GATE) == (pytest.approx(35 / 72), 0)


@pytest.mark.parametrize("level", ["normal", "hard"])
class TestSoundPlay:
    def test_it_goes_for_the_challenge_that_it_can_win(self, level):
        tiles, cards = {GATE: BLUE_18, SQUARE: GREEN_10}, (Card.GOAT, Card.BOW, Card.MINERS)
        table = Table(player(WOODS, 9), tiles=tiles, face_up=tiles, hands=[cards])
        assert choice(level, table) == Move(SQUARE)

    def test_it_wins_with_its_cheapest_card(self, level):
        table = Table(player(WOODS), tiles={GATE: GREEN_10}, hands=[(Card.GENERAL, Card.BISON, Card.GOAT)])
        assert choice(level, table.attempt(YELLOW_8)) == Play(Card.GOAT)

    def test_it_changes_the_colour_before_playing_the_weapon(self, level):
        tile = Tile(Back.BLUE, 20, Colour.YELLOW)
        table = Table(player(WOODS), tiles={GATE: tile}, hands=[hand(Card.BOW, Card.LUCK_SERUM)]).attempt(PURPLE_17)
        for expected in (Play(Card.LUCK_SERUM), Use(Colour.PURPLE), Play(Card.BOW)):
            assert choice(level, table) == expected
            table.do(expected)

    def test_it_keeps_a_good_card_that_cannot_win(self, level):
        table = Table(player(WOODS), tiles={**CITIES, GATE: BLUE_18}, pile=LONG, hands=[hand(Card.BISON)])
        assert choice(level, table.attempt(YELLOW_2)) == Pass()

    def test_it_calls_a_helper_who_makes_the_difference(self, level):
        friends = player(WOODS), player(HILL), player(GLADE, animal=Animal.OWL)
        table = Table(*friends, tiles={GATE: GREEN_10}, hands=[hand(Card.HORN)]).attempt(YELLOW_8)
        assert choice(level, table) == Play(Card.HORN)
        assert choice(level, table.do(Play(Card.HORN))) == Call(2)

    def test_it_takes_a_full_load_to_the_mine(self, level):
        table = Table(player(WOODS, trophies=(GREEN_10,) * 3), tiles={GATE: GREEN_10})
        assert choice(level, table) == Move(MINE)
        assert choice(level, table.do(Move(MINE))) == Dig(3)

    def test_it_spends_the_short_way_on_the_far_goal_that_it_was_played_for(self, level):
        far = at(-3, 0)  # as near to the Mine as the gate is
        tiles = {GATE: Tile(Back.GREEN, 12, Colour.YELLOW), far: Tile(Back.GREEN, 8, Colour.YELLOW)}
        table = Table(player(WOODS), tiles=tiles, face_up=tiles, hands=[hand(Card.SHORT_WAY)])
        assert choice(level, table.do(Play(Card.SHORT_WAY))) == Move(far)

    def test_it_buys_the_best_animal_early_but_not_late(self, level):
        assert choice(level, Table(player(TEMPLE, 10), pile=(Memory.LAKE,) * 20).stay()) == Buy(Animal.BEAR)
        assert not isinstance(choice(level, Table(player(TEMPLE, 10), pile=(Memory.LAKE,)).stay()), Buy)

    def test_it_places_where_most_tiles_touch(self, level):
        around = dict.fromkeys([at(1, 0), at(2, 1), at(3, -1)], Memory.TOWN)
        table = Table(player(HILL, memories=(Memory.LAKE,)), placed=around).do(PickUp(Memory.LAKE))
        assert choice(level, table) == Point(WOODS)


def test_normal_helps_when_it_pays_and_hard_does_not_help_its_closest_rival():
    table = Table(player(WOODS), player(GLADE, animal=Animal.OWL), tiles={GATE: GREEN_10}, hands=[hand(Card.TEAM_UP)])
    table.attempt(YELLOW_8).do(Play(Card.TEAM_UP))
    assert (choice("normal", table), choice("hard", table)) == (Reply(True), Reply(False))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_each_bot_drives_the_game_to_its_end_at_every_seat_count(level):
    for number in (0, 1, 3, 7, 9) if level == "hard" else range(8):  # it takes its time
        game = varied_setup(number)
        assert play_out(GAME, game, [level] * game.seats, f"end/{number}", most=2000).winners


@pytest.mark.parametrize(
    ("strong", "weak", "least"), [("easy", "random", 18), ("normal", "easy", 16), ("hard", "normal", 12)]
)
def test_each_level_beats_the_one_below(strong, weak, least):
    length = "short" if strong == "hard" else "full"  # its search takes time
    setups = [setup(2, first=seed % 2, length=length) for seed in range(20)]
    games = [play_out(GAME, game, [strong, weak], f"duel/{seed}") for seed, game in enumerate(setups)]
    assert sum(game.winners == (0,) for game in games) >= least


def test_a_hint_is_legal_and_gives_a_reason_wherever_a_player_has_wandered():
    for number in range(5):
        game, met = varied_setup(number), Counter()
        for _, state, _ in list(playthrough(game, ["random"] * game.seats, number))[:-1]:
            met[state.question.ask] += 1
            if met[state.question.ask] > 10 and met[state.question.ask] % 20:  # a hint is a search
                continue
            hint = GAME.hint(GAME.view(state, GAME.asked(state)), GAME.legal(state))
            assert hint.action in GAME.legal(state) and hint.reason.endswith(".")


def test_a_learner_who_follows_the_hints_meets_every_part_of_a_short_guided_game():
    for seed in range(30):
        game = list(playthrough(GAME.guided, ["hints", "easy"], seed))
        assert_nothing_is_lost(game[0][1])
        events = [event for _, _, events in game for event in events]
        fights = [event.fight for event in events if isinstance(event, FightEnded) and event.fight.lead == 0]
        own = [event for event in events if getattr(event, "seat", None) == 0]
        assert {Walked, CardPlayed, Dug, MemoryPlaced} <= {type(event) for event in own}
        assert any(isinstance(event, Walked) and event.path[-1] == MINE for event in own)
        assert {bool(fight.tile) for fight in fights if fight.won_on(box())} == {True, False}
        assert LastRoundBegan() in events
        assert sum(GAME.asked(state) == 0 for _, state, _ in game) <= 60
