"""The board's data, held to F5 and F6."""

import math
from itertools import combinations, pairwise

import pytest
from msgspec.structs import replace

from lanternwood.core.forest import game
from lanternwood.core.forest.board import board

BOARD = board()
SPACES = range(len(BOARD.spaces))


def with_links(count):
    return {space for space in SPACES if len(board().neighbours(space)) == count}


def reachable(start, closed=()):
    found = [start]
    for space in found:
        found += [onward for onward in board().neighbours(space) if onward not in found and onward not in closed]
    return set(found)


def side(a, b, point):
    """Which side of the line from a to b the point lies on: 1, -1, or 0 for on it."""
    cross = (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])
    return (cross > 0) - (cross < 0)


def meet(a, b, c, d):
    boxes_overlap = all(
        min(a[axis], b[axis]) <= max(c[axis], d[axis]) and min(c[axis], d[axis]) <= max(a[axis], b[axis])
        for axis in (0, 1)
    )
    return boxes_overlap and side(a, b, c) * side(a, b, d) <= 0 and side(c, d, a) * side(c, d, b) <= 0


def rings():
    """The spaces around each enclosed area of the picture, found by always taking the next turning."""

    def bearing(space, onward):
        (x, y), (to_x, to_y) = BOARD.spaces[space], BOARD.spaces[onward]
        return math.atan2(to_y - y, to_x - x)

    unwalked = {(space, onward) for space in SPACES for onward in board().neighbours(space)}
    faces = []
    while unwalked:
        link, face = min(unwalked), set()
        while link in unwalked:
            unwalked.remove(link)
            behind, here = link
            face.add(here)
            turnings = sorted(board().neighbours(here), key=lambda onward: bearing(here, onward))
            link = here, turnings[turnings.index(behind) - 1]
        faces.append(face)
    return sorted(faces, key=len)[:-1]  # the longest is the way round the outside


def test_f1_thirteen_trees_stand_beside_thirteen_blue_spaces():
    assert len(BOARD.trees) == len(board().blue_spaces) == len({site.landmark for site in BOARD.trees}) == 13


def test_f5_the_spaces_form_one_graph_of_the_right_size():
    assert 110 <= len(SPACES) <= 125
    assert reachable(BOARD.star) == set(SPACES)
    assert len({frozenset(link) for link in BOARD.links if link[0] != link[1]}) == len(BOARD.links)


def test_f5_links_never_cross():
    assert meet((0, 0), (2, 2), (0, 2), (2, 0))
    for one, other in combinations(BOARD.links, 2):
        if not set(one) & set(other):
            assert not meet(*(BOARD.spaces[space] for space in (*one, *other))), (one, other)


def test_f5_there_are_9_to_11_loops_and_twice_as_many_junctions():
    loops = len(BOARD.links) - len(SPACES) + 1
    assert 9 <= loops <= 11
    assert len(rings()) == loops
    assert len(with_links(3)) == 2 * loops


def test_f5_no_space_has_four_links_and_only_star_and_key_are_dead_ends():
    assert with_links(1) | with_links(2) | with_links(3) == set(SPACES)
    assert with_links(1) == {BOARD.star, BOARD.key}


def test_f5_from_every_space_every_die_can_be_walked():
    assert all(board().leg_paths(space, die, True) for space in SPACES for die in range(1, 7))


def test_f5_the_forest_has_rings_of_11_to_13_and_the_castle_one_of_18_to_22():
    (castle,) = (ring for ring in rings() if BOARD.key in ring)
    assert 18 <= len(castle - {BOARD.key, *board().neighbours(BOARD.key)}) <= 22
    forest = [ring for ring in rings() if 11 <= len(ring) <= 13]
    assert len(forest) >= 5
    assert min(map(len, rings())) >= 11


def test_f5_the_river_is_crossed_by_three_bridges_and_nowhere_else():
    bridges = set(BOARD.bridges)
    assert len(bridges) == 3
    assert BOARD.key not in reachable(BOARD.star, closed=bridges)
    assert all(BOARD.key in reachable(BOARD.star, closed=bridges - {bridge}) for bridge in bridges)


def test_f6_the_key_ends_a_spur_of_two_that_begins_at_the_gate():
    (spur,) = board().neighbours(BOARD.key)
    assert set(board().neighbours(spur)) == {BOARD.gate, BOARD.key}
    assert BOARD.gate in with_links(3)


def test_f6_the_distances_keep_the_pace_of_the_cardboard_game():
    assert 24 <= board().distances(BOARD.star)[BOARD.key] <= 28
    for blue in board().blue_spaces:
        steps = board().distances(blue)
        assert 9 <= steps[BOARD.star] <= 20
        assert 15 <= steps[BOARD.key] <= 27
        assert 3 <= min(steps[other] for other in board().blue_spaces if other != blue) <= 6


def test_f9_every_path_follows_links_and_never_steps_straight_back():
    for start in SPACES:
        for die, exact in ((3, True), (6, True), (6, False), (12, False)):
            for end, path in board().leg_paths(start, die, exact).items():
                assert (path[0], path[-1]) == (start, end)
                assert len(path) - 1 == (die if exact else board().distances(start)[end] or len(path) - 1) <= die
                assert all(onward in board().neighbours(space) for space, onward in pairwise(path))
                assert all(space != later for space, later in zip(path, path[2:], strict=False))


def test_the_fingerprint_covers_the_graph_and_not_the_picture(monkeypatch):
    def fingerprint_with(**changes):
        monkeypatch.setattr(game, "board", lambda: replace(BOARD, **changes))
        return game.fingerprint()

    usual = fingerprint_with()
    assert fingerprint_with(spaces=BOARD.spaces[::-1], links=BOARD.links[::-1]) == usual
    assert fingerprint_with(links=BOARD.links[1:]) != usual
    assert fingerprint_with(trees=BOARD.trees[::-1]) != usual


@pytest.mark.parametrize(
    ("space", "landmark"),
    [
        (15, "pond"),
        (64, "pond"),
        (60, "well"),
        (83, "mill"),
        (79, "deer"),
        (BOARD.star, "village"),
        (BOARD.key, "castle"),
    ],
)
def test_a_space_goes_by_the_landmark_beside_it_in_the_picture(space, landmark):
    assert board().nearest_landmark(space) == landmark


def test_a_blue_space_goes_by_its_own_tree_and_each_landmark_stands_beside_its_tree():
    for site in BOARD.trees:
        assert board().nearest_landmark(site.space) == site.landmark
        assert math.dist(site.at, site.landmark_at) < 75
