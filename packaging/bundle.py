"""What goes into the bundle, for lanternwood.spec: our own files, the used parts of Qt, an icon and the licences."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

HERE = Path(__file__).parent

_UNUSED = re.compile(
    r"""
    qt6?(qml|quick|pdf|virtualkeyboard|opengl|eglfs|wlshell|multimediawidgets) | opengl32sw
    # QSoundEffect plays WAV files without a media back end.
    | ffmpeg | (^|/|lib)(avcodec|avformat|avutil|swresample|swscale)\b
    | plugins/(egldeviceintegrations|generic|networkinformation|tls|wayland-graphics|xcbglintegrations)
    | plugins/imageformats/(?!(lib)?qsvg)
    | plugins/platforms/(lib)?q(eglfs|linuxfb|minimal|vkkhrdisplay|vnc|direct2d)
    | plugins/wayland-shell-integration/(?!libxdg)
    | qgtk3 | texttospeech_mock
    | translations/qt(?!base_)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NOTICE = re.compile(r"\.dist-info/(licenses/|licen[cs]e|copying|notice|sboms/(?!pyside6-tools).*json$)", re.IGNORECASE)


def is_used(place: str) -> bool:
    """PyInstaller takes every plugin that a Qt module could load, and all that those link to."""
    return not _UNUSED.search(place.replace("\\", "/"))


def own_modules(wheel: Path) -> list[str]:
    """All of them, since the commands are imported by name."""
    names = (".".join(file.relative_to(wheel).with_suffix("").parts) for file in wheel.glob("lanternwood/**/*.py"))
    return sorted(name.removesuffix(".__init__") for name in names if not name.endswith("__main__"))


def own_data(wheel: Path) -> list[tuple[str, str]]:
    files = (file for file in wheel.glob("lanternwood/resources/**/*") if file.is_file())
    kept = (file for file in files if file.suffix not in (".py", ".pyc", ".typed", ".po"))
    return [(str(file), str(file.parent.relative_to(wheel))) for file in kept]


def draw_icon(file: Path, side: int) -> str:
    reader = QImageReader(str(HERE.parent / "resources" / "art" / "app" / "icon.svg"))
    reader.setScaledSize(QSize(side, side))
    if not reader.read().save(str(file)):
        raise SystemExit(f"The icon could not be drawn into {file}.")
    return str(file)


def licences(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each notice's place and file: for Python, PyInstaller's loader and the packages behind these modules."""
    for file in sorted((HERE / "licences").iterdir()):
        yield f"licences/{file.name}", str(file)
    home = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    python = min(home.glob("LICENSE*.txt"), default=None)  # conda calls it LICENSE_PYTHON.txt
    if python is None:  # PyInstaller would only warn
        raise SystemExit(f"Python's licence is not in {home}, so it cannot be bundled.")
    yield f"licences/Python-{sys.version.split()[0]}/LICENSE.txt", str(python)
    owners = metadata.packages_distributions()
    tops = {module.partition(".")[0] for module in modules} - {"lanternwood"}
    for name in sorted({"pyinstaller", *(owner for top in tops for owner in owners.get(top, ()))}):
        package = metadata.distribution(name)
        notices = [path for path in package.files or () if _NOTICE.search(path.as_posix())]
        if not notices:
            raise SystemExit(f"{name} comes with no licence, so it cannot be bundled.")
        for path in notices:
            yield f"licences/{package.name}-{package.version}/{'-'.join(path.parts[1:])}", str(path.locate())
