"""Readers for the settings that need more than a type check."""

import os
import re
import secrets
import tempfile
from email.utils import parseaddr
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import environ
import idna
from django.core.exceptions import ImproperlyConfigured
from django.core.mail.message import sanitize_address
from django.http.request import split_domain_port


def text(name: str) -> str:
    """As written: django-environ would take a leading `$` for the name of another variable."""
    return os.environ.get(name, "").strip()


def listed(name: str) -> list[str]:
    return [item.strip() for item in text(name).split(",") if item.strip()]


def switch(name: str) -> bool:
    value = text(name).lower()
    if value in ("1", "true", "on", "yes", "y"):
        return True
    if value in ("", "0", "false", "off", "no", "n"):
        return False
    raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}")


def address(name: str) -> str:
    """Such as `a@example.com` or `FreeCell <a@example.com>`."""
    value = text(name)
    if value and not _is_address(value):
        raise ImproperlyConfigured(
            f"{name} must be an email address, with any name that has punctuation in quotes, "
            f"not {value!r}"
        )
    return value


def _is_address(value: str) -> bool:
    """By the function that will read it when an email is sent."""
    try:
        sanitize_address(value, "utf-8")
    except ValueError:
        return False
    return value.isprintable() and bool(re.fullmatch(r"[^@\s]+@[^@\s]+", parseaddr(value)[1]))


def addresses(name: str) -> list[tuple[str, str]]:
    """Names and addresses, from a list with commas."""
    for item in listed(name):
        if item.count("@") != 1 or not _is_address(item):
            raise ImproperlyConfigured(f"{name} must be email addresses with commas, not {item!r}")
    return [parseaddr(item) for item in listed(name)]


def default_data_dir(root: Path) -> Path:
    if (root / "manage.py").exists():
        return root / ".data"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "freecell-site"


def writable_dir(name: str, path: Path) -> Path:
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"{name}: cannot create {path}: {error.strerror}") from None
    if not os.access(path, os.W_OK):
        raise ImproperlyConfigured(f"{name}: cannot write to {path}")
    return path


def stored_secret_key(data_dir: Path) -> str:
    path = data_dir / "secret_key"
    if not path.exists():
        # Linking a finished file lets processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            try:
                os.link(draft.name, path)
            except FileExistsError:
                return path.read_text().strip()
    return path.read_text().strip()


def site(url: str) -> dict[str, Any]:
    """The settings that say where the site is served."""
    origin = site_origin(url)
    hosts = [split_domain_port(origin.partition("://")[2])[0]] if origin else []
    return {
        "SITE_URL": origin,
        "ALLOWED_HOSTS": ["127.0.0.1", "[::1]", "localhost", *hosts],
        "CSRF_TRUSTED_ORIGINS": [origin] if origin else [],
    }


def site_origin(url: str) -> str:
    """SITE_URL as browsers send it in Origin: ASCII, lower case, no default port."""
    if not url:
        return ""
    try:
        parts = urlsplit(url.strip())
        host = parts.hostname or ""
        host = host if host.isascii() else idna.encode(host, uts46=True).decode()
        port = parts.port
        if parts.scheme not in ("http", "https") or not host or parts.path.strip("/"):
            raise ValueError
    except ValueError:
        raise ImproperlyConfigured(
            f"SITE_URL must look like https://example.com, not {url!r}"
        ) from None
    if ":" in host:
        host = f"[{host}]"
    is_default = port in (None, {"http": 80, "https": 443}[parts.scheme])
    return f"{parts.scheme}://{host}" + ("" if is_default else f":{port}")


def whole_number(name: str, default: int, least: int = 0) -> int:
    value = text(name) or str(default)
    if not (value.isascii() and value.isdigit() and int(value) >= least):
        raise ImproperlyConfigured(f"{name} must be a whole number from {least}, not {value!r}")
    return int(value)


def database(url: str, data_dir: Path) -> dict[str, Any]:
    if url:
        _check_scheme("DATABASE_URL", url, "postgres", "postgresql", "sqlite")
        config: dict[str, Any] = environ.Env.db_url_config(url)
        if config["NAME"] in ("", ":memory:"):
            raise ImproperlyConfigured("DATABASE_URL must end in the database's name or path")
    else:
        config = {"ENGINE": "django.db.backends.sqlite3", "NAME": data_dir / "site.sqlite3"}
    if config["ENGINE"].endswith("sqlite3"):
        # Writers queue only if they take the lock at BEGIN; otherwise one of them fails.
        options = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL",
        }
    else:
        # The keepalives end a wait for a server that has vanished from the network.
        options = {"connect_timeout": 2, "keepalives_idle": 30, "tcp_user_timeout": 60_000}
    options |= config.get("OPTIONS", {})
    return config | {"OPTIONS": options, "CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}


def mail(url: str) -> dict[str, Any]:
    if not url:
        return {"EMAIL_BACKEND": "freecell_site.runtime.mail.TerminalBackend"}
    # Not `smtps`, which django-environ takes for STARTTLS and most people for port 465.
    ports = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
    _check_scheme("EMAIL_URL", url, *ports)
    config = environ.Env.email_url_config(url)
    if not config["EMAIL_HOST"]:
        raise ImproperlyConfigured("EMAIL_URL must look like smtp://host:port")
    # Providers write smtp:// for a port that has STARTTLS, and a password must not travel bare.
    is_remote = config["EMAIL_HOST"] not in ("127.0.0.1", "::1", "localhost")
    if is_remote and config["EMAIL_HOST_PASSWORD"] and not config.get("EMAIL_USE_SSL"):
        config["EMAIL_USE_TLS"] = True
    config["EMAIL_BACKEND"] = "freecell_site.runtime.mail.SmtpBackend"
    config["EMAIL_PORT"] = config["EMAIL_PORT"] or ports[urlsplit(url).scheme]
    return {name: value for name, value in config.items() if value not in (None, "")}


def redis_url(url: str) -> str:
    if url:
        _check_scheme("REDIS_URL", url, "redis", "rediss", "redis+socket")
        parts = urlsplit(url)
        if parts.scheme != "redis+socket" and not re.fullmatch(r"/?[0-9]*", parts.path):
            raise ImproperlyConfigured("REDIS_URL must end in a database's number, such as /0")
        if parts.scheme == "rediss":
            # Kombu checks no certificate unless it is told to, or if it is told in unknown words.
            checks = {"ssl_cert_reqs": "required", "ssl_check_hostname": "true"}
            options = checks | dict(parse_qsl(parts.query))
            if options["ssl_cert_reqs"] not in ("required", "CERT_REQUIRED", "none", "CERT_NONE"):
                raise ImproperlyConfigured("REDIS_URL's ssl_cert_reqs must be required or none")
            return parts._replace(query=urlencode(options)).geturl()
    return url


def _check_scheme(name: str, url: str, *schemes: str) -> None:
    """The message leaves the value out, since it may hold a password."""
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in schemes and parts.port != 0 and "://" in url
    except ValueError:
        is_valid = False
    if not is_valid:
        raise ImproperlyConfigured(f"{name} must look like {schemes[0]}://host:port")
