"""Fingers, the zoom buttons and the bubble, on a real table of each game."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from lanternwood.ui.board import gestures
from lanternwood.ui.board.bubble import Bubble
from lanternwood.ui.model.prompts import Choice
from tests.ui.driving import Person, eventually, play_until, spot_of


class Hand:
    """Touches the window, so that Qt finds the widget as it does for a real finger."""

    def __init__(self, table):
        self.view, self.device = table.view, QTest.createTouchDevice()
        self.chosen, self.pointed = [], []
        self.view.chosen.disconnect()
        self.view.chosen.connect(self.chosen.append)
        self.view.stage.point_at = self.pointed.append

    def do(self, deed, *points):
        window = self.view.window()
        events = QTest.touchEvent(window.windowHandle(), self.device, False)
        for finger, point in enumerate(points):
            getattr(events, deed)(finger, self.view.mapTo(window, point), window.windowHandle())
        events.commit(False)

    def tap(self, point):
        self.do("press", point)
        self.do("release", point)

    def slide(self, start, end):
        for deed, points in (("press", start), ("move", end), ("release", end)):
            self.do(deed, *points)


async def table_with_targets(party, game):
    (screen,) = await party.begin(game, ["Mia"], bots=1)
    person = Person(screen)
    await play_until(lambda: person.asked and len(screen.table.view.targets) > 3, person)
    target = next(each for each in screen.table.view.targets if each.glow.on_board)
    return screen.table, target, spot_of(screen.table, target)


async def test_a_tap_chooses_once_however_the_finger_trembles_or_bounces(party, game, monkeypatch):
    monkeypatch.setattr(gestures.QApplication, "doubleClickInterval", lambda: 10**6)
    table, target, spot = await table_with_targets(party, game)
    hand = Hand(table)
    hand.slide([spot], [spot + QPoint(9, 9)])
    assert hand.chosen == [target.choice]
    hand.tap(spot)
    assert hand.chosen == [target.choice]


async def test_a_long_press_explains_and_previews_without_choosing(party, game, monkeypatch):
    monkeypatch.setattr(gestures, "LONG_PRESS_MS", 0)
    table, target, spot = await table_with_targets(party, game)
    hand, bubble = Hand(table), table.view.bubble
    hand.do("press", spot)
    await eventually(bubble.isVisible)
    hand.do("release", spot)
    assert (hand.chosen, hand.pointed[-1]) == ([], target.choice)
    assert bubble.isVisible()
    assert not bubble.geometry().intersects(target.geometry())
    hand.tap(spot)
    assert hand.chosen == [target.choice]
    assert not bubble.isVisible()


async def test_two_fingers_zoom_and_one_drags_and_neither_chooses(party, game):
    table, _, spot = await table_with_targets(party, game)
    hand, view = Hand(table), table.view
    hand.slide([spot + QPoint(40, 0)], [spot])
    middle, apart = view.rect_of(view.stage.board_area).center(), QPoint(50, 0)
    under_the_fingers = view.stage.board.mapFromScene(view.mapToScene(middle))

    def where():
        return view.mapFromScene(view.stage.board.mapToScene(under_the_fingers))

    hand.slide([middle - apart, middle + apart], [middle - 2 * apart, middle + 2 * apart])
    assert view.zoom.factor == pytest.approx(2)
    assert (where() - middle).manhattanLength() <= 2
    hand.slide([middle], [middle + QPoint(60, -30)])
    assert (where() - middle - QPoint(60, -30)).manhattanLength() <= 2
    assert hand.chosen == []


async def test_buttons_under_a_finger_zoom_in_and_show_the_way_out(party, game):
    table, *_ = await table_with_targets(party, game)
    hand, zoom, buttons = Hand(table), table.view.zoom, table.view.zoom_buttons
    assert not buttons.whole.isVisible()
    hand.tap(buttons.closer.geometry().center())
    assert zoom.factor > 1
    assert buttons.further.isVisible()
    hand.tap(buttons.whole.geometry().center())
    assert (zoom.factor, buttons.whole.isVisible(), hand.chosen) == (1, False, [])


async def test_a_finger_that_was_down_before_the_question_does_not_answer_it(party):
    table, target, spot = await table_with_targets(party, "forest")
    hand = Hand(table)
    hand.do("press", spot)
    table.view.offer([Choice("Another question", at=target.choice.at)], {})
    hand.do("release", spot)
    assert hand.chosen == []


async def test_the_zoom_button_gives_way_to_a_choice(party):
    table, *_ = await table_with_targets(party, "forest")
    buttons = table.view.zoom_buttons
    corner = buttons.closer.geometry()
    buttons.place(table.view.rect_of(table.view.stage.board_area), [corner])
    assert not buttons.closer.geometry().intersects(corner)


@pytest.mark.parametrize("size", [(900, 470), (1280, 720)])
async def test_no_explanation_covers_its_thing(party, game, size):
    table, *_ = await table_with_targets(party, game)
    table.window().setMinimumSize(1, 1)
    table.window().resize(*size)
    view = table.view
    things = [item for item in view.stage.items() if item.toolTip() and item.isVisible()]
    assert len(things) > 10
    for thing in things:
        view._explain(thing.toolTip(), thing.sceneBoundingRect())
        assert view.rect().contains(view.bubble.geometry())
        assert not view.bubble.geometry().intersects(view.rect_of(thing.sceneBoundingRect())), thing.toolTip()


def test_the_bubble_goes_beside_a_tall_thing_and_off_the_route():
    window = QWidget()
    bubble, room = Bubble(window), QRect(0, 0, 900, 360)
    card = QRect(700, 20, 180, 320)
    bubble.explain("A long story. " * 20, card, room)
    assert bubble.geometry().right() < card.left()
    space = QRect(430, 160, 40, 40)
    bubble.explain("Walk here", space, room, [QPoint(450, 130)])
    assert bubble.geometry().top() > space.bottom()
