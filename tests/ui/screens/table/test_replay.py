from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from lanternwood.ui.screens.table import replay as replay_screen
from tests.ui.driving import button_called, click, eventually, key


async def finished(party, game):
    (screen,) = await party.begin(game, ["Mia", "Ben"], until=lambda table: table.asked is None)
    await eventually(lambda: screen.complete)
    return screen


async def test_a_replay_steps_scrubs_and_shows_what_one_seat_saw(party, game, monkeypatch):
    screen = await finished(party, game)
    rules, state = party.host.game, party.host.match.table.state
    click(screen.table, button_called(screen, "Replay"))
    replay, shown = screen.currentWidget(), []
    frames = await party.client.replay()
    replay.playback.drawn.connect(lambda transition: shown.append(transition.after.view))

    click(screen.table, replay.next_button)
    key(screen, Qt.Key.Key_Right)
    click(screen.table, replay.back_button)
    assert shown == [frames.frame(index).view for index in (1, 2, 1)]

    assert replay.viewers.isHidden() == rules.together
    if not rules.together:
        replay.viewers.setCurrentIndex(2)
        replay.viewers.activated.emit(2)
        assert shown[-1] == frames.frame(1, 1).view != frames.frame(1).view
        replay.see_as(None)

    monkeypatch.setattr(replay_screen, "BREATH_MS", 0)
    replay.slider.setValue(len(frames) - 4)
    click(screen.table, replay.play_button)
    await eventually(lambda: not replay.playing)
    assert shown[-1] == rules.open_view(state)
    scores = screen.table.game_ui.scores(shown[-1])
    assert replay.graph.accessibleName() == f"Score graph: Mia {scores[0]}, Ben {scores[1]}"
    assert not replay.graph.grab().isNull()

    key(screen, Qt.Key.Key_Escape)
    assert screen.currentWidget() is screen.end


async def test_a_click_far_along_the_slider_goes_there(party):
    screen = await finished(party, "forest")
    click(screen.table, button_called(screen, "Replay"))
    replay = screen.currentWidget()
    slider, last = replay.slider, replay.slider.maximum()
    for across, step in ((slider.width() - 2, last), (slider.width() // 2, last / 2), (2, 0)):
        QTest.mouseClick(slider, Qt.MouseButton.LeftButton, pos=QPoint(across, 3))
        assert abs(replay.index - step) <= 1


async def test_the_graph_and_the_log_give_way_in_a_small_window_unless_they_are_asked_for(party, game):
    screen = await finished(party, game)
    screen.setMinimumSize(1, 1)
    screen.resize(1920, 1080)
    click(screen.table, button_called(screen, "Replay"))
    replay = screen.currentWidget()
    assert replay.graph.isVisible()
    screen.resize(900, 470)
    assert not replay.graph.isVisible()
    click(screen.table, replay.side_button)
    screen.resize(910, 470)
    assert replay.graph.isVisible()
