"""Bring the translations up to date with the code: python packaging/translations.py [NEW_LANGUAGE_CODE]

Qt's lupdate merges every `tr(` and `phrase(` literal into each resources/translations/<code>.ts, which Qt Linguist
edits, and lrelease compiles the <code>.qm that the app loads.
"""

import ast
import json
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
TRANSLATIONS = ROOT / "resources" / "translations"
FOLDERS = ("app", "core", "net", "ui")
CONTEXT = "Lanternwood"


def marked_texts() -> dict[str, str]:
    """Every text to translate, and the first file that uses it.

    Python's own parser finds them, because lupdate's overlooks a call inside an f-string.
    """
    texts: dict[str, str] = {}
    for file in sorted(file for folder in FOLDERS for file in (ROOT / folder).rglob("*.py")):
        place = file.relative_to(ROOT).as_posix()
        nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        calls = [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) in ("tr", "phrase")]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            match call.args:
                case [ast.Constant(str(text))]:
                    texts.setdefault(text, place)
                case _:
                    raise SystemExit(f"{place}:{call.lineno}: only a literal can be translated")
    return texts


def run_qt(tool: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sysconfig.get_path("scripts")) / f"pyside6-{tool}", *arguments], check=True)


def update(catalogue: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder) / "texts.cpp"
        lines = (
            f'//: {place}\nQT_TRANSLATE_NOOP("{CONTEXT}", {json.dumps(text, ensure_ascii=False)});\n'
            for text, place in marked_texts().items()
        )
        listing.write_text("".join(lines), encoding="utf-8")
        options = "-no-obsolete", "-locations", "none", "-source-language", "en", "-target-language", catalogue.stem
        run_qt("lupdate", listing, *options, "-ts", catalogue)
    run_qt("lrelease", "-nounfinished", catalogue, "-qm", catalogue.with_suffix(".qm"))


if __name__ == "__main__":
    for catalogue in {*TRANSLATIONS.glob("*.ts"), *(TRANSLATIONS / f"{code}.ts" for code in sys.argv[1:])}:
        update(catalogue)
