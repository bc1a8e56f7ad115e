from importlib import import_module
from pathlib import Path
from types import ModuleType

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_migrate

from freecell_site.backups.automatic import back_up_before_migrating
from freecell_site.environment import writable_dir
from freecell_site.i18n.compile import compile_translations


class SiteConfig(AppConfig):
    name = "freecell_site"
    verbose_name = "Publishing"  # The admin's heading over this app's models.

    def __init__(self, app_name: str, app_module: ModuleType | None) -> None:
        """`ready` would be too late: importing the models loads the translations."""
        super().__init__(app_name, app_module)
        data_dir = writable_dir("DATA_DIR", settings.DATA_DIR)
        Path(settings.STATIC_ROOT).mkdir(exist_ok=True)
        compile_translations(settings.CATALOGUE_DIR, data_dir / "locale")

    def ready(self) -> None:
        import_module("freecell_site.publishing.admin")
        pre_migrate.connect(back_up_before_migrating, sender=self)
