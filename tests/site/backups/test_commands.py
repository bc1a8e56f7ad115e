"""`backup`, `restore` and the automatic backups, on the tests' own database."""

import io
import json
import stat
import subprocess
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from accounts.models import User
from freecell_site.backups.automatic import back_up_if_due
from freecell_site.backups.database import BackupError
from freecell_site.backups.folder import Reason, default_folder, listed
from freecell_site.backups.making import key_file
from freecell_site.backups.postgresql import PostgreSQL
from tests.markup import Page
from tests.staff import owners_browser

pytestmark = pytest.mark.django_db(transaction=True)


def run(*arguments):
    call_command(*map(str, arguments), stdout=(output := io.StringIO()))
    return output.getvalue()


def back_up(*folder):
    return Path(run("backup", *folder).splitlines()[-1])


def add(name):
    User.objects.create_user(f"{name}@example.com")


def names():
    return sorted(user.email.partition("@")[0] for user in User.objects.all())


def rewritten(path, **members):
    with ZipFile(path) as old:
        contents = {name: old.read(name) for name in old.namelist()} | members
    with ZipFile(path, "w") as new:
        for name, text in contents.items():
            new.writestr(name, text)


def test_a_generated_key_that_was_copied_into_a_setting_stays_out(settings):
    settings.SECRET_KEY_FALLBACKS = ["the key before"]
    for key in (settings.SECRET_KEY, "the key before"):
        key_file().write_text(key)
        with ZipFile(back_up()) as backup:
            assert backup.namelist() == ["backup.json", "database"]


def test_a_restore_can_itself_be_undone(tmp_path):
    add("ann")
    key_file().write_text("the first key")
    with transaction.atomic():  # A writer neither holds it up nor shows in it.
        add("bob")
        first = back_up(tmp_path / "new folder")
    key_file().write_text("the second key")
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE later (user_id bigint REFERENCES accounts_user (id))")

    told = run("restore", first, "--no-input")
    assert (names(), key_file().read_text()) == (["ann"], "the first key")
    assert "later" not in connection.introspection.table_names()
    (replaced,) = listed()
    assert str(replaced.path) in told
    for private in (first, first.parent, replaced.path, key_file()):
        assert stat.S_IMODE(private.stat().st_mode) & 0o077 == 0

    run("restore", replaced.path, "--no-input")
    with connection.cursor() as cursor:
        cursor.execute("DROP TABLE later")
    add("cy")
    assert (names(), key_file().read_text()) == (["ann", "bob", "cy"], "the second key")


@pytest.mark.skipif(connection.vendor == "sqlite", reason="test_disasters.py damages SQLite")
def test_a_postgresql_that_cannot_be_dumped_is_set_aside_whole_for_a_time(tmp_path, monkeypatch):
    add("ann")
    path = back_up(tmp_path)
    add("bob")
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE spoilt (n int)")
        where = "SELECT current_setting('data_directory'), pg_relation_filepath('spoilt')"
        Path(*cursor.execute(where).fetchone()).write_bytes(b"x" * 8192)
    connection.close()
    with pytest.raises(CommandError, match="damaged"):
        back_up()
    schema, now = run("restore", path, "--no-input").splitlines()[0].split()[-1], timezone.now()
    assert (names(), back_up().exists()) == (["ann"], True)
    with connection.cursor() as cursor:
        monkeypatch.setattr(timezone, "now", lambda: now + timedelta(28))
        back_up_if_due()
        assert cursor.execute(f"SELECT count(*) FROM {schema}.accounts_user").fetchone() == (2,)
        monkeypatch.setattr(timezone, "now", lambda: now + timedelta(30))
        back_up_if_due()
        assert cursor.execute("SELECT to_regnamespace(%s)", [schema]).fetchone() == (None,)
    assert names() == ["ann"]


def test_a_file_that_will_not_do_is_named_and_changes_nothing(tmp_path, data_dir):
    key_file().write_text("the backup's key")
    whole = back_up(tmp_path).read_bytes()
    recorder = MigrationRecorder(connection)
    recorder.record_applied("games", "9999_later")
    later = back_up(tmp_path)
    recorder.record_unapplied("games", "9999_later")
    key_file().write_text("the site's key")
    add("ann")

    def refusal(path):
        with pytest.raises(CommandError, match="was not restored") as raised:
            run("restore", path, "--no-input")
        assert (names(), key_file().read_text(), listed()) == (["ann"], "the site's key", [])
        assert not (data_dir / "backup-work").exists()
        return str(raised.value)

    def refusal_of(contents, **members):
        (given := tmp_path / "given").write_bytes(contents)
        if members:
            rewritten(given, **members)
        return refusal(given)

    with ZipFile(io.BytesIO(whole)) as archive:
        label, dump = json.loads(archive.read("backup.json")), archive.read("database")
    with ZipFile(other := io.BytesIO(), "w") as archive:
        archive.writestr("backup.json", '{"notes": []}')

    assert "later release" in refusal(later)
    assert "No such file" in refusal(tmp_path / "missing")
    assert "directory" in refusal(tmp_path)
    assert "cut off" in refusal_of(whole[: len(whole) // 2])
    for foreign in (b"", b"Dear diary", dump, other.getvalue()):
        assert "not a backup of this site" in refusal_of(foreign)
    assert "later release" in refusal_of(
        whole, **{"backup.json": json.dumps(label | {"format": 2})}
    )
    moved = json.dumps(label | {"database": "Another"})
    assert "backup of Another" in refusal_of(whole, **{"backup.json": moved})
    refusal_of(whole, database=dump[: len(dump) * 99 // 100])


def test_it_asks_first_and_reads_standard_input(monkeypatch):
    path = back_up()
    add("ann")
    for answer in ("no\n", ""):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        with pytest.raises(CommandError, match="not yes"):
            run("restore", path)
        assert names() == ["ann"]
    monkeypatch.setattr("sys.stdin", io.StringIO(" Yes\n"))
    run("restore", path)
    assert names() == []
    monkeypatch.setattr(
        "sys.stdin", SimpleNamespace(buffer=io.BytesIO(listed()[-1].path.read_bytes()))
    )
    run("restore", "-", "--no-input")
    assert names() == ["ann"]


def test_nothing_is_restored_or_migrated_unless_the_present_can_be_backed_up(tmp_path):
    path = back_up(tmp_path)
    add("ann")
    default_folder().touch()
    with pytest.raises(CommandError, match="could not be backed up first"):
        run("restore", path, "--no-input")
    with pytest.raises(CommandError, match="Nothing was migrated"):
        run("migrate", "sessions", "zero")
    assert names() == ["ann"]
    assert "django_session" in connection.introspection.table_names()


def test_a_plain_migrate_backs_up_first_if_it_has_anything_to_do():
    run("migrate")
    assert listed() == []
    told = run("migrate", "sessions", "zero")
    (backup,) = listed()
    run("restore", backup.path, "--no-input")
    assert (backup.reason, str(backup.path) in told) == (Reason.MIGRATION, True)
    assert "django_session" in connection.introspection.table_names()


def test_there_is_one_for_each_day_on_which_the_site_runs(set_clock):
    for moment in ("03-02 18:00", "03-02 18:01", "03-03 07:00", "03-03 21:59", "03-05 07:00"):
        set_clock(f"2026-{moment}")
        back_up_if_due()
    assert [backup.day.day for backup in listed()] == [2, 3, 5]


def test_the_admin_shows_the_latest_and_a_failure_is_mailed_too(mailed, monkeypatch):
    owner = owners_browser()

    def shown():
        box = Page(owner.get("/admin/")).all(".health li")[0]
        return box["data-state"], box.text

    assert shown()[0] == "waiting"
    default_folder().touch()
    with pytest.raises(BackupError):
        back_up_if_due()
    (mail,) = mailed()
    assert "The backup failed. File exists" in mail.subject
    state, text = shown()
    assert (state, "File exists" in text) == ("failed", True)

    default_folder().unlink()
    back_up_if_due()
    state, text = shown()
    assert (state, listed()[0].path.name in text) == ("ok", True)
    monkeypatch.setattr("freecell_site.templatetags.health_tags.BACKUP_LATE_AFTER", timedelta())
    assert shown()[0] == "late"


def test_postgresqls_password_is_on_no_command_line(tmp_path, monkeypatch):
    calls = []

    def note(command, env, **options):
        calls.append((str(command), env["PGPASSWORD"], env["PGSSLMODE"]))
        return subprocess.CompletedProcess(command, 0, "", "")

    database = PostgreSQL({"dbname": "site", "password": "hunter2", "sslmode": "verify-full"})
    monkeypatch.setattr(subprocess, "run", note)
    (tmp_path / "dump.sql").write_bytes(b"--\nSET transaction_timeout = 0;\nSELECT 1;")
    database.dump(tmp_path / "dump")
    database.load(tmp_path / "dump")
    assert {("hunter2" in line, *rest) for line, *rest in calls} == {
        (False, "hunter2", "verify-full")
    }
    assert b"\nSET" not in (tmp_path / "dump.sql").read_bytes()


def test_missing_client_programs_are_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BackupError, match="pg_dump is not on the PATH"):
        PostgreSQL({}).dump(tmp_path / "dump")
