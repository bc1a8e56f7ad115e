"""The announcement on a page.

No request asks the database for it, so none can be kept waiting: a thread of each web process
keeps the markup ready in memory.
"""

import hashlib
import logging
import re
import time
from dataclasses import dataclass
from datetime import date
from threading import Thread
from urllib.parse import quote

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone, translation

from freecell_site.lib.cookies import set_plain_cookie
from freecell_site.publishing.models import Announcement

logger = logging.getLogger(__name__)

REFRESH_SECONDS = 30
COOKIE = "dismissed"
KEYS_KEPT = 10
KEY_PATTERN = "[0-9a-f]{8}"
# The blanks in the markup. Escaping keeps a "<" out of all that the owner typed.
_NONCE, _NEXT = "<nonce>", "<next>"


@dataclass(frozen=True)
class _Rendered:
    key: str
    text: str
    link: str
    starts_on: date
    ends_on: date
    on_a_page: str
    at_table: str


_ready: dict[str, list[_Rendered]] = {}
"""For each language, those that have not ended, in their order of precedence."""


def announcement_html(request: HttpRequest, at_table: bool, is_stored: bool) -> str:
    """Markup that brings its own style and script, or nothing.

    A stored page would show it after its last day. So that gets an empty one, which asks the site.
    """
    # Closing it without JavaScript would lose a post's answer, such as a game in progress.
    # The pages under /refused/ are made once, and shown to everybody.
    if request.method == "POST" or "/refused/" in request.path:
        return ""
    if is_stored:
        html = _markup(None, "", at_table)
    elif due := due_announcement(request):
        html = due.at_table if at_table else due.on_a_page
    else:
        return ""
    nonce = str(getattr(request, "csp_nonce", ""))
    return html.replace(_NONCE, nonce).replace(_NEXT, quote(request.get_full_path()))


def due_announcement(request: HttpRequest) -> _Rendered | None:
    """Unless this visitor has closed it."""
    if not (candidates := _ready.get(getattr(request, "LANGUAGE_CODE", ""))):
        return None
    today = timezone.localdate()
    due = next((one for one in candidates if one.starts_on <= today <= one.ends_on), None)
    return due if due and due.key not in request.COOKIES.get(COOKIE, "") else None


def note_dismissed(request: HttpRequest, response: HttpResponse, key: str) -> None:
    earlier = re.findall(KEY_PATTERN, request.COOKIES.get(COOKIE, ""))
    keys = list(dict.fromkeys([key, *earlier]))[:KEYS_KEPT]
    set_plain_cookie(response, COOKIE, ".".join(keys))


def refresh() -> None:
    global _ready
    ready: dict[str, list[_Rendered]] = {}
    languages = dict(settings.LANGUAGES)
    for one in Announcement.objects.filter(ends_on__gte=timezone.localdate()):
        if one.language in languages:
            ready.setdefault(one.language, []).append(_prepared(one))
    _ready = ready


def start_refreshing() -> None:
    Thread(target=_keep_fresh, name="announcements", daemon=True).start()


def _keep_fresh() -> None:
    while True:
        try:
            refresh()
        except Exception as error:  # What was read last stays, and still ends on its day.
            logger.warning("The announcements could not be read: %s", error)
        finally:
            connection.close()  # Gives it back to the pool, where requests need it.
        time.sleep(REFRESH_SECONDS)


def _prepared(announcement: Announcement) -> _Rendered:
    # New words or a new first day make it news again to those who have closed it.
    news = f"{announcement.starts_on} {announcement.text}"
    key = hashlib.sha256(news.encode()).hexdigest()[:8]
    with translation.override(announcement.language):
        on_a_page, at_table = (_markup(announcement, key, at_table) for at_table in (False, True))
    return _Rendered(
        key,
        announcement.text,
        announcement.link,
        announcement.starts_on,
        announcement.ends_on,
        on_a_page,
        at_table,
    )


def _markup(announcement: Announcement | None, key: str, at_table: bool) -> str:
    context = {"announcement": announcement, "key": key, "at_table": at_table, "cookie": COOKIE}
    fixed = {"nonce": _NONCE, "next": _NEXT, "age": settings.LANGUAGE_COOKIE_AGE}
    return render_to_string("site/announcement.html", {**context, **fixed}).strip()
