"""The kingdom as pictures with positions."""

from collections.abc import Iterator

from lanternwood.core.boards import per_board
from lanternwood.core.kingdom.components import Box, Card, Field, Memory
from lanternwood.ui.games.kingdom import layout, names
from lanternwood.ui.games.kingdom.fields import about_field
from lanternwood.ui.games.kingdom.fight_report import fight_report
from lanternwood.ui.games.kingdom.hand import HeldCard, held_cards, holder
from lanternwood.ui.games.kingdom.names import KingdomModel
from lanternwood.ui.games.kingdom.rows import mine_gauge
from lanternwood.ui.model.diagram import Contest, Diagram, Exhibit, Sheet, Side, Spot, Sprite
from lanternwood.ui.model.prompts import Anchor, Choice, Prompt
from lanternwood.ui.model.translation import tr

HEX = layout.HEX


def diagram_of(model: KingdomModel, prompt: Prompt) -> Diagram:
    view, board = model.view, model.view.board
    spots: dict[Anchor, Spot] = {
        ("field", field): Spot(layout.centre(board, field), 0.84 * HEX) for field in board.fields
    }
    for seat, player in enumerate(view.players):
        spots["pawn", seat] = Spot(layout.standing_place(view, player.field, seat), 0.7 * HEX)
    coloured = [Spot(layout.centre(board, field), 3.3 * HEX) for field, memory in enumerate(view.placed) if memory]
    focus = layout.centre(board, view.fight.field if view.fight else view.players[view.active].field)
    pieces, sheets = [*_tiles(model), *_figures(model)], [*_sheets(model, prompt)]
    return Diagram(
        layout.MAP, _ground(board), pieces, spots, focus, sheets, coloured if view.question else None, _contest(model)
    )


@per_board
def _ground(board: Box) -> list[Sprite]:
    ground = [
        Sprite(f"land{field}", f"kingdom/map/{land.name.lower()}_{(q - r) % 3}", layout.centre(board, field), 2 * HEX)
        for field, ((q, r), land) in enumerate(zip(board.hexes, board.landscape, strict=True))
        if land and land != Memory.TOWN
    ]
    for index, city in enumerate(board.cities):
        ground.append(Sprite(f"city{index}", names.city_picture(index), layout.centre(board, city.centre), 6 * HEX))
    return ground


def _tiles(model: KingdomModel) -> Iterator[Sprite]:
    view, board = model.view, model.view.board
    gold = {view.temple: names.TEMPLE, view.camp: names.CAMP, view.corridor: names.CORRIDOR, board.mine: names.MINE}
    for city in board.cities:
        yield Sprite(f"banner{city.centre}", None, layout.banner_place(board, city.centre), HEX, city.name)
    for field in board.fields:
        at, challenge, memory = layout.centre(board, field), view.challenges[field], view.placed[field]
        if not (challenge or memory or field in gold):
            continue
        about = _about(model, field)
        if field in gold:
            yield Sprite(f"gold{field}", gold[field], at, (2 if field == board.mine else 1.55) * HEX, name=about)
        if challenge:
            face = challenge.face
            picture = names.picture_of(face.colour) if face else names.tile_picture(challenge.back)
            yield Sprite(f"tile{field}", picture, at, 1.3 * HEX, str(face.strength) if face else "", about)
        if memory:
            shared = challenge or field in gold
            place, width = (at.moved(0.4 * HEX, -0.5 * HEX), HEX) if shared else (at, 1.55 * HEX)
            yield Sprite(f"memory{field}", names.picture_of(memory), place, width, name=about)


def _figures(model: KingdomModel) -> Iterator[Sprite]:
    view = model.view
    if view.storm is not None:
        yield Sprite("storm", names.STORM, layout.centre(view.board, view.storm), 1.7 * HEX, name=tr("Snowstorm"))
    if view.wizard is not None:
        at = layout.standing_place(view, view.wizard, None)
        yield Sprite("wizard", names.WIZARD, at, 1.6 * HEX, name=_about(model, view.wizard))
    for seat, (avatar, player) in enumerate(zip(model.players, view.players, strict=True)):
        at, name = layout.standing_place(view, player.field, seat), _about(model, player.field)
        yield Sprite(f"figure{seat}", names.character(avatar.colour), at, 1.5 * HEX, name=name, lit=seat == view.active)


def _about(model: KingdomModel, field: Field) -> str:
    return about_field(model.view, field, model.players, holder(model))


def _sheets(model: KingdomModel, prompt: Prompt) -> Iterator[Sheet]:
    mine = mine_gauge(model)
    yield Sheet("", [Exhibit(names.MEMORY_BACK, mine.title, verdict=mine.warning)], small=True)
    if prompt.tray:
        choices = {choice.at: choice for choice in prompt.choices}
        yield Sheet(prompt.tray.title, [_laid_out(anchor, choices.get(anchor)) for anchor in prompt.tray.things])
    hand = [_in_hand(index, held, prompt) for index, held in enumerate(held_cards(model)) if held]
    if hand:
        yield Sheet(tr("Your cards"), hand)


def _in_hand(index: int, held: HeldCard, prompt: Prompt) -> Exhibit:
    card, forecast = held.card, held.forecast.text if held.forecast else ""
    picture = names.picture_of(card)
    return Exhibit(
        picture, names.name_of(card), names.card_text(card), forecast, ("card", index), picture == prompt.icon
    )


def _laid_out(anchor: Anchor, choice: Choice | None) -> Exhibit:
    match anchor:
        case "discard", card:
            card = Card(card)
            return Exhibit(names.picture_of(card), names.name_of(card), names.card_text(card), anchor=anchor)
        case "stock", memory:
            return Exhibit(
                names.picture_of(Memory(memory)), names.name_of(Memory(memory)), anchor=anchor, lit=not choice
            )
    return Exhibit(choice.icon, choice.name, anchor=anchor) if choice else Exhibit(None)


def _contest(model: KingdomModel) -> Contest | None:
    if not (fight := fight_report(model)):
        return None
    ours, theirs = (
        [Exhibit(each.picture, each.label, each.name) for each in side] for side in (fight.ours, fight.theirs)
    )
    return Contest(
        fight.title,
        Side(fight.heroes, ours, fight.total),
        Side([fight.foe], theirs, fight.target),
        [(str(number), wedge in fight.winning) for wedge, number in enumerate(fight.wedges)],
        fight.spun,
        fight.forecast,
        [fight.if_won, fight.if_lost],
    )
