"""The archive, and the thinning of a folder of them."""

from datetime import timedelta

import pytest
from django.utils import timezone

from freecell_site.backups import archive
from freecell_site.backups.database import BackupError
from freecell_site.backups.folder import KEPT_DAYS, Reason, default_folder, delete_surplus, listed
from freecell_site.backups.making import key_file, site_database, write_archive
from tests.days import utc


@pytest.fixture
def make(tmp_path, monkeypatch):
    """Sets the clock to so many days from the start, and writes a backup if given a reason."""
    (dump := tmp_path / "dump").write_text("rows " * 20)

    def make(days, reason=None):
        now = utc("2026-03-02 09:00") + timedelta(days)
        monkeypatch.setattr(timezone, "now", lambda: now)
        return reason and write_archive({archive.DUMP: dump}, reason)

    return make


def kept():
    delete_surplus()
    return [backup.path for backup in listed()]


def test_no_cut_and_no_changed_byte_gives_other_contents(make, tmp_path):
    key_file().write_text("the key")
    whole, given = make(0, Reason.ASKED).read_bytes(), tmp_path / "given"
    cuts = [whole[:end] for end in range(len(whole))]
    changes = [cut + bytes([whole[len(cut)] ^ 6]) + whole[len(cut) + 1 :] for cut in cuts]
    for contents in cuts + changes:
        given.write_bytes(contents)
        (tmp_path / archive.KEY).write_text("")
        try:
            archive.unpack(given, tmp_path, site_database())
        except BackupError:
            continue
        assert len(contents) == len(whole)  # Such as a member's date.
        assert (tmp_path / archive.DUMP).read_text() == "rows " * 20
        assert (tmp_path / archive.KEY).read_text() == "the key"


def test_a_backup_that_fails_halfway_leaves_nothing(tmp_path):
    with pytest.raises(FileNotFoundError):
        write_archive({archive.DUMP: tmp_path / "missing"}, Reason.ASKED)
    assert list(default_folder().iterdir()) == []


def test_what_a_killed_backup_left_goes_at_the_next(make):
    first = make(0, Reason.ASKED)
    (default_folder() / f"{archive.PARTIAL}x").write_text("half")
    assert {first, make(1, Reason.ASKED)} == set(default_folder().iterdir())


def test_a_week_of_days_and_a_month_of_weeks_are_kept(make):
    for day in range(100):
        make(day, Reason.DAILY)
        delete_surplus()
        ages = [(timezone.now() - backup.made_at).days for backup in reversed(listed())]
        assert ages[:7] == list(range(min(day + 1, 7)))
        assert len(ages) <= 11
        assert min(day, 21) <= ages[-1] < KEPT_DAYS


@pytest.mark.parametrize("reason", Reason)
def test_nothing_outlasts_the_days_that_the_privacy_page_gives(make, visit, reason):
    old = make(0, reason)
    newer = make(KEPT_DAYS - 1, Reason.DAILY)
    assert kept() == [old, newer]
    make(KEPT_DAYS - 0.01)
    assert kept() == [newer]
    assert f"backups for up to {KEPT_DAYS} days" in visit("/en/privacy/").text()


def test_the_last_good_backup_stays_however_old(make):
    make(0, Reason.DAILY)
    good, spoilt = make(1, Reason.DAILY), make(300, Reason.DAILY)
    spoilt.write_bytes(spoilt.read_bytes()[:-30])
    damaged = make(300.1, Reason.DAMAGED)
    assert kept() == [good, spoilt, damaged]


def test_a_clock_that_has_gone_back_removes_nothing(make):
    made = [make(day, Reason.DAILY) for day in range(3)]
    wrong = make(-9000, Reason.DAILY)
    assert kept() == [wrong, *made]


def test_a_migration_that_fails_at_every_start_keeps_two_backups(make):
    tries = [make(minute / 1440, Reason.MIGRATION) for minute in range(9)]
    assert kept() == [tries[0], tries[-1]]


def test_the_owners_own_files_are_left_alone(make):
    own = make(0, Reason.ASKED).rename(default_folder() / "site-2026-keep.zip")
    make(1, Reason.ASKED)
    latest = make(100, Reason.DAILY)
    assert (kept(), own.exists()) == ([latest], True)
