"""A newly dealt table's page, from a frame that is rendered once.

The templates cost twenty empty views, and give nearly the same text to everybody.
"""

import re
from collections.abc import Hashable
from functools import cache

from django.contrib.messages import get_messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import escape

from accounts.players import account_initial
from accounts.sessions import account_fate
from freecell_site.lib.site import site_name, site_origin
from games.art import sprite
from games.engine.deals import next_hand
from games.move_requests import TableState
from games.records.last_played import COOKIE, last_variants
from games.rendering.page import ORDINARY, anonymous_request, game_markup, page_context, render_page

FRAMES_KEPT = 500
"""Of about 17 KB each. There is no end to them where any host name is allowed."""
_SLOT = re.compile(rb"SLOT([a-z_]+)END")  # Letters alone, which neither URLs nor HTML escape.
_frames: dict[Hashable, list[bytes]] = {}


def render_deal(request: HttpRequest, state: TableState, hand: int | None) -> HttpResponse:
    """What `render_page` gives for a GET of an ordinary table."""
    if get_messages(request) or account_fate(request):
        return render_page(request, state, hand)
    initial = account_initial(request)
    texts = game_markup(request, state, hand) | {
        "dealt_hand": str(state.attempt.play.hand),
        "next_hand": str(next_hand(state.attempt.play.hand)),
        "csrf_token": get_token(request),
        "nonce": str(getattr(request, "csp_nonce", "")),
        "account_initial": initial and escape(initial),
        "announcement": render_to_string("games/play/announcement.html", {"request": request}),
    }
    values = {name.encode(): text.encode() for name, text in texts.items()}
    values[b"sprite"] = _sprite_bytes()
    parts = _frame(request, state, hand is not None, bool(initial)).copy()
    parts[1::2] = [values[name] for name in parts[1::2]]
    return HttpResponse(b"".join(parts))


def _frame(
    request: HttpRequest, state: TableState, is_numbered: bool, is_signed_in: bool
) -> list[bytes]:
    played = ".".join(sorted(last_variants(request).values()))
    site = site_origin(request), site_name(), request.LANGUAGE_CODE
    key = site, state.attempt.play.variant, is_numbered, is_signed_in, played
    if frame := _frames.get(key):
        return frame
    if len(_frames) >= FRAMES_KEPT:
        _frames.clear()
    html = _with_slots(request, state, is_numbered, is_signed_in, played)
    _frames[key] = frame = _SLOT.split(re.sub(r"\s*\n\s*", "\n", html).encode())
    return frame


def _with_slots(
    request: HttpRequest, state: TableState, is_numbered: bool, is_signed_in: bool, played: str
) -> str:
    """Rendered for nobody, so that nothing of one visitor's can reach the next."""
    variant, hand = state.attempt.play.variant, _slot("dealt_hand") if is_numbered else None
    path = reverse("hand", args=[variant, hand]) if hand else reverse("table", args=[variant])
    blank = anonymous_request(request, path)
    blank.COOKIES = {COOKIE: played}
    blank.csp_nonce = _slot("nonce")  # type: ignore[attr-defined]
    names = (
        "table",
        "token",
        "setup",
        "sprite",
        "dealt_hand",
        "next_hand",
        "csrf_token",
        "announcement",
    )
    context = page_context(blank, state, hand) | {name: _slot(name) for name in names}
    context |= {"account_initial": _slot("account_initial") * is_signed_in, "messages": ()}
    return render_to_string(ORDINARY.template, context, blank)


def _slot(name: str) -> str:
    return f"SLOT{name}END"


@cache
def _sprite_bytes() -> bytes:
    return sprite().encode()
