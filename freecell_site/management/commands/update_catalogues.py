from copy import deepcopy
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from freecell_site.i18n.checks import awaits_review
from freecell_site.i18n.compile import merged, po_paths
from freecell_site.i18n.extract import source_messages
from freecell_site.i18n.po_files import read_po
from freecell_site.i18n.stages import PUBLIC_HEADER, is_public


class Command(BaseCommand):
    help = "Bring every catalogue in locale/ into step with the source."

    def handle(self, *args: Any, **options: Any) -> None:
        strings = source_messages(settings.BASE_DIR)
        for locale, path in po_paths(settings.CATALOGUE_DIR).items():
            own = read_po(path)
            updated = merged(own, deepcopy(strings))
            if locale != "uk" and is_public(updated, own):
                updated.metadata[PUBLIC_HEADER] = "yes"
            updated.save(str(path))
            gaps, reviews = len(updated.untranslated_entries()), sum(map(awaits_review, updated))
            self.stdout.write(f"{locale}: {gaps} to translate, {reviews} to review")
