"""Every file that the web port serves, by its path."""

import gzip
import zlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import fontpkg_atkinson_hyperlegible as text_face

from lanternwood import resources
from lanternwood.net.transport.web import WebFile

TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
}
RULEBOOK_HEAD = '<!doctype html><html lang="{}"><link rel="stylesheet" href="/phone/rulebook.css">'


def served_files() -> dict[str, Callable[[], WebFile]]:
    found = (file for name in ("phone", "art", "sounds", "rulebooks") for file in (resources.FOLDER / name).rglob("*"))
    files = {f"/{file.relative_to(resources.FOLDER).as_posix()}": file for file in found if file.suffix in TYPES}
    files |= {f"/fonts/{file.name}": file for file in (text_face.ROOT / "files").glob("*.ttf")}
    files["/"] = files.pop("/phone/index.html")
    return {path: partial(_load, file) for path, file in files.items()}


@cache
def _load(file: Path) -> WebFile:
    data = file.read_bytes()
    if file.parent.name == "rulebooks":
        data = RULEBOOK_HEAD.format(file.suffixes[0][1:]).encode() + data
    return WebFile(TYPES[file.suffix], gzip.compress(data, 6, mtime=0), f'"{zlib.crc32(data):x}"')
