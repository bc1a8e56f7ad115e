"""Makes a backup, and tells the owner when it cannot."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection

from freecell_site import environment
from freecell_site.backups import archive
from freecell_site.backups.database import BackupError, Database
from freecell_site.backups.folder import Reason, default_folder, delete_surplus, new_name
from freecell_site.backups.postgresql import PostgreSQL
from freecell_site.backups.sqlite import SQLite
from freecell_site.runtime.locks import exclusive_lock

# It only mails: a command says the same in its last line.
_mail = logging.getLogger("freecell_site.backups.mail")


def site_database() -> Database:
    if connection.vendor == "sqlite":
        return SQLite(Path(connection.settings_dict["NAME"]))
    return PostgreSQL(connection.get_connection_params())


def key_file() -> Path:
    return Path(settings.DATA_DIR, "secret_key")


def _is_key_only_in_its_file() -> bool:
    """One that the owner has copied into a setting is theirs to keep, apart from the backups."""
    given = [environment.text("SECRET_KEY"), *settings.SECRET_KEY_FALLBACKS]
    return key_file().exists() and key_file().read_text().strip() not in given


def failure_file() -> Path:
    """Says why the last try at a backup in DATA_DIR failed, if it did."""
    return Path(settings.DATA_DIR, "backup-failure")


@contextmanager
def workspace() -> Iterator[Path]:
    """A private folder, for one process at a time. What a killed one left goes first."""
    folder = Path(settings.DATA_DIR, "backup-work")
    try:
        with exclusive_lock("backup"):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(mode=0o700)
            try:
                yield folder
            finally:
                shutil.rmtree(folder, ignore_errors=True)
    except OSError as error:
        raise BackupError(in_words(error)) from error


def in_words(error: OSError) -> str:
    where = f": {error.filename}" if error.filename else ""
    return f"{error.strerror or error}{where}."


@contextmanager
def reporting_failure(*, is_noted: bool = True) -> Iterator[None]:
    try:
        yield
    except BackupError as error:
        _mail.error("The backup failed. %s", error, extra={"mail_admins": True})
        if is_noted:
            with suppress(OSError):  # The disk may be full. The admin then shows a late backup.
                failure_file().write_text(str(error), encoding="utf-8")
        raise


def back_up(reason: Reason, folder: Path | None = None) -> Path:
    with reporting_failure(is_noted=not folder), workspace() as work:
        if not (path := write_backup(work, reason, folder)):
            raise BackupError("The database is empty. Are DATA_DIR and DATABASE_URL the site's?")
        delete_surplus()
        return path


def write_backup(work: Path, reason: Reason, folder: Path | None = None) -> Path | None:
    """None if there is nothing to back up."""
    database, dump = site_database(), work / "present"
    if database.is_empty():
        return None
    database.dump(dump)
    database.check(dump)
    path = write_archive({archive.DUMP: dump}, reason, folder)
    dump.unlink()
    if not folder:
        failure_file().unlink(missing_ok=True)
    return path


def write_archive(members: dict[str, Path], reason: Reason, folder: Path | None = None) -> Path:
    folder = folder or default_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for left in folder.glob(f"{archive.PARTIAL}*"):
        left.unlink()
    key = {archive.KEY: key_file()} if _is_key_only_in_its_file() else {}
    path = folder / new_name(reason)
    archive.write(path, members | key, site_database())
    return path
