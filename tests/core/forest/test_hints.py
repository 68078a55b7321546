"""Hints, and their reasons."""

import pytest
from msgspec.structs import replace

from lanternwood.core.chance import SeededChance
from lanternwood.core.forest import events, reasons
from lanternwood.core.forest.actions import Guess, Jump, PutBack, Shuffle, Walk
from lanternwood.core.forest.board import Treasure, board
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.previews.routes import routes
from lanternwood.core.forest.view import Phase
from tests.core.forest.positions import (
    BEEHIVE,
    GATE,
    KEY,
    STAR,
    after,
    heard,
    mixed_games,
    playthrough,
    position,
    rolled,
    setup,
    step,
)
from tests.core.forest.secrets import twin

SEEN_TREE_0 = ((0,), *[()] * 12)


def hint(state):
    return GAME.hint(GAME.view(state, GAME.asked(state)), GAME.legal(state))


@pytest.mark.parametrize("options", [{}, {"notebook": "on"}, {"movement": "exact"}, GAME.presets["first_game"]])
def test_every_question_has_a_legal_hint(options):
    for _, state, _ in playthrough(setup(3, **options), ["easy"] * 3, 2):
        if state.phase is not Phase.OVER:
            for asking in (state, GAME.remind(state)[0]):
                assert hint(asking).action in GAME.legal(asking)


def test_a_hint_leads_to_the_nearest_new_tree():
    suggestion = hint(rolled(position(2, STAR), 1, 3))
    assert suggestion.action == Walk(1, BEEHIVE)
    assert "not looked under yet" in suggestion.reason


def test_a_hint_says_the_same_whether_the_open_tree_hides_the_wish_a_won_treasure_or_another():
    looking = after(rolled(position(2, STAR), 1, 3), Walk(1, BEEHIVE))
    other = replace(looking, wanted=Treasure.CROWN)
    won = replace(other, won=((), (Treasure.SPINDLE,)))
    assert hint(looking) == hint(other) == hint(won)
    assert "later" not in hint(won).reason


def test_a_hint_on_the_first_leg_gives_the_whole_route():
    suggestion = hint(rolled(position(95, STAR), 3, 2))
    assert (suggestion.then[0].to, "Step on the key" in suggestion.reason) == (KEY, True)


def test_a_hint_says_that_it_sends_someone_home_with_the_second_leg():
    assert "sends someone home" in hint(rolled(position(95, KEY), 3, 2)).reason
    assert "home" not in hint(rolled(position(95, KEY, seat_options=({}, {"safe": "on"})), 3, 2)).reason


def test_f21_a_hint_remembers_no_tree_unless_the_notebook_does():
    for state in (position(KEY, STAR), rolled(position(BEEHIVE, STAR), 2, 2)):
        seen = replace(state, looked=SEEN_TREE_0)
        assert hint(seen) == hint(replace(seen, trees=seen.trees[::-1]))
    noted = replace(position(KEY, STAR, notebook="on"), looked=SEEN_TREE_0)
    assert hint(noted).action == Guess(0)
    assert hint(rolled(replace(noted, movers=(BEEHIVE, STAR)), 2, 2)).action == Jump(GATE)


def test_without_a_notebook_a_hint_helps_a_player_near_the_castle_onto_the_key():
    state = rolled(position(97, STAR), 2, 4)
    state = after(state, hint(state).action)
    assert (hint(state).action.to, "Step on the key" in hint(state).reason) == (KEY, True)


def test_a_reminder_is_hinted_at_as_such():
    state, _ = GAME.remind(replace(position(KEY, STAR), looked=SEEN_TREE_0))
    assert (hint(state).action, "put the trees back" in hint(state).reason) == (PutBack(), True)


def test_a_hint_sends_home_a_rival_on_the_way_to_the_key():
    seen_all = ((0, 1),) * 13
    ahead = rolled(replace(position(6, 84), looked=seen_all), 5, 2)
    assert followed(ahead, hint(ahead))[0].movers[1] == STAR
    assert "sends someone home" in hint(ahead).reason


def test_a_hint_shuffles_when_a_rival_that_may_know_is_about_to_win():
    looked = tuple((1,) if tree < 7 else () for tree in range(13))
    won = ((), tuple(Treasure)[-2:])
    noted = replace(position(BEEHIVE, 97, won=won, notebook="on"), looked=((0, 1), *looked[1:]))
    assert hint(rolled(noted, 1, 1)).action == Shuffle()
    assert hint(rolled(replace(noted, looked=((0,), *looked[1:])), 1, 1)).action != Shuffle()


@pytest.mark.parametrize("rival", [STAR, 6, 84])
def test_a_hint_towards_a_tree_gets_closer_to_one_wherever_a_rival_lurks(rival):
    for start in (STAR, 1, 29, 30):
        state = rolled(position(start, rival, movement="total"), 1, 2)
        steps = [
            min(board().distances(at)[blue] for blue in board().blue_spaces) for at in (start, hint(state).action.to)
        ]
        assert "towards a new tree" in hint(state).reason
        assert steps[1] < steps[0]


def questions(seeds):
    return (state for state, _ in mixed_games(seeds) if state.phase is not Phase.OVER)


def followed(state, suggestion):
    """The state after the whole hinted move, and what everyone heard on the way."""
    news = []
    for action in (suggestion.action, *suggestion.then):
        if news and state.phase is Phase.LOOK:
            state = after(state, PutBack())
        state, told = step(state, action, SeededChance(0))
        news += heard(told, None)
    return state, news


def test_a_hinted_walk_is_one_of_the_offered_routes():
    walks = 0
    for state in questions(range(5)):
        suggestion = hint(state)
        if isinstance(suggestion.action, Walk):
            legs = (suggestion.action, *suggestion.then)
            assert legs in [route.legs for route in routes(GAME.view(state, None), GAME.legal(state))[legs[-1].to]]
            walks += len(legs) == 2
    assert walks > 50


def test_what_a_reason_claims_comes_true_and_no_sending_home_goes_unsaid():
    claimed = set()
    seen_all = replace(position(BEEHIVE, STAR), looked=((0,),) * 13)
    for state in (rolled(seen_all, 1, 1), *questions(range(20))):
        suggestion, seat = hint(state), state.turn
        end, news = followed(state, suggestion)
        new = {tree for tree in board().blue_spaces.values() if seat not in state.looked[tree]}
        facts = {
            "sends someone home": any(isinstance(event, events.SentHome) and event.by == seat for event in news),
            "not looked under": any(isinstance(event, events.Looked) and event.tree in new for event in news),
            "towards a new tree": bool(new),
            "Step on the key": end.phase is Phase.GUESS,
            "magic": isinstance(suggestion.action, Jump),
            "castle gate": end.movers[seat] == GATE,
            "notebook": state.options.notebooks[seat],
            "wrong tree": state.phase is Phase.WRONG_GUESS,
            "Roll": state.phase is Phase.ROLL,
        }
        said = {words for words in facts if words in suggestion.reason}
        assert all(facts[words] for words in said), suggestion
        assert facts["sends someone home"] == ("sends someone home" in said)
        assert ("Shuffle" in suggestion.reason) <= (suggestion.action == Shuffle())
        claimed |= said
    assert claimed == set(facts)


def test_a_reason_is_the_same_whatever_the_room_cannot_know():
    """A notebook may change the move, and with it whether someone is sent home, which must be said."""
    chance, steered = SeededChance(1), 0
    for state in questions(range(10)):
        real, other = hint(state), hint(twin(state, None, chance))
        steered += real.action != other.action
        if real.reason != other.reason:
            assert state.options.notebooks[state.turn]
            assert (real.action, real.then) != (other.action, other.then)
            assert {real.reason, other.reason} == set(reasons.BY_NOTEBOOK)
    assert steered > 20
