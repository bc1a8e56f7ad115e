from accounts.lib import moved_modules
from freecell_site.celery import app as celery_app

__all__ = ["celery_app"]

moved_modules.install()
