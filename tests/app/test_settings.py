import json
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from lanternwood.app.storage.settings import SettingsFile
from lanternwood.ui.model.settings import Settings

FIXTURES = Path(__file__).parent / "fixtures"


def load_settings(file, settings):
    return SettingsFile(file.parent, settings).load()


def loaded(file):
    settings = Settings()
    load_settings(file, settings)
    return settings


class Window:
    def __init__(self, folder):
        self.settings = Settings()
        self.file = SettingsFile(folder, self.settings)
        self.problem = self.file.load()

    def change(self, **values):
        self.settings.change(**values)
        return self.file.store()


def test_settings_come_back_as_they_were(tmp_path):
    chosen = {"text_size": "largest", "name": "Zoë 🦊", "options": {"game": {"magic": "off"}}}
    Window(tmp_path / "new folder").change(**chosen)
    assert loaded(tmp_path / "new folder" / "settings.json") == Settings(**chosen)


def test_each_window_writes_only_what_it_has_changed(tmp_path):
    (file := tmp_path / "settings.json").write_text('{"Later setting": [1], "opened_files": ["old"]}')
    first, second = Window(tmp_path), Window(tmp_path)
    first.change(sound=False, options={"forest": {"magic": "off"}}, opened_files=("a", "old"))
    second.change(volume=5, options={"kingdom": {"length": "short"}}, opened_files=("b", "old"))
    second.change(window="00")
    options = {"forest": {"magic": "off"}, "kingdom": {"length": "short"}}
    assert loaded(file) == Settings(sound=False, volume=5, options=options, opened_files=("b", "a", "old"), window="00")
    assert json.loads(file.read_bytes())["Later setting"] == [1]


def test_a_window_takes_over_anothers_changes_but_keeps_its_own_size(tmp_path):
    first, second = Window(tmp_path), Window(tmp_path)
    first.change(sound=False, full_screen=True, window="00")
    second.file.refresh()
    assert second.settings == Settings(sound=False)
    second.change(sound=True)
    assert loaded(second.file.path) == Settings(full_screen=True, window="00")


def test_racing_writers_leave_a_whole_file_with_every_change(tmp_path):
    script = """
import pathlib, sys
from lanternwood.app.storage.settings import SettingsFile
from lanternwood.ui.model.settings import Settings
settings = Settings()
file = SettingsFile(pathlib.Path(sys.argv[1]), settings)
file.load()
print(flush=True)
input()
for number in range(40):
    settings.options = settings.options | {f"{sys.argv[2]} {number}": {}}
    assert file.store() is None
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", script, tmp_path, name], **pipes) for name in "abc"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()
    assert [writer.returncode for writer in writers] == [0, 0, 0]
    assert len(loaded(tmp_path / "settings.json").options) == 120


def test_a_file_that_is_spoiled_while_a_window_is_open_is_kept_aside(tmp_path):
    window = Window(tmp_path)
    window.change(name="Mia")
    window.file.path.write_text('{"name": "Mia",}')
    assert "near line 1" in str(window.change(sound=False))
    assert (tmp_path / "settings-unreadable.json").read_text() == '{"name": "Mia",}'
    assert loaded(window.file.path) == Settings(name="Mia", sound=False)


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_the_settings_of_a_release_open_whole(release, tmp_path):
    file, settings = tmp_path / "settings.json", Settings()
    shutil.copy(FIXTURES / f"settings-{release}.json", file)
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
        assert (cause in message, str(aside) in message) == (True, True)
        assert (settings, aside.read_bytes()) == (Settings(), content)


def test_a_missing_or_empty_file_needs_no_message(tmp_path):
    assert load_settings(tmp_path / "settings.json", Settings()) is None
    (tmp_path / "settings.json").touch()
    assert load_settings(tmp_path / "settings.json", Settings()) is None


def test_what_cannot_be_written_is_logged_and_goes_with_the_next_change(tmp_path, caplog):
    (taken := tmp_path / "taken").touch()
    window = Window(taken)
    window.change(sound=False)
    assert "could not be kept" in caplog.text
    taken.unlink()
    window.change(volume=5)
    assert loaded(window.file.path) == Settings(sound=False, volume=5)
