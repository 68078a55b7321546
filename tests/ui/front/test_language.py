"""From a literal in the code, through Qt's tools, to the screen."""

import runpy
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale

from lanternwood.core.problems import Problem
from lanternwood.net.texts import clean_name
from lanternwood.ui import words
from tests.ui.front.windows import button, dialog, pick, press

SCRIPT = runpy.run_path(str(Path(__file__).parents[3] / "packaging" / "translations.py"))


@pytest.fixture(scope="module")
def catalogues(tmp_path_factory):
    """A French that shouts the English."""
    file = tmp_path_factory.mktemp("translations") / "fr.ts"
    SCRIPT["update"](file)
    tree = ElementTree.parse(file)
    for message in tree.iter("message"):
        message.find("translation").clear()
        message.find("translation").text = f"{message.findtext('source')} !"
    tree.write(file, encoding="utf-8")
    SCRIPT["run_qt"]("lrelease", file)
    return file.parent


@pytest.fixture(autouse=True)
def with_french(catalogues, monkeypatch):
    monkeypatch.setattr(words, "TRANSLATIONS", catalogues)


async def test_a_new_language_is_offered_and_takes_effect_at_once(machine):
    window = machine()
    await press(window, "Settings")
    await pick(dialog(window).controls["language"], "Français")
    await press(window, "Done !")
    assert button(window, "Join a table !")
    with pytest.raises(Problem) as refusal:
        clean_name("")
    assert words.explain(refusal.value) == "A name needs 1 to 32 characters. !"
    assert words.worded(text := "Guests press “Join a table” on their own computers, and type this code.") != text


@pytest.mark.parametrize(("wishes", "code"), [(["fi-FI", "fr-CA", "en"], "fr"), (["en-GB", "fr"], "en"), (["C"], "en")])
def test_it_follows_the_first_wish_of_the_system_that_it_can(monkeypatch, wishes, code):
    monkeypatch.setattr(QLocale, "uiLanguages", lambda _: wishes)
    words.use_language("system")
    assert words.language() == code
    assert words.tr("Done") == {"fr": "Done !", "en": "Done"}[code]
