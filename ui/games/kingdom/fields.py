"""The fields of the map in words, for tooltips and screen readers."""

from collections.abc import Iterator, Sequence

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import Box, Field
from lanternwood.core.kingdom.previews.fight_odds import chance_at
from lanternwood.core.kingdom.view import Target, View
from lanternwood.ui.games.kingdom import names
from lanternwood.ui.model.translation import labelled, listed, tr, worded
from lanternwood.ui.model.view_model import Avatar


def place(board: Box, field: Field) -> str:
    city, landscape = board.city_of[field], board.landscape[field]
    if city is not None:
        return board.cities[city].name
    return names.name_of(landscape) if landscape else tr("Mine of Memories")


def address(board: Box, field: Field) -> str:
    """Tells the field from every other one, for those who cannot see the map."""
    rows = [r for _, r in board.hexes]
    row, number = rows[field] - rows[0] + 1, field - rows.index(rows[field]) + 1
    return tr("$place, row $row, field $number", place=place(board, field), row=row, number=number)


def field_name(view: View, field: Field) -> str:
    return "; ".join([*(name for name, _ in _things(view, field, view.active)), address(view.board, field)])


def about_field(view: View, field: Field, players: Sequence[Avatar], seat: Seat | None = None) -> str:
    """What the field means for this seat, or else for the active one."""
    seat = view.active if seat is None else seat
    lines = [place(view.board, field)]
    if field == view.board.mine:
        lines.append(tr("Stop here to trade won Challenges for Memory tiles. Left: $count.", count=view.memories_left))
    lines += [labelled(name, meaning) for name, meaning in _things(view, field, seat)]
    if (chance := chance_at(view, seat, field)) is not None:
        odds = names.percent(chance)
        lines.append(tr("Chance for $name, without a card: $chance", name=players[seat].name, chance=odds))
    if len(lines) == 1:
        lines.append(tr("A free field. A Memory tile here would score $points points.", points=view.points_for(field)))
    if seats := view.seats_on(field):
        lines.append(tr("Standing here: $names", names=listed(players[each].name for each in seats)))
    return "\n".join(lines)


def _things(view: View, field: Field, seat: Seat) -> Iterator[tuple[str, str]]:
    """What lies on the field, from the top down: its name, and what it means."""
    if field == view.wizard:
        needed = view.battle_target(seat).total
        battle = tr("Stopping here starts a battle: you need $target, on the purple diamond.", target=needed)
        yield tr("Wizard Khaos"), f"{battle} {names.stakes(view, seat, None)}"
    if field == view.storm:
        yield tr("Snowstorm"), tr("Nobody can enter. Whoever it fell on misses a turn.")
    if challenge := view.challenges[field]:
        name = names.tile_name(challenge.face) if challenge.face else names.hidden_tile_name(view.board, challenge.back)
        barred = view.attempt_obstacle(seat)
        meaning = (
            [tr("You cannot attempt it."), worded(barred)] if barred else [names.stakes(view, seat, challenge.back)]
        )
        yield name, " ".join(meaning if barred else [*meaning, *_modifiers(view.target_at(field, seat))])
    if field == view.temple:
        left = listed(names.name_of(animal) for animal in view.animals_left) or "–"
        price = names.points(view.options.animal_price)
        offer = tr("Stop here to buy a spirit animal for $points. Left: $animals.", points=price, animals=left)
        yield tr("Temple"), offer
    if field == view.camp:
        yield tr("Camp"), tr("Whoever loses a fight wakes up here.")
    if field == view.corridor:
        yield tr("Secret Corridor"), tr("Reach it with a step to spare, and come out on any field.")
    if memory := view.placed[field]:
        yield names.memory_name(memory), tr("Evil cannot land here, and Challenges next door are 1 easier.")


def _modifiers(target: Target) -> Iterator[str]:
    if target.wizard:
        yield tr("The Wizard next door makes it $amount harder.", amount=target.wizard)
    if target.memories:
        yield tr("Memory tiles next door make it $amount easier.", amount=target.memories)
    if target.danger:
        yield tr("The rising danger makes it $amount harder.", amount=target.danger)
