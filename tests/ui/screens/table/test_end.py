import asyncio
import threading

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from lanternwood.net.client import client as client_module
from lanternwood.net.protocol.fairness import verify
from lanternwood.ui.kit import sound, speech
from lanternwood.ui.kit.widgets import Label
from lanternwood.ui.model import settings as settings_module
from lanternwood.ui.model.game_ui import Column
from lanternwood.ui.model.result import ScorePart, score_parts
from lanternwood.ui.model.settings import settings
from lanternwood.ui.screens.table import game_screen
from tests.ui.driving import button_called, click, eventually, key, words_on
from tests.ui.screens.table.test_fit import largest_text  # noqa: F401 (a fixture)
from tests.ui.screens.windows import LONG_NAMES

GLACIAL = 1000
"""An animation speed at which the show is still at its first beat when a test looks."""


async def finished(party, game, names=("Mia", "Ben"), **more):
    screen, *_ = await party.begin(game, list(names), until=lambda table: table.asked is None, **more)
    await eventually(lambda: screen.complete)
    return screen


async def with_ending(party, game, change):
    """The End of a game whose ending reached this machine in another shape."""
    await finished(party, game)
    party.screens.pop().deleteLater()
    party.client.ending = change(party.client.ending)
    screen = party.show(party.client)
    await eventually(lambda: screen.complete)
    return screen


@pytest.fixture
def heard(monkeypatch):
    noises = []
    monkeypatch.setattr(sound, "play", noises.append)
    for speak in ("say", "say_next"):
        monkeypatch.setattr(speech, speak, lambda text, **_: noises.append(text))
    return noises


@pytest.fixture
def animated(monkeypatch):
    def at(time):
        monkeypatch.setattr(game_screen, "LAST_LOOK_MS", 0)
        monkeypatch.setitem(settings_module.ANIMATION_TIME, "normal", time)
        settings.change(animation="normal")

    return at


async def test_every_player_of_the_forest_is_shown_and_told_an_award(party, heard):
    screen = await finished(party, "forest", ("Mia", "Ben", "Ida"))
    replay, cards = await party.client.replay(), screen.end.celebration.cards
    last = len(replay) - 1
    awards = screen.table.game_ui.awards(replay.public_events(last), replay.frame(last).view)
    told = [f"{name}: {awards[seat].title}. {awards[seat].reason}" for seat, name in enumerate(("Mia", "Ben", "Ida"))]
    assert set(told) <= set(words_on(screen))
    assert heard[-2] == "fanfare"
    assert all(words in heard[-1] for words in (screen.end.headline.text(), *told))

    click(screen.table, cards[2])
    assert heard[-1] == cards[2].accessibleName()


async def test_the_kingdom_is_counted_part_by_part_then_crowned_then_graphed(party, heard, animated):
    animated(0.01)
    screen = await finished(party, "kingdom", options={"length": "short", "head_start": "on"})
    show = screen.end.celebration
    await eventually(lambda: not show.timeline.playing)
    scores = list(screen.table.game_ui.scores(screen.end.result.view))
    assert len(show.bars.parts) > 1
    sounds = [noise for noise in heard if noise in ("points", "fanfare", "success")]
    assert sounds == ["points"] * len(show.bars.parts) + ["fanfare", "success", "success"]
    assert show.bars.scores == scores
    assert f"Score graph: Mia {scores[0]}, Ben {scores[1]}" in words_on(screen)

    for awards in (True, False):
        click(screen.table, show.awards_button)
        shown = [part.isVisible() for part in (*show.cards, show.bars, show.graph)]
        assert shown == [awards, awards, not awards, not awards]


def test_only_columns_that_add_up_to_the_total_are_counted():
    total = Column("Total", [3, 1])
    parts = [Column("Won", [5, 1]), Column("Fox", [0, 0]), Column("Lost", [-2, 0])]
    assert [part.title for part in score_parts([*parts, total])] == ["Won", "Lost"]
    assert score_parts([Column("Trees", [9, 4]), total]) == [ScorePart("Total", [3, 1])]


@pytest.mark.parametrize("how", ["button", "click", Qt.Key.Key_Return, Qt.Key.Key_Escape])
async def test_skipping_ends_the_show_with_one_fanfare_and_presses_nothing_else(party, heard, animated, how):
    animated(GLACIAL)
    screen = await finished(party, "forest")
    show, left = screen.end.celebration, []
    for signal in (screen.go_home, screen.play_again, screen.back_to_lobby):
        signal.connect(lambda: left.append(True))
    screen.end.extras.addWidget(Label("Tonight: Mia 2"))
    assert not any(card.isVisible() for card in show.cards)
    assert "Tonight: Mia 2" not in words_on(screen)

    for _ in range(2):
        if how == "button":
            show.skip_button.click()
        elif how == "click":
            QTest.mouseClick(show.podium, Qt.MouseButton.LeftButton)
        else:
            key(screen, how)
    assert [card.isVisible() for card in show.cards] == [True, True]
    assert not show.skip_button.isVisible()
    assert "Tonight: Mia 2" in words_on(screen)
    assert (heard.count("fanfare"), heard.count("success"), left) == (1, 0, [])


async def test_the_show_keeps_its_size_when_a_tally_that_came_late_appears(party, animated):
    animated(GLACIAL)
    screen = await finished(party, "forest")
    show, tally = screen.end.celebration, Label("Tonight: Mia 2")
    tally.hide()
    screen.end.extras.addWidget(tally)
    await asyncio.sleep(0.05)
    tally.show()
    await asyncio.sleep(0.05)
    during = show.size()
    show.skip_button.click()
    await asyncio.sleep(0.05)
    assert tally.isVisible()
    assert show.size() == during


async def test_every_secret_and_the_parts_of_the_score_wait_behind_a_button(party, game):
    screen = await finished(party, game)
    game_ui, view = screen.table.game_ui, party.host.game.open_view(party.host.match.table.state)
    total = game_ui.breakdown(view)[-1]
    secrets = [thing.name for part in game_ui.reveals(view, screen.end.result.players) for thing in part.things]
    details = {*secrets, f"Ben, {total.title}: {total.cells[1]}", screen.end.verdict.text()}
    assert len(secrets) >= {"forest-together": 10, "kingdom-together": 0}.get(game, 13)
    assert details.isdisjoint(words_on(screen))
    click(screen.table, button_called(screen, "Tables and charts"))
    assert details <= set(words_on(screen))
    assert not screen.grab().isNull()
    key(screen, Qt.Key.Key_Escape)
    assert screen.end.celebration.isVisible()


async def test_a_false_ending_is_called_false_in_plain_sight_and_offers_no_replay(party):
    screen = await with_ending(party, "forest", lambda end: replace(end, deal=replace(end.deal, secret=bytes(32))))
    assert any(words.startswith("Checked and found wrong") for words in words_on(screen))
    assert not button_called(screen, "Replay").isEnabled()


@pytest.mark.parametrize("moves", [lambda moves: moves[:5], lambda moves: (*moves[:5], {"type": "nonsense"})])
async def test_a_record_that_cannot_be_played_again_still_gets_its_end(party, game, moves, monkeypatch):
    monkeypatch.setattr(client_module, "verify", lambda *_: client_module.Verdict(None, {}))
    screen = await with_ending(party, game, lambda end: replace(end, moves=moves(end.moves)))
    words = " ".join(words_on(screen))
    assert "cannot be replayed, nor its luck checked" in words
    assert "Final score: Mia" in words
    assert not button_called(screen, "Replay").isEnabled()
    assert not screen.grab().isNull()


async def test_the_winner_keeps_the_name_that_they_had_at_the_ending(party):
    def renamed(ending):
        places = tuple(replace(place, name=f"Old {place.name}") for place in ending.lobby.places)
        return replace(ending, lobby=replace(ending.lobby, places=places))

    screen = await with_ending(party, "forest", renamed)
    assert screen.end.headline.text() in ("Old Mia wins!", "Old Ben wins!")


async def test_going_back_to_the_lobby_just_as_the_game_ends_is_no_error(party, monkeypatch):
    began, in_lobby, tasks = threading.Event(), threading.Event(), []

    def late(*evidence):
        began.set()
        in_lobby.wait(60)
        return verify(*evidence)

    monkeypatch.setattr("lanternwood.net.client.client.verify", late)
    monkeypatch.setattr(game_screen, "spawn", lambda work: tasks.append(asyncio.ensure_future(work)))
    (screen,) = await party.begin("forest", ["Mia", "Ben"], until=lambda table: table.asked is None)
    await eventually(began.is_set)
    party.host.back_to_lobby()
    await eventually(lambda: party.client.state is None)
    in_lobby.set()
    await asyncio.gather(*tasks)
    assert screen.end is None


async def test_the_press_for_phones_is_passed_on(party):
    (screen,) = await party.begin("forest", ["Mia", "Ben"])
    pressed = []
    screen.phones_pressed.connect(lambda: pressed.append(True))
    screen.table.phones_pressed.emit()
    assert pressed == [True]


def lay_out():
    for _ in range(3):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def assert_all_in_sight(page, window):
    lay_out()
    buttons = [each for each in page.findChildren(QAbstractButton) if each.isVisible()]
    places = [QRect(each.mapTo(window, each.rect().topLeft()), each.size()) for each in buttons]
    for index, (button, place) in enumerate(zip(buttons, places, strict=True)):
        assert window.rect().contains(place), button.accessibleName()
        assert not button.text() or button.width() >= button.sizeHint().width(), button.text()
        assert not any(map(place.intersects, places[:index])), button.accessibleName()


@pytest.mark.usefixtures("largest_text")
async def test_the_end_and_the_replay_fit_every_window(party, game):
    await finished(party, game, LONG_NAMES[:5], guests=LONG_NAMES[5:])
    await eventually(lambda: all(screen.complete for screen in party.screens))
    for screen in party.screens:
        screen.setMinimumSize(1, 1)
        for size in ((3840, 2160), (1280, 720), (900, 470)):
            screen.resize(*size)
            assert_all_in_sight(screen.end, screen)
            screen.end.details_button.click()
            lay_out()
            sheet = screen.end.details.scroll_area
            assert sheet.widget().width() <= sheet.viewport().width()
            assert all(label.width() for label in sheet.findChildren(QLabel))
            screen.end.details_button.click()
            screen._replay_button.click()
            replay = screen.currentWidget()
            assert_all_in_sight(replay, screen)
            assert replay.slider.width() >= 160
            replay.closed.emit()


async def test_the_end_frees_every_pixel_of_the_table(party, game):
    party.painting = True
    (screen,) = await party.begin(game, ["Mia", "Ben"])
    items = screen.table.view.stage.sprite_items
    await eventually(lambda: any(item.has_pixels and not item.vast for item in items))
    party.skip_to(lambda table: table.asked is None)
    await eventually(lambda: screen.complete)
    await eventually(lambda: screen.table.view.stage.renderer.idle)
    assert not any(item.has_pixels for item in items)
