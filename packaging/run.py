"""Set Lanternwood up in .venv, then open it or test it. It needs nothing but Python 3.11 or later.

python packaging/run.py [ARGUMENT...]         the arguments go to lanternwood
python packaging/run.py test [ARGUMENT...]    the arguments go to pytest
"""

import ctypes
import importlib.util
import os
import runpy
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path
from typing import NoReturn

if sys.version_info < (3, 11):  # noqa: UP036 - an older Python is who this is for
    sys.exit(f"Lanternwood needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

import tomllib

ROOT = Path(__file__).resolve().parents[1]
PINS = Path(os.environ.get("LANTERNWOOD_PINS") or ROOT / "packaging" / "pins.txt").absolute()
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

WITHOUT_WINDOW = {"simulate", "host", "discover", "replay", "board", "--bot", "--watch", "--help", "-h", "--version"}
QT_NEEDS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
"""What Qt takes from a Linux system, and its Debian package. These bring the rest along."""
VOICE_NEEDS = {
    "libspeechd.so.2": "libspeechd2",
    "libpulse.so.0": "libpulse0",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}
VOICE = ["speech-dispatcher", "speech-dispatcher-espeak-ng"]


def main(words: list[str]) -> NoReturn:
    if words[:1] == ["test"]:
        set_up("test")
        os.chdir(ROOT)
        become(PYTHON, "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *words[1:])
    window = WITHOUT_WINDOW.isdisjoint(word.strip().lower().partition("=")[0] for word in words)
    set_up(window=window)
    if window and sys.platform == "linux":
        offer_a_voice()
    become(PYTHON, "-P", "-m", "lanternwood.app", *words)


def set_up(*extras: str, window: bool = True) -> None:
    """Bring .venv up to date, with these extras of pyproject.toml."""
    if sys.platform == "linux":
        lacking = [package for library, package in QT_NEEDS.items() if window and not loads(library)]
        if not importlib.util.find_spec("ensurepip"):  # Debian's Python comes without it
            lacking.append(f"python3.{sys.version_info.minor}-venv")
        if lacking and not install_for_system(lacking, "Lanternwood needs"):
            sys.exit("Install them, then run this command again.")
    make_venv()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [*project["dependencies"], *(need for extra in extras for need in project["optional-dependencies"][extra])]
    install(wanted)
    build_page_libraries()


def offer_a_voice() -> None:
    """Once, since the app plays on in silence without one."""
    lacking = [package for library, package in VOICE_NEEDS.items() if not loads(library)]
    if not (shutil.which("speech-dispatcher") and loads("libespeak-ng.so.1")):
        lacking += VOICE
    if lacking and not (stamp := VENV / "voice-offered.txt").exists():
        stamp.touch()
        install_for_system(lacking, "For sound and reading aloud, Lanternwood needs")


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install_for_system(packages: list[str], why: str) -> bool:
    """At a terminal, sudo and apt ask first. Unattended, only root installs anything."""
    say(f"{why} these system packages (by their names in Debian and Ubuntu): {' '.join(packages)}")
    root, attended = sys.platform != "win32" and os.geteuid() == 0, sys.stdin.isatty()
    if shutil.which("apt-get") and (root or (attended and shutil.which("sudo"))):
        apt = ["apt-get"] if root else ["sudo", "apt-get"]
        how = ["--no-install-recommends", *([] if attended else ["--yes"])]
        subprocess.call([*apt, "update"], stdout=sys.stderr)
        return subprocess.call([*apt, "install", *how, *packages], stdout=sys.stderr) == 0
    return False


def make_venv() -> None:
    """A .venv that another Python made, or that has moved, is made anew."""
    stamp, origin = VENV / "origin.txt", f"{ROOT}\n{sys.base_prefix}\n{sys.version}"
    if read(stamp) == origin:
        return
    if Path(sys.prefix).resolve() != VENV:
        say(f"Setting up {VENV}")
        venv.create(VENV, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    # Python finds lanternwood.core and the rest in the checkout itself, so there is no copy to go stale.
    package = Path(sysconfig.get_path("purelib", "venv", {"base": str(VENV)}), "lanternwood")
    package.mkdir(exist_ok=True)
    (package / "__init__.py").write_text(f"__path__ = [{str(ROOT)!a}]\n", encoding="ascii")
    stamp.write_text(origin, encoding="utf-8")


def install(wanted: list[str]) -> None:
    """Call pip only for what it has not yet installed under these very pins."""
    stamp, pins = VENV / "installed.txt", read(PINS)
    had = read(stamp)
    installed = had.removeprefix(pins).splitlines() if had.startswith(pins) else []
    if set(wanted) <= set(installed):
        return
    say("Installing Python packages. The first time, this takes a few minutes.")
    stamp.unlink(missing_ok=True)
    pip_install(*wanted)
    stamp.write_text(pins + "\n".join(sorted({*installed, *wanted})), encoding="utf-8")


def build_page_libraries() -> None:
    script = ROOT / "packaging" / "page_libraries.py"
    libraries = runpy.run_path(str(script))
    if libraries["is_built"]():
        return
    say("Building the page for phones.")
    with tempfile.TemporaryDirectory() as node:  # 200 MB that nothing else needs
        pip_install("--quiet", "--target", node, libraries["NODE"])
        if status := subprocess.call([PYTHON, "-P", script], env=os.environ | {"PYTHONPATH": node}):
            sys.exit(status)


def pip_install(*words: str) -> None:
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--constraint", str(PINS)]
    if subprocess.call([*pip, *words], stdout=sys.stderr):
        sys.exit("The packages could not be installed: pip gives its reason above.")


def become(program: Path, *words: str) -> NoReturn:
    """Hand the terminal, the signals and the exit status over to this program."""
    if sys.platform == "win32":  # its exec would give the prompt back at once
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([program, *words]))
    else:
        os.execv(program, [str(program), *words])


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8") if file.exists() else ""


def say(text: str) -> None:
    """On stderr, since stdout may be a command's JSON."""
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Stopped.")
