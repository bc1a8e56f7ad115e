"""A backup's file: a zip, whose index shows a cut and whose checksums show a changed byte.

It holds `backup.json`, the dump as `database`, and `secret_key` if the site generated one.
"""

import errno
import json
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from lzma import LZMAError
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from freecell_site.backups.database import BackupError, Database

PROGRAM, FORMAT = "freecell-site", 1
LABEL, DUMP, KEY = "backup.json", "database", "secret_key"
PARTIAL = ".partial-backup-"
FOREIGN = "It is not a backup of this site."
LATER_RELEASE = "It was made by a later release of the site. Restore it with that release."
_UNREADABLE = BadZipFile, EOFError, LZMAError, RuntimeError, ValueError, zlib.error


def write(target: Path, members: dict[str, Path], database: Database) -> None:
    """The name appears only once all of the file is on the disk and has been read back."""
    label = {"program": PROGRAM, "format": FORMAT, "database": database.name, "files": [*members]}
    method = ZIP_STORED if database.is_dump_compressed else ZIP_DEFLATED
    handle, partial = tempfile.mkstemp(prefix=PARTIAL, dir=target.parent)  # For its owner alone.
    try:
        with os.fdopen(handle, "wb") as file:
            with ZipFile(file, "w", method, compresslevel=1, strict_timestamps=False) as archive:
                archive.writestr(LABEL, json.dumps(label))
                for name, path in members.items():
                    archive.write(path, name)
            file.flush()
            os.fsync(file.fileno())
        if not is_whole(Path(partial)):
            raise BackupError("The disk did not give back what was written to it.")
        Path(partial).replace(target)
    finally:
        Path(partial).unlink(missing_ok=True)


def is_whole(path: Path) -> bool:
    try:
        with _open(path) as (archive, _label):
            return archive.testzip() is None
    except (BackupError, OSError):
        return False


def unpack(path: Path, folder: Path, database: Database) -> None:
    """Writes DUMP there, and KEY if the file has one."""
    with _open(path) as (archive, label):
        if label["database"] != database.name:
            raise BackupError(
                f"It is a backup of {label['database']}, and this site is on {database.name}."
            )
        if DUMP not in label["files"]:
            raise BackupError("It is no backup, but the files of a damaged database.")
        for name in {DUMP, KEY}.intersection(label["files"]):
            with archive.open(name) as source, (folder / name).open("wb") as copy:
                shutil.copyfileobj(source, copy)


@contextmanager
def _open(path: Path) -> Iterator[tuple[ZipFile, dict[str, Any]]]:
    with path.open("rb") as file:
        # The label is first, so even a file that has lost its index begins with that name.
        if LABEL.encode() not in file.read(100):
            raise BackupError(FOREIGN)
        try:
            with ZipFile(file) as archive:
                label = json.loads(archive.read(LABEL))
                if label["program"] != PROGRAM:
                    raise BackupError(FOREIGN)
                if label["format"] > FORMAT:
                    raise BackupError(LATER_RELEASE)
                if archive.namelist() != [LABEL, *label["files"]]:  # The index has no checksum.
                    raise BadZipFile
                yield archive, label
        except (*_UNREADABLE, OSError) as error:
            if getattr(error, "errno", None) not in (None, errno.EINVAL):  # Such as a full disk.
                raise
            raise BackupError("It is cut off or damaged.") from error
        except (KeyError, TypeError) as error:
            raise BackupError(FOREIGN) from error
