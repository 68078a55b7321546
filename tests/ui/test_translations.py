"""Every language has every text and both rulebooks, and what the app loads is what the translator wrote."""

import re
import runpy
from pathlib import Path
from string import Template
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QLineEdit

from lanternwood.ui import words
from lanternwood.ui.games import BOXES
from lanternwood.ui.rulebook import RULEBOOKS

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translations.py"))
LANGUAGES = sorted({"de", *words.languages()} - {"en"})


def catalogue(code):
    """What the .ts file holds, leaving out whatever is empty or unfinished."""
    messages = ElementTree.parse(words.TRANSLATIONS / f"{code}.ts").iter("message")
    pairs = ((message.findtext("source"), message.find("translation")) for message in messages)
    return {source: found.text for source, found in pairs if found.text and "type" not in found.attrib}


def sentences(markup):
    """The runs of text between tags, but for single words and pairs, which two languages may share."""
    runs = (run.split() for run in re.split(r"<[^>]+>", markup))
    return {" ".join(run) for run in runs if len(run) > 2}


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_text_is_translated(code):
    translated = catalogue(code)
    assert [f"{place}: {text}" for text, place in SCRIPT["marked_texts"]().items() if text not in translated] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_translation_keeps_every_detail(code):
    def details(text):
        return set(Template(text).get_identifiers())

    assert {source: text for source, text in catalogue(code).items() if details(source) != details(text)} == {}


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_translation_has_no_stray_dollar_sign(code):
    assert [text for text in catalogue(code).values() if not Template(text).is_valid()] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_compiled_file_is_up_to_date(code):
    translator = QTranslator()
    assert translator.load(str(words.TRANSLATIONS / f"{code}.qm"))
    assert {source: translator.translate(words.CONTEXT, source) for source in catalogue(code)} == catalogue(code)


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("game", BOXES)
def test_each_rulebook_is_translated_with_the_same_chapters_and_pictures(game, code):
    english, other = ((RULEBOOKS / f"{game}.{each}.html").read_text(encoding="utf-8") for each in ("en", code))
    skeleton = re.compile(r'<h2|src="[^"]+"|class="ruling"')
    assert skeleton.findall(other) == skeleton.findall(english)
    assert sentences(other) & sentences(english) == set()


def test_the_language_can_be_changed_and_changed_back():
    words.use_language("de")
    assert words.tr("Settings") == catalogue("de")["Settings"] != "Settings"
    words.use_language("en")
    assert words.tr("Settings") == "Settings"


def test_qts_own_menus_speak_the_language_too():
    words.use_language("de")
    field = QLineEdit()
    assert any("Kopieren" in action.text() for action in field.createStandardContextMenu().actions())
