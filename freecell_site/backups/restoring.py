"""Puts a backup in the database's place. Nothing changes until all of it has been checked."""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from django.db.migrations.loader import MigrationLoader

from freecell_site.backups import archive
from freecell_site.backups.database import BackupError, DamagedError, Database
from freecell_site.backups.folder import Reason
from freecell_site.backups.making import (
    in_words,
    key_file,
    site_database,
    workspace,
    write_archive,
    write_backup,
)
from freecell_site.runtime.locks import SiteRunningError, site_stopped

STANDARD_INPUT = Path("-")


def restore(path: Path, confirm: Callable[[], None], tell: Callable[[str], None]) -> None:
    """It does not migrate, so that it can also take the site back to an earlier release."""
    database = site_database()
    try:
        with workspace() as work:
            _unpack_and_check(path, work, database)
            # A running site would keep its old key, and store wins that neither copy holds.
            with site_stopped():
                if database.is_served():
                    raise SiteRunningError
                confirm()
                _set_aside(work, tell)
                database.load(work / archive.DUMP)
                if (work / archive.KEY).exists():
                    (work / archive.KEY).replace(key_file())
    except SiteRunningError:
        raise BackupError("The site is running. Stop its web processes and workers.") from None


def _unpack_and_check(path: Path, work: Path, database: Database) -> None:
    if path == STANDARD_INPUT:
        with (path := work / "given").open("wb") as copy:
            shutil.copyfileobj(sys.stdin.buffer, copy)
    archive.unpack(path, work, database)
    if (work / archive.KEY).exists():
        with (work / archive.KEY).open("r+b") as key:
            os.fsync(key.fileno())
        (work / archive.KEY).chmod(0o600)
    applied = database.check(work / archive.DUMP)
    if not any(app == "accounts" for app, _ in applied):
        raise BackupError(archive.FOREIGN)
    graph = MigrationLoader(None, replace_migrations=False).graph
    if applied - graph.nodes.keys():
        raise BackupError(archive.LATER_RELEASE)


def _set_aside(work: Path, tell: Callable[[str], None]) -> None:
    try:
        if path := write_backup(work, Reason.RESTORE):
            tell(f"The database as it was is in {path}")
    except DamagedError as error:
        tell(f"{error} {site_database().set_aside(_keep_files)}")
    except (BackupError, OSError) as error:
        cause = error if isinstance(error, BackupError) else in_words(error)
        raise BackupError(f"The present database could not be backed up first. {cause}") from error


def _keep_files(files: list[Path]) -> Path:
    return write_archive({f"damaged/{file.name}": file for file in files}, Reason.DAMAGED)
