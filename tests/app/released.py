"""Release 1.0.0, installed beside today's build from the repository's own history."""

import io
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from tests.app.commands import need

COMMIT = "95cf882"


def extract_release(folder):
    git = ["git", "-C", Path(__file__).parents[2], "archive", COMMIT]
    archive = shutil.which("git") and subprocess.run(git, capture_output=True, check=False).stdout
    need(f"git, and commit {COMMIT} in this checkout", archive)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")


def install_release(folder):
    """Returns its command. It shares today's libraries."""
    extract_release(folder / "source")
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--no-index"]
    subprocess.run([*pip, "--target", folder / "site", folder / "source"], check=True, capture_output=True)
    (folder / "site" / "lanternwood" / "__init__.py").touch()  # or today's package would win over this namespace
    command = ["env", f"PYTHONPATH={folder / 'site'}", sys.executable, "-m", "lanternwood.app"]
    assert subprocess.check_output([*command, "--version"], text=True).strip() == "Lanternwood 1.0.0"
    return command
