"""What a translator is told after a slip in a text editor."""

from copy import deepcopy

import pytest
from django.core.management import CommandError, call_command

from freecell_site.i18n.compile import compile_translations, faults_in, po_paths
from freecell_site.i18n.po_files import read_po
from freecell_site.management.commands import add_language, check_catalogues

UKRAINIAN = """msgid ""
msgstr "Plural-Forms: nplurals=2; plural=n != 1;\\n"

#. Translators: A button.
#: table.html
msgid "Hint"
msgstr "Підказка"

#: table.html
msgid ""
"Level %(number)s"
msgstr "Рівень %(number)s"

#: table.html
msgid "%(n)s move"
msgid_plural "%(n)s moves"
msgstr[0] "%(n)s хід"
msgstr[1] "%(n)s ходів"
"""


@pytest.fixture
def slip(settings, tmp_path, monkeypatch):
    """The site has the texts of `UKRAINIAN`, and its file then changes."""
    settings.CATALOGUE_DIR = tmp_path / "locale"
    po = settings.CATALOGUE_DIR / "uk/LC_MESSAGES/django.po"
    po.parent.mkdir(parents=True)
    po.write_text(UKRAINIAN)
    english = read_po(po)
    for command in (add_language, check_catalogues):
        monkeypatch.setattr(command, "source_messages", lambda root: deepcopy(english))
    return lambda right, wrong: po.write_text(UKRAINIAN.replace(right, wrong))


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        (
            "s moves",
            "s turns",
            "Line 14, “%(n)s move”: the site’s plural is “%(n)s moves”; change only msgstr",
        ),
        (
            "nplurals=2",
            "nplurals=3",
            "The Plural-Forms line at the top says 3 forms, but no entry has them",
        ),
        ("Plural-Forms", "Plurals", "The header has no Plural-Forms line"),
        ('msgid "Hint"\nmsgstr "Підказка"', "", "“Hint” has no entry; run update_catalogues"),
        (
            "Рівень %(number)s",
            "Рівень",
            "Line 9, “Level %(number)s”: it lacks the English text’s placeholders: %(number)s",
        ),
        (
            "%(n)s ходів",
            "ходів",
            "Line 14, “%(n)s move”: it lacks the English text’s placeholders: %(n)s",
        ),
    ],
)
def test_it_is_named_once_with_the_line_of_its_entry(
    slip, settings, tmp_path, capsys, right, wrong, said
):
    slip(right, wrong)
    compile_translations(settings.CATALOGUE_DIR, tmp_path / "compiled")  # As every command does.
    with pytest.raises(CommandError, match="to correct: 1"):
        call_command("check_catalogues")
    printed = capsys.readouterr()
    assert (printed.out.splitlines()[1:], printed.err) == ([f"uk: {said}"], "")


def test_a_changed_msgid_is_named_beside_the_text_that_it_should_be(slip, capsys):
    slip('"Hint"', '"Hint!"')
    with pytest.raises(CommandError, match="to correct: 2"):
        call_command("check_catalogues")
    changed, missing = capsys.readouterr().out.splitlines()[1:]
    assert changed.startswith("uk: Line 4, “Hint!”: the site has no such English text")
    assert missing.startswith("uk: “Hint” has no entry")


def test_the_server_has_the_faults_to_print_at_its_start(slip, settings, tmp_path):
    slip("Рівень %(number)s", "Рівень")
    (fault,) = faults_in(compile_translations(settings.CATALOGUE_DIR, tmp_path / "compiled"))
    assert fault.startswith("uk: Line 9, “Level %(number)s” stays in English: it lacks")


def test_a_new_language_does_not_inherit_a_changed_msgid(slip, settings):
    slip('"Hint"', '"Hint!"')
    call_command("add_language", "pl")
    assert read_po(po_paths(settings.CATALOGUE_DIR)["pl"])[0].msgid == "Hint"
