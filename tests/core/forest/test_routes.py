"""Routes, held to what the rules do when their legs are walked."""

from collections import defaultdict

from msgspec.structs import replace

from lanternwood.core.forest import events
from lanternwood.core.forest.actions import PutBack, Walk
from lanternwood.core.forest.game import GAME
from lanternwood.core.forest.previews.routes import Route, routes
from lanternwood.core.forest.view import Phase
from tests.core.forest.positions import BEEHIVE, KEY, STAR, after, heard, mixed_games, position, rolled, step


def routes_in(state):
    return routes(GAME.view(state, None), GAME.legal(state))


def walked_out(state, legs=(), news=()):
    """Every way to finish the walking, by playing it: the legs, what everyone heard, and the state at the end."""
    for leg in GAME.legal(state):
        if isinstance(leg, Walk):
            then, told = step(state, leg)
            so_far = (*legs, leg), (*news, *heard(told, None))
            if then.unused:
                yield from walked_out(after(then, PutBack()) if then.phase is Phase.LOOK else then, *so_far)
            else:
                yield *so_far, then


def test_routes_are_the_shortest_of_each_outcome_that_the_rules_allow():
    met = set()
    for state, _ in mixed_games(range(10)):
        played, outcomes = {}, defaultdict(list)
        for legs, news, end in walked_out(state):
            steps = [space for event in news if isinstance(event, events.Walked) for space in event.path[1:]]
            looks = tuple(event.tree for event in news if isinstance(event, events.Looked))
            sent = tuple(event.seat for event in news if isinstance(event, events.SentHome))
            played[legs] = (state.movers[state.turn], *steps), looks, sent, end.phase is Phase.GUESS
            outcomes[end.movers[state.turn], looks, sent].append(len(steps))
        listed = [(space, route) for space, ways in routes_in(state).items() for route in ways]
        assert sorted((space, route.looks, route.sent_home) for space, route in listed) == sorted(outcomes)
        for space, route in listed:
            assert (route.path, route.looks, route.sent_home, route.end == KEY) == played[route.legs]
            assert len(route.path) - 1 == min(outcomes[space, route.looks, route.sent_home])
            met |= {("legs", len(route.legs)), ("looks", len(route.looks)), ("sent", len(route.sent_home))}
    assert {("legs", 1), ("legs", 2), ("looks", 2), ("sent", 2)} <= met


def test_six_and_two_reach_the_key_from_eight_steps_away():
    (route,) = routes_in(rolled(position(93, STAR), 6, 2))[KEY]
    assert route.path == (93, 94, 21, 95, 96, 97, 22, 109, KEY)


def test_a_look_on_the_way_comes_first_only_while_the_tree_is_new():
    state = rolled(position(2, STAR), 1, 2)
    assert [(route.stop, route.looks) for route in routes_in(state)[7]] == [(BEEHIVE, (0,)), (37, ())]
    seen = replace(state, looked=((0,), *[()] * 12))
    assert [route.stop for route in routes_in(seen)[7]] == [37, BEEHIVE]


def test_sending_home_on_the_way_is_a_choice_and_not_the_first():
    assert [route.sent_home for route in routes_in(rolled(position(STAR, 1), 1, 2))[25]] == [(), (1,)]


def test_a_last_leg_is_a_route_without_a_stop():
    state = after(rolled(position(STAR, STAR), 1, 2), Walk(1, 1))
    assert routes_in(state)[25] == (Route(Walk(2, 25), None, (1, 24, 25), (), ()),)
    assert routes_in(state)[25][0].stop is None
