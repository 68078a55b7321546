import json
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("game", "english", "german"),
    [("forest", "roll the dice!", "du darfst würfeln!"), ("kingdom", "where will you go?", "wohin gehst du?")],
)
def test_a_game_is_played_through_prompts_in_two_languages_at_once_without_qt(game, english, german):
    command = [sys.executable, "-m", "tests.ui.model.headless", game]
    played = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[3]))
    assert played["verified"] == [True, True]
    assert any(english in text for text in played["en"]) and any(german in text for text in played["de"])
    assert not set(played["en"]) & set(played["de"])
    assert [module for module in played["modules"] if module.startswith(("PySide6", "shiboken6", "qasync"))] == []
