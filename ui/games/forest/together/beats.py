"""How each event is seen to happen."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import pi, sin
from statistics import mean

from lanternwood.core.forest import events as race
from lanternwood.core.forest.board import Space, Tree
from lanternwood.core.forest.together import events
from lanternwood.core.forest.together.actions import NightfallAction
from lanternwood.core.forest.together.view import FOX_LIGHT, STRIDE, Charm, Phase, View
from lanternwood.core.game import Event, Seat
from lanternwood.core.together import Ending
from lanternwood.core.tuples import put
from lanternwood.ui.games.forest import layout, names, trees
from lanternwood.ui.games.forest.layout import ON_THE_MOVE
from lanternwood.ui.games.forest.storyboard import ForestStoryboard, tumble
from lanternwood.ui.games.forest.together import diagram
from lanternwood.ui.games.forest.together import names as own
from lanternwood.ui.games.forest.together.diagram import CARRIED, GOBLIN, IN_THE_PAWS, mover_pose, stance_of
from lanternwood.ui.games.forest.together.envelopes import charm_picture
from lanternwood.ui.games.forest.together.names import Model
from lanternwood.ui.model import palette
from lanternwood.ui.model.beats import Beats, Motion, change, move, overshoot
from lanternwood.ui.model.diagram import FOREGROUND, Pose, Sprite, picture
from lanternwood.ui.model.geometry import Vector, around, towards
from lanternwood.ui.model.last_round import LAST_ROUND
from lanternwood.ui.model.shapes import Shapes, pill
from lanternwood.ui.model.together_ui import MOON
from lanternwood.ui.model.translation import tr

CLOSE_UP, APART = 2.3, 80
"""How much larger those in a relay are shown, and how far from their space each steps."""


class NightfallBeats(ForestStoryboard[View, NightfallAction]):
    def __init__(self, before: Model, after: Model) -> None:
        super().__init__(before, after, before.view.board)
        self._stances = [stance_of(self.view, tree) for tree in self._board.tree_numbers]

    def of(self, event: Event) -> Beats:
        yield from self._movers(event)
        yield from self._treasures(event)
        yield from self._goblin_and_night(event)
        yield self.end()

    def _movers(self, event: Event) -> Beats:
        match event:
            case events.Threw(seat, dice, extra):
                self._cover()
                self.note(dice=dice, phase=Phase.WALK)
                yield self.play(750, *map(tumble, range(2), dice), *self._trees_settle())
                yield from (
                    self._shout(seat, f"+{extra}", names.mover_picture(self.model.players[seat].colour))
                    if extra
                    else ()
                )
            case events.Used(seat, charm):
                self.note(ready=self.after.ready)
                yield from self._shout(seat, f"+{STRIDE}" if charm is Charm.BOOTS else "?", charm_picture(charm))
            case events.Brightened(seat, light):
                yield from self._shout(seat, f"+{FOX_LIGHT}", own.LIT)
                self.note(light=light)
            case race.Walked(seat, path) if len(path) > 1:
                yield self.walk(("mover", seat), path, *self._put(seat, path[-1]))
            case race.Jumped(seat, _, to):
                yield from self.fly(("mover", seat), *self._put(seat, to))
            case race.LastRoundCalled():
                yield from self.king_says(LAST_ROUND)

    def _shout(self, seat: Seat, text: str, about: str) -> Beats:
        """What a power or a charm gives springs up over the mover."""
        at = mover_pose(self.view, seat).at.moved(0, -78)
        pose = Pose(*at.moved(*layout.into_sight(at, 150)), ON_THE_MOVE + 3)
        shapes = picture("forest/hollow", 90, (-28, 0)) + picture(about, 68, (-28, 0))
        self.add(call := Sprite(("call",), shapes + pill(around(66, 44, at=(40, 0)), text, palette.PINE), pose))
        self.focus = [pose.at.moved(-80, -50), pose.at.moved(80, 110)]
        yield self.play(280, move(call.key, pose._replace(scale=0.2), pose, overshoot))
        yield self.play(420)
        self.release()

    def _treasures(self, event: Event) -> Beats:
        view = self.view
        match event:
            case events.Lifted(seat, tree, treasure):
                self.focus = [layout.tree_centre(self._board, tree)]
                lifted = *(each for each in view.lifted if each[0] != tree), (tree, seat)
                self.note(open=(tree,), shown=put(view.shown, tree, treasure), lifted=lifted)
                yield self.play(380, *self._trees_settle())
                yield self.play(500 if tree in self.after.emptied else 2400)
            case race.ReminderGranted():
                self.note(open=self.after.open, shown=self.after.shown)
                yield self.play(400, *self._trees_settle())
            case events.PickedUp(seat, tree, treasure):
                self.focus = [at := layout.tree_centre(self._board, tree)]
                yield from self.sparkle(at, 100, 700)
                self.note(open=(), emptied=(*view.emptied, tree), wanted=None, familiar=False)
                prize = self._prize(trees.medallion_of(CARRIED, treasure), Pose(*at, scale=1.9))
                yield self.play(450, move(prize.key, prize.pose, _over(mover_pose(view, seat)), arc=40))
                self.note(carried=put(view.carried, seat, treasure))
            case race.TileTurned(wanted):
                yield from self.turn_up(None, wanted)
                self.note(familiar=self.after.familiar, tiles_left=self.after.tiles_left)
                yield from self.king_says(names.treasure_picture(wanted))
            case events.Relayed():
                yield from self._relay(event)
            case events.Delivered(seat, treasure):
                self.note(carried=put(view.carried, seat, None))
                self.focus = [mover_pose(view, seat).at]
                yield from self.king_comes("yes", names.treasure_picture(treasure))
                yield from self.sparkle(mover_pose(view, seat).at, 130, 900)
                self.add(prize := Sprite(("prize",), trees.medallion_of(70, treasure), Pose(depth=9), FOREGROUND))
                route = ("mover", seat), ("delivered", min(view.treasures_delivered, view.options.treasures - 1))
                yield self.play(600, change(prize, along=1, scale=0.7)._replace(route=route), self.king_goes())
                self.note(delivered=self.after.delivered, brought=self.after.brought)

    def _relay(self, relay: events.Relayed) -> Beats:
        """The two step forward, and the treasure is thrown from one to the other."""
        view, homes = self.view, {seat: mover_pose(self.view, seat) for seat in (relay.giver, relay.seat)}
        middle = homes[relay.seat].at
        middle = middle.moved(*layout.into_sight(middle.moved(0, -40), 300))
        self.focus = [middle.moved(-150, -150), middle.moved(150, 90)]
        near = {
            seat: Pose(middle.x + side * APART, middle.y, ON_THE_MOVE + 1, CLOSE_UP)
            for seat, side in zip(homes, (-1, 1), strict=True)
        }
        self.add(glow := Sprite(("glow",), picture("forest/halo", 380), Pose(*middle, ON_THE_MOVE)))
        rising = move(glow.key, glow.pose._replace(scale=0.1), glow.pose)
        yield self.play(300, rising, *(move(("mover", seat), homes[seat], near[seat], overshoot) for seat in homes))
        self.note(carried=put(view.carried, relay.giver, None))
        prize = self._prize(trees.medallion_of(CARRIED, relay.treasure), _over(near[relay.giver]))
        chain = max(len(self.after.relay) - 1, 1)
        words = tr("Relay!") if chain == 1 else tr("Relay ×$count!", count=chain)
        call = Sprite(
            ("call",), pill(around(210, 46), words, palette.BERRY), Pose(*middle.moved(0, 84), ON_THE_MOVE + 3)
        )
        self.add(call)
        throw = move(prize.key, prize.pose, _over(near[relay.seat])._replace(turn=360), arc=50)
        yield self.play(600, throw, move(call.key, call.pose._replace(scale=0.2), call.pose, overshoot))
        self.hide(prize.key)
        self.note(carried=put(self.view.carried, relay.seat, relay.treasure), mover=relay.seat, relay=self.after.relay)
        yield from self.sparkle(_over(near[relay.seat]).at, 90 + 25 * chain, 450)
        back = (move(("mover", seat), near[seat], homes[seat]) for seat in homes)
        yield self.play(260, change(glow, opacity=0), change(call, opacity=0), *back)

    def _goblin_and_night(self, event: Event) -> Beats:
        view, home = self.view, diagram.goblin(self.view).pose._replace(depth=ON_THE_MOVE)
        match event:
            case events.Caught():
                self.focus, large = [home.at], home._replace(scale=2, y=home.y - 20)
                self.note(goblin=(self._board.star,))
                yield self.play(250, _as(own.DIZZY, move(("goblin",), home, large, overshoot)))
                yield self.play(
                    700, _as(own.DIZZY, Motion(("goblin",), lambda t: large._replace(turn=14 * sin(4 * pi * t))))
                )
                away = diagram.goblin(self.view).pose._replace(turn=-720)
                yield self.play(800, _as(own.DIZZY, move(("goblin",), large, away, arc=80)))
            case events.MixedUp(mixed):
                yield from self._mix_up(mixed, home)
            case events.GoblinWalked(path) if len(path) > 1:
                self.note(goblin=view.goblin[len(path) - 1 :] or path[-1:])
                yield self.walk(("goblin",), path, home, diagram.goblin(self.view).pose)
            case events.GoblinSetOff(path):
                self.note(goblin=path)
                prints = [*diagram.footprints(self.view)]
                yield self.play(600, *(_appearing(it, index / len(prints)) for index, it in enumerate(prints)))
            case events.Darkened(light, by_goblin):
                yield from self._blow_out(home) if by_goblin else ()
                dusk = diagram.night(view)
                self.note(light=light)
                if (dark := diagram.night(self.view).pose) != dusk.pose:
                    yield self.play(300, move(dusk.key, dusk.pose, dark))
            case events.Ended(Ending.WON):
                self.focus = [castle := layout.tiles_place(self._board)]
                yield from self.king_comes("yes", "table/together")
                for across, down in ((0, 0), (-330, 120), (60, 160)):
                    yield from self.sparkle(castle.moved(across if castle.x > 640 else -across, down), 170, 650)
                yield self.play(300, self.king_goes())
            case events.Ended(ending):
                yield from self.king_says(MOON if ending is Ending.LOST else LAST_ROUND)

    def _mix_up(self, mixed: Sequence[Tree], home: Pose) -> Beats:
        """The trees whirl round the goblin and land again, so that no eye can follow what they hide."""
        view, sites = self.view, [Pose(*self._board.trees[tree].at, ON_THE_MOVE) for tree in mixed]
        middle = Vector(mean(site.x for site in sites), mean(site.y for site in sites))
        middle, self.focus = middle.moved(*layout.into_sight(middle, 300)), [site.at for site in sites]
        self.note(
            lifted=tuple(each for each in view.lifted if each[0] not in mixed),
            shown=tuple(None if tree in mixed else it for tree, it in enumerate(view.shown)),
            open=(),
        )
        large = Pose(*middle, ON_THE_MOVE + 1, 2)

        def whirling(index: int, part: float) -> Pose:
            return Pose(*middle.moved(*towards(360 * (index / len(mixed) + 3 * part), 115)), ON_THE_MOVE, 1.4)

        keys = [("site", tree) for tree in mixed]
        self.add(*(Sprite(("glow", key[1]), picture("forest/halo", 136), parent=key) for key in keys))
        come = [move(key, sites[index], whirling(index, 0), arc=40) for index, key in enumerate(keys)]
        yield self.play(600, move(("goblin",), home, large, arc=60), *come)
        yield self.play(1300, *(Motion(key, partial(whirling, index)) for index, key in enumerate(keys)))
        go = [move(key, whirling(index, 0), sites[index], arc=40) for index, key in enumerate(keys)]
        yield self.play(600, move(("goblin",), large, home, arc=60), *go)
        self.note(familiar=self.after.familiar)
        self.release()

    def _blow_out(self, home: Pose) -> Beats:
        at = home.at.moved(*layout.into_sight(home.at.moved(40, 0), 240))
        large, self.focus = Pose(*at.moved(-20, 0), ON_THE_MOVE + 1, 2.2), [at.moved(-90, -70), at.moved(150, 70)]
        lantern = Sprite(("snuffed",), picture(own.LIT, 120), Pose(*at.moved(92, 0), ON_THE_MOVE))
        self.add(lantern)
        yield self.play(
            350,
            move(("goblin",), home, large, overshoot),
            move(lantern.key, lantern.pose._replace(scale=0.3), lantern.pose),
        )
        flicker = Motion(
            lantern.key,
            lambda t: lantern.pose._replace(turn=12 * t * sin(6 * pi * t)),
            lambda t: picture(own.LIT if t < 0.7 else own.OUT, 120),
        )
        yield self.play(900, _as(own.BLOWING, move(("goblin",), large, large)), flicker)
        yield self.play(400)
        yield self.play(250, move(("goblin",), large, home))
        self.release()

    def _put(self, seat: Seat, space: Space) -> tuple[Pose, Pose]:
        start = mover_pose(self.view, seat)._replace(depth=ON_THE_MOVE)
        self._cover()
        self.note(movers=put(self.view.movers, seat, space))
        end = mover_pose(self.view, seat)
        self.focus = [start.at, end.at]
        return start, end

    def _cover(self) -> None:
        view = self.view
        self.note(open=(), shown=view.shown if view.options.notebook else (None,) * len(view.shown))

    def _prize(self, shapes: Shapes, pose: Pose) -> Sprite:
        self.add(prize := Sprite(("thrown",), shapes, pose._replace(depth=ON_THE_MOVE + 2)))
        return prize

    def _trees_settle(self) -> Iterator[Motion]:
        for tree, old in enumerate(self._stances):
            if (new := stance_of(self.view, tree)) != old:
                yield from trees.motions(self._board, tree, old, new)


def _over(mover: Pose) -> Pose:
    """Where it carries a treasure."""
    return Pose(*mover.at.moved(IN_THE_PAWS.x * mover.scale, IN_THE_PAWS.y * mover.scale), scale=mover.scale)


def _as(mood: str, motion: Motion) -> Motion:
    return motion._replace(look=lambda _: picture(mood, GOBLIN))


def _appearing(sprite: Sprite, moment: float) -> Motion:
    return Motion(sprite.key, lambda part: sprite.pose._replace(opacity=float(part >= moment)))
