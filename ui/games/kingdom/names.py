"""What the kingdom's pieces are called, what they do, and which picture shows them."""

from typing import TypeAlias

from lanternwood.core.game import Seat
from lanternwood.core.kingdom.actions import KingdomAction
from lanternwood.core.kingdom.components import (
    EVIL,
    FIGHT_POINTS,
    FOR_ANY_FIGHT,
    FOR_CHALLENGES,
    PENALTY,
    Animal,
    Back,
    Box,
    Card,
    Colour,
    Memory,
    Tile,
)
from lanternwood.core.kingdom.view import View
from lanternwood.core.problems import phrase
from lanternwood.ui.model.game_ui import Luck
from lanternwood.ui.model.translation import tr, trn, worded
from lanternwood.ui.model.view_model import ViewModel

KingdomModel: TypeAlias = ViewModel[View, KingdomAction]

WIZARD, CROWN, MINE, SPINNER = "kingdom/wizard", "kingdom/crown", "kingdom/map/mine", "kingdom/map/spinner"
CITY_ART = "ambermoor", "brightwell", "cinderholt", "dawnmere", "elderglen", "frostgate"
"""By a city's number, since a board may call it anything."""
TEMPLE, CAMP, CORRIDOR, STORM = (f"kingdom/tiles/{tile}" for tile in ("temple", "camp", "corridor", "snowstorm"))
CARD_BACK, MEMORY_BACK, ARROW = "kingdom/cards/back", "kingdom/memories/back", "kingdom/map/arrow"
STRENGTH, DANGER, HEAD_START = "kingdom/fight/strength", "kingdom/fight/danger", "kingdom/fight/head_start"
WON, LOST, FLAG = "kingdom/fight/won", "kingdom/fight/lost", "kingdom/fight/flag"
NO_LOSSES, BONUS = "kingdom/icons/no_losses", "kingdom/icons/bonus_points"
ARENA, KHAOS_ARRIVES = "kingdom/fight/arena", "kingdom/fight/khaos_arrives"

_FOLDERS = {Card: "cards", Animal: "animals", Memory: "memories", Colour: "map/numbers"}

_CARDS = {
    Card.MAGICIAN: (phrase("Magician"), phrase("Take any card but an Evil one from the discard pile.")),
    Card.LUCK_SERUM: (phrase("Luck Serum"), phrase("Switch to another number where the arrow stopped.")),
    Card.PROPHET: (phrase("Prophet"), phrase("Turn up any hidden Challenge for all to see.")),
    Card.INVISIBILITY: (phrase("Invisibility"), phrase("If the challenge fails, you lose no points.")),
    Card.MERCHANTS: (phrase("Merchants"), phrase("Buy a Memory tile for 5 points, wherever you are.")),
    Card.FOX: (phrase("Fox"), phrase("Gain 5 points: now, or at the end if you still hold it.")),
    Card.SHAMAN: (phrase("Shaman"), phrase("Swap one of your Memory tiles for another player’s.")),
    Card.STORYTELLER: (phrase("Storyteller"), phrase("Move a Challenge to an empty field of another city.")),
    Card.MINERS: (phrase("Miners"), phrase("Trade won Challenges for Memory tiles, wherever you are.")),
    Card.GOAT: (phrase("Power of the goat"), phrase("Adds 2 in a challenge.")),
    Card.BISON: (phrase("Power of the bison"), phrase("Adds 4 in a challenge.")),
    Card.GENERAL: (phrase("General"), phrase("You win the fight, whatever the sum.")),
    Card.SHORT_WAY: (phrase("Short way"), phrase("Go to any field instead of walking.")),
    Card.SWORD: (phrase("Sword"), phrase("Adds 3 to a yellow number, the circle.")),
    Card.SHIELD: (phrase("Shield"), phrase("Adds 3 to a green number, the square.")),
    Card.BOW: (phrase("Bow"), phrase("Adds 5 to a purple number, the diamond.")),
    Card.HORN: (phrase("Horn"), phrase("Call a helper. If you win, the helper scores, and you do not.")),
    Card.TEAM_UP: (phrase("Team up"), phrase("All score if you win, and none pay if not. Alone? Invite someone.")),
    Card.SNOWSTORM: (phrase("Snowstorm"), phrase("Everyone on your field is snowed in and misses a turn.")),
    Card.KHAOS: (phrase("Khaos"), phrase("The Wizard comes to your field and attacks.")),
    Card.GAME_CHANGER: (phrase("Game changer"), phrase("Put one of your won Challenges back on the map.")),
    Card.LONELINESS: (phrase("Loneliness"), phrase("Discard your Horn and Team up cards, and draw others.")),
    Card.AMNESIA: (phrase("Amnesia"), phrase("Discard all your cards, and draw new ones.")),
}
_ANIMALS = {
    Animal.BEAR: phrase("Bear"),
    Animal.WOLF: phrase("Wolf"),
    Animal.STAG: phrase("Stag"),
    Animal.EAGLE: phrase("Eagle"),
    Animal.LYNX: phrase("Lynx"),
    Animal.OWL: phrase("Owl"),
}
_MEMORIES = {
    Memory.FOREST: phrase("Forest"),
    Memory.MEADOW: phrase("Meadow"),
    Memory.MOUNTAIN: phrase("Mountain"),
    Memory.LAKE: phrase("Lake"),
    Memory.TOWN: phrase("Town"),
    Memory.PALACE: phrase("Palace"),
}
_COLOURS = {
    Colour.YELLOW: phrase("yellow circle"),
    Colour.GREEN: phrase("green square"),
    Colour.PURPLE: phrase("purple diamond"),
}


def picture_of(thing: Card | Animal | Memory | Colour) -> str:
    return f"kingdom/{_FOLDERS[type(thing)]}/{thing.name.lower()}"


def character(colour: int) -> str:
    return f"kingdom/characters/{colour}"


def tile_picture(back: Back, *, face_up: bool = False) -> str:
    return f"kingdom/challenges/{back.name.lower()}_{'face' if face_up else 'back'}"


def guardian(back: Back) -> str:
    return f"kingdom/fight/guardian_{back.name.lower()}"


def arms(city: int | None) -> str:
    """Of a city, or else of the Mine."""
    return "kingdom/map/arms/" + ("mine" if city is None else CITY_ART[city % len(CITY_ART)])


def city_picture(city: int) -> str:
    return "kingdom/map/cities/" + CITY_ART[city % len(CITY_ART)]


def name_of(thing: Card | Animal | Memory | Colour) -> str:
    match thing:
        case Card():
            return worded(_CARDS[thing][0])
        case Animal():
            return worded(_ANIMALS[thing])
        case Memory():
            return worded(_MEMORIES[thing])
        case Colour():
            return worded(_COLOURS[thing])


def card_text(card: Card) -> str:
    return worded(_CARDS[card][1])


def card_timing(card: Card) -> str:
    if card in EVIL:
        return tr("Evil: strikes at once")
    if card in FOR_CHALLENGES:
        return tr("In a challenge")
    return tr("In any fight") if card in FOR_ANY_FIGHT else tr("While travelling")


def about_card(card: Card) -> str:
    return f"{name_of(card)} ({card_timing(card)})\n{card_text(card)}"


def about_animal(board: Box, animal: Animal) -> str:
    return tr("$animal: adds $strength in every fight", animal=name_of(animal), strength=board.animals[animal])


def memory_name(memory: Memory) -> str:
    return tr("Memory tile: $kind", kind=name_of(memory))


def about_memory(memory: Memory) -> str:
    scoring = tr("It scores 5 when placed, and 1 more for each Memory tile that it touches.")
    joker = [tr("A Palace can go on any field that has no Memory tile.")] if memory == Memory.PALACE else []
    return "\n".join([memory_name(memory), scoring, *joker])


def strengths(board: Box, back: Back) -> str:
    """Such as “8–12”: what a face-down tile may turn out to be."""
    hidden = [tile.strength for tile in board.tiles if tile.back == back]
    return f"{min(hidden)}–{max(hidden)}"


def tile_name(tile: Tile) -> str:
    return tr("Challenge $strength ($colour)", strength=tile.strength, colour=name_of(tile.colour))


def hidden_tile_name(board: Box, back: Back) -> str:
    if back == Back.GREEN:
        return tr("Hidden green Challenge ($range)", range=strengths(board, back))
    return tr("Hidden blue Challenge ($range)", range=strengths(board, back))


def stakes(view: View, seat: Seat, back: Back | None) -> str:
    """Of a Challenge, or else of a battle."""
    gain, loss = view.options.gain(seat, FIGHT_POINTS), view.options.loss(seat, PENALTY[back] if back else FIGHT_POINTS)
    return tr("Win $gain points, or lose $loss.", gain=gain, loss=loss)


def percent(chance: float) -> str:
    """Only what is certain reads as 0 or 100."""
    return tr("$number%", number=round(100 * chance if chance in (0, 1) else min(max(100 * chance, 1), 99)))


def points(amount: int) -> str:
    return trn("1 point", "$count points", amount)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def spinner_luck(board: Box) -> Luck:
    faces = ("/".join(str(segment.numbers[colour]) for colour in Colour) for segment in board.spinner)
    return Luck(tr("Spins"), dict(enumerate(faces, 1)))
