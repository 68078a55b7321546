"""What the kingdom's beats share."""

from collections.abc import Sequence

from msgspec.structs import replace

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.actions import KingdomAction
from lanternwood.core.kingdom.components import Card, Field, Tile
from lanternwood.core.kingdom.view import View
from lanternwood.core.tuples import put
from lanternwood.ui.games.kingdom import layout
from lanternwood.ui.games.kingdom.diagram import faces
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.model.beats import Beats, Storyboard, change, move, overshoot
from lanternwood.ui.model.diagram import FOREGROUND, Pose, Sprite, picture
from lanternwood.ui.model.geometry import around
from lanternwood.ui.model.prompts import Anchor
from lanternwood.ui.model.shapes import Shapes

ABOVE_ALL = 100


class KingdomStoryboard(Storyboard[View, KingdomAction]):
    def __init__(self, before: KingdomModel, after: KingdomModel) -> None:
        super().__init__(before, after)
        self.board = self.view.board
        if (
            self.view.viewer != self.after.viewer
        ):  # the curtain has dropped, so the last hand goes before anything moves
            self.note(viewer=self.after.viewer, hands=tuple((None,) * len(hand) for hand in self.view.hands))

    def note_seat(self, seat: Seat, **facts: object) -> None:
        self.note(players=with_seat(self.view, seat, **facts).players)

    def note_hand(self, seat: Seat, cards: Sequence[Card | None]) -> None:
        self.note(hands=put(self.view.hands, seat, tuple(cards)))

    def look_at(self, *fields: Field) -> None:
        self.focus = [layout.centre(self.board, field) for field in fields]

    def passing(self, name: str, shapes: Shapes, pose: Pose = Pose()) -> Sprite:  # noqa: B008
        self.add(sprite := Sprite((name,), shapes, pose._replace(depth=ABOVE_ALL), FOREGROUND))
        return sprite

    def fly(self, thing: str | Tile, start: Anchor, end: Anchor, ms: float = 500) -> Beats:
        shapes = faces.challenge(around(60), thing.back, thing) if isinstance(thing, Tile) else picture(thing, 60)
        flier = self.passing("flier", shapes)
        if fields := [field for kind, *numbers in (start, end) if kind == "field" for field in numbers]:
            self.look_at(*fields)
        yield self.play(ms, change(flier, arc=50, along=1)._replace(route=(start, end)))
        self.release()

    def proclaim(self, pictures: tuple[str, ...], title: str, text: str, ms: float) -> Beats:
        banner = self.passing(
            "banner", faces.proclamation(pictures, title, text), Pose(*layout.MAP.centre.moved(0, -30))
        )
        yield self.play(320, move(banner.key, banner.pose._replace(scale=0.2), banner.pose, overshoot))
        yield self.play(ms)
        yield self.play(160, change(banner, opacity=0))
        self.release()


def with_seat(view: View, seat: Seat, **facts: object) -> View:
    return replace(view, players=put(view.players, seat, replace(view.players[seat], **facts)))
