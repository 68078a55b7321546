"""What a view works out for a screen or a bot."""

from msgspec.structs import replace

from lanternwood.core.kingdom.actions import Play
from lanternwood.core.kingdom.components import Card, box
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.view import Challenge, Way
from lanternwood.core.tuples import put
from tests.core.kingdom.tables import GATE, GREEN_10, HILL, WOODS, Table, hand, player


def view_of(table):
    return GAME.view(table.state, 0)


def test_the_short_way_leaps_even_to_a_field_within_a_walk():
    table, near = Table(player(WOODS), hands=[hand(Card.SHORT_WAY)]), box().neighbours[WOODS][0]
    assert view_of(table).way_to(near) == Way((WOODS, near))
    assert view_of(table.do(Play(Card.SHORT_WAY))).way_to(near) == Way((WOODS,), near)


def test_no_walk_leads_into_the_storm():
    near = box().neighbours[WOODS][0]
    assert near in view_of(Table(player(WOODS))).walks_from(WOODS)
    assert near not in view_of(Table(player(WOODS), storm=near)).walks_from(WOODS)


def test_a_target_has_a_challenges_strength_once_that_lies_face_up():
    view = view_of(Table(player(WOODS)))
    for face, strength in ((None, 0), (GREEN_10, 10)):
        laid = put(view.challenges, GATE, Challenge(GREEN_10.back, face))
        assert replace(view, challenges=laid).target_at(GATE).total == strength


def test_a_card_for_travelling_is_barred_to_a_seat_that_is_not_asked():
    view = view_of(Table(player(WOODS), player(HILL)))
    assert view.obstacle(0, Card.FOX) is None and "on your turn" in view.obstacle(1, Card.FOX)
