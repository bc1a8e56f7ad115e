from copy import deepcopy
from typing import Any

import polib
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from freecell_site.i18n.checks import double_notice, key, translations
from freecell_site.i18n.compile import merged, po_paths
from freecell_site.i18n.drafts import PUBLIC_HEADER, is_public
from freecell_site.i18n.extract import source_messages
from freecell_site.i18n.po_files import doubles_in, read_po


class Command(BaseCommand):
    help = "Bring every catalogue in locale/ into step with the source."

    def handle(self, *args: Any, **options: Any) -> None:
        strings = source_messages(settings.BASE_DIR)
        paths = po_paths(settings.CATALOGUE_DIR)
        catalogues = {locale: read_po(path) for locale, path in paths.items()}
        for locale, own in catalogues.items():
            for extra, used in doubles_in(own):
                would_be_lost = set(translations(extra)) - {"", *translations(used)}
                if would_be_lost and not extra.obsolete:
                    notice = double_notice(extra, used)
                    raise CommandError(f"Nothing was changed. {locale}: {notice}")
        for locale, own in catalogues.items():
            updated = merged(own, deepcopy(strings))
            gaps, reviews = len(updated.untranslated_entries()), len(updated.fuzzy_entries())
            if locale != "uk":  # Which changes in the same commit as the English.
                if is_public(updated, own):
                    updated.metadata[PUBLIC_HEADER] = "yes"
                _keep_unused(own, updated)
            updated.save(str(paths[locale]))
            self.stdout.write(f"{locale}: {gaps} to translate, {reviews} to review")


def _keep_unused(own: polib.POFile, updated: polib.POFile) -> None:
    """As gettext does, so that a translation can be copied to the text that replaced its own."""
    used = set(map(key, updated))
    for entry in own:
        if key(entry) not in used and any(translations(entry)):
            entry.obsolete = True
            updated.append(entry)
