"""Two entries for one text, as after a merge of two people's files."""

from copy import deepcopy

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command
from django.utils import translation

from freecell_site.i18n.compile import faults_in, po_paths
from freecell_site.i18n.po_files import MAX_PO_BYTES, PoFileError, read_po
from freecell_site.management.commands import check_catalogues, update_catalogues
from tests.site.i18n.catalogues import catalogue, entry

LIVE = 'msgid "Hint"\nmsgstr "live"\n'
OBSOLETE = '#~ msgid "Hint"\n#~ msgstr "old"\n'
RIVAL = 'msgid "Hint"\nmsgstr "rival"\n'
HARMLESS = [
    (LIVE, OBSOLETE),
    (OBSOLETE, LIVE),
    (LIVE, LIVE),
    ('msgid "Hint"\nmsgstr ""\n', LIVE),
]


class Written:
    """Saved as it stands, since polib would move obsolete entries to the end."""

    def __init__(self, *entries):
        self.text = "\n".join([str(catalogue()), *entries])

    def save(self, path):
        with open(path, "w") as file:  # noqa: PTH123
            file.write(self.text)


@pytest.fixture(params=["uk", "pl"])
def written(request, install, monkeypatch):
    english = catalogue(entry("Hint"))
    for command in (check_catalogues, update_catalogues):
        monkeypatch.setattr(command, "source_messages", lambda root: deepcopy(english))

    def written(*entries):
        install(**{"uk": Written(LIVE), request.param: Written(*entries)})
        return request.param, po_paths(settings.CATALOGUE_DIR)[request.param]

    return written


@pytest.mark.parametrize("entries", [*HARMLESS, (LIVE, RIVAL), (f"#, fuzzy\n{RIVAL}", LIVE)])
def test_the_site_shows_the_live_entry_and_the_double_is_reported(written, entries, capsys):
    locale, _ = written(*entries)
    with translation.override(locale):
        assert translation.gettext("Hint") == "live"
    with pytest.raises(CommandError, match="to correct: 1"):
        call_command("check_catalogues")
    (fault,) = faults_in(settings.LOCALE_PATHS[0])
    assert "it doubles the entry at line" in fault
    assert fault in capsys.readouterr().out


@pytest.mark.parametrize("entries", HARMLESS)
def test_an_update_keeps_the_live_entry_alone(written, entries):
    _, po = written(*entries)
    call_command("update_catalogues")
    assert (po.read_text().count('"Hint"'), read_po(po)[0].msgstr) == (1, "live")


def test_an_update_does_not_choose_between_two_live_translations(written):
    _, po = written(LIVE, RIVAL)
    before = po.read_text()
    first, second = (n for n, line in enumerate(before.split("\n"), 1) if "Hint" in line)
    with pytest.raises(CommandError, match=f"Line {second}, “Hint”: it doubles .* line {first},"):
        call_command("update_catalogues")
    assert po.read_text() == before


def test_a_huge_file_is_refused_unread(tmp_path):
    (po := tmp_path / "django.po").write_bytes(b"\n" * (MAX_PO_BYTES + 1))
    with pytest.raises(PoFileError, match="over the limit"):
        read_po(po)
