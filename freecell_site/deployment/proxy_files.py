"""All that the proxy reads, in a folder of its own, so that it needs no way into DATA_DIR."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.handlers.wsgi import WSGIHandler

from freecell_site.lib.site import fetch_own_page

_HASHED = re.compile(r"\.[0-9a-f]{12}\.")


def write_proxy_files(folder: Path) -> None:
    if not settings.SITE_URL:
        raise ImproperlyConfigured("SITE_URL is missing, so the proxy would have no address")
    for source in Path(settings.STATIC_ROOT).rglob("*"):
        copy = folder / "files/static" / source.relative_to(settings.STATIC_ROOT)
        if _HASHED.search(source.name) and not copy.exists():
            _replace(copy, source.read_bytes())
    application = WSGIHandler()
    for language, _name in settings.LANGUAGES:
        for name in ("down", "too-large"):
            page = fetch_own_page(application, f"/{language}/refused/{name}/")
            _replace(folder / f"files/refused/{language}/{name}.html", page.content)
    _replace(folder / "Caddyfile", _caddyfile(folder).encode())


def _caddyfile(folder: Path) -> str:
    # With no certificate to get, any name will do: a laptop is both localhost and 127.0.0.1.
    any_name = f"http://:{urlsplit(settings.SITE_URL).port or 80}"
    text = Path(__file__).with_name("Caddyfile").read_text(encoding="utf-8")
    text = text.replace("{$SITE_ADDRESS}", settings.SITE_URL if settings.IS_PUBLIC else any_name)
    return text.replace("{$PROXY_DIR}", str(folder))


def _replace(path: Path, contents: bytes) -> None:
    """The proxy may be running, and browsers would keep half a file for good."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(".draft")
    draft.write_bytes(contents)
    draft.replace(path)
