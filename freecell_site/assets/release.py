"""Which release this process serves, and which files its tables need, for the service worker."""

import hashlib
from functools import cache
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import staticfiles_storage
from django.templatetags.static import static

from games.rendering.setup import HTMX


@cache
def release() -> str:
    """A digest of all that goes into a stored page. Processes of one release agree on it."""
    games = Path(apps.get_app_config("games").path)
    sources = [*games.rglob("*.py"), *Path(settings.BASE_DIR, "templates").rglob("*.html")]
    files = sorted(_own_files().values())
    named = [settings.SITE_NAME, settings.SITE_URL, Path(settings.LOCALE_PATHS[0]).name]
    digest = hashlib.sha256(" ".join([*named, *table_files()]).encode())
    for path in (*sorted(sources), *files):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def table_files() -> list[str]:
    """Once files are collected, a part of a bundle has no URL of its own."""
    collected = getattr(staticfiles_storage, "hashed_files", None)
    names = (name for name in sorted(_own_files()) if not collected or name in collected)
    return [static(name) for name in (HTMX, *names)]


def _own_files() -> dict[str, Path]:
    listed = (found for finder in finders.get_finders() for found in finder.list(["*.png"]))
    paths = {Path(name).as_posix(): Path(storage.path(name)) for name, storage in listed}
    return {
        name: path
        for name, path in paths.items()
        if name.startswith(("games/", "site/")) and name != "site/worker.js"
    }
