import asyncio
import gc
import time
import weakref
from itertools import count

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QMenu, QWidget

from lanternwood.ui.games.forest.beats import ForestBeats
from lanternwood.ui.model.settings import settings
from tests.ui.driving import (
    Person,
    button_called,
    click,
    eventually,
    key,
    names_in_the_tree,
    play_until,
    spot_of,
    words_on,
)

MARKUP = "<b>R&D</b> $name"


def may_be_taken_back(table):
    return table.before is not None


def has_many_choices(table):
    return table.asked == 0 and len(table.choices) > (6 if table.game.together else 8)


def choose_from_menu(table, text):
    table.open_menu()
    table.menu.close()
    next(action for action in table.menu.actions() if action.text() == text).trigger()


async def test_a_double_click_under_lag_acts_once(party, game):
    (screen,) = await party.begin(game, ["Mia", "Ben"], until=has_many_choices)
    table, step = screen.table, party.host.match.table.step
    spot = spot_of(table, next(target for target in table.view.targets if target.choice.action))
    QTest.mouseClick(table.view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    QTest.mouseClick(table.view.viewport(), Qt.MouseButton.LeftButton, pos=spot)  # the host has not answered yet
    await party.settle()
    assert party.host.match.table.step == step + 1

    for button in list(table.controller.prompter.buttons.values()):  # it has, and the second half lands on a new choice
        on_stage = button in table.view.targets
        widget, point = (table.view.viewport(), spot_of(table, button)) if on_stage else (button, QPoint(9, 9))
        QTest.mouseDClick(widget, Qt.MouseButton.LeftButton, pos=point)
        QTest.mouseRelease(widget, Qt.MouseButton.LeftButton, pos=point)
    assert not party.client.waiting


async def test_the_prompt_and_every_choice_are_in_the_accessibility_tree(party, game):
    (screen,) = await party.begin(game, ["Mia", "Ben"], until=has_many_choices)
    table, names = screen.table, names_in_the_tree(screen)
    assert table.bar.sentence.text() in names
    assert len(table.view.targets) > 2
    for choice in table.controller.prompter.buttons:
        assert any(name.endswith(choice.name) for name in names), choice.name


async def test_a_misclick_is_taken_back_over_the_network(party, game):
    host, guest = await party.begin(game, ["Mia"], ["Ben"], until=may_be_taken_back)
    before = party.host.match.table.before
    mover, other = (host, guest) if party.host.match.table.may_take_back == 0 else (guest, host)
    assert not other.table.back_button.isEnabled()
    click(mover.table, mover.table.back_button)
    await eventually(lambda: party.host.match.table.state == before)
    await party.settle()
    for screen in (host, guest):
        assert screen.table.controller.model.view == party.host.game.view(before, screen.table.client.seats[0])
        assert "taken back" in screen.table.note.label.text()
    assert mover.table.controller.prompter.buttons
    assert not mover.table.back_button.isEnabled()


async def test_a_hint_leads_the_focus_to_its_move_and_says_why(party, game):
    screen, _ = await party.begin(game, ["Mia"], ["Ben"], until=has_many_choices)
    table, before = screen.table, party.host.match.table
    hint = party.host.game.hint(party.client.view(0), before.choices)
    key(table, Qt.Key.Key_H)
    await eventually(table.note.isVisible)
    assert table.note.label.text() == hint.reason
    for _ in range(4):
        if not party.client.waiting:
            key(table, Qt.Key.Key_Return)
    await party.settle()
    assert party.host.match.table.state == before.after(hint.action)[0].state


async def test_the_fastest_and_the_slowest_screen_end_on_the_same_picture(party, game):
    (screen,) = await party.begin(game, ["Mia", "Ben"])
    await party.join("Ada", watch=True)
    watcher = party.remotes[0].client
    await eventually(lambda: watcher.state)
    slow, quick = party.show(watcher).table, party.show(watcher).table
    settings.animation = "slow"
    watcher.updated.connect(lambda _: quick.controller.playback.finish())
    party.skip_to(lambda table: table.step == 14)
    await party.settle()
    assert slow.controller.playback.busy
    assert slow.controller.model != quick.controller.model
    slow.controller.playback._clock = count(time.monotonic(), 0.02).__next__
    while slow.controller.playback.busy:
        slow.controller.playback.advance()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert slow.controller.model == quick.controller.model
    assert slow.controller.model.view == party.host.game.view(party.host.match.table.state, None)
    assert words_on(slow) == words_on(quick)
    assert slow.log.toPlainText() == quick.log.toPlainText() != ""
    assert screen.table.controller.playback.busy


async def test_an_animation_that_fails_is_reported_and_the_game_goes_on(party, qtbot, monkeypatch):
    monkeypatch.setattr(ForestBeats, "of", lambda *_: 1 / 0)
    (screen,) = await party.begin("forest", ["Mia", "Ben"])
    settings.animation = "normal"
    with qtbot.capture_exceptions() as errors:
        Person(screen).move()
        await party.settle()
        await eventually(lambda: screen.table.controller.prompter.answering)
    assert [kind for kind, *_ in errors] == [ZeroDivisionError]
    assert screen.table.controller.model.view == party.client.view()


async def test_markup_stays_literal_everywhere(party, game):
    host, guest = await party.begin(game, ["Mia"], [MARKUP], title="<h1>Ours", first=1)
    table = host.table
    table.fold()
    person = Person(guest)
    await play_until(lambda: person.answers == 2, person, Person(host))
    QTest.keyClicks(guest.table.chat.field, "<img src=x> &amp;\r")
    party.remotes[0].client.pause(True)
    await eventually(table.banner.isVisible)
    table.open_seat(1)
    choose_from_menu(table, "Room code and guests")

    assert table.chat.lines.toPlainText() == f"{MARKUP}: <img src=x> &amp;"
    assert MARKUP in table.log.toPlainText()
    assert MARKUP in table.banner.label.text()
    assert MARKUP in table.strip.cards[1].accessibleName()
    assert MARKUP in QTextDocumentFragment.fromHtml(table.strip.cards[1].toolTip()).toPlainText()
    assert {"<h1>Ours", MARKUP} <= {label.text() for label in host.findChildren(QLabel)}

    party.remotes[0].client.pause(False)
    party.skip_to(lambda now: now.asked is None)
    await eventually(lambda: host.complete)
    host.end.details_button.click()
    assert MARKUP in [label.text() for label in host.end.findChildren(QLabel)]
    for label in host.findChildren(QLabel):
        assert not label.text() or label.textFormat() == Qt.TextFormat.PlainText


@pytest.mark.parametrize("entry", ["Rulebook", "Keys", "Settings", "End the game", "Room code and guests", None])
async def test_play_goes_on_under_every_dialog(party, entry):
    host, guest = await party.begin("forest", ["Mia"], ["Ben"], first=1)
    if entry:
        choose_from_menu(host.table, entry)
    else:
        key(host, Qt.Key.Key_Escape)
    person = Person(guest)
    await play_until(lambda: person.answers == 2, person)
    await party.settle()
    assert any(each.isVisible() for each in host.findChildren(QDialog if entry else QMenu))
    assert host.table.controller.model.view == party.host.game.view(party.host.match.table.state, 0)


async def test_a_refusal_is_said_and_the_question_is_asked_again(party, game):
    screen, _ = await party.begin(game, ["Mia"], ["Ben"])
    table = screen.table
    table.controller.prompter.withdraw()
    party.client.take_back(party.client.question.number)
    await eventually(table.note.isVisible)
    assert "take" in table.note.label.text()
    assert table.controller.prompter.buttons


async def test_pausing_stops_the_choices_for_everyone_until_someone_resumes(party):
    host, guest = await party.begin("forest", ["Mia"], ["Ben"])
    key(guest, Qt.Key.Key_P)
    await eventually(host.table.banner.isVisible)
    assert host.table.banner.label.text() == "Ben has paused the game."
    assert not host.table.controller.prompter.buttons
    click(host.table, button_called(host, "Resume"))
    await eventually(lambda: host.table.controller.prompter.buttons)
    assert host.table.banner.isHidden()


async def test_zoomed_and_panned_targets_still_answer_where_they_glow(party, game):
    screen, _ = await party.begin(game, ["Mia"], ["Ben"], until=has_many_choices)
    table, before = screen.table, party.host.match.table
    target = next(each for each in table.view.targets if each.glow.on_board and each.choice.action)
    width = target.width()
    for _ in range(3):
        key(table, Qt.Key.Key_Plus)
    key(table, Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    await eventually(lambda: table.view.stage.board.opacity() == 1)
    assert target.width() > 1.8 * width
    table.view.zoom.bring_into_sight(target.glow.middle())
    action = target.choice.action
    click(table, target)
    await party.settle()
    assert party.host.match.table.state == before.after(action)[0].state
    key(table, Qt.Key.Key_0)
    assert table.view.stage.board.transform().isIdentity()


async def test_arrow_keys_show_the_focus_and_move_it_that_way(party, game):
    screen, _ = await party.begin(game, ["Mia"], ["Ben"], until=has_many_choices)
    screen.activateWindow()
    await eventually(screen.isActiveWindow)
    key(screen, Qt.Key.Key_Right)
    for _ in screen.table.view.targets:
        key(screen, Qt.Key.Key_Left)
    leftmost = screen.focusWidget()
    key(screen, Qt.Key.Key_Right)
    assert screen.focusWidget().x() > leftmost.x()
    assert [each for each in screen.table.view.targets if each.glow._lit] == [screen.focusWidget()]


async def test_a_table_at_rest_runs_no_timer_and_paints_nothing(party, game):
    party.painting, settings.animation = True, "fast"
    (screen,) = await party.begin(game, ["Mia", "Ben"])
    Person(screen).move()
    await party.settle()
    await eventually(lambda: screen.table.controller.prompter.answering)  # one choice can be several actions
    for _ in range(10):  # each frame can leave something to be rendered
        await asyncio.sleep(0.001)
        await eventually(lambda: not any(timer.isActive() for timer in screen.findChildren(QTimer)), 10)
    painted = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(watched)
            return False

    watcher = Watcher()
    for widget in screen.findChildren(QWidget):
        widget.installEventFilter(watcher)
    await asyncio.sleep(0.1)
    assert not painted
    assert not [timer for timer in screen.findChildren(QTimer) if timer.isActive()]


async def test_a_screen_that_is_left_is_freed_and_stops_listening(party, game):
    (screen,) = await party.begin(game, ["Mia", "Ben"])
    person = Person(screen)
    await play_until(lambda: person.answers == 6, person)
    party.skip_to(lambda table: table.asked is None)
    await eventually(lambda: screen.complete)
    click(screen.table, button_called(screen, "Replay"))
    parts = [screen, screen.table.view.stage, screen.table.controller, screen.end, screen.currentWidget()]
    references = [weakref.ref(part) for part in parts]
    party.screens.pop().deleteLater()
    screen = person = parts = None
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    party.host.start()
    await party.settle()
    gc.collect()
    assert [reference() for reference in references] == [None] * 5


async def test_the_hint_key_is_not_lost_during_an_animation(party):
    (screen,) = await party.begin("forest", ["Mia"], bots=1)
    table = screen.table
    settings.change(animation="slow")
    key(table, Qt.Key.Key_Return)
    await eventually(lambda: table.controller.playback.busy)
    key(table, Qt.Key.Key_H)
    assert not table.controller.playback.busy
    await eventually(table.note.label.text)


async def test_a_quiet_choice_leaves_no_glow_behind(party):
    party.painting = True
    (screen,) = await party.begin("kingdom", ["Mia", "Ben"], until=lambda table: table.state.discards)
    view = screen.table.view
    glow = next(target.glow for target in view.targets if target.choice.quiet and not target.glow.on_board)
    painted = []

    class Painting(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(event.rect())
            return False

    view.viewport().installEventFilter(Painting(view))
    halo = view.rect_of(glow.sceneBoundingRect()).adjusted(2, 2, -2, -2) & view.viewport().rect()
    for lit in (True, False):
        for _ in range(5):
            QApplication.processEvents()
        painted.clear()
        glow.light(lit)
        await eventually(lambda: any(rect.contains(halo) for rect in painted), seconds=10)


async def test_an_impatient_enter_in_a_bots_turn_does_nothing(party):
    party.pace = 60
    (screen,) = await party.begin("kingdom", ["Mia"], bots=1, until=lambda it: it.asked == 1 and it.state.discards)
    table = screen.table
    assert table.view.targets
    key(table, Qt.Key.Key_Return)
    key(table, Qt.Key.Key_Return)
    assert table.controller.prompter.step is None
    assert table.focusWidget() is table.view
