import pytest

from freecell_site.i18n.calls import Message, messages_in
from freecell_site.i18n.extract import source_messages


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ('_("Undo")', [Message((None, "Undo"), "", "", 1)]),
        ('gettext_lazy(\n"Two "\n"lines",\n)', [Message((None, "Two lines"), "", "", 2)]),
        ('ngettext("move", "moves", len(log))', [Message((None, "move"), "moves", "", 1)]),
        ('pgettext("verb", "Deal")', [Message(("verb", "Deal"), "", "", 1)]),
        (
            '# Translators: A\n# verb.\n_("Deal"), _("Go")\n',
            [
                Message((None, "Deal"), "", "Translators: A verb.", 3),
                Message((None, "Go"), "", "", 3),
            ],
        ),
        ('# Not for them.\n_("Deal")', [Message((None, "Deal"), "", "", 2)]),
        ('gettext(name); _(f"{name}"); _("a" + name); _ = "Undo"', []),
    ],
)
def test_calls_with_plain_strings_are_found(code, found):
    assert list(messages_in(code)) == found


def test_an_installed_site_has_its_packages_beside_its_root(tmp_path):
    for package in ("freecell_site", "games"):
        (tmp_path / package).mkdir()
        (tmp_path / package / "__init__.py").write_text(f'NAME = _("{package}")')
    found = source_messages(tmp_path / "freecell_site")
    assert [entry.msgid for entry in found] == ["freecell_site", "games"]
