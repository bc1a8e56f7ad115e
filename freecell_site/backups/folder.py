"""The backups in DATA_DIR: their names, and which of them are kept."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from itertools import groupby
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from freecell_site.backups.archive import is_whole

KEPT_DAYS = 30
"""The privacy page gives this as the time for which deleted data lasts."""
EVERY_DAY_FOR = timedelta(days=7)
_TIME = "%Y%m%d-%H%M%S-%f"


class Reason(StrEnum):
    DAILY = "daily"
    ASKED = "asked"
    MIGRATION = "before-migration"
    RESTORE = "before-restore"
    DAMAGED = "damaged"
    """No backup, but the files of a database that could not be read when a restore replaced it."""


@dataclass(frozen=True, order=True)
class Backup:
    made_at: datetime
    reason: Reason
    path: Path

    @property
    def day(self) -> date:
        return timezone.localdate(self.made_at, timezone.get_default_timezone())


def default_folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def new_name(reason: Reason) -> str:
    return f"site-{timezone.now():{_TIME}}-{reason}.zip"


def listed() -> list[Backup]:
    """The oldest first. A file with any other name is the owner's, and is left alone."""
    found = []
    for path in default_folder().glob("site-*.zip"):
        if named := re.fullmatch(r"site-([-\d]+)-(\D+)", path.stem):
            with suppress(ValueError):
                made_at = datetime.strptime(named[1], _TIME).replace(tzinfo=UTC)
                found.append(Backup(made_at, Reason(named[2]), path))
    return sorted(found)


def restorable() -> list[Backup]:
    """One from the future was made under a wrong clock, and must not pass for the latest."""
    now = timezone.now()
    return [one for one in listed() if one.reason != Reason.DAMAGED and one.made_at <= now]


def delete_surplus() -> None:
    backups = listed()
    if not (surplus := set(backups) - _wanted(backups)):
        return
    if last_good := next((one for one in reversed(restorable()) if is_whole(one.path)), None):
        for backup in surplus - {last_good}:
            backup.path.unlink(missing_ok=True)


def _wanted(backups: list[Backup]) -> set[Backup]:
    now = timezone.now()
    # An hour early, since thinning is not done at every moment.
    young = [one for one in backups if now - one.made_at < timedelta(KEPT_DAYS, hours=-1)]
    dailies = [one for one in young if one.reason == Reason.DAILY]
    migrations = [one for one in young if one.reason == Reason.MIGRATION]
    wanted = set(young) - {*dailies, *migrations}
    wanted |= {one for one in dailies if now - one.made_at < EVERY_DAY_FOR}
    wanted |= {min(week) for _, week in groupby(dailies, lambda one: one.day.isocalendar()[:2])}
    # A migration that fails is tried at every start, which would soon fill the disk.
    for _, tries in groupby(migrations, lambda one: one.day):
        first, *later = tries
        wanted |= {first, *later[-1:]}
    return wanted
