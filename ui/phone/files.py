"""Every file that the web port serves, by its path."""

import gzip
import zlib
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache, partial
from pathlib import Path

import fontpkg_atkinson_hyperlegible as text_face
import msgspec

from lanternwood import resources
from lanternwood.net.transport.web import WebFile
from lanternwood.ui.games.registry import BOXES
from lanternwood.ui.model.pictures import Painting, paintings
from lanternwood.ui.phone.words import words_module

TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
}
RULEBOOK_HEAD = '<!doctype html><html lang="{}"><link rel="stylesheet" href="/phone/rulebook.css">'


class _Paintings(Mapping[str, Callable[[], WebFile]]):
    """Those that this process has just now. Only someone who was shown one can know its name."""

    def __getitem__(self, path: str) -> Callable[[], WebFile]:
        return partial(_painted, paintings[path.removeprefix("/art/").removesuffix(".svg")])

    def __iter__(self) -> Iterator[str]:
        return (f"/art/{name}.svg" for name in [*paintings])

    def __len__(self) -> int:
        return len(paintings)


def served_files() -> Mapping[str, Callable[[], WebFile]]:
    found = (file for name in ("phone", "art", "sounds", "rulebooks") for file in (resources.FOLDER / name).rglob("*"))
    files = {f"/{file.relative_to(resources.FOLDER).as_posix()}": file for file in found if file.suffix in TYPES}
    files |= {f"/fonts/{file.name}": file for file in (text_face.ROOT / "files").glob("*.ttf")}
    files["/"] = files.pop("/phone/index.html")
    served = {path: partial(_load, file) for path, file in files.items()}
    bundles = {f"/art/{game}.json": partial(_art, game) for game in BOXES}
    return ChainMap({**served, "/phone/words.js": _words, **bundles}, _Paintings())  # type: ignore[arg-type]


@lru_cache(maxsize=4)
def _painted(painting: Painting) -> WebFile:
    return _served(".svg", painting.svg)


@cache
def _load(file: Path) -> WebFile:
    head = RULEBOOK_HEAD.format(file.suffixes[0][1:]) if file.parent.name == "rulebooks" else ""
    return _served(file.suffix, head.encode() + file.read_bytes())


@cache
def _words() -> WebFile:
    return _served(".js", words_module())


@cache
def _art(game: str) -> WebFile:
    """Every picture that a page can show at this game, by name."""
    folder = resources.FOLDER / "art"
    files = [file for name in ("table", BOXES[game].race) for file in sorted((folder / name).rglob("*.svg"))]
    files += (folder / f"{name}.svg" for name in (BOXES[game].cover, *BOXES[game].borrowed))
    art = {file.relative_to(folder).with_suffix("").as_posix(): file.read_text(encoding="utf-8") for file in files}
    return _served(".json", msgspec.json.encode(art))


def _served(suffix: str, data: bytes) -> WebFile:
    return WebFile(TYPES[suffix], gzip.compress(data, 6, mtime=0), f'"{zlib.crc32(data):x}"')
