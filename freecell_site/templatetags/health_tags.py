from contextlib import suppress
from datetime import timedelta
from typing import Any

from django import template
from django.template.defaultfilters import filesizeformat
from django.utils import timezone

from freecell_site.backups.folder import restorable
from freecell_site.backups.making import failure_file
from stats.dashboard.health import STARTED, Check, checks

register = template.Library()

BACKUP_LATE_AFTER = timedelta(hours=26)
"""The longest day has 25."""


@register.inclusion_tag("admin/dashboard/health.html")
def site_health() -> dict[str, Any]:
    found = [_backup(), *checks()]
    return {"checks": found, "troubles": [check for check in found if check.is_trouble]}


def _backup() -> Check:
    backups = restorable()
    made_at = backups[-1].made_at if backups else None
    with suppress(FileNotFoundError):
        return Check("Backup", "failed", made_at, failure_file().read_text(encoding="utf-8"))
    note = ""
    if backups:
        path = backups[-1].path
        note = f"{path}, {filesizeformat(path.stat().st_size)}. Backups kept: {len(backups)}"
    if timezone.now() - (made_at or STARTED) > BACKUP_LATE_AFTER:
        return Check("Backup", "late", made_at, note)
    return Check("Backup", "ok" if backups else "waiting", made_at, note)
