"""The storage behind `collectstatic`, with no Node involved."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import rcssmin
import rjsmin
from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.files.base import ContentFile, File
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from freecell_site.assets.bundler import joined, joined_styles

JOINERS = {
    "games/main.js": joined,
    "games/lesson/main.js": joined,
    "games/viewer.js": joined,
    "games/pages/all_games.js": joined,
    "games/pages/guide.js": joined,
    "stats/profile.js": joined,
    "games/css/reading.css": joined_styles,
    "games/css/table.css": joined_styles,
    "site/site.css": joined_styles,
}
ALSO_ALONE = ("games/celebrate.js", "games/sounds.js", "games/searching.js")
"""What a page loads by itself, though joining reads it too. Other parts need no URL."""
OWN_FOLDERS = ("accounts/", "games/", "publishing/", "site/", "stats/")
MINIFIERS: dict[str, Callable[[bytes], bytes]] = {".css": rcssmin.cssmin, ".js": rjsmin.jsmin}
# django-htmx and the admin ship files that the site never loads, which slow the first start.
UNUSED = ["ext", "htmax-*", "htmx-4*", "htmx-2.js", "select2", "xregexp.js", "jquery.js"]


class AssetStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    def stored_name(self, name: str) -> str:
        """Before the first collection there is no manifest, and files keep their own names."""
        return str(super().stored_name(name)) if self.hashed_files else name

    def post_process(self, paths: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        """Joins each entry with its imports, for hashing to read in place of the source."""
        parts = set()
        paths = {name.replace("\\", "/"): found for name, found in paths.items()}  # For Windows.

        def read(name: str) -> str:
            parts.add(name)
            return _source(paths, name)

        texts = {name: join(name, read) for name, join in JOINERS.items()}
        paths = {name: paths[name] for name in paths if name not in parts or name in ALSO_ALONE}
        for name, text in texts.items():
            self.delete(name)
            self.save(name, ContentFile(text.encode()))
            paths[name] = (self, name)
        return super().post_process(paths, *args, **kwargs)

    def compress_files(self, paths: Iterable[str]) -> Any:
        """Pages ask only for hashed names. Brotli is most of a first start, so staff do without."""
        hashed = set(self.hashed_files.values())
        return super().compress_files(
            path for path in paths if path in hashed and not path.startswith("admin/")
        )

    def _save(self, name: str, content: "File[Any]") -> str:
        minify = MINIFIERS.get(Path(name).suffix)
        if minify and name.startswith(OWN_FOLDERS):
            content.seek(0)
            content = ContentFile(minify(content.read()))
        return str(super()._save(name, content))


def _source(paths: dict[str, Any], name: str) -> str:
    storage, path = paths[name]
    return Path(storage.path(path)).read_text(encoding="utf-8")


def collect_if_changed() -> None:
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list(UNUSED), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = Path(settings.DATA_DIR) / "static.sha256"
    manifest = Path(settings.STATIC_ROOT) / AssetStorage.manifest_name
    if manifest.exists() and stamp.exists() and stamp.read_text() == digest.hexdigest():
        return
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)
    stamp.write_text(digest.hexdigest())
