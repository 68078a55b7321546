"""The whole table: which parts are drawn, what each says of itself, and what a phone gets in place of the sides."""

from collections.abc import Iterator, Sequence
from functools import partial

from lanternwood.core.kingdom.components import POWER, Back
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.diagram import arena, piles
from lanternwood.ui.games.kingdom.diagram.highlights import laid_out
from lanternwood.ui.games.kingdom.diagram.table import LINES_SPOKEN, SMALL
from lanternwood.ui.games.kingdom.rebus import rebus
from lanternwood.ui.games.kingdom.together import envelopes, panels
from lanternwood.ui.games.kingdom.together import names as own
from lanternwood.ui.games.kingdom.together.fight_report import report_of
from lanternwood.ui.games.kingdom.together.map import map_sprites, middle
from lanternwood.ui.games.kingdom.together.names import Model
from lanternwood.ui.model.diagram import Diagram, Display, Exhibit, Sheet
from lanternwood.ui.model.game_ui import FeedLine
from lanternwood.ui.model.prompts import Anchor, Prompt
from lanternwood.ui.model.translation import tr


def diagram_of(model: Model, display: Display, feed: Sequence[FeedLine]) -> Diagram:
    view = model.view
    report = report_of(model, view.fight) if view.fight else None
    sprites = [*map_sprites(model), *laid_out(display.prompt or Prompt(""), display)]
    sprites += arena.arena_sprites(report, handheld=display.handheld)
    explain, focus = partial(_explain, model, feed), [middle(view.board, view.places[view.turn])]
    if display.handheld:
        whole_map = [middle(view.board, city).moved(across, 0) for city in range(view.mine) for across in (-90, 90)]
        return Diagram(
            sprites, explain, focus + whole_map, [*_sheets(model)], arena.close_up(report) if report else None
        )
    for seat in view.seats:
        sprites += panels.row_sprites(model, seat)
    size = 20 if model.big_screen else 18 if display.scale < SMALL else 14
    sprites += [*panels.team_sprites(view), piles.feed_sprite(feed, model.players, names.WIZARD, layout.FEED, size)]
    return Diagram(sprites, explain, focus)


def _sheets(model: Model) -> Iterator[Sheet]:
    view = model.view
    progress = Exhibit(names.tile_picture(Back.GREEN), number=str(len(view.trophies)), anchor=("trophies",))
    if not view.forgotten:
        progress = Exhibit(names.WON, number=f"{view.hits}/{view.options.hits}", anchor=("cities",))
    yield Sheet(
        "shelf", [progress, Exhibit(own.JEWEL, number=str(view.jewels), anchor=("crown",), lit=view.jewels == 1)]
    )
    seat = view.mover if model.viewer is None else model.viewer
    owner = model.players[seat]
    hand = [
        Exhibit(
            names.picture_of(card),
            names.name_of(card),
            own.card_text(card),
            number=names.signed(POWER[card]) if card in POWER else "",
            anchor=("card", seat, index),
            rebus=rebus(card, owner.colour) if owner.listens else (),
        )
        for index, card in enumerate(view.hands[seat])
    ]
    yield Sheet("hand", hand, tr("$name’s cards", name=owner.name))


def _explain(model: Model, feed: Sequence[FeedLine], anchor: Anchor) -> str:
    view = model.view
    match anchor:
        case "place", place:
            return own.about_place(model, place)
        case "challenge", city, _:
            return own.about_place(model, city)
        case "road", one, other if view.is_wild(one, other):
            return tr("A wild road. It takes your whole turn, until one of its cities is restored.")
        case "pawn" | "seat", seat:
            cards, place = map(names.name_of, view.hands[seat]), view.places[seat]
            return "\n".join(
                [model.players[seat].name, *envelopes.talent_of(view, seat), own.place_name(view.board, place), *cards]
            )
        case "card", seat, index:
            return own.about_card(view.hands[seat][index])
        case ("wizard",) | ("shadow", _):
            return own.about_khaos(view)
        case ("storm",):
            return envelopes.about("storm")
        case ("threads",):
            return envelopes.about("wheel")
        case ("crown",):
            return f"{own.jewels_left(view.jewels)} {tr('If Khaos steals the last, the game is lost.')}"
        case ("cities",):
            return tr("Restore every city, and Khaos flees to the Mine.") if view.forgotten else own.about_khaos(view)
        case ("trophies",):
            return own.about_trophies(view)
        case ("arena",) if view.fight:
            return report_of(model, view.fight).in_words()
        case ("feed",):
            return "\n".join(line.text for line in feed[: -LINES_SPOKEN - 1 : -1])
    return ""
