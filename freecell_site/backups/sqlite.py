"""SQLite's own ways to copy a database: VACUUM INTO, and the backup API."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from freecell_site.backups.database import BackupError, DamagedError, Migrations

LOCK_SECONDS = 20


class SQLite:
    name = "SQLite"
    is_dump_compressed = False

    def __init__(self, path: Path) -> None:
        self.path = path

    def is_empty(self) -> bool:
        if not self.path.exists():
            return True
        with self._open(self.path) as database:
            return not database.execute("SELECT 1 FROM sqlite_master").fetchone()

    def is_served(self) -> bool:
        return False

    def dump(self, target: Path) -> None:
        """Unlike a copy of the pages, this leaves out what is left of deleted rows."""
        with self._open(self.path) as database:
            database.execute("VACUUM INTO ?", [str(target)])

    def check(self, dump: Path) -> Migrations:
        with self._open(dump) as database:
            (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise DamagedError(f"The database is damaged: {verdict.splitlines()[-1]}.")
            return set(database.execute("SELECT app, name FROM django_migrations"))

    def set_aside(self, keep: Callable[[list[Path]], Path]) -> str:
        files = [Path(f"{self.path}{ending}") for ending in ("", "-wal", "-shm", "-journal")]
        kept = keep([*filter(Path.exists, files)])
        for file in files:
            file.unlink(missing_ok=True)
        return f"Its files are in {kept}"

    def drop_set_aside(self, before: datetime) -> None:
        """Its zip is among the backups, and goes as they do."""

    def load(self, dump: Path) -> None:
        with self._open(dump) as source, self._open(self.path) as database:
            source.backup(database, progress=_give_up_if_locked)

    @contextmanager
    def _open(self, path: Path) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(path, timeout=LOCK_SECONDS)) as database:
                yield database
        except sqlite3.Error as error:
            if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                raise DamagedError(f"The database is damaged: {error}.") from error
            raise BackupError(f"SQLite says: {error}.") from error


def _give_up_if_locked(status: int, remaining: int, total: int) -> None:
    """Python would try again for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise BackupError("Another program is writing to the database.")
