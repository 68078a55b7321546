import json
import shutil
from pathlib import Path

import msgspec
import pytest

from lanternwood.app.storage.settings import load_settings, store_settings
from lanternwood.ui.model.settings import Settings

FIXTURES = Path(__file__).parent / "fixtures"


def loaded(file):
    settings = Settings()
    load_settings(file, settings)
    return settings


def test_settings_come_back_as_they_were(tmp_path):
    chosen = Settings(text_size="largest", name="Zoë 🦊", options={"game": {"magic": "off"}})
    store_settings(tmp_path / "new folder" / "settings.json", chosen)
    assert loaded(tmp_path / "new folder" / "settings.json") == chosen


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_the_settings_of_a_release_open_whole(release, tmp_path):
    file, settings = Path(shutil.copy(FIXTURES / f"settings-{release}.json", tmp_path)), Settings()
    stored = json.loads(file.read_bytes())
    assert load_settings(file, settings) is None
    assert json.loads(msgspec.json.encode(settings)).items() >= stored.items()
    assert [name for name in stored if getattr(settings, name) == getattr(Settings(), name)] == []


def test_a_damaged_value_is_named_and_loses_nothing_else(tmp_path):
    file, text = tmp_path / "settings.json", '{"text_size": "vast", "sound": false, "name": "Mia", "later": 1}'
    file.write_text(text, "utf-8-sig")
    settings = Settings()
    assert "text_size" in str(load_settings(file, settings))
    assert (tmp_path / "settings-unreadable.json").read_text("utf-8-sig") == text
    assert load_settings(file, Settings()) is None
    assert settings == loaded(file) == Settings(sound=False, name="Mia")


def test_words_are_read_however_they_are_typed_but_names_stay(tmp_path):
    file, settings = tmp_path / "settings.json", Settings()
    file.write_text('{"animation": "Fast", "Bot pace": " SLOW", "sound": "False", "language": "DE", "name": "MiA"}')
    assert load_settings(file, settings) is None
    assert settings == Settings(animation="fast", bot_pace="slow", sound=False, language="de", name="MiA")


UNREADABLE = {
    "a trailing comma": (b'{\n"sound": false,}', "near line 2"),
    "UTF-16": ('{"sound": false}'.encode("utf-16"), "not UTF-8"),
    "UTF-16 without a mark": ('{"sound": false}'.encode("utf-16-le"), "near line 1"),
    "Latin-1": ('{"name": "Zoë"}'.encode("latin-1"), "not UTF-8"),
    "cut off": (b'{"sound": fal', "near line 1"),
    "a list": (b"[1]", "got `array`"),
    "deep": (b"[" * 99_999, "cannot be read"),
    "half a character": (b'{"name": "\\ud83e"}', "not understood"),
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_an_unreadable_file_gets_a_message_and_is_kept_aside(tmp_path, kind):
    file, settings, (content, cause) = tmp_path / "settings.json", Settings(), UNREADABLE[kind]
    for aside in (tmp_path / "settings-unreadable.json", tmp_path / "settings-unreadable (2).json"):
        file.write_bytes(content)
        message = str(load_settings(file, settings))
        store_settings(file, settings)
        assert (cause in message, str(aside) in message) == (True, True)
        assert (settings, aside.read_bytes()) == (Settings(), content)


def test_a_missing_or_empty_file_needs_no_message(tmp_path):
    assert load_settings(tmp_path / "settings.json", Settings()) is None
    (tmp_path / "settings.json").touch()
    assert load_settings(tmp_path / "settings.json", Settings()) is None


def test_a_folder_that_cannot_be_written_is_only_logged(tmp_path, caplog):
    (tmp_path / "taken").touch()
    store_settings(tmp_path / "taken" / "settings.json", Settings())
    assert "could not be kept" in caplog.text
