"""What backups need of a database's own tools."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Protocol

Migrations = set[tuple[str, str]]


class BackupError(Exception):
    """Its text is a sentence for the owner."""


class DamagedError(BackupError):
    """The database itself is at fault, so it can only be set aside as it is."""


class Database(Protocol):
    """None of this uses Django's connection, which in a web process is pooled and impatient."""

    name: str
    is_dump_compressed: bool

    def is_empty(self) -> bool: ...

    def is_served(self) -> bool:
        """Whether the database itself knows of a web process, perhaps on another machine."""

    def dump(self, target: Path) -> None:
        """Writes the database as it was at one moment, and keeps no writer waiting."""

    def check(self, dump: Path) -> Migrations:
        """Reads all of a dump, and returns the migrations that its database had been through."""

    def set_aside(self, keep: Callable[[list[Path]], Path]) -> str:
        """Empties a damaged database and loses none of it. Returns a sentence on where it went."""

    def drop_set_aside(self, before: datetime) -> None:
        """Deletes what was set aside before then, if that is not in the backups' folder."""

    def load(self, dump: Path) -> None:
        """Replaces the whole database, or changes nothing."""
