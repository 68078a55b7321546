from dataclasses import replace
from math import dist, sqrt
from typing import get_args

import pytest

from lanternwood.core.kingdom import events
from lanternwood.core.kingdom.actions import Attempt, Pass, Play, Reply, Spin
from lanternwood.core.kingdom.components import Animal, Card, Memory, box
from lanternwood.ui.board.view import BoardView
from lanternwood.ui.games.kingdom.game_ui import GAME_UI
from lanternwood.ui.games.kingdom.layout import centre
from lanternwood.ui.model.beats import Beat
from lanternwood.ui.model.playback import Playback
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
from tests.ui.games.diagrams import Drawn, beats_of
from tests.ui.games.kingdom.models import model_of, players, some_of_each, staged, tooltips


@pytest.fixture(scope="module")
def happenings():
    return some_of_each(lambda before, told, after: set(map(type, told)), 2)


def on_the_table(view):
    seats = [(seat.field, seat.points, seat.animal, seat.trophies, sorted(seat.memories)) for seat in view.players]
    return seats, view.challenges, view.placed, view.wizard, view.storm, [len(cards) for cards in view.hands]


def drawn(state, viewer="asked", **display):
    return Drawn(GAME_UI, model_of(state, viewer), **display)


def played(table, *actions, viewer=0, seats=None, **luck):
    """The beats of these actions, each with its event."""
    before = model_of(table.state, viewer)
    table.events.clear()
    after = model_of(table.do(*actions, **luck).state, viewer)
    return [*beats_of(GAME_UI, replace(before, players=seats or before.players), table.events, after)]


def test_every_event_but_a_draw_has_a_sentence(happenings):
    seen = [event for steps in happenings.values() for _, told, _ in steps for event in told]
    seen += [events.WizardStayed(), events.LastRoundCalled(1), events.MineClosed()]  # no bots come to these
    assert set(map(type, seen)) == set(get_args(events.KingdomEvent))
    for event in seen:
        sentence = GAME_UI.sentence(box(), event, players(4))
        assert sentence is None if isinstance(event, events.Drew) else "$" not in sentence


def test_fields_lie_on_a_grid_of_hexagons_and_every_piece_on_its_own():
    table = Table(player(WOODS), player(HILL), tiles={GATE: GREEN_10}, face_up={GATE}, wizard=at(4, 0), storm=at(0, 1))
    picture = drawn(table.state)
    places = [picture.place(("field", field)) for field in box().fields]
    assert places[box().mine] == GAME_UI.stage.board.centre
    for field, near in enumerate(box().neighbours):
        assert [dist(places[field], places[other]) for other in near] == pytest.approx([37.5 * sqrt(3)] * len(near))
    for key, field in {("pawn", 0): WOODS, ("pawn", 1): HILL, ("wizard",): at(4, 0), ("storm",): at(0, 1)}.items():
        assert dist(picture.place(key), places[field]) < 25
    assert picture.words(("field", GATE))[0] == "10"


def test_the_beats_alone_bring_every_piece_to_its_place_and_move_only_what_is_drawn(happenings):
    for before, told, after in (step for steps in happenings.values() for step in steps):
        beats = [beat for _, beat in beats_of(GAME_UI, model_of(before, 0), told, model_of(after, 0))]
        assert on_the_table(beats[-1].model.view) == on_the_table(model_of(after, 0).view), told
        for beat in beats:
            picture = Drawn(GAME_UI, beat)
            assert {key for track in beat.tracks for key in (track.key, *(track.route or ()))} <= picture.keys()
            assert picture.explanations() and Drawn(GAME_UI, beat, handheld=True)


def test_a_hand_is_gone_before_the_first_frame_of_a_hand_over():
    table = Table(player(WOODS), hands=[hand(Card.GENERAL)])
    held = model_of(table.state)
    assert "General" in Drawn(GAME_UI, held).words()
    first = Drawn(GAME_UI, next(GAME_UI.beats(table.stay().events[0], held, model_of(table.state, None))))
    assert "General" not in first.words() and "General" not in first.explanations()
    assert first.pictures(("card", 0)) == {"kingdom/cards/back"}


def test_a_fight_with_a_helper_is_summed_part_by_part():
    lead, helper = player(WOODS, face_down=(GREEN_10,)), player(HILL, animal=Animal.OWL)
    table = Table(lead, helper, hands=[hand(Card.HORN, Card.SWORD)], tiles={GATE: BLUE_18}, wizard=at(4, 0))
    picture = drawn(table.attempt(YELLOW_2).do(Play(Card.SWORD), Play(Card.HORN)).state)
    assert picture.diagram.explain(("arena",)).splitlines() == [
        "A Challenge for Mia and Ben",
        "Strength 10 (Mia +1, Ben +4, yellow circle 2, Sword +3, Horn)",
        "Target 20 (Challenge 18, Wizard next door +2)",
        "Still 10 short",
        "Win: Ben +5, and Mia gets the tile",
        "Lose: off to the Camp",
    ]
    called = replace(model_of(table.state, 1), past=tuple(table.events))
    assert GAME_UI.news_for(called, [0]) == GAME_UI.news_for(called, [1]) == ["Ben comes to help."]


def test_both_hear_that_an_invitation_was_turned_down():
    table = Table(player(WOODS), player(HILL), hands=[hand(Card.TEAM_UP)], tiles={GATE: BLUE_18}).attempt(YELLOW_2)
    model = replace(model_of(table.do(Play(Card.TEAM_UP), Reply(False)).state, None), past=tuple(table.events))
    assert all("Ben turns down Mia’s invitation." in GAME_UI.news_for(model, [seat]) for seat in (0, 1))


def test_an_evil_card_is_told_of_its_victim_and_not_to_the_reader():
    sentence = GAME_UI.sentence(box(), events.DrewEvil(0, Card.AMNESIA), players(2))
    assert sentence == "Mia draws an Evil card: Amnesia. Mia must discard all cards, and draw new ones."


def test_a_fight_won_on_the_spin_stays_in_sight_without_animations():
    table = Table(player(WOODS), tiles={GATE: GREEN_10}).attempt(YELLOW_16)
    playback = Playback(GAME_UI.beats, lambda: 0)
    playback.play(Transition(table.events, replace(model_of(table.state), past=tuple(table.events))))
    picture = Drawn(GAME_UI, playback.beat)
    assert not picture.shows(("arena",))
    assert "Mia wins a Challenge, 16 against 10. (+5)" in picture.words(("feed",))


@pytest.mark.parametrize("handheld", [False, True])
def test_the_wheel_stops_on_its_number_before_anything_tells_the_result(handheld):
    table = Table(player(GATE), tiles={GATE: GREEN_10}, face_up={GATE}).stay().do(Attempt())
    spin, *later = (beat for _, beat in played(table, Spin(), spin=YELLOW_16))
    stopped = Drawn(GAME_UI, spin, handheld=handheld)
    assert stopped["spinner_arrow",].pose.turn == 3 * 360 + 45 * YELLOW_16
    assert stopped.words(("total",)) == ["0"] and "Won!" not in stopped.explanations()
    assert any("Won!" in Drawn(GAME_UI, beat, handheld=handheld).words() for beat in later)


def test_a_score_changes_when_its_points_land_and_before_the_next_event():
    table = Table(player(WOODS, 9), hands=[hand(Card.SWORD)], tiles={GATE: BLUE_18}).attempt(YELLOW_2)
    seen = {}
    for event, beat in played(table, Pass()):
        seen.setdefault(type(event), []).append(beat.model.view.players[0].score)
    assert seen[events.Scored] == [9, 9, 4] and set(seen[events.SentToCamp]) == {4}


def test_a_fight_of_bots_is_staged_in_about_two_seconds_and_a_persons_takes_longer_on_every_screen():
    def duration(viewer, **mia):
        table = Table(player(GATE), tiles={GATE: GREEN_10}, face_up={GATE}).stay()
        beats = played(
            table, Attempt(), Spin(), spin=YELLOW_16, viewer=viewer, seats=(Avatar("Mia", 0, **mia), Avatar("Ben", 1))
        )
        return sum(beat.ms for _, beat in beats if beat.model.view.fight)

    assert duration(1, bot=True) <= 2200 < duration(1) == duration(0, yours=True) == duration(None)


@pytest.mark.parametrize("seats", [2, 6])
def test_the_big_screen_has_no_hand_and_larger_scores_names_and_feed(seats):
    model = model_of(Table(*[player(WOODS)] * seats).state, None)
    usual, big = Drawn(GAME_UI, model), Drawn(GAME_UI, replace(model, big_screen=True))

    def size(picture, text):
        return next(min(it.size, it.box.height) for it in picture["seat", 0].shapes if getattr(it, "text", "") == text)

    assert ("card", 0) in usual and ("card", 0) not in big
    assert size(big, "0") > 1.4 * size(usual, "0") and size(big, "Mia") > 1.4 * size(usual, "Mia")
    assert big["feed",].shapes[-1].size > 1.5 * usual["feed",].shapes[-1].size


def test_colour_returns_around_a_memory_tile_and_fades_when_it_is_taken_back():
    bare = Table(player(WOODS), player(WOODS)).state
    remembered = Table(player(WOODS), player(WOODS), placed={GLADE: Memory.LAKE}).state
    scene, _ = staged(bare, None)
    window = BoardView(scene)

    def colourfulness(state):
        scene.show_beat(Beat(0, model_of(state, None)))
        frame = window.grab().toImage()
        return [
            frame.pixelColor(window.mapFromScene(*map(round, centre(box(), field)))).saturation()
            for field in (at(1, 2), at(2, -2))
        ]

    (near, far), (near_after, far_after) = colourfulness(bare), colourfulness(remembered)
    assert near_after > 2 * near and far_after == far
    assert colourfulness(bare) == [near, far]


def test_every_field_explains_itself():
    explain = drawn(Table(player(WOODS), tiles={GATE: GREEN_10}, face_up={GATE}, storm=HILL).state).diagram.explain
    assert all("\n" in explain(("field", field)) for field in box().fields)
    assert "Challenge 10 (yellow circle)" in explain(("field", GATE))
    assert "Snowstorm" in explain(("field", HILL))
    assert "Standing here: Mia" in explain(("field", WOODS))


def test_a_seat_that_passes_to_a_newcomer_bears_the_new_name():
    state = Table(player(WOODS)).state
    scene, _ = staged(state, None)
    scene.show_beat(Beat(0, replace(model_of(state, None), players=(Avatar("Noor", 0), Avatar("Ben", 1)))))
    assert "Noor" in tooltips(scene) and "Mia" not in tooltips(scene)
