"""Its pictures, and what its places and cards mean, in words."""

from typing import TypeAlias

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import POWER, Back, Box, Card, Memory, Tile
from lanternwood.core.kingdom.together.actions import RememberAction
from lanternwood.core.kingdom.together.previews.roads import Place, middles, mine
from lanternwood.core.kingdom.together.view import PRICE, Fight, View
from lanternwood.ui.games.kingdom import fields, names
from lanternwood.ui.games.kingdom.together import envelopes
from lanternwood.ui.model.translation import listed, tr, trn
from lanternwood.ui.model.view_model import ViewModel

Model: TypeAlias = ViewModel[View, RememberAction]

JEWEL, JEWEL_GONE, SHADOW = (f"kingdom/together/{name}" for name in ("jewel", "jewel_gone", "shadow"))
RESTORED, WILD = names.picture_of(Memory.PALACE), names.picture_of(Memory.MOUNTAIN)


def place_name(board: Box, place: Place) -> str:
    return fields.place(board, middles(board)[place])


def arms_of(board: Box, place: Place) -> str:
    return names.arms(None if place == mine(board) else place)


def foe_of(fight: Fight) -> str:
    """Each city has a creature of its own behind its green Challenges."""
    if fight.tile is None:
        return names.WIZARD
    creature = f"kingdom/together/foes/{names.CITY_ART[fight.place % len(names.CITY_ART)]}"
    return creature if fight.tile.back == Back.GREEN else names.guardian(fight.tile.back)


def card_text(card: Card) -> str:
    if card in POWER:
        return tr("Adds $amount to anyone's fight, from anywhere.", amount=POWER[card])
    if card == Card.TEAM_UP:
        return tr("Rush to a friend's fight from anywhere, and spin.")
    return tr("Go to any place, instead of following a road.")


def about_card(card: Card) -> str:
    return f"{names.name_of(card)}\n{card_text(card)}"


def chance_at(view: View, place: Place, tile: Tile | None, lead: Seat) -> float:
    """Without a card. With no tile it is against Khaos."""
    fight = view.fight_at(place, tile, lead)
    return fight.chance_on(view.board)


def jewels_left(jewels: int) -> str:
    return trn("The Crown has 1 jewel left.", "The Crown has $count jewels left.", jewels)


def about_trophies(view: View) -> str:
    return tr("Won Challenges: $count. It takes $price to restore a city.", count=len(view.trophies), price=PRICE)


def about_khaos(view: View) -> str:
    if view.forgotten:
        first, then = (place_name(view.board, city) for city in view.shadows)
        return tr("After this turn Khaos flies to $first, and then to $then.", first=first, then=then)
    text = tr("Beat Khaos $count times at the Mine. Hits so far: $hits.", count=view.options.hits, hits=view.hits)
    return f"{text} {tr('After each turn without a win he steals a jewel.')}"


def about_place(model: Model, place: Place) -> str:
    view, lines = model.view, [place_name(model.view.board, place)]
    if place == view.mine:
        lines.append(tr("Khaos will flee here when every city is restored.") if view.forgotten else about_khaos(view))
    else:
        lines.append(tr("This city is forgotten.") if place in view.forgotten else tr("This city is restored."))
        lines += map(names.tile_name, view.challenges[place])
        if view.forgotten and place in view.shadows:
            lines.append(about_khaos(view))
        if view.storms_in(place):
            lines.append(envelopes.about("storm"))
        if view.forgotten and view.threatens_a_jewel(place):
            lines.append(tr("It is full: if Khaos comes, he steals a jewel."))
    if here := [player.name for player, at in zip(model.players, view.places, strict=True) if at == place]:
        lines.append(tr("Standing here: $names", names=listed(here)))
    return "\n".join(lines)
