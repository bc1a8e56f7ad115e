"""The storage behind `collectstatic`."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

# django-htmx and the admin ship files that the site never loads, which slow the first start.
UNUSED = ["ext", "htmax-*", "htmx-4*", "htmx-2.js", "select2", "xregexp.js", "jquery.js"]


class AssetStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    def stored_name(self, name: str) -> str:
        """Before the first collection there is no manifest, and files keep their own names."""
        return str(super().stored_name(name)) if self.hashed_files else name

    def compress_files(self, paths: Iterable[str]) -> Any:
        """Pages ask only for hashed names. Brotli is most of a first start, so staff do without."""
        hashed = set(self.hashed_files.values())
        return super().compress_files(
            path for path in paths if path in hashed and not path.startswith("admin/")
        )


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
