import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SYSTEM_PYTHON = "/usr/bin/python3"
HAS_TOOLS = all(map(shutil.which, ("xvfb-run", "dbus-run-session"))) and any(
    Path("/usr/lib/python3/dist-packages").glob("pyatspi")
)


@pytest.mark.skipif(not HAS_TOOLS, reason="needs Debian's xvfb, xauth, dbus, at-spi2-core and python3-pyatspi")
def test_at_spi_reads_the_prompt_and_presses_a_choice_in_the_running_app():
    app = [sys.executable, "-c", "from lanternwood.app.cli import main; main([])"]
    reader = [SYSTEM_PYTHON, Path(__file__).with_name("reader.py"), *app]
    desktop = {"QT_QPA_PLATFORM": "xcb", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
    command = ["xvfb-run", "-a", "-s", "-screen 0 1280x800x24", "dbus-run-session", "--", *reader]
    run = subprocess.run(command, env=os.environ | desktop, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stderr
    tree = json.loads(next(line for line in run.stdout.splitlines() if line.startswith("[[")))
    assert any(role == "label" and ", walk" in name for role, name in tree)
    assert sum("button" in role and "Stop first at:" in name for role, name in tree) > 1
