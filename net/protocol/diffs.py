"""The change from one plain view to the next.

A change is a map from the keys or indexes that differ to their own changes, a list whose one item is the new value,
or a new value that is neither map nor list. So `{}` changes nothing.
"""

from collections.abc import Sequence
from typing import Any

from lanternwood.net.protocol.codec import MalformedMessage

_LISTS = (tuple, list)


def diff(old: Any, new: Any) -> Any:
    if isinstance(new, dict):
        if isinstance(old, dict) and old.keys() == new.keys():
            return {key: diff(old[key], value) for key, value in new.items() if old[key] != value}
        return (new,)
    if isinstance(new, _LISTS):
        if isinstance(old, _LISTS) and len(old) == len(new):
            return {index: diff(old[index], value) for index, value in enumerate(new) if old[index] != value}
        return (new,)
    return new


def diff_each(olds: Sequence[Any], news: Sequence[dict[str, Any]]) -> tuple[Any, ...]:
    """`diff` for each pair. Where a field has the very values that it has in the first pair, so has its change."""
    if not all(isinstance(old, dict) and old.keys() == new.keys() for old, new in zip(olds, news, strict=True)):
        return tuple(map(diff, olds, news))
    first_old, first_new = olds[0], news[0]
    changes = [first := diff(first_old, first_new)]
    for old, new in zip(olds[1:], news[1:], strict=True):
        change = {}
        for key, value in new.items():
            if value is first_new[key] and old[key] is first_old[key]:
                if key in first:
                    change[key] = first[key]
            elif old[key] != value:
                change[key] = diff(old[key], value)
        changes.append(change)
    return tuple(changes)


def patch(old: Any, change: Any) -> Any:
    """The new value. It shares its unchanged parts with the old one, which stays as it was."""
    try:
        return _patch(old, change)
    except (LookupError, TypeError, ValueError) as error:
        raise MalformedMessage("a change does not fit the view") from error


def _patch(old: Any, change: Any) -> Any:
    if isinstance(change, _LISTS):
        (value,) = change
        return value
    if not isinstance(change, dict):
        return change
    new = dict(old) if isinstance(old, dict) else list(old)
    for key, inner in change.items():
        new[key] = _patch(old[key], inner)
    return new if isinstance(new, dict) else tuple(new)
