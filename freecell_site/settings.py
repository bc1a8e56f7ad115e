"""All settings, read from the environment. docs/settings.md lists the variables."""

from email.utils import parseaddr
from pathlib import Path

import django_stubs_ext
from csp.constants import NONCE, NONE, SELF
from django.utils.functional import SimpleLazyObject

from freecell_site import environment
from freecell_site.i18n.compile import languages, locale_paths
from freecell_site.lib.site import readable_host

django_stubs_ext.monkeypatch()  # Lets annotations such as ModelAdmin[User] run.

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and locale/ inside this package; a checkout has them beside it.
BASE_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
# Nothing here writes to it: freecell_site/apps.py does, once Django is set up.
DATA_DIR = (
    Path(environment.text("DATA_DIR") or environment.default_data_dir(BASE_DIR))
    .expanduser()
    .resolve()
)

DEBUG = environment.switch("DEBUG")
SECRET_KEY = environment.text("SECRET_KEY") or SimpleLazyObject(
    lambda: environment.stored_secret_key(environment.writable_dir("DATA_DIR", DATA_DIR))
)
SECRET_KEY_FALLBACKS = environment.listed("SECRET_KEY_FALLBACKS")

SITE_NAME = environment.text("SITE_NAME")
CONTACT_EMAIL = parseaddr(environment.address("CONTACT_EMAIL"))[1]
_site = environment.site(environment.text("SITE_URL"))
SITE_URL: str = _site["SITE_URL"]
ALLOWED_HOSTS: list[str] = _site["ALLOWED_HOSTS"]
CSRF_TRUSTED_ORIGINS: list[str] = _site["CSRF_TRUSTED_ORIGINS"]
IS_PUBLIC = SITE_URL.startswith("https://")
CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = IS_PUBLIC
if IS_PUBLIC:
    # `serve` speaks no TLS, so a proxy is always in front of an https site.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_HOST = SITE_URL.removeprefix("https://")
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^readyz$"]
    SECURE_HSTS_SECONDS = environment.whole_number("HSTS_SECONDS", 365 * 24 * 3600)
    SECURE_HSTS_PRELOAD = environment.switch("HSTS_PRELOAD")
    SECURE_HSTS_INCLUDE_SUBDOMAINS = environment.switch("HSTS_INCLUDE_SUBDOMAINS")
    # They advise those two, which bind the owner's other hosts and take months to undo.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "freecell_site",
    "stats",
    "games",
    "accounts",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "freecell_site.admin_site.Config",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django_htmx",
]

MIDDLEWARE = [
    "games.advice.yielding_budget.TrafficMiddleware",
    "freecell_site.assets.headers.lean_static_headers",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "freecell_site.lib.repeats.keep_posts_for_back",
    "accounts.sessions.SessionMiddleware",
    "freecell_site.i18n.middleware.LanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "freecell_site.views.errors.OutageMiddleware",
]

ROOT_URLCONF = "freecell_site.urls"
WSGI_APPLICATION = "freecell_site.wsgi.application"
# Wins and hints each hold a thread for many moves' time. With four, moves queue behind them.
WEB_THREADS = 8
WEB_PROCESSES = environment.whole_number("WEB_PROCESSES", 1, least=1)
TRUSTED_PROXY_COUNT = environment.whole_number("TRUSTED_PROXY_COUNT", int(IS_PUBLIC))

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "freecell_site.views.context.site",
            ],
        },
    },
]

DATABASES = {"default": environment.database(environment.text("DATABASE_URL"), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# Rate limits and brief notes. In the database they hold across processes, and with Redis down.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "cache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    },
    # For {% cache %}. Each process has its own, so a page makes no query and a release starts anew.
    "template_fragments": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 2000},
    },
}

AUTH_USER_MODEL = "accounts.User"
LOGIN_URL = "sign-in"
LOGOUT_REDIRECT_URL = "/"  # The admin's. It names no language, or staff would leave in English.
SESSION_ENGINE = "accounts.sessions"
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_FAILURE_VIEW = "freecell_site.views.errors.csrf_failure"
ACCOUNT_ADAPTER = "accounts.adapter.Adapter"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*"]
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_EMAIL_VERIFICATION = "none"  # Signing in at all proves the address.
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""
ACCOUNT_RATE_LIMITS = {
    "request_login_code": "20/m/ip,100/h/ip,3/m/key,10/h/key",
    "search": "20/m/ip,200/h/ip",
    # Wrong codes of the second factor. Without the daily limit a mailbox's thief could guess one.
    "login_failed": "5/5m/key,20/d/key",
    "start_circle": "30/h/ip",
    "join_circle": "120/h/ip",  # A whole club may join over one Wi-Fi.
}
ACCOUNT_LOGIN_TIMEOUT = 30 * 60  # For the second factor, whose app may have to be installed first.
MFA_ADAPTER = "accounts.sign_in.app_secrets.AppAdapter"
MFA_TOTP_TOLERANCE = 1  # A code may change while it is typed.

globals().update(environment.mail(environment.text("EMAIL_URL")))
DEFAULT_FROM_EMAIL = environment.address("DEFAULT_FROM_EMAIL") or f"noreply@{ALLOWED_HOSTS[-1]}"
EMAIL_TIMEOUT = 10
ADMINS = environment.addresses("ADMINS")
SERVER_EMAIL = DEFAULT_FROM_EMAIL
EMAIL_SUBJECT_PREFIX = f"[{readable_host(SITE_URL) or ALLOWED_HOSTS[-1]}] "

REDIS_URL = environment.redis_url(environment.text("REDIS_URL"))
RECOMPUTE_SECONDS = environment.whole_number("RECOMPUTE_SECONDS", 120, least=1)
DASHBOARD_SECONDS = 60
CELERY_BROKER_URL = REDIS_URL or "memory://localhost"
CELERY_BROKER_TRANSPORT_OPTIONS = (
    # What a killed worker held goes back to the queue after this long, well within a link's life.
    {"visibility_timeout": 120} if REDIS_URL else {"polling_interval": 0.05}
)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_ACKS_LATE = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False  # Keeps the formatter below.
CELERY_WORKER_REDIRECT_STDOUTS = False  # It would hide the key in an email that is printed.
# A worker takes both unless `--queues` says otherwise.
CELERY_TASK_QUEUES = {name: {"routing_key": name} for name in ("celery", "solver")}
CELERY_TASK_ROUTES = {
    f"games.tasks.{name}": {"queue": "solver"} for name in ("search_at_length", "review_result")
}
CELERY_BEAT_SCHEDULE_FILENAME = str(DATA_DIR / "beat-schedule")
CELERY_BEAT_SCHEDULE = {
    **{
        name: {"task": task, "schedule": seconds, "options": {"expires": seconds}}
        for name, task, seconds in [
            ("recompute", "stats.tasks.recompute", RECOMPUTE_SECONDS),
            ("count-hands", "stats.tasks.count_hands", RECOMPUTE_SECONDS),
            ("prune", "accounts.tasks.prune", 600),
            ("mail", "accounts.tasks.probe_mail_server", 60),
            ("forget", "games.tasks.forget_searches", 600),
            ("forget-guests", "stats.tasks.forget_guests", 600),
            ("count-days", "stats.tasks.count_days", DASHBOARD_SECONDS),
        ]
    },
    **{
        f"heartbeat-{queue}": {
            "task": "stats.tasks.heartbeat",
            "args": [queue],
            "schedule": DASHBOARD_SECONDS,
            "options": {"queue": queue, "expires": DASHBOARD_SECONDS},
        }
        for queue in CELERY_TASK_QUEUES
    },
}

LANGUAGE_CODE = "uk"
LANGUAGE_COOKIE_NAME = "language"
CATALOGUE_DIR = BASE_DIR / "locale"
LANGUAGES = languages(CATALOGUE_DIR)
LOCALE_PATHS = locale_paths(CATALOGUE_DIR, DATA_DIR / "locale")
FORMAT_MODULE_PATH = "freecell_site.lib.formats"
TIME_ZONE = "Europe/Kyiv"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "freecell_site.assets.storage.AssetStorage"},
}
# `serve` collects the static files; any other server finds them in the apps.
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False

# The longest game's token is about 31 KB.
DATA_UPLOAD_MAX_MEMORY_SIZE = 100_000
DATA_UPLOAD_MAX_NUMBER_FILES = 0

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF, NONCE],
        "style-src": [SELF, NONCE],
        "img-src": [SELF],
        "connect-src": [SELF],
        "manifest-src": [SELF],
        "worker-src": [SELF],
        "form-action": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "freecell_site.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        },
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain"},
        "admins": {"class": "freecell_site.error_mail.ErrorMailHandler"},
    },
    "root": {"handlers": ["console", "admins"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "freecell_site.backups.mail": {"handlers": ["admins"], "propagate": False},
    },
}
