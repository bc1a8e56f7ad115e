import re
import shutil
import subprocess
import sys

import polib
import pytest
from django.conf import settings
from django.utils import translation

from freecell_site.i18n.checks import fault_in, plural_forms, problems
from freecell_site.i18n.compile import po_paths
from freecell_site.i18n.drafts import is_prose
from freecell_site.i18n.extract import source_messages
from freecell_site.i18n.po_files import PoFileError, read_po
from games.kinds import GAMES
from games.text import hints
from tests.servers import ROOT, running_site, site_env
from tests.stack.visitor import Visitor

CARD = r"%\((card|object)\)s"
OTHER_FORM = {"%(card)s": "%(object)s", "%(object)s": "%(card)s"}


@pytest.fixture(scope="module")
def ukrainian():
    return read_po(po_paths(settings.CATALOGUE_DIR)["uk"])


@pytest.fixture(scope="module")
def english():
    return source_messages(settings.BASE_DIR)


def keys(catalogue):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in catalogue}


def test_the_catalogue_has_the_strings_of_the_source_and_no_others(ukrainian, english):
    assert keys(ukrainian) == keys(english), "Run update_catalogues"


def test_a_hints_reason_and_no_other_text_may_name_its_card_in_either_form(english):
    """Only a reason is given both forms. Any other text would fail on the missing one."""

    def takes_the_other_form(entry):
        swapped = re.sub(CARD, lambda form: OTHER_FORM[form[0]], entry.msgid)
        return not fault_in(polib.POEntry(msgid=entry.msgid, msgstr=swapped, comment=entry.comment))

    with translation.override("en"):
        every = [hints._REASONS, *(game.reasons for game in GAMES.values())]
        reasons = {str(text) for own in every for text in own.values()}
    naming = [entry for entry in english if re.search(CARD, entry.msgid)]
    free = {entry.msgid for entry in naming if takes_the_other_form(entry)}
    assert free == {text for text in reasons if re.search(CARD, text)}


@pytest.mark.parametrize(
    ("start", "note"),
    [
        ("<b>The stock</b> holds the other %(stock)s cards, face", "%(stock)s is 24."),
        ("<b>The stock</b> holds the other %(stock)s cards, enough", "is 50; %(deals)s is 5."),
        ("The computer has played each such hand", "%(tries)s is 10 or 20 or 40;"),
    ],
)
def test_a_guides_note_gives_the_figures_that_its_nouns_must_agree_with(english, start, note):
    assert note in next(entry for entry in english if entry.msgid.startswith(start)).comment


def test_every_string_is_translated(ukrainian):
    assert problems(ukrainian) == []


def test_ukrainian_declares_the_four_plural_forms_that_django_does(ukrainian):
    assert plural_forms(ukrainian) == 4


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Level %(number)s", "Рівень %(номер)s", "placeholders"),
        ("Level %(number)s", "Рівень", "placeholders"),
        ("%(n)s%% of players", "%(n)s% гравців", "per cent"),
        ("that wins the game", "100% dobrze", "per cent"),
        ("Undo", " \u00a0", "only spaces"),
        ("Undo", "<script>alert(1)</script>", "tags"),
        ("Undo", "<img src=x onerror=alert(1)", "tags"),
        ('<a href="%(url)s">Go</a>', '<a href="javascript:%(url)s">Іти</a>', "tags"),
        ("<b>Go</b>", "<b onclick=alert(1)>Іти</b>", "tags"),
        ("<b>Go</b> on", "</b>Іти<b> далі", "closing tag"),
        ("the %(card)s went", "%(object)s пішла", "placeholders"),
        ("Close", '" onfocus="alert(1)', "quotation mark"),
    ],
)
def test_an_unsafe_translation_is_named(english, translation, fault):
    assert fault in fault_in(polib.POEntry(msgid=english, msgstr=translation))


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"flags": ["fuzzy"]}, "fuzzy"),
        ({"obsolete": True}, "no longer"),
        ({"msgstr": ""}, "not translated"),
    ],
)
def test_fuzzy_stale_and_missing_entries_are_problems(ukrainian, fields, problem):
    catalogue = polib.POFile()
    catalogue.metadata = ukrainian.metadata
    catalogue.append(polib.POEntry(**{"msgid": "Undo", "msgstr": "Скасувати"} | fields))
    (found,) = problems(catalogue)
    assert problem in found


def test_another_language_may_have_gaps_but_no_english_of_its_own(ukrainian):
    catalogue = polib.POFile()
    catalogue.metadata = ukrainian.metadata
    catalogue.append(polib.POEntry(msgid="Undo"))
    catalogue.append(polib.POEntry(msgid="Hintz", msgstr="Podpowiedź"))
    forms = dict(enumerate(["%(moves)s ruch", "%(moves)s ruchy", "", "%(moves)s ruchu"]))
    english = {"msgid": "%(moves)s move", "msgid_plural": "%(moves)s moves"}
    catalogue.append(polib.POEntry(**english, msgstr_plural=forms))
    changed, unfinished = problems(catalogue, part_of=ukrainian)
    assert "no such English text" in changed
    assert "msgstr[2] is empty" in unfinished


SMALL = """msgid ""
msgstr "Plural-Forms: nplurals=2; plural=n==1 ? 0 : 1;\\n"

msgid "Undo"
msgstr "Cofnąć"
"""


@pytest.mark.parametrize(
    ("right", "wrong", "advice"),
    [
        ('"Cofnąć"', '"Cofnąć', "Line 5"),
        ('"Cofnąć"', 'Cofnąć"', "Line 5"),
        ("Cofnąć", 'Cofnąć "ruch"', "Line 5"),
        ("Cofnąć", "Cofnąć\nruch", "Line 5"),
        ("0 : 1", "0 1", "Plural-Forms"),
        ("0 : 1", "0 : 2", "Plural-Forms"),
        ("0 : 1", "0 : 1/0", "Plural-Forms"),
        ("; plural=", " plural=", "Plural-Forms"),
    ],
)
def test_a_slip_in_a_text_editor_is_explained(tmp_path, right, wrong, advice):
    (tmp_path / "a.po").write_text(SMALL.replace(right, wrong))
    with pytest.raises(PoFileError, match=advice):
        read_po(tmp_path / "a.po")


def test_a_form_that_no_whole_number_takes_may_be_left_empty(tmp_path):
    """Django's rule for Polish has one for fractions."""
    plural = 'msgid "move"\nmsgid_plural "moves"\nmsgstr[0] "ruch"\nmsgstr[1] "%s"\nmsgstr[2] ""\n'
    for many, is_whole in [("ruchy", True), ("", False)]:
        (tmp_path / "a.po").write_text(f"{SMALL.replace('=2', '=3')}\n{plural % many}")
        assert read_po(tmp_path / "a.po").find("move").translated() == is_whole


def test_a_file_is_utf_8_with_or_without_the_marks_of_windows(tmp_path):
    po = tmp_path / "a.po"
    po.write_text(SMALL, encoding="utf-8-sig", newline="\r\n")
    assert read_po(po).find("Undo").msgstr == "Cofnąć"
    for encoding in ("cp1250", "utf-16"):
        po.write_text(SMALL, encoding=encoding)
        with pytest.raises(PoFileError, match="as UTF-8"):
            read_po(po)


def test_no_template_has_words_outside_the_catalogue():
    translated = r"{% (blocktranslate|block (?:away|body_class|width)).*?{% endblock\w* %}"
    code = r"<(script|style).*?</\2>|{%.*?%}|{{.*?}}|{#.*?#}|\[\[\w+]]"
    for path in (settings.BASE_DIR / "templates").rglob("*.html"):
        if "admin" not in path.parts[-4:]:
            left = re.sub(f"{translated}|{code}", "", path.read_text(), flags=re.DOTALL)
            labels = re.findall(r'(?:aria-label|title|alt|placeholder)="([^"]*)"', left)
            text = " ".join([re.sub("<[^>]*>", "", left), *labels])
            assert re.findall(r"[^\W\d]{2,}", text) == [], path


@pytest.mark.slow
def test_one_file_adds_a_draft_and_its_interface_makes_it_public(tmp_path):
    project = tmp_path / "project"
    bulk = shutil.ignore_patterns(".*", "tests", "node_modules")
    shutil.copytree(ROOT, project, ignore=bulk)
    manage = [sys.executable, project / "manage.py"]
    subprocess.run([*manage, "add_language", "pl"], env=site_env(tmp_path), check=True)
    polish = polib.pofile(project / "locale/pl/LC_MESSAGES/django.po")
    polish.find("New game").msgstr = "Nowa gra"
    polish.find("Undo").msgstr = "<script>alert(1)</script>"
    polish.save()
    check = [*manage, "check_catalogues"]
    checked = subprocess.run(check, env=site_env(tmp_path), capture_output=True, text=True)
    assert (checked.returncode, checked.stdout[:8]) == (1, "pl: 1 of")
    assert "“Undo”: its tags" in checked.stdout

    with running_site(tmp_path, manage) as site:
        visitor = Visitor(site)
        page = visitor.get("/pl/freecell/")
        labels = [page.text(f"[data-action={action}]") for action in ("new", "undo", "redo")]
        assert labels == ["Nowa gra", "Undo", "Redo"]
        for path in ("/uk/freecell/", "/sitemap.xml"):
            assert b"/pl/" not in visitor.get(path).response.content

    for entry in polish:
        if not is_prose(entry) and entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, entry.msgid_plural)
        elif not is_prose(entry):
            entry.msgstr = entry.msgid
    polish.save()
    with running_site(tmp_path, manage) as site:
        visitor = Visitor(site)
        assert visitor.get("/uk/freecell/").text("header a[hreflang=pl]") == "Polski"
        sitemap = visitor.get("/sitemap.xml").response.content.decode()
        assert re.findall(r"/pl/(\w+)/</loc>", sitemap)[:1] == ["games"]
        assert "/pl/freecell/rules/" not in sitemap
        assert b'content="noindex"' in visitor.get("/pl/freecell/rules/").response.content
