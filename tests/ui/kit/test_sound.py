import runpy
import sys
import wave
from array import array
from pathlib import Path
from typing import get_args

from lanternwood.ui.kit import sound, speech
from lanternwood.ui.model.settings import settings

SCRIPT = Path(__file__).parents[3] / "packaging" / "make_sounds.py"


def test_the_script_makes_every_sound_that_the_app_names():
    names = set(get_args(sound.Sound))
    assert set(runpy.run_path(str(SCRIPT))["sounds"]()) == names
    assert {file.stem for file in sound.SOUNDS.glob("*.wav")} == names


def test_every_sound_is_short_and_soft_and_ends_without_a_click():
    for file in sound.SOUNDS.glob("*.wav"):
        with wave.open(str(file)) as recording:
            levels = array("h", recording.readframes(recording.getnframes()))
            assert len(levels) < 2 * recording.getframerate()
        assert 3_000 < max(map(abs, levels)) < 16_000
        assert levels[-1] == 0


def test_without_the_audio_libraries_the_app_is_silent(monkeypatch, request):
    for module, loaded in {"PySide6.QtMultimedia": sound._effects, "PySide6.QtTextToSpeech": speech._voice}.items():
        monkeypatch.setitem(sys.modules, module, None)
        loaded.cache_clear()
        request.addfinalizer(loaded.cache_clear)
    settings.change(sound=True, read_aloud=True)
    sound.play("turn")
    speech.say("Roll the dice")
    assert not speech.has_voice()
