"""Forgotten Kingdom, as the shared screens know it."""

from collections.abc import Collection, Hashable, Mapping, Sequence

from lanternwood.core.game import Event, Seat
from lanternwood.core.kingdom.actions import KingdomAction, Play
from lanternwood.core.kingdom.components import ANIMAL_PRICE, BONUS_POINTS, CHEAP_ANIMAL_PRICE, HEAD_STARTS, Animal, Box
from lanternwood.core.kingdom.previews.length import expected_turns
from lanternwood.core.kingdom.previews.standings import Stage, stage
from lanternwood.core.kingdom.view import Ask, Source, View
from lanternwood.core.setup import Setup
from lanternwood.ui.games.kingdom import awards, feed, layout, lessons, names, rows, sentences
from lanternwood.ui.games.kingdom.beats import KingdomBeats
from lanternwood.ui.games.kingdom.box import KingdomBox
from lanternwood.ui.games.kingdom.diagram.table import diagram_of
from lanternwood.ui.games.kingdom.fields import place
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.games.kingdom.prompts import KingdomPrompts
from lanternwood.ui.model.beats import Beats
from lanternwood.ui.model.diagram import Diagram, Display
from lanternwood.ui.model.game_ui import (
    Award,
    Badge,
    Column,
    Curtain,
    FeedLine,
    GameUI,
    Guard,
    Lesson,
    Luck,
    OptionWording,
    Reveal,
    SeatSummary,
    Sound,
    Wording,
)
from lanternwood.ui.model.geometry import Rect
from lanternwood.ui.model.prompts import Prompt
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import Avatar


class KingdomUI(KingdomBox, GameUI[View, KingdomAction]):
    stage = layout.STAGE
    seconds_a_turn = 40
    trophy = names.CROWN

    def presets(self) -> Mapping[str, Wording]:
        return {
            "classic": Wording(tr("Classic"), tr("The printed game, with every Memory tile.")),
            "family": Wording(tr("Family"), tr("Half as long, with cheap spirit animals and no hoarding of tiles.")),
            "adventure": Wording(tr("Adventure"), tr("A close race at full length: foes grow with whoever is ahead.")),
        }

    def options(self, board: Box) -> Mapping[str, OptionWording]:
        lengths = {
            "full": Wording(tr("Full"), _mine_holds(board, short=False)),
            "short": Wording(tr("Short"), _mine_holds(board, short=True)),
        }
        landscapes = {
            "off": Wording(tr("Off"), tr("A Memory tile goes on any free field.")),
            "on": Wording(tr("On"), tr("A Memory tile must go on its own landscape, if that has a free field.")),
        }
        satchel = {
            "off": Wording(tr("Off"), tr("Keep as many Memory tiles as you like.")),
            "on": Wording(tr("On"), tr("Carry at most three Memory tiles at a time.")),
        }
        later = tr(
            "The second player starts with $second points, and later ones with $later.",
            second=HEAD_STARTS[1],
            later=HEAD_STARTS[2],
        )
        head_start = {"off": Wording(tr("Off"), tr("Everyone starts with no points.")), "on": Wording(tr("On"), later)}
        danger = {
            "steady": Wording(tr("Steady"), tr("A foe is equally strong for everyone.")),
            "rising": Wording(tr("Rising"), tr("Foes grow stronger with your score, and more so while you are ahead.")),
        }
        animals = {
            "dear": Wording(tr("Dear"), _temple_asks(ANIMAL_PRICE)),
            "cheap": Wording(tr("Cheap"), _temple_asks(CHEAP_ANIMAL_PRICE)),
        }
        return {
            "length": OptionWording(tr("Length"), lengths),
            "landscapes": OptionWording(tr("Matching landscapes"), landscapes),
            "satchel": OptionWording(tr("Satchel"), satchel),
            "head_start": OptionWording(tr("Head start"), head_start),
            "danger": OptionWording(tr("Danger"), danger),
            "animals": OptionWording(tr("Spirit animals"), animals),
            "first_animal": _help(
                tr("A spirit animal"),
                tr("You can buy one at the Temple."),
                tr("You start with the strongest spirit animal that is left."),
            ),
            "no_losses": _help(
                tr("No points lost"),
                tr("A lost fight costs points."),
                tr("A lost fight sends you to the Camp, but costs no points."),
            ),
            "bonus_points": _help(
                tr("Bonus points"),
                tr("You score like everyone else."),
                tr("Each fight that you win gives $count more points.", count=BONUS_POINTS),
            ),
        }

    def expected_turns(self, setup: Setup) -> float:
        return expected_turns(setup, setup.board)

    def bounds(self, board: Box) -> Rect:
        return layout.bounds(board)

    def lobby_note(self) -> str:
        return tr("The map and the numbers on tiles, animals and spinner are our own.")

    def seat_picture(self, colour: int) -> str:
        return names.character(colour)

    def prompt(self, model: KingdomModel, step: Hashable = None) -> Prompt:
        return KingdomPrompts(model).at(step)

    def diagram(self, model: KingdomModel, display: Display) -> Diagram:
        return diagram_of(model, display)

    def beats(self, event: Event, before: KingdomModel, after: KingdomModel) -> Beats:
        return KingdomBeats(before, after).of(event)

    def curtain(self, model: KingdomModel) -> Curtain | None:
        view, seat = model.view, model.asked
        if seat is None or not view.question or not view.hands[seat] or stage(view) == Stage.LAST_ROUND:
            return None
        asked = view.question.ask if view.question.seat == seat else None
        if asked == Ask.SPIN and seat != view.active:
            return None  # nobody needs to change places unless the spin falls short
        text = tr("Only for $name", name=model.players[seat].name)
        if asked == Ask.TURN or seat != view.active:
            text = tr("Pass to $name", name=model.players[seat].name)
        return Curtain(Guard.HAND, text, tr("Show my cards"), layout.CURTAIN, names.CARD_BACK)

    def is_engaged(self, view: View, seat: Seat) -> bool:
        return seat == view.active or bool(view.fight and seat in view.fight.seats)

    def betrays(self, action: KingdomAction) -> bool:
        return isinstance(action, Play)

    def sentence(self, board: Box, event: Event, players: Sequence[Avatar]) -> str | None:
        return sentences.sentence(board, event, [player.name for player in players])

    def feed(self, model: KingdomModel) -> Sequence[FeedLine]:
        return feed.feed(model)

    def news_for(self, model: KingdomModel, seats: Collection[Seat]) -> Sequence[str]:
        return feed.news_for(model, seats)

    def spoken(self, board: Box, event: Event, players: Sequence[Avatar]) -> str | None:
        return self.sentence(board, event, players) if isinstance(event, sentences.READ_ALOUD) else None

    def awards(self, events: Sequence[Event], view: View) -> Mapping[Seat, Award]:
        return awards.of_game(events, view)

    def album(self) -> Sequence[Award]:
        how = tr("End a game with this spirit animal")
        return [*awards.album(), *(Award("", names.picture_of(it), names.name_of(it), how) for it in Animal)]

    def treasures(self, view: View, seat: Seat) -> Sequence[Badge]:
        animal = view.players[seat].animal
        return [Badge(names.picture_of(animal), names.name_of(animal))] if animal else []

    def sound(self, board: Box, event: Event) -> Sound | None:
        return sentences.sound(board, event)

    def standing(self, view: View, seat: Seat) -> SeatSummary:
        score = view.players[seat].score
        trophies = [names.tile_picture(tile.back) for tile in view.players[seat].trophies]
        return SeatSummary(str(score), names.points(score), rows.badges(view, seat), trophies)

    def breakdown(self, view: View) -> Sequence[Column]:
        titles = {
            Source.CHALLENGES: tr("Challenges"),
            Source.BATTLES: tr("Battles"),
            Source.MEMORIES: tr("Memory tiles"),
            Source.FOX: tr("Fox"),
            Source.DEFEATS: tr("Defeats"),
            Source.PRICES: tr("Spent"),
        }
        parts = [Column(title, [player.points[source] for player in view.players]) for source, title in titles.items()]
        if any(head_starts := [player.head_start for player in view.players]):
            parts.insert(0, Column(tr("Head start"), head_starts))
        return [*parts, Column(tr("Total"), self.scores(view))]

    def reveals(self, view: View, players: Sequence[Avatar]) -> Sequence[Reveal]:
        groups = []
        for player, hand in zip(players, view.hands, strict=True):
            cards = [Badge(names.picture_of(card), names.name_of(card)) for card in hand if card]
            groups.append(Reveal(tr("$name’s cards", name=player.name), cards))
        hidden: dict[str, list[Badge]] = {}
        for field, (challenge, tile) in enumerate(zip(view.challenges, view.faces, strict=True)):
            if challenge and tile and not challenge.face:
                badge = Badge(names.picture_of(tile.colour), names.tile_name(tile), tile.strength)
                hidden.setdefault(place(view.board, field), []).append(badge)
        groups += [Reveal(tr("Hidden in $city", city=city), tiles) for city, tiles in hidden.items()]
        return [group for group in groups if group.things]

    def scores(self, view: View) -> Sequence[int]:
        return [player.score for player in view.players]

    def luck(self, board: Box) -> Luck:
        return names.spinner_luck(board)

    def lessons(self, board: Box) -> Sequence[Lesson[View, KingdomAction]]:
        return lessons.lessons(board)


def _help(title: str, without: str, given: str) -> OptionWording:
    return OptionWording(title, {"off": Wording(tr("Off"), without), "on": Wording(tr("On"), given)})


def _mine_holds(board: Box, *, short: bool) -> str:
    return tr("The Mine holds $count Memory tiles.", count=len(board.memory_tiles(short)))


def _temple_asks(price: int) -> str:
    return tr("The Temple asks $points for one.", points=names.points(price))


GAME_UI = KingdomUI()
