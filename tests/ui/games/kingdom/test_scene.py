from dataclasses import replace
from typing import get_args

import pytest
from PySide6.QtCore import QEvent

from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.actions import Attempt, Pass, Play, Spin
from lanternwood.core.kingdom.components import Animal, Card, Memory, box
from lanternwood.ui.board.animator import Animator
from lanternwood.ui.board.view import BoardView
from lanternwood.ui.games.kingdom.game_ui import GAME_UI
from lanternwood.ui.games.kingdom.scene.shapes import centre
from lanternwood.ui.model.view_model import Avatar, Transition
from tests.core.kingdom.tables import (
    BLUE_18,
    GATE,
    GLADE,
    GREEN_10,
    HILL,
    WOODS,
    YELLOW_2,
    YELLOW_16,
    Table,
    at,
    hand,
    player,
)
from tests.ui.games.kingdom.models import model_of, players, some_of_each, staged, tooltips


@pytest.fixture(scope="module")
def happenings():
    return some_of_each(lambda before, told, after: set(map(type, told)), 2)


def play_out(scene, told, after):
    for event in told:
        scene.notice(event)
        for motion in scene.animate(event, after):
            motion.show(0.5)
            motion.show(1)


def on_the_table(view):
    seats = [(seat.field, seat.points, seat.animal, seat.trophies, sorted(seat.memories)) for seat in view.players]
    return seats, view.challenges, view.placed, view.wizard, view.storm, [len(cards) for cards in view.hands]


def test_every_event_but_a_draw_has_a_sentence(happenings):
    seen = [event for steps in happenings.values() for _, told, _ in steps for event in told]
    seen.append(events.WizardStayed())  # too rare to wait for
    assert set(map(type, seen)) == set(get_args(events.KingdomEvent))
    for event in seen:
        sentence = GAME_UI.sentence(box(), event, players(4))
        assert sentence is None if isinstance(event, events.Drew) else "$" not in sentence


def test_the_motions_alone_bring_every_piece_to_its_place_and_leave_nothing_behind(happenings, qapp):
    steps = [step for steps in happenings.values() for step in steps]
    scene, _ = staged(steps[0][0])
    items = len(scene.items())
    for before, told, after in steps:
        scene.draw(model_of(before, 0))
        play_out(scene, told, model_of(after, 0))
        assert on_the_table(scene.pieces.view) == on_the_table(model_of(after, 0).view), told
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert len(scene.items()) == items


def test_a_hand_is_gone_before_the_first_frame_of_a_hand_over():
    table = Table(player(WOODS), hands=[hand(Card.GENERAL)])
    scene, _ = staged(table.state)
    assert "General" in tooltips(scene)
    scene.animate(table.stay().events[0], model_of(table.state, None))
    assert "General" not in tooltips(scene)
    assert scene.pieces.hand.cards == (None, None, None)


def test_a_fight_with_a_helper_is_summed_part_by_part():
    lead, helper = player(WOODS, face_down=(GREEN_10,)), player(HILL, animal=Animal.OWL)
    table = Table(lead, helper, hands=[hand(Card.HORN, Card.SWORD)], tiles={GATE: BLUE_18}, wizard=at(4, 0))
    scene, _ = staged(table.attempt(YELLOW_2).do(Play(Card.SWORD), Play(Card.HORN)).state)
    assert scene.pieces.arena.ground.toolTip().splitlines() == [
        "A Challenge for Mia and Ben",
        "Strength 10 (Mia +1, Ben +4, yellow circle 2, Sword +3, Horn)",
        "Target 20 (Challenge 18, Wizard next door +2)",
        "Still 10 short",
        "Win: Ben +5, and the tile",
        "Lose: off to the Camp",
    ]


def test_a_fight_won_on_the_spin_stays_in_sight_without_animations():
    table = Table(player(WOODS), tiles={GATE: GREEN_10})
    scene, _ = staged(table.state)
    table.attempt(YELLOW_16)
    Animator(scene).play(Transition(table.events, replace(model_of(table.state), past=tuple(table.events))))
    assert not scene.pieces.arena.isVisible()
    assert "Mia wins a Challenge, 16 against 10. (+5)" in scene.pieces.feed.toolTip()


def test_a_score_changes_when_its_points_land_and_before_the_next_event():
    table = Table(player(WOODS, 9), hands=[hand(Card.SWORD)], tiles={GATE: BLUE_18}).attempt(YELLOW_2)
    scene, _ = staged(table.state)
    table.events.clear()
    after = model_of(table.do(Pass()).state, 0)
    seen = {}
    for event in table.events:
        for motion in scene.animate(event, after):
            seen.setdefault(type(event), []).append(scene.pieces.rows[0].row.score)
            motion.show(1)
    assert seen[events.Scored][0] == 9 and seen[events.Scored][-1] == 4 and set(seen[events.SentToCamp]) == {4}


def test_a_fight_of_others_is_staged_in_about_two_seconds_and_ones_own_takes_longer():
    def duration(bot):
        table = Table(player(GATE), tiles={GATE: GREEN_10}, face_up={GATE}).stay()
        seats = (Avatar("Mia", 0, bot=bot), Avatar("Ben", 1))
        scene, _ = staged(table.state)
        scene.draw(replace(model_of(table.state, 1), players=seats))
        table.events.clear()
        after = model_of(table.do(Attempt(), Spin(), spin=YELLOW_16).state, 1)
        fight = [event for event in table.events if not isinstance(event, events.Scored)]
        return sum(
            motion.ms for event in fight for motion in scene.animate(event, after) if scene.pieces.arena.isVisible()
        )

    assert duration(bot=True) <= 2200 < duration(bot=False)


def test_the_big_screen_has_no_hand_and_a_taller_feed():
    state = Table(player(WOODS)).state
    scene, _ = staged(state, None)
    usual = scene.pieces.feed.box.height()
    scene.draw(replace(model_of(state, None), big_screen=True))
    assert not scene.pieces.hand.isVisible() and scene.pieces.feed.box.height() > 2 * usual


def test_colour_returns_around_a_memory_tile_and_fades_when_it_is_taken_back():
    bare = Table(player(WOODS), player(WOODS)).state
    remembered = Table(player(WOODS), player(WOODS), placed={GLADE: Memory.LAKE}).state
    scene, _ = staged(bare, None)
    window = BoardView(scene)

    def colourfulness(state):
        scene.draw(model_of(state, None))
        frame = window.grab().toImage()
        return [
            frame.pixelColor(window.mapFromScene(centre(box(), field))).saturation() for field in (at(1, 2), at(2, -2))
        ]

    (near, far), (near_after, far_after) = colourfulness(bare), colourfulness(remembered)
    assert near_after > 2 * near and far_after == far
    assert colourfulness(bare) == [near, far]


def test_every_field_explains_itself():
    scene, _ = staged(Table(player(WOODS), tiles={GATE: GREEN_10}, face_up={GATE}, storm=HILL).state)
    spots = scene.pieces.map.spots
    assert all("\n" in spots[field].toolTip() for field in box().fields)
    assert "Challenge 10 (yellow circle)" in spots[GATE].toolTip()
    assert "Snowstorm" in spots[HILL].toolTip()
    assert "Standing here: Mia" in spots[WOODS].toolTip()


def test_a_seat_that_passes_to_a_newcomer_bears_the_new_name():
    state = Table(player(WOODS)).state
    scene, _ = staged(state, None)
    scene.draw(replace(model_of(state, None), players=(Avatar("Noor", 0), Avatar("Ben", 1))))
    assert "Noor" in tooltips(scene) and "Mia" not in tooltips(scene)
