"""The entry point behind both `manage.py` and `freecell-site`."""

import os

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from freecell_site.i18n.po_files import PoFileError


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "freecell_site.settings")
    try:
        execute_from_command_line()
    except PoFileError as error:
        raise SystemExit(str(error)) from None
    except ImproperlyConfigured as error:
        raise SystemExit(f"Bad setting: {error}") from None
