"""PyInstaller's recipe for all three systems. make_package.py runs it, with the wheel unpacked beside its work."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, CONF["specpath"])
import bundle

from lanternwood.resources import VERSION

IDENTIFIER = "local.lanternwood.Lanternwood"
SAVE_TYPE = "local.lanternwood.save"

work = Path(CONF["workpath"]).parent
wheel = work / "wheel"
(wheel / "lanternwood" / "__init__.py").touch()  # or the one in .venv, which leads to the checkout, would win

found = Analysis(
    [wheel / "lanternwood" / "app" / "__main__.py"],
    pathex=[wheel],
    hiddenimports=[*bundle.own_modules(wheel), "_cffi_backend"],
    datas=[
        *bundle.own_data(wheel),
        *collect_data_files("fontpkg_atkinson_hyperlegible"),
        *collect_data_files("fontpkg_baloo_2"),
    ],
    # What the libraries import only for uses that the app does not make.
    excludes=["setuptools", "cffi", "pygments", "markdown_it", "tkinter", "readline", "curses", "pydoc", "unittest"],
)
if sys.platform == "linux":
    found.exclude_system_libraries(["libpython*"])  # the .deb declares them, and so gets their security updates

modules = [name.replace("\\", "/").partition("/")[0] for name, _, _ in (*found.pure, *found.binaries)]
notices = [(place, file, "DATA") for place, file in bundle.licences(modules)]
files = [entry for entry in (*found.binaries, *found.datas) if bundle.is_used(entry[0])]
for place, file, kind in files:
    if place.startswith("PySide6") and kind in ("BINARY", "EXTENSION"):
        lacking = [name for name, _ in get_imports(file) if not bundle.is_used(name)]
        if lacking:
            raise SystemExit(f"{place} links to {', '.join(lacking)}, which bundle.py leaves out.")
code = PYZ(found.pure)


def program(name, **how):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, **how)


if sys.platform == "win32":
    icon = bundle.draw_icon(work / "icon.ico", 256)
    programs = [program("Lanternwood", console=False, icon=icon), program("lanternwood-cli", icon=icon)]
else:
    programs = [program("lanternwood", console=sys.platform != "darwin")]
folder = COLLECT(*programs, files, notices, name="lanternwood")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Lanternwood.app",
        icon=bundle.draw_icon(work / "icon.icns", 512),
        bundle_identifier=IDENTIFIER,
        version=VERSION,
        info_plist={
            "CFBundleVersion": VERSION,
            "LSMinimumSystemVersion": "13.0",
            "CFBundleAllowMixedLocalizations": True,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSLocalNetworkUsageDescription": "Lanternwood finds and hosts board games on your own network.",
            "NSBonjourServices": ["_lanternwood._tcp"],
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Lanternwood saved game",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [SAVE_TYPE],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": SAVE_TYPE,
                    "UTTypeDescription": "Lanternwood saved game",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["lanternwood"]},
                }
            ],
        },
    )
