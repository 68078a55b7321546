"""The .deb: the bundle in /usr/lib, with the files of linux/ that make it a desktop app."""

import gzip
import shutil
import subprocess
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

LINUX = Path(__file__).parent / "linux"
MAINTAINER = "Lanternwood maintainers <nobody@lanternwood.invalid>"
PLACES = {
    "lanternwood.desktop": "usr/share/applications/lanternwood.desktop",
    "metainfo.xml": "usr/share/metainfo/local.lanternwood.Lanternwood.metainfo.xml",
    "mime.xml": "usr/share/mime/packages/lanternwood.xml",
    "lanternwood.1": "usr/share/man/man1/lanternwood.1.gz",
    "changelog": "usr/share/doc/lanternwood/changelog.gz",
    "copyright": "usr/share/doc/lanternwood/copyright",
    "lintian-overrides": "usr/share/lintian/overrides/lanternwood",
    "../../resources/art/app/icon.svg": "usr/share/icons/hicolor/scalable/apps/lanternwood.svg",
}
FOR_SOUND = ("Multimedia", "TextToSpeech", "texttospeech", "Network")
"""The app plays on without these parts of Qt, so their libraries are only recommended: see linux/control."""


def make_deb(bundle: Path, version: str, work: Path) -> Path:
    root, now = work / "debian" / "lanternwood", datetime.now(UTC)
    shutil.copytree(bundle, root / "usr/lib/lanternwood", symlinks=True)
    binaries = [file for file in files_in(root) if is_binary(file)]
    ask("strip", "--strip-unneeded", *(file for file in binaries if is_stripped_safely(file)))
    # Some builds of Python look for libraries in the folder that they were installed to.
    ask("patchelf", "--remove-rpath", *(f for f in binaries if "libpython" in f.name or "lib-dynload" in f.parts))
    facts = {
        "version": version,
        "maintainer": MAINTAINER,
        "day": now.date().isoformat(),
        "date": format_datetime(now),
        "architecture": ask("dpkg", "--print-architecture"),
    }
    for name, place in PLACES.items():
        write(root / place, filled(name, facts))
    link(root / "usr/bin/lanternwood", "../lib/lanternwood/lanternwood")
    link(root / "usr/share/doc/lanternwood/licences", "../../../lib/lanternwood/_internal/licences")
    write(root / "DEBIAN/md5sums", ask("md5sum", *(f.relative_to(root) for f in files_in(root)), cwd=root) + "\n")
    facts["size"] = str(sum(file.stat().st_size for file in files_in(root)) // 1024)
    facts["depends"] = system_libraries([f for f in binaries if not any(part in f.name for part in FOR_SOUND)], root)
    write(root / "DEBIAN/control", filled("control", facts))
    ask("chmod", "--recursive", "a-x,u=rwX,go=rX", root)
    (root / "usr/lib/lanternwood/lanternwood").chmod(0o755)
    deb = bundle.parent / f"lanternwood_{version}_{facts['architecture']}.deb"
    ask("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb)
    return deb


def system_libraries(binaries: list[Path], root: Path) -> str:
    """The packages that these link to. dpkg-shlibdeps wants the control file of a source package."""
    write(root.parent / "control", "Source: lanternwood\n\nPackage: lanternwood\nArchitecture: any\n")
    own = f"-l{root / 'usr/lib/lanternwood/_internal'}"
    found = ask("dpkg-shlibdeps", "-O", "--warnings=0", "--ignore-missing-info", own, *binaries, cwd=root.parents[1])
    return found.removeprefix("shlibs:Depends=")


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def is_binary(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"


def is_stripped_safely(file: Path) -> bool:
    """Qt comes stripped and then patched, which a second stripping can break. The program carries our code."""
    return file.name != "lanternwood" and not {"PySide6", "shiboken6"} & set(file.parts)


def filled(name: str, facts: dict[str, str]) -> str:
    return Template((LINUX / name).read_text(encoding="utf-8")).substitute(facts)


def write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(gzip.compress(text.encode(), mtime=0) if file.suffix == ".gz" else text.encode())


def link(file: Path, target: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.symlink_to(target)


def ask(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.check_output(command, cwd=cwd, encoding="utf-8").strip()
