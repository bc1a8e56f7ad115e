"""Reads what an owner types or pastes for `configure`. An `AnswerError` says what to type."""

import re
from contextlib import suppress
from email.header import decode_header, make_header
from email.utils import formataddr, parseaddr
from ipaddress import ip_address
from typing import NamedTuple, Self
from urllib.parse import quote, unquote, urlsplit

import idna
from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from accounts.emails import canonical_email, readable, stray_letter, visible

_TLS_FROM_THE_START = (465, 2465)


class AnswerError(Exception):
    pass


def site_url(typed: str) -> str:
    text = visible(typed).strip("\"'<>«»")
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"//{text}")
        host = _ascii_host(unquote(parts.hostname or ""))
        if parts.port not in (None, 80, 443):
            raise AnswerError("Leave the port out: the site takes ports 80 and 443.")
        if re.search(r"\.[a-z][^.]+$", host) and "@" not in parts.netloc:
            _refuse_stray_letter(f"a@{host}", hidden="a@")
            return f"https://{host}"
    raise AnswerError("Type a domain, such as example.com or приклад.укр. A certificate needs one.")


def address(typed: str) -> str:
    """Such as `a@example.com` or `Cards <a@example.com>`."""
    text = visible(typed).removeprefix("mailto:")
    name, bare = parseaddr(text) if "<" in text else ("", text)
    bare = canonical_email(bare)
    _refuse_stray_letter(bare)
    try:
        validate_email(bare)
    except ValidationError:
        raise AnswerError("Type an email address, such as you@example.com.") from None
    return formataddr((name, bare))


def as_typed(sender: str) -> str:
    """The reverse of `address`, which encodes a name or a domain that is not in Latin letters."""
    name, bare = parseaddr(sender)
    return f"{make_header(decode_header(name))} <{readable(bare)}>" if name else readable(sender)


def addresses(typed: str) -> str:
    items = [item for item in re.split("[,;]", typed) if item.strip()] or [""]
    return ",".join(parseaddr(address(item))[1] for item in items)


def login(typed: str) -> str:
    """A name or a password, exactly as it was typed."""
    if not (typed.isascii() and typed.isprintable()):
        raise AnswerError(
            "The site can send only Latin letters, digits, spaces and punctuation to a mail "
            "server. Check the keyboard's language, or make another password."
        )
    return typed


class MailAccount(NamedTuple):
    scheme: str = ""
    host: str = ""
    port: int = 0
    user: str = ""
    password: str = ""

    @classmethod
    def at_server(cls, typed: str) -> Self:
        """From `host`, `host:port`, or either after a scheme."""
        scheme, _, place = visible(typed).lower().rpartition("://")
        schemes = {"ssl": "smtp+ssl", "smtps": "smtp+ssl", "tls": "smtp+tls"}
        scheme = schemes.get(scheme, scheme)
        with suppress(ValueError):
            parts = urlsplit("//" + re.sub(r"\s*:\s*|\s+(?=\d+$)", ":", place))
            host = _ascii_host(parts.hostname or "")
            port = parts.port or {"smtp+ssl": 465, "smtp": 25}.get(scheme, 587)
            if port in _TLS_FROM_THE_START and scheme in ("", "smtp"):
                scheme = "smtp+ssl"
            if scheme in ("", "smtp", "smtp+tls", "smtp+ssl") and "@" not in place:
                return cls(scheme or "smtp+tls", host, port)
        raise AnswerError("Type the server's name and port, such as smtp.example.com:587.")

    @classmethod
    def from_url(cls, url: str) -> Self:
        """Empty if it cannot be read, so that the questions start afresh."""
        with suppress(ValueError, AnswerError):
            parts = urlsplit(url)
            server = cls.at_server(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}")
            return server._replace(
                user=unquote(parts.username or ""), password=unquote(parts.password or "")
            )
        return cls()

    @property
    def place(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def server(self) -> str:
        return f"{self.scheme}://{self.place}" if self.host else ""

    @property
    def url(self) -> str:
        """Percent-encoded, which also hides `$`, `#` and quotes from Compose."""
        if not self.password:
            return self.server
        # Providers write smtp:// for a port that has STARTTLS, and a password must not go bare.
        scheme = "smtp+tls" if self.scheme == "smtp" else self.scheme
        return f"{scheme}://{quote(self.user, '')}:{quote(self.password, '')}@{self.place}"


def _ascii_host(host: str) -> str:
    with suppress(ValueError):
        return str(ip_address(host))
    return idna.encode(host, uts46=True).decode().removesuffix(".")


def _refuse_stray_letter(email: str, hidden: str = "") -> None:
    if stray := stray_letter(email):
        marked = stray.marked.removeprefix(hidden)
        raise AnswerError(f"The letters in brackets are from another alphabet: {marked}")
