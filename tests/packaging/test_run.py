"""packaging/run.py, on a little checkout of its own whose packages come from a folder."""

import os
import runpy
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

RUN = Path(__file__).parents[2] / "packaging" / "run.py"
APP = "import sys, acorn; print({word!r}, acorn.VERSION, *sys.argv[1:]); sys.exit(3)"
LIBRARIES = """
from pathlib import Path
NODE, BUILT = "acorn", Path(__file__).with_name("built")
is_built = BUILT.exists
if __name__ == "__main__":
    BUILT.touch(exist_ok=False)
"""


def add_acorn(folder, version):
    info = f"acorn-{version}.dist-info"
    with zipfile.ZipFile(folder / f"acorn-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("acorn.py", f"VERSION = {version}")
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: acorn\nVersion: {version}\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture
def checkout(tmp_path):
    checkout = tmp_path / "Zoë's games"
    for folder in ("packaging", "app"):
        (checkout / folder).mkdir(parents=True)
    shutil.copy(RUN, checkout / "packaging")
    write(checkout / "pyproject.toml", '[project]\ndependencies = ["acorn"]')
    write(checkout / "packaging" / "pins.txt", "acorn==1\n")
    write(checkout / "packaging" / "page_libraries.py", LIBRARIES)
    write(checkout / "app" / "__main__.py", APP.format(word="old"))
    for version in (1, 22):
        add_acorn(tmp_path, version)
    return checkout


def write(file, text):
    file.write_text(text, encoding="utf-8")


def run(checkout):
    """Its exit status, what the app printed, and what the set-up said."""
    offline = {"LANTERNWOOD_PINS": "", "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": checkout.parent.as_uri()}
    command = [sys.executable, checkout / "packaging" / "run.py", "simulate", "two words"]
    done = subprocess.run(command, env=os.environ | offline, capture_output=True, check=False)
    return done.returncode, done.stdout.decode().strip(), done.stderr.decode(errors="replace")


def test_it_installs_the_pins_once_and_never_runs_stale_code_or_packages(checkout):
    assert run(checkout)[:2] == (3, "old 1 simulate two words")
    assert (checkout / "packaging" / "built").exists()

    write(checkout / "app" / "__main__.py", APP.format(word="edited"))
    assert run(checkout) == (3, "edited 1 simulate two words", "")

    write(checkout / "packaging" / "pins.txt", "acorn==333\n")
    status, printed, said = run(checkout)
    assert (status, printed, "could not be installed" in said) == (1, "", True)

    write(checkout / "packaging" / "pins.txt", "acorn==22\n")
    assert run(checkout)[1] == "edited 22 simulate two words"

    copy = shutil.copytree(checkout, checkout.parent / "copy", symlinks=True)
    write(copy / "app" / "__main__.py", APP.format(word="the copy's"))
    assert run(copy)[1] == "the copy's 22 simulate two words"


def test_a_missing_voice_is_offered_once_and_never_stops_the_app(tmp_path):
    offer, asked = runpy.run_path(str(RUN))["offer_a_voice"], []
    offer.__globals__.update(
        VENV=tmp_path, loads=lambda _: False, install_for_system=lambda them, _: asked.append(them)
    )
    offer()
    offer()
    assert len(asked) == 1 and {"speech-dispatcher-espeak-ng", "libspeechd2"} <= set(asked[0])
