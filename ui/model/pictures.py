"""Every picture's SVG, by name. "app/icon" names `resources/art/app/icon.svg`, and "painted/…" a `Painting`."""

import hashlib
from collections.abc import Callable
from functools import cached_property, partial
from weakref import WeakValueDictionary

from lanternwood import resources

PAINTED = "painted/"


class Painting:
    """A picture that code makes when it is first shown. Its name holds for as long as someone keeps it."""

    def __init__(self, name: str, paint: Callable[[], str]) -> None:
        self.name, self._paint = name, paint

    @cached_property
    def svg(self) -> bytes:
        return self._paint().encode()


paintings: WeakValueDictionary[str, Painting] = WeakValueDictionary()


def painting(subject: bytes, paint: Callable[[], str]) -> Painting:
    """The same subject always gives the same picture."""
    name = PAINTED + hashlib.sha256(subject).hexdigest()[:24]
    return paintings.setdefault(name, Painting(name, paint))


def loader(name: str) -> Callable[[], bytes]:
    """It keeps a painting alive, and can be called on another thread."""
    if name.startswith(PAINTED):
        return partial(getattr, paintings[name], "svg")
    return (resources.FOLDER / f"art/{name}.svg").read_bytes


def view_box(svg: bytes) -> tuple[float, ...]:
    """Read from the first tag, because parsing the whole of a large picture takes most of a frame."""
    return tuple(map(float, svg.partition(b'viewBox="')[2].partition(b'"')[0].split()))
