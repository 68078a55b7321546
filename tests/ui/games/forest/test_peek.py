"""The peek at a shared screen, and what is said aloud."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from lanternwood.core.forest.actions import Guess
from lanternwood.core.forest.board import Treasure, board
from lanternwood.core.forest.view import Phase
from lanternwood.ui.games.forest.names import treasure_name
from lanternwood.ui.kit import sound, speech
from lanternwood.ui.screens.table.peek import PeekState
from tests.ui.driving import (
    Person,
    answer,
    button_called,
    click,
    eventually,
    key,
    play_until,
    run_out,
    wait_for_the_peek,
)
from tests.ui.games.forest.models import treasures_on

LEFT = Qt.MouseButton.LeftButton


async def at(party, holds, here=("Mia", "Ben"), **options):
    (screen,) = await party.begin("forest", here, bots=2 - len(here), options=options or None, until=holds, seed=2)
    return screen.table, screen.table.controller.prompter.peek, party.host.match.table.state


def a_look(table):
    state = table.state
    return state.phase is Phase.LOOK and state.turn == 0 and state.trees[state.lifted] != state.wanted


def notes_and_a_walk(table):
    state = table.state
    noted = {treasure for treasure, lookers in zip(state.trees, state.looked, strict=True) if 0 in lookers}
    walking = state.phase is Phase.FIRST_LEG and len(set(state.dice)) == 2
    return table.asked == 0 and walking and noted - {state.wanted} and not any(state.won)


@pytest.mark.parametrize(
    ("press", "release", "what"),
    [(QTest.mousePress, QTest.mouseRelease, LEFT)]
    + [(QTest.keyPress, QTest.keyRelease, which) for which in (Qt.Key.Key_Space, Qt.Key.Key_Return)],
)
async def test_holding_shows_the_treasure_and_letting_go_puts_the_tree_back(party, monkeypatch, press, release, what):
    heard = []
    monkeypatch.setattr(sound, "play", heard.append)
    table, peek, state = await at(party, a_look)
    assert table.focusWidget() is peek.button
    press(peek.button, what)
    assert treasures_on(table) == {state.wanted}, "the room has had no time to shut its eyes"
    run_out(peek.pause)
    assert treasures_on(table) == {state.wanted, state.trees[state.lifted]}
    wait_for_the_peek(table)
    assert peek.is_open
    release(peek.button, what)
    assert (peek.state, treasures_on(table)) == (PeekState.ALL_CLEAR, {state.wanted})
    await party.settle()
    assert party.host.match.table.state.lifted is None
    assert [noise for noise in heard if noise in ("hush", "all_clear")] == ["hush", "all_clear"]


async def test_a_finger_holds_it_as_the_mouse_does(party):
    table, peek, state = await at(party, a_look)
    wait_for_the_peek(table)
    window, screen = table.window().windowHandle(), QTest.createTouchDevice()
    spot = peek.button.mapTo(table.window(), peek.button.rect().center())
    QTest.touchEvent(window, screen, False).press(0, spot, window).commit()
    wait_for_the_peek(table)
    assert state.trees[state.lifted] in treasures_on(table)
    QTest.touchEvent(window, screen, False).release(0, spot, window).commit()
    assert (peek.state, treasures_on(table)) == (PeekState.ALL_CLEAR, {state.wanted})


async def test_a_wrong_guess_is_seen_in_a_peek_before_the_way_home(party):
    table, peek, state = await at(party, lambda table: table.state.phase is Phase.GUESS)
    wrong = next(tree for tree, treasure in enumerate(state.trees) if treasure != state.wanted)
    answer(table, Guess(wrong))
    await party.settle()
    assert (peek.state, treasures_on(table)) == (PeekState.EYES_SHUT, {state.wanted})
    assert table.view.stage.locate(("king",)).shapes[0].name == "forest/king/no"
    click(table, peek.button)
    assert treasures_on(table) == {state.wanted, state.trees[wrong]}
    click(table, peek.button)
    await party.settle()
    assert party.host.match.table.state.movers[state.turn] == board().star


async def test_a_double_click_cannot_lose_it_and_a_later_press_ends_it(party):
    table, peek, state = await at(party, a_look)
    click(table, peek.button)
    run_out(peek.hold)
    QTest.mouseClick(peek.button, LEFT)
    QTest.mouseDClick(peek.button, LEFT)
    QTest.mouseRelease(peek.button, LEFT)
    wait_for_the_peek(table)
    assert state.trees[state.lifted] in treasures_on(table)
    click(table, peek.button)
    await party.settle()
    assert party.host.match.table.state.lifted is None


async def test_letting_go_early_leaves_time_to_take_it_in_and_a_wobble_is_no_letting_go(party):
    table, peek, state = await at(party, a_look)
    wait_for_the_peek(table)
    QTest.mousePress(peek.button, LEFT)
    run_out(peek.hold)
    QTest.mouseMove(peek.button, QPoint(-30, -30))
    assert peek.button.isDown()
    QTest.mouseRelease(peek.button, LEFT)
    assert state.trees[state.lifted] in treasures_on(table)
    run_out(peek.pause)
    assert treasures_on(table) == {state.wanted}


async def test_alone_at_a_screen_nobody_shuts_their_eyes_and_an_eager_press_loses_nothing(party):
    table, peek, state = await at(party, a_look, ["Mia"])
    key(table, Qt.Key.Key_Return)
    wait_for_the_peek(table)
    assert state.trees[state.lifted] in treasures_on(table)
    key(table, Qt.Key.Key_Return)
    assert peek.state is PeekState.IDLE
    assert table.client.waiting


async def test_a_pause_covers_the_treasure_and_the_peek_begins_anew(party):
    table, peek, state = await at(party, a_look)
    click(table, peek.button)
    party.client.pause(True)
    await eventually(lambda: not table.controller.open)
    assert (peek.under_way, treasures_on(table)) == (False, {state.wanted})
    party.client.pause(False)
    await eventually(lambda: table.controller.open)
    wait_for_the_peek(table)
    assert peek.state is PeekState.EYES_SHUT


async def test_a_notebook_opens_and_closes_as_a_peek(party):
    table, peek, state = await at(party, notes_and_a_walk, notebook="on")
    noted = set(filter(None, party.client.view(0).notebook))
    click(table, table.controller.prompter.cloth)
    assert (peek.state, treasures_on(table)) == (PeekState.EYES_SHUT, {state.wanted})
    click(table, peek.button)
    assert treasures_on(table) == {state.wanted, *noted} != {state.wanted}
    assert not table.view.targets
    click(table, peek.button)
    assert (peek.state, treasures_on(table)) == (PeekState.ALL_CLEAR, {state.wanted})
    assert table.view.targets
    assert party.host.match.table.state == state


async def test_a_hint_leaves_the_notebook_shut_and_points_at_the_whole_route(party):
    table, peek, state = await at(party, notes_and_a_walk, notebook="on")
    hint = party.host.game.hint(party.client.view(0), party.host.match.table.choices)
    key(table, Qt.Key.Key_H)
    await eventually(lambda: table.note.label.text() == hint.reason)
    assert (peek.state, treasures_on(table)) == (PeekState.IDLE, {state.wanted})
    while not table.client.waiting:
        key(table, Qt.Key.Key_Return)
    assert (table.controller.responder.planned, len(hint.then)) == (hint.then, 1)


async def test_f21_a_reminder_is_a_peek_for_one_seat_after_another(party):
    def both_have_looked(table):
        return table.state.phase is Phase.ROLL and {0, 1} <= {seat for each in table.state.looked for seat in each}

    table, peek, state = await at(party, both_have_looked)
    party.host.remind()
    for seat in 0, 1:
        await party.settle()
        assert treasures_on(table) == {state.wanted}
        wait_for_the_peek(table)
        click(table, button_called(table, "Hold to look"))
        seen = {treasure for treasure, lookers in zip(state.trees, state.looked, strict=True) if seat in lookers}
        assert treasures_on(table) == {state.wanted, *seen}
        click(table, button_called(table, "Put the trees back"))
        assert peek.state is PeekState.ALL_CLEAR
    await party.settle()
    assert table.controller.model.view.phase is Phase.ROLL


async def test_a_text_box_keeps_the_focus_when_a_peek_or_a_prompt_comes(party):
    table, peek, _ = await at(party, a_look)
    box = QLineEdit(table)
    box.show()
    box.setFocus()
    for _ in "lift", "put back":
        wait_for_the_peek(table)
        peek.button.click()
        await party.settle()
    wait_for_the_peek(table)
    table.controller.hint()
    await eventually(table.note.isVisible)
    assert table.focusWidget() is box


class Voice(list):
    say = enqueue = list.append

    def __bool__(self):
        return True

    def stop(self):
        """What was begun has been heard."""

    def setVolume(self, volume):
        self.volume = volume


def let_mia_listen(party):
    lobby = party.host.room.lobby
    party.host.arrange(replace(lobby, places=(replace(lobby.places[0], listens=True), *lobby.places[1:])))


async def test_only_the_seat_that_cannot_read_is_read_to_and_no_secret_is_spoken(party, monkeypatch):
    voice, wishes = Voice(), set()
    monkeypatch.setattr(speech, "_voice", lambda _: voice)
    (screen,) = await party.begin("forest", ["Mia", "Ben"], options={"notebook": "on", "treasures_to_win": "2"})
    let_mia_listen(party)
    await party.settle()
    table, person = screen.table, Person(screen)

    def explain_everything():
        wishes.add(table.controller.model.view.wanted)
        if table.controller.prompter.peek.is_open:
            for _ in range(140):
                table.view.tour(1)

    table.controller.rested.connect(explain_everything)
    await play_until(lambda: person.answers == 30, person)
    assert {"Fox, roll the dice!", "Everyone else, shut your eyes! Ben, press and hold to look.", "Eyes open!"} <= {
        *voice
    }
    assert any(text.startswith("Fox, remember") for text in voice)
    assert "Ben, roll the dice!" not in voice
    assert {it for it in Treasure if treasure_name(it) in " ".join(voice)} == wishes


async def test_the_kingdom_is_read_aloud_too(party, monkeypatch):
    voice = Voice()
    monkeypatch.setattr(speech, "_voice", lambda _: voice)
    (screen,) = await party.begin("kingdom", ["Mia"], bots=1)
    assert voice == []
    let_mia_listen(party)
    await party.settle()
    person = Person(screen)
    await play_until(lambda: person.answers == 3 and person.asked, person)
    assert voice[-1] == screen.table.bar.sentence.text()


async def test_without_a_voice_the_table_says_how_to_add_one(party, monkeypatch):
    monkeypatch.setattr(speech, "_voice", lambda _: None)
    (screen,) = await party.begin("forest", ["Mia", "Ben"])
    let_mia_listen(party)
    await eventually(lambda: screen.table.note.label.text() == speech.how_to_add_a_voice())
    assert len({speech.how_to_add_a_voice(system) for system in ("linux", "win32", "darwin")}) == 3
