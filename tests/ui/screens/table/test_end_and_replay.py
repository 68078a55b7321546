from msgspec.structs import replace
from PySide6.QtCore import Qt

from lanternwood.ui.screens.table import replay as replay_screen
from tests.ui.driving import button_called, click, eventually, key, words_on


async def finished(party, game):
    (screen,) = await party.begin(game, ["Mia", "Ben"], until=lambda table: table.asked is None)
    await eventually(lambda: screen.complete)
    return screen


async def test_the_end_shows_every_secret_and_the_parts_of_the_score(party, game):
    screen = await finished(party, game)
    presentation, view = screen.table.presentation, party.host.game.open_view(party.host.match.table.state)
    words, total = words_on(screen), presentation.breakdown(view)[-1]
    secrets = [
        thing.name
        for part in presentation.reveals(view, screen.table.controller.model.players)
        for thing in part.things
    ]
    assert len(secrets) >= 13
    assert set(secrets) <= set(words)
    assert f"Ben, {total.title}: {total.cells[1]}" in words
    assert not screen.grab().isNull()


async def test_a_false_ending_is_called_false_and_offers_no_replay(party):
    await party.begin("forest", ["Mia", "Ben"], until=lambda table: table.asked is None)
    party.screens.pop().deleteLater()
    ending = party.client.ending
    party.client.ending = replace(ending, deal=replace(ending.deal, secret=bytes(32)))
    screen = party.show(party.client)
    await eventually(lambda: screen.complete)
    assert screen.end.verdict.text().startswith("Checked and found wrong")
    assert not button_called(screen, "Replay").isEnabled()


async def test_a_replay_steps_scrubs_and_shows_what_one_seat_saw(party, game, monkeypatch):
    screen = await finished(party, game)
    rules, state = party.host.game, party.host.match.table.state
    click(screen.table, button_called(screen, "Replay"))
    replay, shown = screen.currentWidget(), []
    frames = await party.client.replay()
    replay.animator.drawn.connect(lambda transition: shown.append(transition.after.view))

    click(screen.table, replay.next_button)
    key(screen, Qt.Key.Key_Right)
    click(screen.table, replay.back_button)
    assert shown == [frames.frame(index).view for index in (1, 2, 1)]

    replay.viewers.setCurrentIndex(2)
    replay.viewers.activated.emit(2)
    assert shown[-1] == frames.frame(1, 1).view != frames.frame(1).view
    replay.see_as(None)

    monkeypatch.setattr(replay_screen, "BREATH_MS", 0)
    replay.slider.setValue(len(frames) - 4)
    click(screen.table, replay.play_button)
    await eventually(lambda: not replay.playing)
    assert shown[-1] == rules.open_view(state)
    scores = screen.table.presentation.scores(shown[-1])
    assert replay.graph.accessibleName() == f"Score graph: Mia {scores[0]}, Ben {scores[1]}"
    assert not replay.graph.grab().isNull()

    key(screen, Qt.Key.Key_Escape)
    assert screen.currentWidget() is screen.end
