"""What the packages hold and declare agrees with the code."""

import runpy
import tomllib
from pathlib import Path

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PySide6.QtGui import QImage

from lanternwood.app.storage.save_file import APPLICATION_ID
from lanternwood.app.storage.store import SUFFIX
from lanternwood.net.transport.mdns import SERVICE

ROOT = Path(__file__).parents[2]
BUNDLE = runpy.run_path(str(ROOT / "packaging" / "bundle.py"))


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(("builder", "prefix"), [(WheelBuilder, "lanternwood"), (SdistBuilder, "")])
def test_the_wheel_and_the_source_archive_hold_every_file_of_the_app(builder, prefix):
    files = (file for folder in ("app", "core", "net", "ui", "resources") for file in (ROOT / folder).rglob("*.*"))
    needed = {prefix / file.relative_to(ROOT) for file in files if file.suffix not in ("", ".pyc")}
    held = {Path(file.distribution_path) for file in builder(str(ROOT)).recurse_included_files()}
    assert len(needed) > 200
    assert needed - held == set()


@pytest.mark.parametrize("file", ["pins.txt", "pins-lowest.txt"])
@pytest.mark.parametrize(("system", "machine"), [("linux", "x86_64"), ("darwin", "x86_64"), ("darwin", "arm64")])
def test_every_dependency_is_pinned_within_its_range_and_without_an_address(file, system, machine):
    def for_there(lines):
        there = {"sys_platform": system, "platform_machine": machine}
        return [each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate(there)]

    project = tomllib.loads(text_of("pyproject.toml"))["project"]
    pins = for_there(line for line in text_of(f"packaging/{file}").splitlines() if not line.startswith("#"))
    pinned = {pin.name: str(pin.specifier).removeprefix("==") for pin in pins if not pin.url}
    for needs in (project["dependencies"], *project["optional-dependencies"].values()):
        for need in for_there(needs):
            assert pinned[canonicalize_name(need.name)] in need.specifier


def test_each_system_is_told_the_service_and_the_kind_of_file_that_the_app_uses():
    spec, mime = text_of("packaging/lanternwood.spec"), text_of("packaging/linux/mime.xml")
    assert f'"NSBonjourServices": ["{SERVICE.removesuffix(".local.")}"]' in spec
    assert f'"public.filename-extension": ["{SUFFIX[1:]}"]' in spec
    assert f'pattern="*{SUFFIX}"' in mime
    assert f'offset="68" value="{APPLICATION_ID.to_bytes(4).decode()}"' in mime
    assert f'"Software\\Classes\\{SUFFIX}"' in text_of("packaging/windows/lanternwood.nsi")


@pytest.mark.parametrize(
    ("place", "used"),
    [
        (r"PySide6\plugins\platforms\qwindows.dll", True),
        (r"PySide6\plugins\imageformats\qsvg.dll", True),
        (r"PySide6\plugins\texttospeech\qtexttospeech_sapi.dll", True),
        (r"PySide6\translations\qtbase_de.qm", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/lib/QtMultimedia.framework/Versions/A/QtMultimedia", True),
        ("lanternwood/resources/translations/de.qm", True),
        (r"PySide6\avcodec-61.dll", False),
        (r"PySide6\plugins\imageformats\qpdf.dll", False),
        ("PySide6/Qt/lib/QtQuick.framework/Versions/A/QtQuick", False),
        ("PySide6/Qt/lib/libavformat.61.dylib", False),
    ],
)
def test_the_bundle_keeps_only_the_used_parts_of_qt_on_windows_and_macos_too(place, used):
    assert BUNDLE["is_used"](place) is used


@pytest.mark.parametrize(("name", "side"), [("icon.ico", 256), ("icon.icns", 512)])
def test_the_icons_for_windows_and_macos_are_drawn(name, side, tmp_path, qapp):
    icon = QImage(BUNDLE["draw_icon"](tmp_path / name, side))
    assert (icon.width(), icon.pixelColor(side // 2, side // 2).alpha()) == (side, 255)
