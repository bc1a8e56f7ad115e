import gc
import os
import sys

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver
from django.utils import timezone
from django.utils.module_loading import import_string

from freecell_site.backups.automatic import start_daily_backups
from freecell_site.postgresql.base import use_pool
from freecell_site.runtime.checks import require_settings
from freecell_site.runtime.embedded_celery import start_worker_and_beat
from freecell_site.runtime.locks import mark_running

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "freecell_site.settings")
require_settings()
if "postgresql" in settings.DATABASES["default"]["ENGINE"]:
    embedded_workers = 0 if settings.REDIS_URL else len(settings.CELERY_TASK_QUEUES)
    use_pool(settings.DATABASES["default"], settings.WEB_THREADS + embedded_workers)
application = site = get_wsgi_application()
mark_running()

if settings.TRUSTED_PROXY_COUNT:  # A laptop has no bursts, and should start quickly.
    # These need the models, so they cannot be imported above.
    application = import_string("freecell_site.runtime.behind_proxy.BehindProxy")(site)
    import_string("freecell_site.views.offline_pack.make_packs")(site)

# A full collection would walk every module, and hold up all the moves in the process meanwhile.
get_resolver().check()  # Imports the views, so that they are frozen too.
gc.freeze()
gc.set_threshold(1000)  # Many short pauses, where a command has a few long ones.
# A move waits this long for the interpreter, several times over, behind a win or a hint.
sys.setswitchinterval(0.001)

import_string("freecell_site.publishing.announcements.start_refreshing")()  # It needs the models.
start_daily_backups()
if not settings.REDIS_URL:
    start_worker_and_beat()
    import_string("accounts.tasks.resend_lost_mail").delay(timezone.now())
