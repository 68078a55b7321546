"""What the games' checks share. A type says `int`, but a seat, a field or a tree is one of only a few."""

from collections.abc import Container, Mapping

from msgspec import Struct

AMOUNTS = range(-1_000_000, 1_000_000)
"""Scores and counts: wide enough for any game, and narrow enough to be drawn."""
MOST_ITEMS = 200


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


def check_numbers(value: object, bounds: Mapping[str, Container[int]], name: str = "") -> None:
    """Every number within a struct lies in the bounds that its field's name has, or else in `AMOUNTS`."""
    if type(value) is int:
        if value not in bounds.get(name, AMOUNTS):
            raise ValueError(f"{name} cannot be {value}")
    elif type(value) is tuple:
        if len(value) > MOST_ITEMS:
            raise ValueError(f"too many in {name}")
        for item in value:
            check_numbers(item, bounds, name)
    elif isinstance(value, Struct):
        for field in value.__struct_fields__:
            if (part := getattr(value, field)) is not None:
                check_numbers(part, bounds, field)
