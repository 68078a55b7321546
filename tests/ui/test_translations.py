"""Every language has every text and both rulebooks, and what the app loads is what the translator wrote."""

import gettext
import re
import runpy
from functools import cache
from pathlib import Path
from string import Template

import pytest
from PySide6.QtWidgets import QLineEdit

from lanternwood.core.problems import fill
from lanternwood.ui.games.registry import BOXES
from lanternwood.ui.kit.language import use_language
from lanternwood.ui.model import translation
from lanternwood.ui.screens.common.rulebook import RULEBOOKS

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translations.py"))
templates = cache(SCRIPT["templates"])
LANGUAGES = sorted({"de", *translation.languages()} - {"en"})
COUNTS = (0, 1, 2, 1_000_000)
"""French puts 0 in the singular, and millions have a form of their own there and in Spanish."""


@cache
def catalogue(code, domain):
    return SCRIPT["read"](translation.TRANSLATIONS / code / "LC_MESSAGES" / f"{domain}.po")


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def messages(code):
    return [message for domain in templates() for message in list(catalogue(code, domain))[1:]]


def sentences(markup):
    """The runs of text between tags, but for single words and pairs, which two languages may share."""
    runs = (run.split() for run in re.split(r"<[^>]+>", markup))
    return {" ".join(run) for run in runs if len(run) > 2}


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_text_is_translated(code):
    wanted = {(each.context, each.id) for template in templates().values() for each in list(template)[1:]}
    done = {(each.context, each.id) for each in messages(code) if all(forms(each.string)) and not each.fuzzy}
    assert wanted == done


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_translation_keeps_every_detail_and_has_no_stray_dollar_sign(code):
    def details(text):
        assert all(Template(form).is_valid() for form in forms(text)), text
        return set(Template(forms(text)[-1]).get_identifiers())

    assert [each.id for each in messages(code) if details(each.id) != details(each.string)] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_app_says_what_the_translator_wrote(code):
    """It fails on a stale .mo, and on one text that two catalogues translate differently: give that a context."""

    def said(message):
        if message.pluralizable:
            return [translation.trn(*message.id, count) for count in COUNTS]
        return [translation.trc(message.context, message.id) if message.context else translation.tr(message.id)]

    def written(message):
        if message.pluralizable:
            return [fill(message.string[form_for(count)], {"count": count}) for count in COUNTS]
        return [fill(message.string, {})]

    form_for = gettext.c2py(catalogue(code, "app").plural_expr)
    with translation.reading_in(code):
        assert [each.id for each in messages(code) if said(each) != written(each)] == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_count_reads_like_another(code):
    """A singular that spells out its 1 is wrong in a language that uses it for 0 too."""
    counting = [each.id for each in messages(code) if each.pluralizable and "$count" in each.id[1]]
    with translation.reading_in(code):
        assert [text for text in counting if len({translation.trn(*text, n) for n in COUNTS}) < len(COUNTS)] == []


def test_french_has_zero_in_the_singular():
    with translation.reading_in("fr"):
        assert [translation.trn("1 point", "$count points", n) for n in range(3)] == ["0 point", "1 point", "2 points"]


def test_french_punctuation_never_begins_a_line():
    texts = [form for each in messages("fr") for form in forms(each.string)]
    texts += [re.sub(r"<[^>]+>", "", book.read_text(encoding="utf-8")) for book in RULEBOOKS.glob("*.fr.html")]
    assert [found for text in texts for found in re.findall(r".*(?:[ \n][!?:;»%]|«[ \n]).*", text)] == []


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("game", BOXES)
def test_each_rulebook_is_translated_with_the_same_chapters_and_pictures(game, code):
    english, other = ((RULEBOOKS / f"{game}.{each}.html").read_text(encoding="utf-8") for each in ("en", code))
    skeleton = re.compile(r'<h2|src="[^"]+"|class="ruling"')
    assert skeleton.findall(other) == skeleton.findall(english)
    assert sentences(other) & sentences(english) == set()


def test_the_language_can_be_changed_and_changed_back():
    use_language("de")
    assert translation.tr("Settings") == "Einstellungen"
    use_language("en")
    assert translation.tr("Settings") == "Settings"


@pytest.mark.parametrize(("code", "copy"), [("de", "Kopieren"), ("fr", "Copier")])
def test_qts_own_menus_speak_the_language_too(code, copy):
    use_language(code)
    field = QLineEdit()
    assert any(copy in action.text().replace("&", "") for action in field.createStandardContextMenu().actions())
