"""All that the service worker stores of a language, in one answer so that it compresses as one.

Every first visit asks for it, and it costs sixty pages to make. So it holds nothing of any
visitor's, and a process makes it once a day and keeps it compressed.
"""

import gzip
import hashlib
import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import product
from threading import Lock
from typing import Any

import brotli
from csp.decorators import csp_update
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from freecell_site.assets.release import release, table_files
from freecell_site.i18n.progress import public_languages
from freecell_site.lib.site import fetch_own_page, site_origin
from freecell_site.views.pages import about
from games.engine.variants import VARIANTS
from games.guides.topics import TOPICS
from games.kinds import GAMES
from games.records.daily import today
from games.rendering.page import anonymous_request, render_stored_page
from games.views import guides
from games.views.all_games import all_games
from games.views.lesson import render_lesson
from games.views.picker import proven
from games.views.solver_api import hint_words

PACKS_KEPT = 20
"""A site on loopback has one for each name and port that it is asked by."""
_QUALITY = 9
"""8 KB less than at a page's, for 40 ms more a day."""
_ACCEPTED = re.compile(r"(\w+)\b(?!;\s*q=0[.0]*(?:,|$))")
_NONCE = "to-be-hashed"
_INLINE = re.compile(rf'<(script|style)\b[^>]* nonce="{_NONCE}"[^>]*>(.*?)</\1>', re.DOTALL)


@dataclass(frozen=True)
class _Pack:
    day: date
    """Its pages link to that day's hands."""
    bodies: dict[str, bytes]
    """For each encoding, the smallest first."""
    policy: dict[str, Any]


_packs: dict[tuple[str, str], _Pack] = {}
_making = Lock()


@never_cache
@require_safe
@vary_on_headers("Accept-Encoding")
def pack(request: HttpRequest) -> HttpResponse:
    kept = _kept_pack(request)
    accepted = _ACCEPTED.findall(request.headers.get("Accept-Encoding", ""))
    response = HttpResponse(content_type="application/json")
    if encoding := next((one for one in kept.bodies if one in accepted), None):
        response.content, response["Content-Encoding"] = kept.bodies[encoding], encoding
    else:
        response.content = brotli.decompress(kept.bodies["br"])
    csp_update(kept.policy)(lambda request: response)(request)
    return response


def make_packs(application: WSGIHandler) -> None:
    """Before a process serves. Otherwise a burst of newcomers would hold all its threads."""
    for language, _name in public_languages():
        fetch_own_page(application, f"/{language}/offline/pack/")


def _kept_pack(request: HttpRequest) -> _Pack:
    """While one request makes the new day's, the others get the last, and do not wait."""
    key = request.LANGUAGE_CODE, site_origin(request)
    kept = _packs.get(key)
    if kept and (kept.day == today() or _making.locked()):
        return kept
    with _making:
        if not (kept := _packs.get(key)) or kept.day != today():
            kept = _new_pack(request)
            if len(_packs) >= PACKS_KEPT:
                _packs.clear()
            _packs[key] = kept
        return kept


def _new_pack(request: HttpRequest) -> _Pack:
    """A nonce that everybody is given would guard nothing, so the policy lists hashes."""
    day, pages = today(), {}
    hashes: dict[str, set[str]] = {"script": set(), "style": set()}
    for path, response in _pages(request):
        text = response.content.decode()
        for tag, source in _INLINE.findall(text):
            hashes[tag].add(b64encode(hashlib.sha256(source.encode()).digest()).decode())
        pages[path] = response["Content-Type"], text.replace(f' nonce="{_NONCE}"', "")
    contents = {"release": release(), "files": table_files(), "pages": pages}
    body = json.dumps(contents, ensure_ascii=False).encode()
    bodies = {"br": brotli.compress(body, quality=_QUALITY), "gzip": gzip.compress(body, 6)}
    policy = {f"{tag}-src": [f"'sha256-{one}'" for one in sorted(hashes[tag])] for tag in hashes}
    return _Pack(day, bodies, policy)


def _pages(asked: HttpRequest) -> Iterator[tuple[str, HttpResponse]]:
    request = anonymous_request(asked, reverse("offline"))
    request.csp_nonce = _NONCE  # type: ignore[attr-defined]
    yield request.path, render(request, "site/offline.html", {"messages": ()})
    for variant in VARIANTS:
        path = reverse("table", args=[variant])
        yield path, render_stored_page(anonymous_request(request, path), variant, None)
        yield reverse("proven", args=[variant]), proven(request, variant)
        yield reverse("hint-words", args=[variant]), hint_words(request, variant)
    for name, view, arguments in _reading():
        path = reverse(name, args=arguments)
        yield path, view(anonymous_request(request, path), *arguments, stored=True)
    for game in GAMES:
        yield reverse("lesson", args=[game]), render_lesson(request, game, is_stored=True)


def _reading() -> Iterator[tuple[str, Callable[..., HttpResponse], tuple[str, ...]]]:
    """The route, view and arguments of each stored page that has no table."""
    yield from [("all-games", all_games, ()), ("guides", guides.index, ()), ("about", about, ())]
    yield from (("guide", guides.topic_page, page) for page in product(GAMES, TOPICS))
