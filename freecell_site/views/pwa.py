"""What lets a phone install the site: its manifest, its icons and its page for being offline."""

from zlib import crc32

from csp.constants import NONCE
from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control

from accounts.lib.site import site_name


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
        "start_url": reverse("table", args=["freecell"]),
        "scope": "/",
        "display": "standalone",
        "background_color": "#11603f",
        "theme_color": "#0b3d2e",
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return JsonResponse(fields, content_type="application/manifest+json")


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("site/icon-192.png"))


@csp_update({"style-src": [NONCE]})
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "site/offline.html")


def worker(request: HttpRequest) -> HttpResponse:
    digest = crc32(render_to_string("site/offline.html").encode())
    script = render_to_string("site/worker.js", {"page": reverse("offline"), "digest": digest})
    headers = {"Service-Worker-Allowed": "/", "Cache-Control": "no-cache"}
    return HttpResponse(script, content_type="text/javascript", headers=headers)
