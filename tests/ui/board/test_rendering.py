"""Rendering between frames ends in the same picture as rendering at once, and never shows a stale secret."""

import random
from dataclasses import replace
from functools import partial

import pytest
from msgspec import structs
from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPainterPath, QPixmapCache

from lanternwood.core.forest.board import Treasure
from lanternwood.core.kingdom.components import Card, Memory, box
from lanternwood.ui.board import raster_item, render_queue, underlay
from lanternwood.ui.board.faded import patch_of
from lanternwood.ui.board.painting import outline_of, paint_shapes
from lanternwood.ui.board.raster import PaintedRaster
from lanternwood.ui.board.view import BoardView
from lanternwood.ui.games.kingdom import layout
from lanternwood.ui.games.kingdom.diagram.hexagons import hexagon, loops_around
from lanternwood.ui.games.kingdom.layout import HEX
from lanternwood.ui.kit import art
from lanternwood.ui.model.beats import Beat
from lanternwood.ui.model.prompts import Choice
from lanternwood.ui.model.shapes import path
from tests.core.kingdom.tables import GLADE, HILL, WOODS, Table, hand, player
from tests.ui.board.frames import at_rest, difference, finished_picture, next_frame, opened
from tests.ui.driving import names_in_the_tree
from tests.ui.games.forest import models as forest
from tests.ui.games.kingdom import models as kingdom


def centre(board, field):
    return QPointF(*layout.centre(board, field))


def kingdom_with(*cards, **facts):
    return Table(player(WOODS), player(HILL), hands=[hand(*cards)], **facts).state


def new_scene(game):
    if game == "forest":
        return forest.shown(forest.opening())[0]
    return kingdom.staged(kingdom_with(Card.FOX, placed={GLADE: Memory.LAKE}))[0]


@pytest.fixture(params=["forest", "kingdom"])
def game(request):
    return request.param


@pytest.fixture(params=["layer by layer", "merged"])
def any_screen(request, monkeypatch):
    """With no time for rendering in a frame, and also as on a dense screen."""
    monkeypatch.setattr(render_queue, "IN_A_FRAME", 0)
    monkeypatch.setattr(raster_item, "DETAIL_PIXELS", 1)
    if request.param == "merged":
        monkeypatch.setattr(underlay, "MANY_PIXELS", 0)
        monkeypatch.setattr(underlay, "COARSE_PIXELS", 250_000)


@pytest.mark.usefixtures("any_screen")
async def test_the_screen_ends_sharp_after_opening_zooming_panning_and_resizing(game):
    view = await opened(new_scene(game))
    assert next_frame(view) == finished_picture(view)
    for move in (
        lambda: view.zoom.by(2.2, QPointF(600, 300)),
        lambda: view.zoom.pan(QPointF(300, 120)),
        lambda: view.resize(700, 420),
        lambda: view.zoom.by(0),
    ):
        move()
        next_frame(view)
        assert await at_rest(view) == finished_picture(view)


@pytest.mark.usefixtures("any_screen")
async def test_a_zoom_shows_the_whole_board_at_once_without_rendering_it(game, monkeypatch):
    view = await opened(new_scene(game))
    before = next_frame(view)
    with monkeypatch.context() as patch:
        patch.setattr(raster_item.RasterItem, "render_more", lambda _: pytest.fail("rendered within the frame"))
        view.zoom.by(1.5)
        rough = next_frame(view)
    sharp = await at_rest(view)
    assert 0 < difference(rough, sharp) < difference(before, sharp) / 3


async def test_a_screenshot_is_finished_before_anything_was_rendered(game):
    shown, unshown = await opened(new_scene(game)), BoardView(new_scene(game))
    unshown.resize(shown.size())
    assert finished_picture(unshown) == next_frame(shown)


async def first_frame_without(secret, public, scene, zoom):
    scene.show_beat(Beat(0, secret))
    view = await opened(scene)
    with_it = next_frame(view)
    view.zoom.by(zoom)
    scene.show_beat(Beat(0, public))
    return with_it, next_frame(view)


@pytest.mark.usefixtures("any_screen")
@pytest.mark.parametrize("zoom", [1, 1.2])
async def test_no_card_outlasts_its_curtain_by_a_frame(zoom):
    frames = []
    for card in (Card.FOX, Card.HORN):
        state = kingdom_with(card)
        secret, public = kingdom.model_of(state), kingdom.model_of(state, None)
        frames.append(await first_frame_without(secret, public, kingdom.staged(state)[0], zoom))
    assert frames[0][0] != frames[1][0]
    assert frames[0][1] == frames[1][1]


@pytest.mark.usefixtures("any_screen")
@pytest.mark.parametrize("zoom", [1, 1.2])
async def test_no_treasure_outlasts_its_peek_by_a_frame(zoom):
    public, frames = forest.model_of(forest.opening(), None), []
    public = replace(public, view=structs.replace(public.view, lifted=6))
    for treasure in list(Treasure)[:2]:
        shown = tuple(treasure if tree == 6 else None for tree in range(len(public.view.shown)))
        secret = replace(public, view=structs.replace(public.view, shown=shown))
        frames.append(await first_frame_without(secret, public, forest.scene_for(), zoom))
    assert frames[0][0] != frames[1][0]
    assert frames[0][1] == frames[1][1]


async def test_colour_that_returns_reaches_the_screen_while_it_is_zoomed():
    scene, _ = kingdom.staged(kingdom_with())
    scene.show_beat(Beat(0, kingdom.model_of(kingdom_with())))
    view = await opened(scene)
    view.zoom.by(1.6, centre(box(), GLADE))
    near = view.mapFromScene(scene.board.mapToScene(centre(box(), GLADE) + QPointF(HEX, HEX)))
    faded = (await at_rest(view)).pixelColor(near)
    scene.show_beat(Beat(0, kingdom.model_of(kingdom_with(placed={GLADE: Memory.LAKE}))))
    frame = await at_rest(view)
    assert frame.pixelColor(near) != faded
    assert frame == finished_picture(view)


@pytest.mark.parametrize("ratio", [0.7, 1, 1.5])
def test_the_land_is_the_same_in_bands_as_in_one_piece(ratio):
    images, (land,) = [], new_scene("kingdom").locate(("land",)).shapes
    for band in (30_000, 10_000_000):
        raster = PaintedRaster(QRectF(*land.box), ratio, None, band)
        raster.plan(partial(paint_shapes, shapes=(land,)), QRectF(*land.box))
        raster.plan(patch_of(land.pictures), QRectF(*min(land.coloured)), over=True)
        while not raster.finished:
            raster.advance()
        images.append(raster.image)
    assert difference(*images) < 0.01


def test_art_from_the_background_is_the_same_as_art_made_at_once():
    name = "kingdom/map/cities/dawnmere"
    at_once = art.pixmap(name, 300).toImage()
    QPixmapCache.clear()
    with pytest.raises(art.Unready) as unready, art.deadline(float("inf")):
        art.pixmap(name, 300)
    unready.value.rendering.result()
    with art.deadline(0):
        assert art.pixmap(name, 300).toImage() == at_once
    part = QRect(40, 90, 120, 100)
    assert difference(art.render_in_background(name, QSize(300, 300), part).result(), at_once.copy(part)) < 0.1


def test_a_traced_outline_is_the_union_of_its_fields():
    chance = random.Random(1)
    for count in (1, 5, 30, 60, len(box().fields)):
        fields = chance.sample(list(box().fields), count)
        traced, union = outline_of(path(*loops_around(box(), fields, 0.4))), QPainterPath()
        for field in fields:
            union = union.united(outline_of(path(hexagon(HEX + 0.4, layout.centre(box(), field)))))
        assert traced.length() == pytest.approx(union.length(), rel=1e-3)
        assert {field for field in box().fields if traced.contains(centre(box(), field))} == set(fields)


async def test_a_target_that_is_used_again_keeps_nothing_of_its_last_choice():
    view = await opened(new_scene("kingdom"))
    bare = next_frame(view)
    view.offer([Choice("Play the Fox", at=("card", 0), explanation="It brings points.")], {})
    (target,) = view.targets
    view.point_out(target)
    assert await at_rest(view) != bare
    view.offer([], {})
    assert "Play the Fox" not in names_in_the_tree(view)
    assert not target.accessibleDescription()
    assert next_frame(view) == bare
    while target not in view.targets:
        view.offer([Choice("Go", at=("field", field), quiet=True) for field in range(20)], {})
    assert target.glow.middle() == centre(box(), view.targets.index(target))
    assert await at_rest(view) == bare


async def test_a_sprite_leaves_no_ghost_when_a_frame_comes_before_qt_has_noted_its_move(qapp):
    view = await opened(new_scene("forest"))
    mover = view.stage.locate(("mover", 0))
    mover.take(mover.sprite.pose.to((700, 300)))
    view.viewport().repaint(QRect(0, 0, 2, 2))
    assert difference(await at_rest(view), finished_picture(view)) < 0.01
