"""What installs the site: its manifest, and the service worker with all that it stores."""

from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe
from rjsmin import jsmin

from accounts.lib.site import site_name
from freecell_site.assets.release import release, table_files
from freecell_site.views.pages import about
from games.engine.variants import VARIANTS
from games.guides.topics import TOPICS
from games.lessons.hands import LESSONS
from games.rendering.compression import PAGE_QUALITY, compress
from games.rendering.page import as_nobody, render_stored_page
from games.text.names import FAMILY_NAMES, first_variants
from games.views import guides
from games.views.all_games import all_games
from games.views.dialogs import dialogs
from games.views.lesson import render_lesson
from games.views.picker import proven


@cache_control(max_age=24 * 3600)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"site/{name}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for name, size, purpose in [
            ("icon-192", 192, "any"),
            ("icon-512", 512, "any"),
            ("icon-maskable", 512, "maskable"),
        ]
    ]
    fields = {
        "id": "/",
        "name": site_name(),
        "short_name": site_name(),
        "lang": request.LANGUAGE_CODE,
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": "#11603f",
        "theme_color": "#0b3d2e",
        "icons": [icon | {"type": "image/png"} for icon in icons],
        "shortcuts": [
            {
                "name": FAMILY_NAMES[game],
                "url": reverse("table", args=[variant]),
                "icons": icons[:1],
            }
            for game, variant in first_variants().items()
        ],
    }
    return JsonResponse(fields, content_type="application/manifest+json")


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("site/icon-192.png"))


def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "site/offline.html")


def worker(request: HttpRequest) -> HttpResponse:
    """Also at each language's own URL, where the workers of release 4733960 look for updates."""
    script = jsmin(Path(str(finders.find("site/worker.js"))).read_text(encoding="utf-8"))
    headers = {"Service-Worker-Allowed": "/", "Cache-Control": "no-cache"}
    return HttpResponse(script, content_type="text/javascript", headers=headers)


@never_cache
@require_safe
def pack(request: HttpRequest) -> HttpResponse:
    """A language's tables and guides in one answer: being much alike, they compress as one."""
    responses = {reverse("offline"): render(request, "site/offline.html")}
    for variant in VARIANTS:
        path = reverse("table", args=[variant])
        responses[path] = render_stored_page(as_nobody(request, path), variant, None)
        responses[reverse("dialogs", args=[variant])] = dialogs(request, variant)
        responses[reverse("proven", args=[variant])] = proven(request, variant)
    for name, view, arguments in _reading():
        path = reverse(name, args=arguments)
        responses[path] = view(as_nobody(request, path), *arguments, stored=True)
    for game in LESSONS:
        responses[reverse("lesson", args=[game])] = render_lesson(request, game, is_stored=True)
    pages = {path: (one["Content-Type"], one.content.decode()) for path, one in responses.items()}
    contents = {"release": release(), "files": table_files(), "pages": pages}
    response = JsonResponse(contents, json_dumps_params={"ensure_ascii": False})
    compress(request, response, PAGE_QUALITY)
    return response


def _reading() -> Iterator[tuple[str, Callable[..., HttpResponse], tuple[str, ...]]]:
    """The route, view and arguments of each stored page that has no table."""
    yield from [("all-games", all_games, ()), ("guides", guides.index, ()), ("about", about, ())]
    yield from (("guide", guides.topic_page, page) for page in product(FAMILY_NAMES, TOPICS))
