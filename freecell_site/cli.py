"""The entry point behind both `manage.py` and `freecell-site`."""

import atexit
import gc
import os

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from freecell_site.i18n.po_files import PoFileError


def main() -> None:
    # A third of a command's time would go on looking for garbage among the imported modules.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "freecell_site.settings")
    try:
        execute_from_command_line()
    except PoFileError as error:
        raise SystemExit(str(error)) from None
    except ImproperlyConfigured as error:
        raise SystemExit(f"Bad setting: {error}") from None
