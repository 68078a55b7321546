"""The kingdom in the real Table screen, behind a real host, answered by clicks."""

from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lanternwood.core.games import GAMES
from lanternwood.core.kingdom.actions import Attempt, Move, Pass, Play, Spin
from lanternwood.core.kingdom.components import Card, Memory
from lanternwood.core.kingdom.game import GAME
from lanternwood.core.kingdom.previews.auto_answers import automatic_answer
from lanternwood.core.kingdom.view import Ask
from lanternwood.ui.games.kingdom.names import card_text
from lanternwood.ui.screens.table.seats import SeatDialog
from tests.core.kingdom.tables import BLUE_18, GATE, GLADE, HILL, WOODS, Table, hand, player
from tests.ui.driving import Person, answer, button_called, click, eventually, key, play_to_the_end, run_out, words_on
from tests.ui.games.kingdom.models import NAMES, cards_drawn, some_of_each, tooltips


@pytest.fixture
def rigged(monkeypatch):
    """Changes parts of the game that the party plays."""
    return lambda **parts: monkeypatch.setitem(GAMES, "kingdom", replace(GAME, **parts))


async def do(table, action):
    step = table.client.state.step
    answer(table, action)
    await eventually(lambda: table.client.state.step > step and table.controller.prompter.buttons)


def lift(table):
    click(table, table.controller.prompter.cloth)


def cards_in_sight(screen):
    """Those whose text is anywhere: on the stage, in a tooltip, in the log or in an accessible name."""
    scene = screen.table.view.stage
    words = tooltips(scene) + "".join(words_on(screen))
    return {card for card in Card if card_text(card) in words} | set(filter(None, cards_drawn(scene)))


async def test_a_hot_seat_game_is_played_by_clicks_with_no_hand_shown_unasked(party):
    (screen,) = await party.begin("kingdom", ["Mia", "Ben", "Ada"], options={"length": "short", "satchel": "on"})
    covered = []

    def look(table):
        if table.controller.prompter.lift:
            covered.append(cards_drawn(table.view.stage))

    person = Person(screen, look=look)
    await play_to_the_end(person)
    assert person.answers < party.host.match.table.step, "formalities are answered without a press"
    assert len(covered) > person.answers / 4
    assert not any(card for cards in covered for card in cards)


async def test_every_kind_of_question_and_of_action_can_be_answered_by_clicks(party, rigged):
    def kinds(before, events, after):
        legal = GAME.legal(before)
        asked = before.question.ask == Ask.SPIN or not automatic_answer(before, legal)
        return {(before.question.ask, type(action)) for action in legal if asked}

    cases = [(steps[0][0], kind) for (_, kind), steps in some_of_each(kinds, 1).items()]
    assert {state.question.ask for state, _ in cases} == set(Ask)
    now, heard = [cases[0][0]], []

    def stand_still(state, action, chance):
        heard.append(action)
        return now[0], []

    rigged(start=lambda setup, chance: (now[0], []), play=stand_still)
    (screen,) = await party.begin("kingdom", NAMES[:4])
    for (state, kind), (following, _) in pairwise([*cases, cases[0]]):
        now[0], action = following, [action for action in GAME.legal(state) if isinstance(action, kind)][-1]
        answer(screen.table, action)
        screen.table.controller.responder.refused()  # the next case is not this action's sequel
        await party.settle()
        assert heard[-1] == action


async def at_the_gate(party, rigged, *cards, people=("Mia", "Ben", "Ada"), **lobby):
    seats = player(WOODS, 9, memories=(Memory.LAKE,)), player(HILL), player(GLADE)
    state = Table(*seats, hands=[hand(*cards)], tiles={GATE: BLUE_18}).state
    rigged(start=lambda setup, chance: (state, []))
    (screen,) = await party.begin("kingdom", people, **lobby)
    return screen.table


def click_on(table, anchor):
    middle = table.view.mapFromScene(table.view.stage.locate(anchor).sceneBoundingRect().center())
    QTest.mouseClick(table.view.viewport(), Qt.MouseButton.LeftButton, pos=middle)


async def test_a_lifted_card_or_tile_is_put_back_by_escape_and_nothing_is_sent(party, rigged):
    table = await at_the_gate(party, rigged, Card.SHORT_WAY, open_hands=True)
    for way in ([("card", 0), ("field", HILL)], [("stock", Memory.LAKE)]):
        for anchor in way:
            click_on(table, anchor)
        assert table.controller.prompter.step is not None
        key(table, Qt.Key.Key_Escape)
        assert table.controller.prompter.step is None and not party.client.waiting
    click_on(table, ("card", 0))
    click_on(table, ("field", HILL))
    click(table, button_called(table, "Play: Short way"))
    await eventually(lambda: party.host.match.table.state.players[0].field == HILL)


async def test_another_card_than_the_hinted_one_can_be_played(party, rigged):
    table = await at_the_gate(party, rigged, Card.SHORT_WAY, open_hands=True)
    prompter = table.controller.prompter
    prompter.point_to(Move(GATE))
    click_on(table, ("card", 0))
    assert prompter.step is not None and prompter.way is button_called(table, "Cancel")
    click_on(table, ("field", HILL))
    click(table, button_called(table, "Play: Short way"))
    await eventually(lambda: party.host.match.table.state.players[0].field == HILL)


@pytest.mark.parametrize("where", ["seat", "pawn"])
async def test_a_click_on_a_row_or_a_pawn_invites_that_player(party, rigged, where):
    table = await at_the_gate(party, rigged, Card.TEAM_UP, open_hands=True)
    for action in (Move(GATE), Attempt(), Spin()):
        await do(table, action)
    click_on(table, ("card", 0))
    click_on(table, (where, 2))
    assert not table.window().findChildren(SeatDialog)
    click(table, button_called(table, "Play: Team up"))
    await eventually(lambda: party.host.match.table.state.question.ask == Ask.INVITED)
    assert party.host.match.table.asked == 2


async def test_a_click_on_a_row_that_is_no_choice_opens_its_seat(party, rigged):
    table = await at_the_gate(party, rigged)
    click_on(table, ("seat", 1))
    assert any("Ben" in words for words in words_on(table.window().findChild(SeatDialog)))


@pytest.mark.parametrize("by_itself", [False, True])
async def test_accepting_defeat_is_neither_where_spin_was_nor_the_default_under_the_curtain(party, rigged, by_itself):
    table = await at_the_gate(party, rigged, Card.GENERAL)

    def place_of(name):
        button = button_called(table, name)
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return QRect(button.mapTo(table, QPoint()), button.size())

    await do(table, Move(GATE))
    await do(table, Attempt())
    spin = place_of("Spin")
    if by_itself:
        run_out(table.controller.prompter._countdown)
        await party.settle()
    else:
        await do(table, Spin())
    assert not place_of("Accept defeat").intersects(spin)
    assert "Pass to" not in table.controller.prompter.cloth.accessibleName()
    key(table, Qt.Key.Key_Return)
    assert not party.client.waiting and table.focusWidget() is not button_called(table, "Accept defeat")


async def test_the_coach_points_at_what_it_speaks_of_and_never_covers_it(party):
    (screen,) = await party.begin("kingdom", ["Mia"], bots=1, guided=True)
    screen.resize(900, 470)
    taught = []

    def press(table, button):
        if button is table.coach.button:
            taught.append(table.coach.title.text())
            assert table.coach.fingers.isVisible(), taught[-1]
            assert not any(map(table.coach.geometry().intersects, table.coach.fingers.things)), taught[-1]
            assert not table.coach.geometry().intersects(table.strip.cards[0].geometry()), taught[-1]
        click(table, button)

    await play_to_the_end(Person(screen, press))
    assert taught[0] == "Win the Crown" and {"The Temple", "The Camp", "The Secret Corridor"} <= set(taught)


async def test_hands_stay_private_when_a_horn_pulls_another_person_in(party, rigged):
    hands = [hand(Card.HORN, Card.FOX, Card.PROPHET), hand(Card.GOAT, Card.MAGICIAN, Card.BOW)]
    state = Table(player(WOODS), player(HILL), hands=hands, tiles={GATE: BLUE_18}).state
    rigged(start=lambda setup, chance: (state, []))
    (screen,) = await party.begin("kingdom", ["Mia", "Ben"])
    table = screen.table
    assert cards_in_sight(screen) == set()

    await do(table, Move(GATE))
    await do(table, Attempt())
    lift(table)
    assert cards_in_sight(screen) == set(hands[0])
    await do(table, Spin())  # no number reaches 18
    assert cards_in_sight(screen) == set(hands[0]), "the hand stays up through its owner's fight"

    await do(table, Play(Card.HORN))
    assert cards_in_sight(screen) == {Card.FOX, Card.PROPHET}
    await do(table, Pass())
    assert table.controller.model.asked == 1
    assert cards_in_sight(screen) == set()
    assert "Pass to Ben" in table.controller.prompter.cloth.accessibleName()
    lift(table)
    assert cards_in_sight(screen) == set(hands[1])


async def test_the_coachs_hand_keeps_off_the_rivals_row(party):
    (screen,) = await party.begin("kingdom", ["Mia"], bots=1, guided=True)
    table = screen.table
    fingers = table.coach.fingers
    rival = table.view.rect_of(table.view.stage.locate(("seat", 1)).sceneBoundingRect())
    assert fingers.things
    assert not any(fingers.hand_at(thing).intersects(rival) for thing in fingers.things)


async def test_under_a_curtain_the_keyboard_begins_at_lifting_it(party):
    (screen,) = await party.begin("kingdom", ["Mia", "Ben"])
    prompter = screen.table.controller.prompter
    prompter.press_routine()
    assert screen.window().focusWidget() is prompter.cloth
