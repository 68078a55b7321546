"""What a window works out from a view: chances, stakes, aims, effects, standings and formalities."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom.actions import (
    Call,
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
    Use,
)
from lanternwood.core.kingdom.components import Animal, Back, Card, Colour, Memory, box
from lanternwood.core.kingdom.events import DrewEvil, FightBegan, FightEnded, LastRoundBegan, MemoryPlaced, Scored, Spun
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.position.position import Ask, Source
from lanternwood.core.kingdom.previews.auto_answers import automatic_answer
from lanternwood.core.kingdom.previews.card_effects import effects
from lanternwood.core.kingdom.previews.card_targets import Aim, aims
from lanternwood.core.kingdom.previews.fight_odds import chance_at, fights_at, winning_segments
from lanternwood.core.kingdom.previews.fight_stakes import Cause, Stake, cause, stakes
from lanternwood.core.kingdom.previews.standings import Stage, Standing, leaders, stage, standings
from lanternwood.core.kingdom.previews.wizard_targets import Landing, landings
from tests.core.kingdom.secrets import twin
from tests.core.kingdom.tables import (
    BLUE_18,
    GATE,
    GLADE,
    GREEN_10,
    HILL,
    SHORE,
    SQUARE,
    TO_AMBERMOOR,
    WOODS,
    YELLOW_2,
    YELLOW_8,
    Table,
    at,
    hand,
    player,
    playthrough,
    varied_setup,
)

AIMING = set(Ask) - {Ask.TURN, Ask.TURN_AFTER_CHANGE, Ask.MOVE, Ask.ARRIVED, Ask.PLACE_MORE, Ask.LAST_ROUND}
AIMING -= {Ask.WIZARD, Ask.SPIN, Ask.FIGHT, Ask.SHARE, Ask.INVITED, Ask.GAME_CHANGER_TILE}


@pytest.fixture(scope="module")
def games():
    setups = [varied_setup(number * 7) for number in range(16)]
    levels = ["normal", "random"] * 3
    return [list(playthrough(setup, levels[: setup.seats], seed)) for seed, setup in enumerate(setups)]


@pytest.fixture(scope="module")
def moves(games):
    """The state before, the action, the state after, and the events."""
    return [(before, *step) for game in games for (_, before, _), step in pairwise(game)]


def public(state):
    return GAME.view(state, None)


def after(state, *actions):
    events = []
    for action in actions:
        assert action in GAME.legal(state)
        state, told = GAME.play(state, action, SeededChance(0))
        events += [news.event for news in told]
    return state, events


class TestChances:
    def test_a_face_up_tile_counts_bonus_and_neighbours(self):
        table = Table(player(WOODS, animal=Animal.OWL), tiles={GATE: GREEN_10}, face_up=[GATE], wizard=SQUARE)
        assert [chance_at(table.view(None), seat, GATE) for seat in (0, 1)] == [5 / 8, 3 / 8]

    def test_a_hidden_tile_is_one_of_those_not_yet_seen(self):
        assert chance_at(Table(player(WOODS), tiles={GATE: GREEN_10}).view(None), 0, GATE) == pytest.approx(35 / 72)
        others = tuple(tile for tile in box().tiles if tile.back == Back.BLUE and tile != BLUE_18)
        view = Table(player(WOODS), player(HILL, face_down=others), tiles={GATE: BLUE_18}).view(None)
        assert [fight.tile for fight in fights_at(view, 0, GATE)] == [BLUE_18]

    def test_the_wizard_comes_first_and_meets_everyone_on_his_field(self):
        table = Table(player(WOODS), player(GATE, animal=Animal.BEAR), tiles={GATE: GREEN_10}, wizard=GATE)
        assert chance_at(table.view(None), 0, GATE) == 5 / 8
        assert fights_at(table.view(None), 0, GATE) == [table.do(Move(GATE)).state.fight]

    def test_there_is_none_without_a_fight(self):
        view = Table(player(WOODS, trophies=(GREEN_10,) * 3), tiles={GATE: GREEN_10}).view(None)
        assert chance_at(view, 0, GATE) is chance_at(view, 1, HILL) is None

    def test_the_marked_segments_are_those_that_win(self, moves):
        spins = [(before.fight, events) for before, action, _, events in moves if action == Spin()]
        for fight, (spun, *events) in spins:
            won = any(isinstance(event, FightEnded) and event.fight.won_on(box()) for event in events[:1])
            assert won == (spun.segment in winning_segments(box(), fight))
        assert spins


class TestStakes:
    def test_they_are_what_the_rules_then_score(self, moves):
        of_fights = (Source.CHALLENGES, Source.BATTLES, Source.DEFEATS)
        for before, _, _, events in moves:
            scored = {e.seat: e.points for e in events if isinstance(e, Scored) and e.source in of_fights}
            foreseen = {
                stake.seat: stake.points(event.fight.won_on(box()))
                for event in events
                if isinstance(event, FightEnded)
                for stake in stakes(public(before), event.fight)
            }
            assert scored == {seat: points for seat, points in foreseen.items() if points}

    def test_the_cause_agrees_with_what_happened_and_lasts_through_the_fight(self, moves):
        seen, expected = set(), None
        for _, action, state, events in moves:
            if events and isinstance(events[-1], FightBegan):
                if state.fight.tile:
                    expected = Cause.CHALLENGE
                elif isinstance(action, Move) and len(events) <= 3 and not any(type(e) is Spun for e in events):
                    expected = Cause.WALKED_IN
                else:
                    expected = Cause.AMBUSH if any(type(e) is DrewEvil for e in events[-3:-2]) else Cause.LANDING
            if state.fight:
                assert cause(public(state)) == expected
                seen.add(expected)
        assert seen == set(Cause)


class TestAims:
    def sequences(self, state, action):
        """By trying every answer on the real rules. An Evil card or the last round asks for a reason of its own."""
        state, events = after(state, action)
        if any(isinstance(event, DrewEvil | LastRoundBegan | MemoryPlaced) for event in events):
            return [()]
        if not state.question or state.question.ask not in AIMING:
            return [()]
        return [(answer, *rest) for answer in GAME.legal(state) for rest in self.sequences(state, answer)]

    def test_the_follow_ups_are_exactly_what_the_rules_ask(self, moves):
        skipped, asked = set(), set()
        for index, (state, action, _, _) in enumerate(moves):
            if isinstance(action, Play | GiveUp) or (isinstance(action, PickUp) and index % 5 == 0):
                found = aims(public(state), action)
                assert [aim.follow_ups for aim in found] == self.sequences(state, action)
                for aim in found:
                    (asked if aim.follow_ups else skipped).update(map(type, aim.targets))
        assert {Point, Move, Use, Call} <= asked and {Call, Dig} <= skipped

    def test_an_only_aim_is_told_but_not_sent(self):
        view = Table(player(WOODS), tiles={GATE: GREEN_10}, hands=[hand(Card.PROPHET, Card.FOX)]).view(0)
        assert aims(view, Play(Card.PROPHET)) == [Aim(targets=(Point(GATE),), follow_ups=())]
        assert aims(view, Play(Card.FOX)) == [Aim()]

    def test_the_storyteller_skips_an_only_tile_but_asks_for_its_field(self):
        table = Table(player(WOODS), tiles={GATE: GREEN_10}, hands=[hand(Card.STORYTELLER)])
        found = aims(table.view(0), Play(Card.STORYTELLER))
        fields = table.do(Play(Card.STORYTELLER)).legal
        assert found == [Aim((Point(GATE), field), (field,)) for field in fields]


class TestEffects:
    def fight(self, *cards):
        seats = player(WOODS, 9), player(HILL, 1), player(GLADE, animal=Animal.BEAR)
        return Table(*seats, tiles={GATE: GREEN_10}, hands=[hand(*cards)]).attempt(YELLOW_2).view(0)

    def test_a_card_wins_or_leaves_the_party_short(self):
        view = self.fight()
        (sword,), (general,) = effects(view, Card.SWORD), effects(view, Card.GENERAL)
        assert (view.fight.short_on(box()), sword.adds, sword.fight.short_on(box()), sword.fight.won_on(box())) == (
            8,
            3,
            5,
            False,
        )
        assert (general.adds, general.fight.short_on(box()), general.fight.won_on(box())) == (0, 0, True)
        assert effects(view, Card.SHIELD) == effects(view, Card.FOX) == []

    def test_the_luck_serum_has_one_for_each_colour(self):
        found = [(effect.aim.targets, effect.adds) for effect in effects(self.fight(), Card.LUCK_SERUM)]
        assert found == [((Use(Colour.GREEN),), 12), ((Use(Colour.PURPLE),), 19)]

    def test_friends_and_invisibility_change_the_stakes(self):
        view = self.fight()
        horn, team = effects(view, Card.HORN), effects(view, Card.TEAM_UP)
        assert (
            [effect.fight.short_on(box()) for effect in horn]
            == [effect.fight.short_on(box()) for effect in team]
            == [8, 2]
        )
        assert (horn[0].stakes, horn[0].if_accepted) == ((Stake(0, 0, 2, True), Stake(1, 5, 1, False)), False)
        assert (team[0].stakes, team[0].if_accepted) == ((Stake(0, 5, 0, True), Stake(1, 5, 0, False)), True)
        assert effects(view, Card.INVISIBILITY)[0].stakes == (Stake(0, 5, 0, True),)

    def test_each_is_what_the_rules_then_do(self, moves):
        tried = set()
        for state, *_ in moves:
            for play in (action for action in GAME.legal(state) if state.fight and isinstance(action, Play)):
                for effect in effects(public(state), play.card):
                    then, events = after(state, play, *effect.aim.follow_ups, *[Reply(True)] * effect.if_accepted)
                    fight = next((event.fight for event in events if isinstance(event, FightEnded)), then.fight)
                    assert replace(fight, speaker=effect.fight.speaker) == effect.fight
                    tried.add(play.card)
        assert len(tried) == 10


class TestStandings:
    def test_tiles_in_stock_count_for_the_lead(self):
        hoarder = player(HILL, 12, animal=Animal.OWL, face_down=(GREEN_10,), memories=(Memory.LAKE,) * 2)
        view = Table(player(WOODS, 20), hoarder).view(None)
        assert standings(view) == [Standing(20, 0, 0, 0), Standing(12, 5, 2, 10)]
        assert (standings(view)[1].total, leaders(view)) == (22, (1,))

    def test_nobody_leads_while_all_are_level(self):
        assert leaders(Table(player(WOODS)).view(None)) == ()

    def test_the_last_stages_come_in_order_and_the_leaders_win(self, games):
        seen = set()
        for game in games:
            stages = [stage(public(state)) for _, state, _ in game]
            assert stages[0] == Stage.OPEN
            late = [one for one in stages if one > Stage.CLOSING]
            assert late == sorted(late) == stages[-len(late) :]
            assert leaders(public(game[-1][1])) == GAME.winners(game[-1][1])
            seen.update(stages)
        assert seen == set(Stage)

    def test_the_warning_counts_the_trophies_that_are_carried(self):
        tables = (Table(player(WOODS, trophies=(GREEN_10,) * count), pile=(Memory.LAKE,) * 3) for count in (2, 3))
        assert [stage(table.view(None)) for table in tables] == [Stage.OPEN, Stage.CLOSING]


class TestFormalities:
    def answer(self, table):
        return automatic_answer(table.view(table.asked[1]), table.legal)

    def test_k36_useless_cards_spare_no_press(self):
        table = Table(player(WOODS), tiles={GATE: GREEN_10})
        assert (list(table.attempt(YELLOW_8).legal), self.answer(table)) == ([Pass()], None)
        table = Table(player(WOODS)).stay()
        assert (list(table.legal), self.answer(table)) == ([EndTurn()], None)

    def test_a_press_is_spared_if_everyone_can_see_that_no_card_would_do(self):
        for gone, expected in ((2, None), (3, Pass())):
            friends = player(WOODS), player(GLADE, animal=Animal.OWL)
            table = Table(*friends, tiles={GATE: GREEN_10}, hands=[hand(Card.HORN)], discards=(Card.TEAM_UP,) * gone)
            table.attempt(YELLOW_8).do(Play(Card.HORN))
            assert (table.asked, self.answer(table)) == ((Ask.SHARE, 0), expected)

    def test_the_spin_decides_nothing(self):
        assert self.answer(Table(player(WOODS), wizard=GATE).do(Move(GATE))) == Spin()

    def test_the_wizard_is_asked_about_when_he_has_victims_to_choose_from(self):
        table = Table(player(HILL), player(GATE), player(SQUARE)).idle_turn(TO_AMBERMOOR)
        assert landings(table.view(None)) == [Landing(GATE, 0, (1,), None), Landing(SQUARE, 0, (2,), None)]
        assert self.answer(table) is None

    @pytest.mark.parametrize(
        ("rival", "face_up", "blocked"),
        [
            (player(WOODS), [], []),
            (player(WOODS), [SQUARE], [SQUARE]),
            (player(at(0, 1)), [], [GATE]),  # the only one in its reach
            (player(HILL), [SQUARE], []),
            (player(WOODS, trophies=(GREEN_10,) * 3), [SQUARE], []),
        ],
    )
    def test_and_when_he_can_guard_what_the_next_seat_is_after(self, rival, face_up, blocked):
        table = Table(player(SHORE), rival, tiles={GATE: GREEN_10, SQUARE: GREEN_10}, face_up=face_up)
        table.idle_turn(TO_AMBERMOOR)
        assert [landing.field for landing in landings(table.view(None)) if landing.blocks == 1] == blocked
        assert self.answer(table) == (None if blocked else Point(GATE))

    def test_the_landings_are_the_legal_answers(self, moves):
        for state, *_ in moves:
            expected = GAME.legal(state) if state.question.ask == Ask.WIZARD else []
            assert [Point(landing.field) for landing in landings(public(state))] == expected


def test_no_secret_changes_any_of_it(moves):
    def worked_out(state):
        seat = state.question.seat
        view, legal = GAME.view(state, seat), GAME.legal(state)
        answer = automatic_answer(view, legal)
        assert answer is None or answer in legal
        fight = view.fight and (cause(view), stakes(view, view.fight), [effects(view, card) for card in Card])
        chances = [chance_at(view, seat, field) for field in box().cities[0].fields]
        return answer, fight, chances, landings(view), standings(view), leaders(view), stage(view)

    chance = SeededChance(0)
    for state, *_ in moves[::3]:
        assert worked_out(state) == worked_out(twin(state, None, chance))  # the asked seat's own hand differs too
