"""The site's own settings, on a throw-away data folder. DATABASE_URL still picks the database."""

import atexit
import os
import shutil
import tempfile

os.environ["DATA_DIR"] = tempfile.mkdtemp(prefix="freecell-test-")
atexit.register(shutil.rmtree, os.environ["DATA_DIR"], ignore_errors=True)
# Shared with the servers that tests start, so that a test can hand them a saved game.
os.environ["SECRET_KEY"] = "a key for tests that is long enough for every check that Django makes"
# Playwright keeps an event loop in the thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
for name in ("SITE_URL", "SECRET_KEY_FALLBACKS", "DEBUG", "REDIS_URL", "EMAIL_URL", "ADMINS"):
    os.environ.pop(name, None)

from freecell_site.settings import *  # noqa: E402, F403
from freecell_site.settings import DATA_DIR, DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file rather than memory, so that threads contend for it as requests do.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
