"""What the searching bot does beyond sound play, and what its choices may depend on."""

import pickle
from collections import Counter

import pytest
from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.actions import ChangeCards, Dig, EndTurn, Move, Pass, PickUp, Play, Point, Take
from lanternwood.core.kingdom.bots import evaluation, odds, search_nodes
from lanternwood.core.kingdom.bots.hand_inference import HandInference
from lanternwood.core.kingdom.bots.hard import OVERDUE, HardBot
from lanternwood.core.kingdom.components import Card, Memory, box
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.position.position import Ask, Options, Question, Step
from lanternwood.core.kingdom.position.routes import walks
from tests.core.kingdom.secrets import twin
from tests.core.kingdom.tables import (
    BLUE_18,
    CITIES,
    GATE,
    GLADE,
    GREEN_10,
    HILL,
    LONG,
    MINE,
    SQUARE,
    TO_AMBERMOOR,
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
from tests.core.kingdom.test_bots import choice

ONE = (Memory.LAKE,)
GOOD = (Card.MINERS, Card.GENERAL, Card.LUCK_SERUM)


def test_it_pays_to_change_a_useless_hand_but_not_a_good_one():
    for cards, changes in (((Card.SHAMAN, Card.TEAM_UP, Card.INVISIBILITY), True), (GOOD, False)):
        table = Table(player(SQUARE, 30, trophies=(GREEN_10,) * 2), tiles=CITIES, pile=LONG, hands=[cards])
        assert (choice("hard", table) == ChangeCards(pay=True)) == changes


def test_it_gets_rid_of_a_weak_card_before_it_plays_the_one_that_wins():
    cards = Card.INVISIBILITY, Card.GOAT, Card.MINERS
    table = Table(player(WOODS), tiles={**CITIES, GATE: GREEN_10}, pile=LONG, hands=[cards]).attempt(YELLOW_8)
    for card in cards[:2]:
        assert choice("hard", table) == Play(card)
        table.do(Play(card))


def test_it_takes_the_miners_from_the_discards_to_trade_a_full_load_at_once():
    full = player(at(5, 0), trophies=(GREEN_10,) * 3)
    table = Table(full, tiles=CITIES, pile=LONG, hands=[hand(Card.MAGICIAN)], discards=(Card.GOAT, Card.MINERS))
    for expected in (Play(Card.MAGICIAN), Take(Card.MINERS), Play(Card.MINERS), Dig(3)):
        assert choice("hard", table) == expected
        table.do(expected)


@pytest.mark.parametrize(("score", "answer"), [(20, Dig(1)), (0, EndTurn())])
def test_it_empties_the_mine_only_if_that_wins(score, answer):
    table = Table(player(MINE, score, trophies=(GREEN_10,)), player(at(-5, 0), 15), tiles=CITIES, pile=ONE)
    assert choice("hard", table.stay()) == answer


def test_an_overdue_game_is_brought_to_its_end_even_so():
    facts = {"tiles": CITIES, "pile": ONE, "turns": OVERDUE * 26 + 1}
    table = Table(player(MINE, trophies=(GREEN_10,)), player(at(-5, 0), 15), **facts)
    assert choice("hard", table.stay()) == Dig(1)


def test_it_sends_the_wizard_to_the_only_challenge_that_a_weak_rival_could_win():
    tiles = {at(3, 1): BLUE_18, at(5, -1): GREEN_10}
    table = Table(player(HILL), player(WOODS, 9), tiles=tiles, face_up=tiles, pile=LONG).idle_turn(TO_AMBERMOOR)
    assert choice("hard", table) == Point(at(5, -1))


def test_it_keeps_its_tiles_unless_the_satchel_needs_the_room():
    for options, places in ((Options(), False), (Options(satchel=True), True)):
        laden = player(WOODS, trophies=(GREEN_10,) * 3, memories=(Memory.LAKE,) * 3)
        table = Table(laden, tiles=CITIES, pile=LONG, options=options, hands=[GOOD])
        assert (choice("hard", table) == PickUp(Memory.LAKE)) == places


def test_in_the_last_round_it_leaves_the_least_to_the_next_seat():
    asked = {"question": Question(Ask.PLACE, 0, memory=Memory.LAKE), "steps": (Step.LAST_ROUND,)}
    seats = player(HILL, memories=ONE), player(GLADE, memories=ONE)

    def lead(table, point):
        state, _ = GAME.play(table.state, point, table.chance)
        return state.players[0].score - max(state.points_for(each.field) for each in GAME.legal(state))

    gained = 0
    for seed in range(12):
        placed = dict.fromkeys(SeededChance(seed).shuffled(walks(box(), SQUARE, None))[:7], Memory.TOWN)
        table = Table(*seats, placed=placed, pile=(), **asked)
        best = max(lead(table, point) for point in table.legal)
        assert lead(table, choice("hard", table)) == best
        gained += best - lead(table, choice("normal", table))
    assert gained > 0


def read(table, viewer=1):
    reading = HandInference()
    for event in table.events:
        reading.notice(box(), event)
    return reading, table.view(viewer)


def test_a_card_taken_from_the_discards_is_known_until_it_is_played():
    table = Table(player(WOODS), hands=[hand(Card.MAGICIAN)], discards=(Card.FOX,)).do(Play(Card.MAGICIAN))
    reading, view = read(table)
    assert reading.expected(view)[0][0][Card.FOX] == 1
    assert all(Card.FOX in reading.imagine(view, SeededChance(seed)).hands[0] for seed in range(10))
    reading, view = read(table.do(Play(Card.FOX)))
    assert all(len(suspects) > 1 for _, suspects in reading.suspects(view))


def test_whoever_loses_a_fight_is_taken_to_lack_the_cards_that_would_have_won_it():
    reading, view = read(Table(player(WOODS), tiles={GATE: GREEN_10}).attempt(YELLOW_2).do(Pass()))
    hands, pile = reading.expected(view)
    assert Card.GENERAL not in hands[0] and pile[Card.GENERAL] == 1
    assert hands[0][Card.BISON] > 0


def test_whoever_walks_to_the_mine_to_dig_is_taken_to_lack_the_miners():
    reading, view = read(Table(player(WOODS, trophies=(GREEN_10,))).do(Move(MINE), Dig(1)))
    assert reading.expected(view)[1][Card.MINERS] == 3


def test_the_view_overrules_what_was_heard_before_a_take_back():
    state, _ = GAME.start(setup(6), SeededChance(1))
    reading, view = HandInference(), GAME.view(state, 1)
    for _ in range(5):
        reading.notice(box(), events.CardTaken(0, view.hand[0]))
    imagined = reading.imagine(view, SeededChance(2))
    assert_nothing_is_lost(imagined)
    assert GAME.view(imagined, 1) == view
    assert [sum(cards.values()) for cards in reading.expected(view)[0]] == pytest.approx([3, 0, 3, 3, 3, 3])


@pytest.fixture(scope="module")
def moments():
    """States with a copy of the asked seat's bot, a few for each question, and more where others are in the fight."""
    found, count = [], Counter()
    for number in (1, 2, 7, 13, 19, 28):
        game = varied_setup(number)
        bots = [HardBot(seat) for seat in range(game.seats)]
        for _, state, told in playthrough(game, ["normal"] * game.seats, number):
            for bot in bots:
                for event in told:
                    bot.notice(event)
            if state.question and len(GAME.legal(state)) > 1:
                kind = number, state.question.ask, bool(state.fight and len(state.fight.party) > 1)
                count[kind] += 1
                if count[kind] in (1, 3, 6):
                    found.append((state, pickle.dumps(bots[state.question.seat])))
    return found


def answer(bot, state, see=GAME.view):
    return pickle.loads(bot).choose(see(state, state.question.seat), GAME.legal(state))


def test_no_search_depends_on_a_secret_though_a_look_at_them_would_change_its_mind(moments):
    chance, swayed = SeededChance(0), set()
    for state, bot in moments:
        states = state, twin(state, state.question.seat, chance)
        assert answer(bot, states[0]) == answer(bot, states[1])
        if len(swayed) < 2 and len({answer(bot, each, lambda at, _: GAME.open_view(at)) for each in states}) > 1:
            swayed.add(bool(state.fight))
    assert swayed == {False, True}
    assert {state.question.ask for state, _ in moments} >= set(Ask) - {Ask.SPIN, Ask.TURN_AFTER_CHANGE, Ask.SHARE}


def test_a_choice_does_not_depend_on_what_the_caches_hold_and_the_bot_stays_small(moments):
    for state, bot in moments[::9]:
        warm = answer(bot, state)
        for module in (evaluation, odds, search_nodes):
            for thing in vars(module).values():
                if hasattr(thing, "cache_clear") and thing not in (evaluation.fitted, box):
                    thing.cache_clear()
        assert answer(bot, state) == warm
        (thinker := pickle.loads(bot)).choose(GAME.view(state, GAME.asked(state)), GAME.legal(state))
        assert len(pickle.dumps(thinker)) < 2000


def test_a_seed_repeats_a_game_between_hard_bots():
    once, again = (list(playthrough(setup(2, length="short"), ["hard"] * 2, 0)) for _ in range(2))
    assert once == again


def test_a_sketch_agrees_with_the_rules_on_danger_and_room_and_every_trait_has_weights(moments):
    for state, _ in moments:
        view = GAME.view(state, 0)
        survey, drawn = search_nodes.Survey(view, HandInference()), search_nodes.node_of(view)
        judge = evaluation.Judge(survey)
        for seat, race in judge.races(drawn, 0):
            assert (race.danger, survey.room(drawn, seat)) == (
                view.danger_for(seat).total,
                view.room_for_memories(seat),
            )
            assert len(judge.traits(seat, drawn.seats[seat], race)) == len(evaluation.TRAITS)
    assert [tuple(table) for table in evaluation.fitted().values()] == [evaluation.TRAITS] * 4


def test_a_hint_is_what_a_hard_bot_that_has_heard_nothing_would_do_and_so_is_its_aim(moments):
    aimed = 0
    for moment, _ in moments[::3]:
        state, seat = moment, moment.question.seat
        hint = GAME.hint(GAME.view(state, seat), GAME.legal(state))
        for action in (hint.action, *hint.then):
            assert action == HardBot(seat).choose(GAME.view(state, seat), GAME.legal(state))
            state, _ = GAME.play(state, action, SeededChance(0))
        aimed += bool(hint.then)
    assert aimed > 5


def test_a_hint_says_why():
    def reason(table):
        return GAME.hint(table.view(0), table.legal).reason

    laden = player(at(5, 0), trophies=(GREEN_10,) * 3)
    facts = {"tiles": CITIES, "pile": LONG, "hands": [(Card.GENERAL, Card.BISON, Card.BOW)]}
    assert reason(Table(laden, **facts)) == "This brings you closer to the Mine."
    assert reason(Table(replace(laden, field=WOODS), **facts)).startswith("At the Mine")
    cards = Card.INVISIBILITY, Card.GOAT, Card.MINERS
    fight = Table(player(WOODS), tiles={**CITIES, GATE: GREEN_10}, pile=LONG, hands=[cards]).attempt(YELLOW_8)
    assert reason(fight).startswith("Use up this weak card first")
    assert reason(fight.do(Play(Card.INVISIBILITY))) == "This card is enough to win."
