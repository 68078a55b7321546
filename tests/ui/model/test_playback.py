import pytest

from lanternwood.core.forest.events import Passed, Rolled
from lanternwood.ui.model.beats import Beat
from lanternwood.ui.model.playback import BREATH_MS, MOST_BEHIND, Playback
from lanternwood.ui.model.view_model import Transition

ROLL, PASS = Rolled(0, (1, 2)), Passed(0, False)


class Screen:
    """Every event has two beats of 100 ms."""

    def __init__(self, time_scale=1, **how):
        self.now, self.heard = 0, []
        self.playback = Playback(
            lambda *_: [Beat(100, "first"), Beat(100, "second")], lambda: time_scale, lambda: self.now, **how
        )
        self.playback.happened.connect(lambda event, _: self.heard.append(event))
        self.playback.play(Transition((), "start"))

    def at(self, ms):
        self.now = ms / 1000
        self.playback.advance()
        return self.playback.beat.model


@pytest.mark.parametrize("time_scale", [1, 0.5])
def test_a_beat_is_shown_in_its_time_and_luck_is_told_only_after_the_last(time_scale):
    screen = Screen(time_scale)
    screen.playback.play(Transition([ROLL], "after"))
    assert [screen.at(ms * time_scale) for ms in (99, 101, 199)] == ["first", "second", "second"]
    assert screen.heard == []
    assert (screen.at(201 * time_scale), screen.heard, screen.playback.busy) == ("after", [ROLL], False)


def test_a_screen_that_comes_late_is_at_the_same_beat_as_one_that_kept_up():
    prompt, late = Screen(), Screen()
    for screen in (prompt, late):
        screen.playback.play(Transition([PASS, ROLL], "after"))
    assert [prompt.at(ms) for ms in range(350)][-1] == late.at(349) == "second"
    assert prompt.playback.seconds_left == pytest.approx(late.playback.seconds_left)


def test_a_screen_that_is_far_behind_drops_beats_and_no_facts():
    screen = Screen()
    for step in range(MOST_BEHIND + 2):
        screen.playback.play(Transition([ROLL], step))
    assert (screen.playback.beat.model, len(screen.heard)) == (MOST_BEHIND + 1, MOST_BEHIND + 2)


def test_a_staggered_screen_draws_and_asks_in_frames_of_their_own_however_late_it_is():
    screen = Screen(staggered=True)
    screen.playback.drawn.connect(lambda _: screen.heard.append("drawn"))
    screen.playback.rested.connect(lambda: screen.heard.append("asked"))
    screen.at(1000)
    assert screen.heard == ["drawn"]
    screen.at(1001 + BREATH_MS)
    assert screen.heard == ["drawn", "asked"]
    assert not Screen(0, staggered=True).playback.busy
