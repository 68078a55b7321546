import io
import sys

import pytest

from lanternwood.app.terminal import draw_qr_code


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_qr_code_brings_its_own_colours_so_that_no_theme_inverts_it(monkeypatch, encoding):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(sys, "stdout", terminal := io.TextIOWrapper(io.BytesIO(), encoding, write_through=True))
    draw_qr_code("http://192.168.1.20:47475/#secret")
    lines = terminal.buffer.getvalue().decode(encoding).splitlines()
    assert len(lines) > 12 and all(line.startswith(("\x1b[97;40m", "\x1b[97;107m")) for line in lines)
