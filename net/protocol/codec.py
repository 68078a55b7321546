"""Typed values to plain data to msgpack, and back with every field checked."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import msgpack
import msgspec

from lanternwood.core.problems import Problem, phrase
from lanternwood.net.protocol import limits

MOST_VALUES = 1_000_000
"""In one message. A byte can become a map of 64 bytes, so a limit on bytes alone does not bound time or memory."""

_CONTAINERS = (tuple, dict)
_TOO_SHORT_TO_COUNT = 2048
_ARRAYS = frozenset((*range(0x90, 0xA0), 0xDC, 0xDD))
_MAPS = frozenset((*range(0x80, 0x90), 0xDE, 0xDF))
"""The bytes with which they begin."""
_OTHERS = bytes(set(range(256)) - _ARRAYS - _MAPS)


class MalformedMessage(Problem):
    def __init__(self, cause: object) -> None:
        super().__init__("malformed", phrase("That message makes no sense: $cause"), cause=str(cause)[:200])


def plain(value: object) -> Any:
    return msgspec.to_builtins(value, builtin_types=(bytes,))


def plain_each(structs: Sequence[Any]) -> tuple[dict[str, Any], ...]:
    """For structs that share most of their values, as one state's views do. Each value is converted only once."""
    fields = [
        {name: value for name, value in msgspec.structs.asdict(it).items() if value is not msgspec.UNSET}
        for it in structs
    ]
    converted = plain({id(value): value for each in fields for value in each.values()})
    return tuple([{name: converted[id(value)] for name, value in each.items()} for each in fields])


def typed(data: object, kind: Any) -> Any:
    try:
        return msgspec.convert((data,), _holder(kind), builtin_types=(bytes,)).held
    except (msgspec.ValidationError, RecursionError) as error:
        raise MalformedMessage(str(error).replace("$[0]", "$")) from error


def retyped(old: Any, data: Any, change: object) -> Any:
    """`typed` for a struct's data after a change. Only the fields that the change names are converted again."""
    if not (isinstance(change, dict) and isinstance(data, dict)):
        return typed(data, type(old))
    kinds = _field_kinds(old.__class__)
    return msgspec.structs.replace(old, **{name: typed(data[name], kinds[name]) for name in change if name in kinds})


@cache
def _field_kinds(struct: Any) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(struct)}


@cache
def _holder(kind: Any) -> Any:
    """msgspec studies a union anew on each call, but a struct only once."""
    return msgspec.defstruct("Holder", [("held", kind)], array_like=True)


def pack(value: object) -> bytes:
    data: bytes = msgpack.packb(plain(value))
    return data


def unpack(data: bytes, kind: Any) -> Any:
    try:
        if len(data) > _TOO_SHORT_TO_COUNT:
            _check_count(data)
        value = msgpack.unpackb(data, use_list=False, strict_map_key=False, max_ext_len=0)
    except (ValueError, TypeError, IndexError, msgpack.UnpackException) as error:
        raise MalformedMessage(str(error) or type(error).__name__) from error
    if len(data.translate(None, _OTHERS)) > limits.NESTING:  # each level needs a byte that begins it
        _check_nesting(value)
    return value if kind is Any else typed(value, kind)


def _check_count(data: bytes) -> None:
    """By the headers alone, before anything is built."""
    reader = msgpack.Unpacker(max_buffer_size=len(data))
    reader.feed(data)
    read, promised = 0, 1
    while read < promised <= MOST_VALUES:
        first = data[reader.tell()]
        if first in _ARRAYS:
            promised += reader.read_array_header()
        elif first in _MAPS:
            promised += 2 * reader.read_map_header()
        else:
            reader.skip()
        read += 1
    if promised > MOST_VALUES:
        raise MalformedMessage(f"more than {MOST_VALUES} values")


def _check_nesting(value: object) -> None:
    level = [value]
    for _ in range(limits.NESTING + 1):
        nested = [part.values() if type(part) is dict else part for part in level if isinstance(part, _CONTAINERS)]
        if not nested:
            return
        level = [inner for part in nested for inner in part]
    raise MalformedMessage(f"nested deeper than {limits.NESTING}")
