from contextlib import suppress
from datetime import timedelta
from typing import Any

from django import template
from django.utils import timezone

from freecell_site.backups.folder import restorable
from freecell_site.backups.making import failure_file

register = template.Library()

LATE_AFTER = timedelta(hours=26)
"""The longest day has 25."""


@register.inclusion_tag("admin/backups.html")
def latest_backup() -> dict[str, Any]:
    backups, failure = restorable(), ""
    with suppress(FileNotFoundError):
        failure = failure_file().read_text(encoding="utf-8")
    if not backups:
        return {"state": "failed" if failure else "waiting", "failure": failure}
    latest = backups[-1]
    is_late = timezone.now() - latest.made_at > LATE_AFTER
    return {
        "state": "failed" if failure else "late" if is_late else "ok",
        "failure": failure,
        "latest": latest,
        "size": latest.path.stat().st_size,
        "count": len(backups),
    }
