import re
import shutil
import subprocess
import sys

import polib
import pytest
from django.conf import settings

from freecell_site.i18n.checks import fault_in, plural_forms, problems
from freecell_site.i18n.compile import po_paths
from freecell_site.i18n.drafts import is_prose
from freecell_site.i18n.extract import source_messages
from freecell_site.i18n.po_files import PoFileError, read_po
from tests.servers import ROOT, running_site, site_env
from tests.stack.visitor import Visitor


@pytest.fixture(scope="module")
def ukrainian():
    return read_po(po_paths(settings.CATALOGUE_DIR)["uk"])


def keys(catalogue):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in catalogue}


def test_the_catalogue_has_the_strings_of_the_source_and_no_others(ukrainian):
    assert keys(ukrainian) == keys(source_messages(settings.BASE_DIR)), "Run update_catalogues"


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
