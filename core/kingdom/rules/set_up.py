"""Laying out a new game (K2 to K5)."""

from msgspec import UNSET

from lanternwood.core.chance import Chance
from lanternwood.core.game import Seat
from lanternwood.core.kingdom.components import DECK, EVIL, HAND, HEAD_STARTS, Animal, Back, Box, Field, Tile
from lanternwood.core.kingdom.position.position import Challenge, Options, Player
from lanternwood.core.kingdom.rules.state import State
from lanternwood.core.setup import Setup


def options_of(setup: Setup) -> Options:
    return Options(
        short=setup.options["length"] == "short",
        landscapes=setup.options["landscapes"] == "on",
        satchel=setup.options["satchel"] == "on",
        rising_danger=setup.options.get("danger") == "rising",
        cheap_animals=setup.options.get("animals") == "cheap",
        shielded=setup.seats_with("no_losses") or UNSET,
        rewarded=setup.seats_with("bonus_points") or UNSET,
    )


def first_animals(setup: Setup, board: Box) -> dict[Seat, Animal]:
    """K40."""
    strongest = sorted(board.animals, key=lambda animal: -board.animals[animal])
    return dict(zip(setup.seats_with("first_animal"), strongest, strict=False))


def head_starts(setup: Setup, first: Seat) -> list[int]:
    """K37, by seat."""
    if setup.options.get("head_start") != "on":
        return [0] * setup.seats
    return [HEAD_STARTS[(seat - first) % setup.seats] for seat in range(setup.seats)]


def deal_challenges(board: Box, chance: Chance) -> tuple[Tile | None, ...]:
    """K3."""
    piles = {back: list(chance.shuffled(tile for tile in board.tiles if tile.back == back)) for back in Back}
    backs = [back for back, count in board.tiles_per_city.items() for _ in range(count)]
    dealt: dict[Field, Tile] = {}
    for city in board.cities:
        for field, back in zip(chance.shuffled(city.fields), backs, strict=False):
            dealt[field] = piles[back].pop()
    return tuple(dealt.get(field) for field in board.fields)


def lay_out(setup: Setup, board: Box, chance: Chance) -> State:
    options = options_of(setup).on(board)
    memory_pile = chance.shuffled(board.memory_tiles(options.short))  # K2
    faces = deal_challenges(board, chance)

    country = [field for field in board.fields if board.city_of[field] is None and field != board.mine]
    temple, camp, corridor, *starts = chance.shuffled(country)  # K4, K5

    kind_cards = chance.shuffled(card for card in DECK if card not in EVIL)  # K5
    first = chance.below(setup.seats) if setup.first is None else setup.first
    animals = first_animals(setup, board)
    return State(
        options=options,
        players=tuple(
            Player(starts[seat], animal=animals.get(seat), head_start=points)
            for seat, points in enumerate(head_starts(setup, first))
        ),
        challenges=tuple(Challenge(tile.back) if tile else None for tile in faces),
        placed=(None,) * len(faces),
        temple=temple,
        camp=camp,
        corridor=corridor,
        memories_left=len(memory_pile),
        active=first,
        hands=tuple(kind_cards[HAND * seat : HAND * (seat + 1)] for seat in range(setup.seats)),
        draw_pile=chance.shuffled([*kind_cards[HAND * setup.seats :], *sorted(EVIL)]),
        memory_pile=memory_pile,
        faces=faces,
    )
