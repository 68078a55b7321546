"""The rows, the feed and the awards."""

from dataclasses import replace

from lanternwood.core.kingdom.actions import Buy, ChangeCards, Move, Pass, PickUp, Play, Point
from lanternwood.core.kingdom.components import Animal, Card, Memory, box
from lanternwood.core.kingdom.view import Options
from lanternwood.core.setup import Setup
from lanternwood.ui.games.kingdom.fight_report import fight_report
from lanternwood.ui.games.kingdom.game_ui import GAME_UI
from lanternwood.ui.games.kingdom.rows import player_rows
from lanternwood.ui.kit import art
from tests.core.kingdom.tables import (
    BLUE_18,
    GATE,
    GREEN_10,
    HILL,
    SHORE,
    TEMPLE,
    WOODS,
    YELLOW_2,
    Table,
    hand,
    player,
    playthrough,
    setup,
)
from tests.ui.games.kingdom.models import model_of


def feed_of(table):
    return [line.text for line in GAME_UI.feed(replace(model_of(table.state), past=tuple(table.events)))]


def test_tiles_in_stock_are_shown_with_their_worth_and_count_for_the_crown():
    ahead, hoarder = player_rows(model_of(Table(player(WOODS, 25), player(HILL, 3, memories=(Memory.LAKE,) * 6)).state))
    assert hoarder.note.name == "6 tiles, worth 30 or more"
    assert (ahead.leads, hoarder.leads) == (False, True)


def test_rising_danger_is_the_same_number_in_the_row_and_in_the_fight():
    table = Table(player(WOODS, 44), options=Options(rising_danger=True), tiles={GATE: GREEN_10}).attempt(YELLOW_2)
    model = model_of(table.state)
    danger, report = player_rows(model)[0].danger, fight_report(model)
    assert danger > 0 and report.target == 10 + danger
    assert [(part.name, part.amount) for part in report.theirs] == [("Challenge", 10), ("Rising danger", danger)]


def test_the_head_start_shows_in_its_row_and_in_the_final_sum():
    model = model_of(Table(player(WOODS, 5), player(HILL, 5, head_start=3)).state)
    assert [row.note and row.note.name for row in player_rows(model)] == [None, "Head start: 3 points"]
    first, *_, total = GAME_UI.breakdown(model.view)
    assert (first.title, first.cells, total.cells) == ("Head start", [0, 3], [5, 8])


def test_a_lost_turn_is_one_line_with_its_cause_and_its_cost():
    table = Table(player(WOODS, 9), tiles={GATE: BLUE_18}).attempt(YELLOW_2).do(Pass())
    assert feed_of(table) == [
        "Mia fails a Challenge, 2 against 18. Off to the Camp. (−5)",
        "The Wizard blocks the Mine.",
    ]


def test_tiles_placed_in_one_turn_share_a_line():
    table = Table(player(WOODS, memories=(Memory.LAKE,) * 2))
    table.do(PickUp(Memory.LAKE), Point(SHORE), PickUp(Memory.LAKE), Point(HILL))
    assert feed_of(table)[0] == "Mia places 2 Memory tiles. (+10)"


def test_each_price_stands_beside_what_it_bought():
    table = Table(player(TEMPLE, 30), draws=[Card.MERCHANTS, Card.FOX], hands=[hand(Card.BOW)])
    table.do(ChangeCards(pay=True), Play(Card.MERCHANTS), Play(Card.FOX), Move(TEMPLE), Buy(Animal.OWL))
    assert feed_of(table) == [
        "Mia pays to change all cards. (−5)",
        "Mia plays a card: Merchants. (−5)",
        "Mia gets a Memory tile.",
        "Mia plays a card: Fox. (+5)",
        "Mia buys a spirit animal: Owl. (−10)",
    ]


def test_every_seat_gets_an_award_of_its_own_that_is_true():
    game = list(playthrough(setup(4, length="short"), ["normal"] * 4, 1))
    told, view = [event for _, _, events in game for event in events], model_of(game[-1][1]).view
    awards = GAME_UI.awards(told, view)
    assert sorted(awards) == [0, 1, 2, 3] and len({award.kind for award in awards.values()}) == 4
    assert all(not art.natural_size(award.picture).isEmpty() for award in awards.values())
    table = Table(player(WOODS, 9), tiles={GATE: BLUE_18}).attempt(YELLOW_2).do(Pass())
    awards = GAME_UI.awards(table.events, table.view(None))
    assert [awards[seat].reason for seat in (0, 1)] == ["Got up again after a defeat.", "Was there to the very end."]


def test_a_short_game_is_estimated_at_about_half_a_full_one():
    short, full = (GAME_UI.expected_turns(Setup(3, {"length": it}, board=box())) for it in ("short", "full"))
    assert 0.4 < short / full < 0.7
