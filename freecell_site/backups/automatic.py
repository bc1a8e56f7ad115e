"""The backups that nobody asks for: one a day, and one before a migration.

The daily one has a thread of the web process, and is no Celery task. So no sign-in email waits
behind it, it is made when Redis or beat is down, and it lands where the admin looks for it.
"""

import logging
import time
from datetime import timedelta
from threading import Thread
from typing import Any

from django.core.management.base import CommandError
from django.db import connections
from django.db.migrations import Migration
from django.utils import timezone

from freecell_site.backups.database import BackupError
from freecell_site.backups.folder import KEPT_DAYS, Reason, delete_surplus, restorable
from freecell_site.backups.making import (
    back_up,
    reporting_failure,
    site_database,
    workspace,
    write_backup,
)

logger = logging.getLogger(__name__)

LOOK_SECONDS = 60
RETRY_SECONDS = 30 * 60


def start_daily_backups() -> None:
    Thread(target=_keep_backing_up, name="backups", daemon=True).start()


def _keep_backing_up() -> None:
    while True:
        pause = RETRY_SECONDS
        try:
            back_up_if_due()
            pause = LOOK_SECONDS
        except BackupError as error:
            logger.warning("The backup failed. %s", error)  # It has been mailed.
        except Exception:
            logger.exception("The backup failed")
        time.sleep(pause)


def back_up_if_due() -> None:
    """By the calendar and the files, so a computer that is seldom on makes one when it is."""
    with reporting_failure(), workspace() as work:
        days = {backup.day for backup in restorable() if backup.reason == Reason.DAILY}
        try:
            if timezone.localdate() not in days:
                write_backup(work, Reason.DAILY)
                # A day early, since this is done once a day.
                site_database().drop_set_aside(timezone.now() - timedelta(KEPT_DAYS - 1))
        finally:
            delete_surplus()


def back_up_before_migrating(
    using: str, plan: list[tuple[Migration, bool]], verbosity: int, **kwargs: Any
) -> None:
    """Receives `pre_migrate`, which every route to a migration sends."""
    if not (plan and "django_migrations" in connections[using].introspection.table_names()):
        return
    try:
        path = back_up(Reason.MIGRATION)
    except BackupError as error:
        raise CommandError(f"Nothing was migrated, since the backup failed. {error}") from None
    if verbosity and "stdout" in kwargs:
        kwargs["stdout"].write(f"Backed up to {path}")
