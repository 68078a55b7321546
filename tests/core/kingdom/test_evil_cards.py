import pytest

from lanternwood.core.kingdom.actions import ChangeCards, GiveUp, Point
from lanternwood.core.kingdom.components import Card, Memory, box
from lanternwood.core.kingdom.events import Discarded, Spared, Spun, StormLaid, StormLifted, TurnSkipped, WizardLeft
from lanternwood.core.kingdom.position.position import Ask
from tests.core.kingdom.tables import (
    BLUE_18,
    CAMP,
    CORRIDOR,
    GATE,
    GLADE,
    GREEN_10,
    HILL,
    IDLE,
    MINE,
    SHORE,
    TEMPLE,
    WOODS,
    Table,
    player,
)


def drawing(card, *players, keeping=IDLE[:2], **facts):
    """Seat 0 stands still and draws the card at the end of its turn."""
    return Table(*players, hands=[keeping], draws=[card], **facts).idle_turn()


def test_card_24_k29_everyone_under_the_snowstorm_skips_one_turn_which_has_no_end():
    table = drawing(Card.SNOWSTORM, player(WOODS), player(WOODS), player(HILL))
    assert table.told(StormLaid) == [StormLaid(WOODS, (0, 1))]
    assert (table.asked, table.told(TurnSkipped)) == ((Ask.TURN, 2), [TurnSkipped(1)])
    table.idle_turn()
    assert table.told(TurnSkipped) == [TurnSkipped(1), TurnSkipped(0)]
    assert [spun.seat for spun in table.told(Spun)] == [0, 2]


def test_k29_the_storm_lasts_until_a_seat_that_skipped_begins_its_next_turn():
    table = drawing(Card.SNOWSTORM, player(WOODS), player(HILL)).idle_turn()
    assert (table.asked, table.state.storm, table.players[0].snowbound) == ((Ask.TURN, 1), WOODS, True)
    table.idle_turn()
    assert (table.asked, table.state.storm, table.players[0].snowbound) == ((Ask.TURN, 0), None, False)


def test_k29_the_game_goes_on_when_every_seat_is_snowbound():
    table = drawing(Card.SNOWSTORM, player(WOODS), player(WOODS))
    assert (table.asked, table.state.storm) == ((Ask.TURN, 1), None)
    assert table.told(TurnSkipped) == [TurnSkipped(1), TurnSkipped(0)]


def test_k29_a_second_storm_lifts_the_first():
    table = drawing(Card.SNOWSTORM, player(WOODS), player(SHORE, snowbound=True), storm=SHORE)
    assert table.told(StormLifted | StormLaid) == [StormLifted(), StormLaid(WOODS, (0,))]
    assert table.asked == (Ask.TURN, 1)


def test_k29_drawn_on_a_memory_tile_it_leaves_an_older_storm_alone():
    figures = player(WOODS), player(HILL), player(SHORE, snowbound=True)
    table = drawing(Card.SNOWSTORM, *figures, storm=SHORE, placed={WOODS: Memory.FOREST})
    assert (table.state.storm, table.players[0].snowbound, table.told(Spared)) == (SHORE, False, [Spared(0)])


def test_k29_the_storm_drives_the_wizard_off_its_field():
    table = Table(player(MINE), wizard=MINE, draws=[Card.SNOWSTORM]).do(ChangeCards(pay=False))
    assert (table.told(WizardLeft), table.state.wizard) == ([WizardLeft()], None)


@pytest.mark.parametrize("field", [WOODS, MINE])
def test_card_25_khaos_comes_onto_the_drawers_field_and_attacks_even_at_the_mine(field):
    table = drawing(Card.KHAOS, player(field))
    assert (table.state.wizard, table.asked) == (field, (Ask.SPIN, 0))


@pytest.mark.parametrize("shelter", [{"placed": {CAMP: Memory.PALACE}}, {"storm": CAMP}])
def test_card_25_khaos_spares_a_figure_on_a_memory_tile_or_in_the_snowstorm(shelter):
    table = drawing(Card.KHAOS, player(CAMP), **shelter)
    assert (table.told(Spared), table.asked) == ([Spared(0)], (Ask.TURN, 1))


def test_card_26_the_game_changer_puts_a_chosen_tile_face_up_on_any_empty_field():
    table = drawing(Card.GAME_CHANGER, player(WOODS, 10, trophies=(GREEN_10, BLUE_18)), tiles={GATE: GREEN_10})
    assert table.legal == [GiveUp(0), GiveUp(1)]
    assert table.do(GiveUp(1)).fields(Point) == set(box().fields) - {MINE, TEMPLE, CAMP, CORRIDOR, GATE, WOODS, GLADE}
    table.do(Point(SHORE))
    assert (table.state.challenges[SHORE].face, table.players[0].trophies) == (BLUE_18, (GREEN_10,))
    assert (table.scores[0], len(table.state.hands[0])) == (10, 3)


def test_card_26_it_cannot_take_a_face_down_tile():
    table = drawing(Card.GAME_CHANGER, player(WOODS, face_down=(GREEN_10,)))
    assert (table.told(Spared), table.players[0].bonus_on(box())) == ([Spared(0)], 1)


@pytest.mark.parametrize("friend", [Card.HORN, Card.TEAM_UP])
def test_card_27_loneliness_replaces_the_friendship_cards(friend):
    table = drawing(Card.LONELINESS, player(WOODS), keeping=(friend, Card.BOW))
    assert table.told(Discarded) == [Discarded(0, (friend,))]
    assert table.state.hands[0] == (Card.BOW, *IDLE[:2])


def test_card_28_amnesia_replaces_the_whole_hand():
    table = drawing(Card.AMNESIA, player(WOODS), keeping=(Card.HORN, Card.BOW))
    assert (table.state.hands[0], table.state.discards) == (IDLE, (Card.HORN, Card.BOW, Card.AMNESIA))
