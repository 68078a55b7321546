"""Check that every pinned package has a wheel for each system, so that nobody needs a compiler.

python packaging/check_wheels.py [PINS]    needs uv, which the extra "check" brings
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SYSTEMS = {
    "Windows": "x86_64-pc-windows-msvc",
    "Intel Mac": "x86_64-apple-darwin",
    "Arm Mac": "aarch64-apple-darwin",
    "Linux": "x86_64-manylinux_2_34",
}
OLDEST_MACOS = {"3.11": "13.0", "3.14": "13.0", "3.15": "14.0"}
"""By the version of Python."""
UNSUPPORTED = {("Intel Mac", "3.15")}
"""No release of zeroconf that the app can use has a wheel there."""


def complaint(pins: Path, platform: str, python: str) -> str:
    """Empty if the app and its tests can be installed there."""
    wanted = [str(ROOT / "pyproject.toml"), "--extra=test", f"--constraints={pins}", "--only-binary=:all:"]
    target = [f"--python-platform={platform}", f"--python-version={python}", "--no-python-downloads"]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS[python]}
    command = [sys.executable, "-m", "uv", "pip", "compile", *wanted, *target]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    return done.stderr if done.returncode else ""


def main(pins: Path) -> bool:
    failed = False
    for python in OLDEST_MACOS:
        for system, platform in SYSTEMS.items():
            if (system, python) in UNSUPPORTED:
                continue
            why = complaint(pins, platform, python)
            print(f"{system}, Python {python}: {why or 'wheels for all'}", flush=True)
            failed |= bool(why)
    return failed


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "packaging" / "pins.txt"))
