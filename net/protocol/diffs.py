"""The change from one plain view to the next.

A change is a map from the keys or indexes that differ to their own changes, a list whose one item is the new value,
or a new value that is neither map nor list. So `{}` changes nothing.
"""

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
