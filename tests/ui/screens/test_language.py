"""From a literal in the code, through Babel, to the screen."""

import runpy
from pathlib import Path

import pytest
from babel.messages.pofile import write_po
from PySide6.QtCore import QLocale

from lanternwood.core.problems import Problem
from lanternwood.net.protocol.user_text import clean_name
from lanternwood.ui.kit.language import use_language
from lanternwood.ui.model import translation
from lanternwood.ui.screens.common.settings_dialog import language_name
from tests.ui.screens.windows import button, dialog, pick, press

SCRIPT = runpy.run_path(str(Path(__file__).parents[3] / "packaging" / "translations.py"))


@pytest.fixture(scope="module")
def catalogues(tmp_path_factory):
    """An Italian that shouts the English."""
    folder = tmp_path_factory.mktemp("translations") / "it"
    SCRIPT["update"](folder)
    for file in folder.rglob("*.po"):
        catalogue = SCRIPT["read"](file)
        for message in list(catalogue)[1:]:
            message.string = tuple(f"{text} !" for text in message.id) if message.pluralizable else f"{message.id} !"
        with file.open("wb") as stream:
            write_po(stream, catalogue)
    SCRIPT["update"](folder)
    return folder.parent


@pytest.fixture(autouse=True)
def with_italian(catalogues, monkeypatch):
    monkeypatch.setattr(translation, "TRANSLATIONS", catalogues)


async def test_a_new_language_is_offered_and_takes_effect_at_once(machine):
    window = machine()
    await press(window, "Settings")
    await pick(dialog(window).controls["language"], "Italiano")
    await press(window, "Done !")
    assert button(window, "Join a table !")
    with pytest.raises(Problem) as refusal:
        clean_name("")
    assert translation.explain(refusal.value) == "A name needs 1 to 32 characters. !"
    assert translation.worded(text := "Guests press “Join a table” on their own computers, and type this code.") != text


@pytest.mark.parametrize(("wishes", "code"), [(["fi-FI", "it-CH", "en"], "it"), (["en-GB", "it"], "en"), (["C"], "en")])
def test_it_follows_the_first_wish_of_the_system_that_it_can(monkeypatch, wishes, code):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: wishes)
    use_language("system")
    assert translation.language() == code
    assert translation.tr("Done") == {"it": "Done !", "en": "Done"}[code]


def test_each_language_is_listed_as_its_speakers_call_it():
    assert [language_name(code) for code in ("de", "en", "es", "fr")] == ["Deutsch", "English", "Español", "Français"]
