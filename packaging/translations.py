"""Bring the translations up to date with the code: python packaging/translations.py [NEW_LANGUAGE_CODE]

Each language has one gettext catalogue for the app and one for each game. This merges the code's sentences into every
.po file, and compiles the .mo file that the app loads.
"""

import ast
import sys
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]
TRANSLATIONS = ROOT / "resources" / "translations"
FOLDERS = ("app", "core", "net", "ui")
LITERALS = {"tr": 1, "phrase": 1, "trn": 2, "trc": 2}
"""The functions that mark a text, and how many of their first arguments are literals."""
UNDATED = datetime(2026, 1, 1, tzinfo=UTC)
"""A catalogue changes only when its texts do."""


def templates() -> dict[str, Catalog]:
    """By domain, every text to translate. Python's parser finds them: Babel's overlooks a call inside an f-string."""
    games = {folder.parent.name for folder in ROOT.glob("ui/games/*/game_ui.py")}
    found: dict[str, Catalog] = defaultdict(Catalog)
    for file in sorted(file for folder in FOLDERS for file in (ROOT / folder).rglob("*.py")):
        place = file.relative_to(ROOT)
        template = found[next((part for part in place.parts if part in games), "app")]
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and (name := ast.unparse(call.func)) in LITERALS:
                texts = [str(arg.value) for arg in call.args[: LITERALS[name]] if isinstance(arg, ast.Constant)]
                if len(texts) < LITERALS[name]:
                    raise SystemExit(f"{place}:{call.lineno}: only a literal can be translated")
                context = texts.pop(0) if name == "trc" else None
                text = tuple(texts) if name == "trn" else texts[0]
                template.add(text, locations=[(place.as_posix(), 0)], context=context).flags.clear()
    return found


def read(file: Path) -> Catalog:
    with file.open("rb") as stream:
        return read_po(stream)


def update(folder: Path) -> None:
    """`folder` is one language's. A text that has moved to another domain takes its translation along."""
    messages = folder / "LC_MESSAGES"
    messages.mkdir(parents=True, exist_ok=True)
    old = {file.stem: read(file) for file in sorted(messages.glob("*.po"))}
    for domain, template in templates().items():
        header, nobody = f"# Lanternwood's texts: {domain}", "none"
        catalogue = Catalog(
            folder.name, domain, header, "Lanternwood", "1", None, nobody, UNDATED, UNDATED, nobody, nobody, fuzzy=False
        )
        sources = [old.get(domain, Catalog()), *old.values()]
        for wanted in list(template)[1:]:  # the first is the header
            known = (each.get(wanted.id, wanted.context) for each in sources)
            same = next((each for each in known if each and each.id == wanted.id and any(each.string or ())), wanted)
            new = catalogue.add(wanted.id, same.string, wanted.locations, context=wanted.context)
            new.flags = same.flags & {"fuzzy"}
        with (messages / f"{domain}.po").open("wb") as stream:
            write_po(stream, catalogue, width=120, sort_output=True, include_lineno=False)
        with (messages / f"{domain}.mo").open("wb") as stream:
            write_mo(stream, catalogue)


if __name__ == "__main__":
    for language in {*TRANSLATIONS.iterdir(), *(TRANSLATIONS / code for code in sys.argv[1:])}:
        update(language)
