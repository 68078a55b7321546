import pytest

from lanternwood.app.settings import load_settings, store_settings
from lanternwood.ui.model.settings import Settings


def loaded(file):
    settings = Settings()
    load_settings(file, settings)
    return settings


def test_settings_come_back_as_they_were(tmp_path):
    chosen = Settings(text_size="largest", name="Zoë 🦊", options={"game": {"magic": "off"}})
    store_settings(tmp_path / "new folder" / "settings.json", chosen)
    assert loaded(tmp_path / "new folder" / "settings.json") == chosen


def test_a_damaged_value_loses_nothing_else(tmp_path):
    file = tmp_path / "settings.json"
    file.write_text('{"text_size": "vast", "sound": false, "players": 3, "name": "Mia", "later": 1}', "utf-8-sig")
    assert loaded(file) == Settings(sound=False, name="Mia")


@pytest.mark.parametrize(
    "content", [b"", b'{"sound": fal', b"[1]", b"\xff\xfe\0", b'{"name": "\xff"}', b"[" * 9999], ids=len
)
def test_an_unreadable_file_gives_the_defaults(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    assert loaded(tmp_path / "settings.json") == Settings()


def test_a_folder_that_cannot_be_written_is_only_logged(tmp_path, caplog):
    (tmp_path / "taken").touch()
    store_settings(tmp_path / "taken" / "settings.json", Settings())
    assert "could not be kept" in caplog.text
