"""What backups need of a database's own tools."""

from pathlib import Path
from typing import Protocol

Migrations = set[tuple[str, str]]


class BackupError(Exception):
    """Its text is a sentence for the owner."""


class DamagedError(BackupError):
    """The database cannot be dumped, but these files of it can be kept as they are."""

    def __init__(self, text: str, files: list[Path]) -> None:
        super().__init__(text)
        self.files = files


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

    def load(self, dump: Path) -> None:
        """Replaces the whole database, or changes nothing."""
