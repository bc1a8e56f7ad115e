"""What the commands do for a translator as the English changes."""

import re
from copy import deepcopy

import pytest
from django.core.management import call_command

from freecell_site.i18n.checks import is_shown, problems
from freecell_site.i18n.compile import merged, po_paths
from freecell_site.i18n.extract import source_messages
from freecell_site.i18n.po_files import read_po
from freecell_site.management.commands import check_catalogues, update_catalogues
from tests.site.i18n.catalogues import catalogue, entry

FAQ = "templates/guides/spider/faq.html"


def test_a_translation_whose_english_has_gone_is_kept_and_can_come_back(
    install, settings, monkeypatch
):
    install(uk=catalogue(entry("Hint", "Підказка")), pl=catalogue(entry("Hint", "Podpowiedź")))

    def polish_after_update(english):
        strings = catalogue(entry(english))
        monkeypatch.setattr(update_catalogues, "source_messages", lambda root: strings)
        call_command("update_catalogues")
        polish = read_po(po_paths(settings.CATALOGUE_DIR)["pl"])
        assert problems(polish, part_of=strings) == []
        return [(one.msgid, one.msgstr, bool(one.obsolete)) for one in polish]

    assert polish_after_update("Tip") == [("Tip", "", False), ("Hint", "Podpowiedź", True)]
    assert polish_after_update("Hint") == [("Hint", "Podpowiedź", False)]


def test_a_text_that_becomes_a_plural_is_not_shown_until_it_is_reviewed():
    english = catalogue(entry("move", msgid_plural="moves"))
    polish = merged(catalogue(entry("move", "ruch")), deepcopy(english))
    assert (polish[0].msgstr_plural[0], is_shown(polish[0])) == ("ruch", False)
    assert problems(polish, part_of=english) == []
    assert "fuzzy" in problems(polish)[0]


@pytest.mark.parametrize(("options", "listed"), [([], 2), (["--all"], 3)])
def test_a_translator_sees_what_is_left_in_the_sites_order(
    install, capsys, monkeypatch, options, listed
):
    texts = entry("Undo", "Скасувати"), entry("Easy", "Легко"), entry("Why?", "Чому?", FAQ)
    install(
        uk=catalogue(*texts, entry("Hint", "Підказка")),
        pl=catalogue(entry("Why?"), entry("Easy"), entry("Hint", "Podpowiedź")),
    )
    monkeypatch.setattr(check_catalogues, "source_messages", lambda root: catalogue(entry("Hint")))
    monkeypatch.setattr(check_catalogues, "NEXT_TEXTS", 2)
    call_command("check_catalogues", "pl", *options)
    left = ["  Not in your file until update_catalogues is run, “Undo”", "  Line N, “Easy”"]
    assert re.sub(r"Line \d+", "Line N", capsys.readouterr().out).splitlines() == [
        "pl: 1 of 4 translated. It is a draft, seen only by its URL.",
        "Left to do: 3, with 2 in the interface. Next are:",
        *[*left, "  Line N, “Why?”"][:listed],
        "Every translation is in order.",
    ]


def test_a_text_has_the_comments_of_every_place_that_uses_it(tmp_path):
    sources = {
        "templates/a.html": '{# Translators: A verb. #}\n{% translate "Undo" %}',
        "games/b.py": '# Translators: Up to 10 letters.\n_("Undo")',
    }
    for name, source in sources.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(source)
    (found,) = source_messages(tmp_path)
    assert found.comment == "Translators: A verb.\nTranslators: Up to 10 letters."
    assert [path for path, _line in found.occurrences] == list(sources)


def test_the_table_comes_first_and_a_shared_note_is_with_each_text_of_its_block(tmp_path):
    sources = {
        "templates/guides/a.html": '{% translate "Guide" %}',
        "templates/404.html": '{% translate "Error" %}',
        "games/text/b.py": """A = [
    # Translators, on these: Ends a hint.
    _(
        "one"
    ),
    _("two"),
    # Translators: Short.
    _("three"),
    _("four"),
    # Translators, on these: Spoken.
    _("five"),
]
_("six")""",
    }
    for name, source in sources.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source)
    found = source_messages(tmp_path)
    assert [(one.msgid, one.comment.removeprefix("Translators: ")) for one in found] == [
        *(("one", "Ends a hint."), ("two", "Ends a hint."), ("three", "Short."), ("four", "")),
        *(("five", "Spoken."), ("six", ""), ("Error", ""), ("Guide", "")),
    ]


def test_a_templates_note_is_not_with_the_other_texts_of_its_line(tmp_path):
    (tmp_path / "templates").mkdir()
    source = '{# Translators: A noun. #}\n{% translate "Replay" %} {% translate "Profile" %}'
    (tmp_path / "templates/a.html").write_text(source)
    assert [one.comment for one in source_messages(tmp_path)] == ["Translators: A noun.", ""]
