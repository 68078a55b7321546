"""How each event is seen to happen."""

from math import pi, sin

from msgspec.structs import replace

from lanternwood.core.game import Event
from lanternwood.core.kingdom import events as race
from lanternwood.core.kingdom.components import Card
from lanternwood.core.kingdom.together import events
from lanternwood.core.kingdom.together.actions import RememberAction
from lanternwood.core.kingdom.together.events import Means
from lanternwood.core.kingdom.together.previews.roads import Place, middles, roads
from lanternwood.core.kingdom.together.view import PRICE, Fight, Phase, View
from lanternwood.core.together import Ending
from lanternwood.core.tuples import put
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.box import WHEEL
from lanternwood.ui.games.kingdom.diagram import faces
from lanternwood.ui.games.kingdom.diagram import map as realm
from lanternwood.ui.games.kingdom.diagram.arena import HEROES
from lanternwood.ui.games.kingdom.layout import Depth
from lanternwood.ui.games.kingdom.storyboard import LUNGE, MapStoryboard, filling, spin
from lanternwood.ui.games.kingdom.together import map as pieces
from lanternwood.ui.games.kingdom.together import names as own
from lanternwood.ui.games.kingdom.together.fight_report import report_of
from lanternwood.ui.games.kingdom.together.names import Model
from lanternwood.ui.games.kingdom.together.sentences import closing_words
from lanternwood.ui.model.beats import Beats, Motion, move, overshoot, walk
from lanternwood.ui.model.diagram import Pose, Sprite
from lanternwood.ui.model.geometry import around
from lanternwood.ui.model.prompts import Tone
from lanternwood.ui.model.together_ui import MOON
from lanternwood.ui.model.translation import tr

WIZARD = ("wizard",)


class RememberBeats(MapStoryboard[View, RememberAction]):
    def __init__(self, before: Model, after: Model) -> None:
        super().__init__(before, after)
        self.board = self.view.board

    def of(self, event: Event) -> Beats:
        for part in (self._players, self._fights, self._khaos):
            yield from part(event)
        yield self.end()

    def _see(self, *places: Place) -> None:
        self.look_at(*(middles(self.board)[place] for place in places))

    def _players(self, event: Event) -> Beats:
        view = self.view
        match event:
            case events.Travelled(seat, start, place, means) if start != place or means is Means.TEAM_UP:
                self._see(start, place)
                pawn, pose = ("pawn", seat), pieces.pawn_pose(view, seat)._replace(depth=Depth.MARK)
                self.note(places=put(view.places, seat, place))
                end = pieces.pawn_pose(self.view, seat)
                if means is Means.TEAM_UP and view.fight:
                    self.note(
                        fight=view.with_feats(replace(view.fight, party=(*view.fight.party, seat))), phase=Phase.SPIN
                    )
                    yield self.play(500, move(("heroes",), HEROES._replace(x=HEROES.x - 2 * LUNGE), HEROES, arc=40))
                elif means in (Means.ROAD, Means.WILD_ROAD):
                    steps = [layout.centre(self.board, field) for field in roads(self.board)[start][place].fields[1:-1]]
                    yield self.play(
                        (340 if means is Means.WILD_ROAD else 180) * (len(steps) + 1),
                        walk(pawn, pose, [*steps, end.at]),
                    )
                else:
                    self._spend(seat, Card.SHORT_WAY)
                    yield self.play(700, move(pawn, pose, end, arc=90))
            case events.CardDrawn(seat, card):
                yield from self.fly(names.picture_of(card), ("pawn", seat), ("seat", seat), 600)
                self.note(hands=put(view.hands, seat, (*view.hands[seat], card)))
            case events.Restored(seat, city):
                yield from self._restore(seat, city)
            case events.JewelFound(seat, jewels):
                yield from self.fly(own.JEWEL, ("pawn", seat), ("crown",), 800)
                self.note(jewels=jewels)
            case race.LastRoundCalled(seat):
                yield from self.call_the_last_round(self.model.players[seat].name)

    def _spend(self, seat: int, card: Card) -> None:
        hand = [*self.view.hands[seat]]
        if card in hand:
            hand.remove(card)
        self.note(hands=put(self.view.hands, seat, tuple(hand)))

    def _restore(self, seat: int, city: int) -> Beats:
        self._see(city)
        for tile in self.view.trophies[:PRICE]:
            self.note(trophies=self.view.trophies[1:])
            yield from self.fly(tile, ("trophies",), ("place", city), 380)
        before, bloom = pieces.paved(self.view), realm.bloom(self.board, self.board.cities[city].centre)
        swept = (("challenge", city, index) for index in range(len(self.view.challenges[city])))
        poses = {key: Pose(*pieces.tile_place(self.board, city, key[2]), Depth.THREAT) for key in swept}
        self.add(bloom)
        away = (move(key, pose, pose._replace(y=pose.y - 60, turn=200, opacity=0)) for key, pose in poses.items())
        yield self.play(700, move(bloom.key, bloom.pose._replace(opacity=0), bloom.pose), *away)
        self.note(restorers=put(self.view.restorers, city, seat), challenges=put(self.view.challenges, city, ()))
        tiles = [pieces.memory_tile(self.board, field) for field in pieces.paved(self.view) if field not in before]
        yield from self._call(
            city,
            tr("Restored!"),
            "good",
            *(move(it.key, it.pose._replace(scale=0.1), it.pose, overshoot) for it in tiles),
        )

    def _fights(self, event: Event) -> Beats:
        if isinstance(event, events.FightBegan):
            self.note(fight=event.fight, phase=Phase.SPIN)
            yield self.open_arena(report_of(self.model, event.fight), self.pace_of(event.fight.party))
        if not (fight := self.view.fight):
            return
        pace = self.pace_of(fight.party)
        match event:
            case race.Spun(seat, segment, _) if len(fight.segments) < len(fight.party):
                self.note(phase=Phase.SPIN)
                yield self.play(1100 * self.pace_of([seat]), spin(("spinner",), segment))
                yield from self._add_up(fight, replace(fight, segments=(*fight.segments, segment)))
            case race.CardPlayed(seat, card):
                self._spend(seat, card)
                yield from self.fly(names.picture_of(card), ("seat", seat), ("total",), 600)
                yield from self._add_up(fight, replace(fight, cards=(*fight.cards, (seat, card))))
            case events.SpunAgain(seat):
                yield from self.fly(WHEEL, ("seat", seat), ("spinner",), 700)
                self.note(fight=replace(fight, segments=()), phase=Phase.SPIN, threads=self.after.threads)
            case events.FightEnded(ended):
                self.note(fight=ended, phase=Phase.CARDS)
                yield from self.close_arena(report_of(self.model, ended, over=True), pace)
                self.note(fight=None, hits=self.after.hits)
                if ended.short_on(self.board) <= 0:
                    yield from self._reward(ended)

    def _add_up(self, before: Fight, fight: Fight) -> Beats:
        self.note(fight=fight, phase=Phase.CARDS)
        report, start, pace = (
            report_of(self.model, fight),
            before.target - before.short_on(self.board),
            self.pace_of(fight.party),
        )
        if report.total != start:
            yield self.play(550 * pace, move(("heroes",), HEROES, HEROES, arc=26), *filling(report, start))
            yield self.play(350 * pace)

    def _reward(self, fight: Fight) -> Beats:
        self._see(fight.place)
        if fight.tile is None:
            yield from self._call(fight.place, tr("A hit!"), "good", self._reeling())
            return
        left = [*self.view.challenges[fight.place]]
        if fight.tile in left:
            left.remove(fight.tile)
        self.note(challenges=put(self.view.challenges, fight.place, tuple(left)))
        yield from self.fly(fight.tile, ("place", fight.place), ("trophies",), 550)
        self.note(trophies=(*self.view.trophies, fight.tile))

    def _khaos(self, event: Event) -> Beats:
        view = self.view
        match event:
            case events.KhaosFlew(city, shadows):
                yield from self._sweep(city)
                self.note(shadows=shadows)
            case events.ChallengeLaid(city, tile):
                self._see(city)
                tiles = (*view.challenges[city], tile)[-len(pieces.CHALLENGES) :]
                self.note(challenges=put(view.challenges, city, tiles))
                end = Pose(*pieces.tile_place(self.board, city, len(tiles) - 1), Depth.THREAT)
                start = end.to(pieces.wizard(view).pose.at)._replace(scale=0.2)
                yield self.play(450, move(("challenge", city, len(tiles) - 1), start, end, arc=36))
            case events.JewelStolen(jewels):
                self._see(view.khaos)
                self.note(jewels=jewels)
                yield from self.fly(own.JEWEL, ("crown",), WIZARD, 800)
                home = pieces.wizard(view).pose._replace(depth=Depth.MARK)
                gloating = Motion(WIZARD, lambda part: home._replace(scale=1 + 0.7 * sin(pi * part)))
                yield from self._call(view.khaos, tr("Stolen!"), "bad", gloating)
            case events.KhaosScared(_, drops_a_jewel):
                yield from self._call(view.khaos, tr("Scared off!"), "good", self._reeling())
                if drops_a_jewel:
                    yield from self.fly(own.JEWEL, WIZARD, ("crown",), 700)
                    self.note(jewels=self.after.jewels)
            case events.KhaosCornered():
                yield from self._sweep(view.mine)
                yield from self.proclaim(
                    (names.KHAOS_ARRIVES,), tr("Khaos flees to the Mine!"), own.about_khaos(self.view), 3000
                )
            case events.Ended(ending):
                self.note(ending=ending)
                words, team = closing_words(self.view), (names.character(each.colour) for each in self.model.players)
                if ending is Ending.WON:
                    yield from self.bring_back_the_colours(pieces.coloured(self.view))
                yield from self.proclaim(
                    (*team,) if ending is Ending.WON else (MOON,), words.title, words.explanation, 2200
                )

    def _sweep(self, place: Place) -> Beats:
        self._see(place)
        start = pieces.wizard(self.view).pose._replace(depth=Depth.MARK)
        self.note(khaos=place)
        yield self.play(650, move(WIZARD, start, pieces.wizard(self.view).pose, arc=60))

    def _reeling(self) -> Motion:
        home = pieces.wizard(self.view).pose._replace(depth=Depth.MARK)
        return Motion(WIZARD, lambda part: home._replace(turn=720 * part, y=home.y - 50 * sin(pi * part)))

    def _call(self, place: Place, text: str, tone: Tone, *motions: Motion) -> Beats:
        """A word or two spring up over a place."""
        self._see(place)
        pose = Pose(*pieces.middle(self.board, place).moved(0, 62), Depth.MARK + 2)
        self.add(label := Sprite(("call",), faces.label(around(190, 42), text, tone), pose))
        springing = Motion(label.key, lambda part: pose._replace(scale=0.2 + 0.8 * overshoot(min(3 * part, 1))))
        yield self.play(1000, springing, *motions)
        self.release()
