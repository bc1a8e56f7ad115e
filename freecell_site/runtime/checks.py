"""What a public site must be told before it starts, because a laptop's defaults would do harm."""

import os

from django.conf import settings
from django.core.checks.security.base import check_secret_key, check_secret_key_fallbacks
from django.core.exceptions import ImproperlyConfigured

_YEAR = 365 * 24 * 3600
_NEEDED = {
    "SECRET_KEY": "each machine would make a key of its own",
    "DATABASE_URL": "results would go to a file in DATA_DIR",
    "REDIS_URL": "no worker would be given a task",
    "EMAIL_URL": "sign-in links would be printed in the log",
}


def require_settings() -> None:
    """Names everything that is wrong at once. An https SITE_URL is what makes a site public."""
    if not settings.IS_PUBLIC:
        return
    missing = [name for name in _NEEDED if not os.environ.get(name, "").strip()]
    # A site on SQLite is one process, which can run its own workers.
    if os.environ.get("DATABASE_URL", "").startswith("sqlite") and "REDIS_URL" in missing:
        missing.remove("REDIS_URL")
    faults = [f"{name} is missing, so {_NEEDED[name]}" for name in missing]
    # A key with a comma could never be listed among the fallbacks.
    if check_secret_key(None) or "," in settings.SECRET_KEY:
        faults.append("SECRET_KEY must be 50 or more random characters, with no comma")
    if check_secret_key_fallbacks(None):
        faults.append("SECRET_KEY_FALLBACKS must be such keys, separated by commas")
    is_preloadable = (
        settings.SECURE_HSTS_INCLUDE_SUBDOMAINS and settings.SECURE_HSTS_SECONDS >= _YEAR
    )
    if settings.SECURE_HSTS_PRELOAD and not is_preloadable:
        faults.append("HSTS_PRELOAD needs HSTS_INCLUDE_SUBDOMAINS, and HSTS_SECONDS of a year")
    if settings.DEBUG:
        faults.append("DEBUG must be off")
    if faults:
        raise ImproperlyConfigured(f"SITE_URL is https, but {'; '.join(faults)}")


def require_broker() -> None:
    """For a worker or a beat in a process of its own."""
    require_settings()
    if not settings.REDIS_URL:
        raise ImproperlyConfigured("REDIS_URL is missing, so no task could reach this process")
