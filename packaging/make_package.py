"""Build the wheel, the source archive, the bundle and this system's installer into dist/.

python packaging/make_package.py
"""

import os
import platform
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from debian import make_deb
from run import PYTHON, ROOT, set_up

VERSION: str = runpy.run_path(str(ROOT / "resources" / "__init__.py"))["VERSION"]
DIST = ROOT / "dist"
WORK = ROOT / "build" / "package"


def call(*command: str | Path) -> None:
    subprocess.run(command, check=True, cwd=ROOT)


def make_bundle() -> None:
    """From the wheel, which is built from the source archive: so all three hold the same files."""
    shutil.rmtree(WORK, ignore_errors=True)
    call(PYTHON, "-m", "build", "--no-isolation", "--outdir", DIST)
    shutil.unpack_archive(DIST / f"lanternwood-{VERSION}-py3-none-any.whl", WORK / "wheel", "zip")
    spec = ROOT / "packaging" / "lanternwood.spec"
    call(PYTHON, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "--workpath", WORK, "--distpath", DIST, spec)


def make_windows_installer(bundle: Path = DIST / "lanternwood", version: str = VERSION) -> Path:
    """NSIS's own installer does not put it on the PATH."""
    installer = DIST / f"Lanternwood-{version}-setup.exe"
    compiler = shutil.which("makensis") or Path(os.environ["PROGRAMFILES(X86)"], "NSIS", "makensis.exe")
    values = {"VERSION": version, "BUNDLE": bundle, "ICON": WORK / "icon.ico", "INSTALLER": installer}
    defines = (f"-D{name}={value}" for name, value in values.items())
    call(compiler, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, ROOT / "packaging" / "windows" / "lanternwood.nsi")
    return installer


def make_disk_image() -> Path:
    app, folder, image = DIST / "Lanternwood.app", WORK / "image", f"Lanternwood-{VERSION}-{platform.machine()}.dmg"
    call("codesign", "--verify", "--deep", "--strict", app)  # PyInstaller signs ad hoc, but only warns if it cannot
    call("ditto", app, folder / app.name)
    (folder / "Applications").symlink_to("/Applications")
    call("hdiutil", "create", "-ov", "-format", "ULMO", "-volname", "Lanternwood", "-srcfolder", folder, DIST / image)
    return DIST / image


def main() -> None:
    set_up("build")
    make_bundle()
    if sys.platform == "win32":
        installer = make_windows_installer()
    elif sys.platform == "darwin":
        installer = make_disk_image()
    else:
        installer = make_deb(DIST / "lanternwood", VERSION, WORK)
    print(f"{installer}: {installer.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
