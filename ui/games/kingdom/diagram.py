"""The kingdom as pictures with positions."""

from collections.abc import Iterator
from functools import cache

from lanternwood.core.kingdom.actions import KingdomAction
from lanternwood.core.kingdom.components import Memory, box
from lanternwood.core.kingdom.view import View
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.fields import about_field
from lanternwood.ui.model.diagram import Diagram, Exhibit, Sheet, Spot, Sprite
from lanternwood.ui.model.prompts import Anchor, Prompt
from lanternwood.ui.model.translation import tr
from lanternwood.ui.model.view_model import ViewModel

HEX = layout.HEX


def diagram_of(model: ViewModel[View, KingdomAction], prompt: Prompt) -> Diagram:
    view = model.view
    spots: dict[Anchor, Spot] = {("field", field): Spot(layout.centre(field), 0.84 * HEX) for field in box().fields}
    coloured = [Spot(layout.centre(field), 3.3 * HEX) for field, memory in enumerate(view.placed) if memory]
    focus = layout.centre(view.fight.field if view.fight else view.players[view.active].field)
    pieces, sheets = [*_tiles(model), *_figures(model)], [*_sheets(model, prompt)]
    return Diagram(layout.MAP, _ground(), pieces, spots, focus, sheets, coloured if view.question else None)


@cache
def _ground() -> list[Sprite]:
    ground = [
        Sprite(f"land{field}", f"kingdom/map/{land.name.lower()}_{(q - r) % 3}", layout.centre(field), 2 * HEX)
        for field, ((q, r), land) in enumerate(zip(box().hexes, box().landscape, strict=True))
        if land and land != Memory.TOWN
    ]
    for city in box().cities:
        ground.append(Sprite(city.name, f"kingdom/map/cities/{city.name.lower()}", layout.centre(city.centre), 6 * HEX))
    return ground


def _tiles(model: ViewModel[View, KingdomAction]) -> Iterator[Sprite]:
    view = model.view
    gold = {view.temple: names.TEMPLE, view.camp: names.CAMP, view.corridor: names.CORRIDOR, box().mine: names.MINE}
    for city in box().cities:
        yield Sprite(city.name, None, layout.banner_place(city.centre), HEX, city.name)
    for field in box().fields:
        at, challenge, memory = layout.centre(field), view.challenges[field], view.placed[field]
        if not (challenge or memory or field in gold):
            continue
        about = about_field(view, field, model.players)
        if field in gold:
            yield Sprite(f"gold{field}", gold[field], at, (2 if field == box().mine else 1.55) * HEX, name=about)
        if challenge:
            face = challenge.face
            picture = names.picture_of(face.colour) if face else names.tile_picture(challenge.back)
            yield Sprite(f"tile{field}", picture, at, 1.3 * HEX, str(face.strength) if face else "", about)
        if memory:
            shared = challenge or field in gold
            place, width = (at.moved(0.4 * HEX, -0.5 * HEX), HEX) if shared else (at, 1.55 * HEX)
            yield Sprite(f"memory{field}", names.picture_of(memory), place, width, name=about)
    yield Sprite("left", None, layout.centre(box().mine).moved(0.45 * HEX, 0.55 * HEX), HEX, str(view.memories_left))


def _figures(model: ViewModel[View, KingdomAction]) -> Iterator[Sprite]:
    view = model.view
    if view.storm is not None:
        yield Sprite("storm", names.STORM, layout.centre(view.storm), 1.7 * HEX, name=tr("Snowstorm"))
    if view.wizard is not None:
        at = layout.standing_place(view, view.wizard, None)
        yield Sprite("wizard", names.WIZARD, at, 1.6 * HEX, name=about_field(view, view.wizard, model.players))
    for seat, (avatar, player) in enumerate(zip(model.players, view.players, strict=True)):
        at, name = layout.standing_place(view, player.field, seat), about_field(view, player.field, model.players)
        yield Sprite(f"figure{seat}", names.character(avatar.colour), at, 1.5 * HEX, name=name, lit=seat == view.active)


def _sheets(model: ViewModel[View, KingdomAction], prompt: Prompt) -> Iterator[Sheet]:
    if hand := model.view.hand:
        cards = [
            Exhibit(names.picture_of(card), names.name_of(card), names.card_text(card), anchor=("card", index))
            for index, card in enumerate(hand)
        ]
        yield Sheet(tr("Your cards"), cards)
