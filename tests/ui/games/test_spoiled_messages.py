"""Whatever a host sends is either refused, or can be worded and drawn."""

import os
import random
from functools import cache

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage, QPainter

from lanternwood.net.client.client import Client
from lanternwood.net.protocol import messages as m
from lanternwood.net.protocol.codec import pack, unpack
from lanternwood.ui.board.scene import Scene
from lanternwood.ui.games.registry import BOXES, game_ui_of
from lanternwood.ui.model.beats import Beat
from lanternwood.ui.model.diagram import Display
from lanternwood.ui.model.privacy import Privacy
from tests.games import ENVELOPES_OPEN
from tests.net.rig import GAMES, Pipe, Rig

TRIALS = int(os.environ.get("SPOILED_MESSAGES", "400"))


@cache
def snapshots(game):
    """For each step of a game, what the asked seat and a spectator would be sent."""
    rig, found = Rig(game, seats=3, options=ENVELOPES_OPEN[game]), []
    rig.begin()
    while True:
        match = rig.host.match
        for seats in ((rig.table.asked or 0,), ()):
            snapshot = match.snapshot(rig.host.lobby, seats, with_keepsakes=False, with_public=False)
            found.append(unpack(pack(replace(snapshot, told=snapshot.told[-3:])), m.Snapshot))
        if rig.table.asked is None:
            return found
        rig.play(1)


def guest_sent(snapshot):
    client = Client(GAMES)
    client.attach(link := Pipe())
    link.back = link
    client.receive(pack(snapshot))
    return client


def spoiled(value, dice):
    """With one part out of bounds, missing, doubled, or just different."""
    if isinstance(value, dict) and value:
        key = dice.choice(list(value))
        return {**value, key: spoiled(value[key], dice)}
    if isinstance(value, tuple) and value:
        at = dice.randrange(len(value))
        if dice.random() < 0.15:
            return dice.choice([(), None, value[:-1], (*value, value[at])])
        return (*value[:at], spoiled(value[at], dice), *value[at + 1 :])
    if isinstance(value, bool):
        return not value
    if isinstance(value, str):
        return dice.choice(["roll", "look", "over", "first_leg", "second_leg", "reminder", "total", "crown", None])
    number = dice.choice([-7, -1, 0, 1, 2, 3, 999, 2**62, dice.randrange(30), dice.randrange(130), None])
    return (number,) if value == () else number


def show(client, scene):
    game_ui = game_ui_of(client.game.name)
    model = Privacy(client, game_ui).model()
    scene.show_beat(Beat(0, model))
    game_ui.diagram(model, Display(handheld=True))
    game_ui.news_for(model, [0])
    for event in model.past:
        game_ui.sentence(model.view.board, event, model.players)
        game_ui.sound(model.view.board, event)
    game_ui.feed(model)
    game_ui.curtain(model)
    for seat in range(len(model.players)):
        game_ui.standing(model.view, seat)
    if model.asked is None:
        game_ui.breakdown(model.view)
        game_ui.reveals(model.view, model.players)
    for step in [*list({choice.step: 0 for choice in game_ui.prompt(model).choices})[:3], None]:
        prompt = game_ui.prompt(model, step)
        scene.show_prompt(model, step, prompt)
        for item in scene.items():
            item.toolTip()
    image = QImage(320, 180, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        scene.render(painter)


@pytest.mark.parametrize("game", BOXES)
def test_a_spoiled_message_is_refused_or_can_be_prompted_and_drawn(game):
    dice, scene, shown = random.Random(game), Scene(game_ui_of(game)), 0
    for _ in range(TRIALS):
        honest = dice.choice(snapshots(game))
        part = dice.choice(["views", "views", "views", "told", "asked"])
        plain = unpack(pack(getattr(honest, part)), object)
        client = guest_sent(replace(honest, **{part: spoiled(plain, dice)}))
        if client.dismissal:
            assert client.dismissal.code == "nonsense"
        else:
            show(client, scene)
            shown += 1
    assert TRIALS / 20 < shown < TRIALS


@pytest.mark.parametrize("game", BOXES)
def test_no_honest_message_is_refused(game):
    assert not any(guest_sent(snapshot).dismissal for snapshot in snapshots(game))


@pytest.mark.parametrize(
    ("game", "view", "event", "action"),
    [
        ("forest", {"looked": ((-7,),) * 13}, ("looked", -7, 0), ("guess", 999)),
        ("kingdom", {"wizard": 999}, ("wizard_moved", 999), ("move", 999)),
    ],
)
def test_a_guest_leaves_with_a_message_over_a_thing_that_does_not_exist(game, view, event, action):
    honest = snapshots(game)[0]
    for lie in (
        {"views": ({**honest.views[0], **view},)},
        {"told": ((event, None),)},
        {"asked": replace(honest.asked, choices=(*honest.asked.choices, action))},
    ):
        assert "makes no sense" in str(guest_sent(replace(honest, **lie)).dismissal)
