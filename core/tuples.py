"""Changed copies of the tuples that states and views are made of."""

from typing import TypeVar

T = TypeVar("T")


def put(things: tuple[T, ...], index: int, thing: T) -> tuple[T, ...]:
    changed = list(things)
    changed[index] = thing
    return tuple(changed)


def without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """The first such thing."""
    index = things.index(thing)
    return things[:index] + things[index + 1 :]
