"""What installs the site: its manifest and its service worker."""

from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control

from freecell_site.lib.site import site_name
from games.kinds import GAMES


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
                "name": game.name,
                "url": reverse("table", args=[game.first_variant]),
                "icons": icons[:1],
            }
            for game in GAMES.values()
        ],
    }
    return JsonResponse(fields, content_type="application/manifest+json")


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("site/icon-192.png"))


def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "site/offline.html")


def worker(request: HttpRequest) -> HttpResponse:
    """Also at each language's own URL, where old installations look for updates."""
    headers = {"Service-Worker-Allowed": "/", "Cache-Control": "no-cache"}
    return HttpResponse(_worker_script(), content_type="text/javascript", headers=headers)


@cache
def _worker_script() -> str:
    return Path(str(finders.find("site/worker.js"))).read_text(encoding="utf-8")
