"""Typed values to plain data to msgpack, and back with every field checked."""

from functools import cache
from typing import Any

import msgpack
import msgspec

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.protocol import limits


class MalformedMessage(Problem):
    def __init__(self, cause: object) -> None:
        super().__init__("malformed", phrase("That message makes no sense: $cause"), cause=str(cause)[:200])


def plain(value: object) -> Any:
    return msgspec.to_builtins(value, builtin_types=(bytes,))


def typed(data: object, kind: Any) -> Any:
    try:
        return msgspec.convert((data,), _holder(kind), builtin_types=(bytes,)).held
    except (msgspec.ValidationError, RecursionError) as error:
        raise MalformedMessage(str(error).replace("$[0]", "$")) from error


@cache
def _holder(kind: Any) -> Any:
    """msgspec studies a union anew on each call, but a struct only once."""
    return msgspec.defstruct("Holder", [("held", kind)], array_like=True)


def pack(value: object) -> bytes:
    data: bytes = msgpack.packb(plain(value))
    return data


def unpack(data: bytes, kind: Any) -> Any:
    try:
        value = msgpack.unpackb(data, use_list=False, strict_map_key=False)
    except (ValueError, TypeError, msgpack.UnpackException) as error:
        raise MalformedMessage(str(error) or type(error).__name__) from error
    _check_nesting(value)
    return typed(value, kind)


def _check_nesting(value: object) -> None:
    level = [value]
    for _ in range(limits.NESTING + 1):
        nested = [part.values() if type(part) is dict else part for part in level if isinstance(part, tuple | dict)]
        if not nested:
            return
        level = [inner for part in nested for inner in part]
    raise MalformedMessage(f"nested deeper than {limits.NESTING}")
