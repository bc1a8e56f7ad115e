"""Whether the mail server is away, refuses the site itself, or refuses only an address."""

import logging
import re
import smtplib
import ssl
from contextlib import closing
from email.utils import parseaddr
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.core.mail import get_connection
from django.core.mail.backends.smtp import EmailBackend
from django.core.mail.message import sanitize_address

from freecell_site.lib.hashing import keyed_hashes

logger = logging.getLogger(__name__)

PROBE_SECONDS = 3600
PROBE_SECONDS_IN_TROUBLE = 300
"""Not oftener, since mail servers lock out whoever keeps trying a wrong password."""
REMEMBERED_SECONDS = 24 * 3600
_SETTINGS = (
    *("EMAIL_HOST", "EMAIL_PORT", "EMAIL_HOST_USER", "EMAIL_HOST_PASSWORD"),
    *("EMAIL_USE_TLS", "EMAIL_USE_SSL", "DEFAULT_FROM_EMAIL"),
)
# Many servers hold back what they think of the login and the sender until a recipient is named.
_ABOUT_THE_SITE = re.compile(r"^53[0458] |\b5\.7\.\d|\b5\.1\.[78]\b|relay|authenticat|sender", re.I)


class Refusal(NamedTuple):
    cause: str
    needs_a_letter: bool
    """Whether only sending one can show that it is over."""


def reply_code(error: Exception) -> int:
    """The mail server's, or 0."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return max(code for code, _ in error.recipients.values())
    return error.smtp_code if isinstance(error, smtplib.SMTPResponseException) else 0


def cause_of(error: Exception) -> str:
    """Without the server's words, since they may quote the address."""
    return f"{type(error).__name__} {reply_code(error) or ''}".strip()


def is_final(error: Exception) -> bool:
    """Whether the server would say the same again."""
    # smtplib raises these two when the server lacks the TLS or the login that EMAIL_URL asks for.
    is_unfit = type(error) in (smtplib.SMTPException, smtplib.SMTPNotSupportedError)
    return is_unfit or isinstance(error, ssl.SSLCertVerificationError) or reply_code(error) >= 500


def is_about_the_address(error: Exception) -> bool:
    return isinstance(error, smtplib.SMTPRecipientsRefused) and not any(
        _ABOUT_THE_SITE.search(f"{code} {words.decode(errors='replace')}".replace(address, ""))
        for address, (code, words) in error.recipients.items()
    )


def refusal() -> Refusal | None:
    """The server's standing refusal of the site's present settings."""
    note = cache.get(_key("refusal"))
    return Refusal(*note) if note else None


def is_away() -> bool:
    """Whether the last try got no answer. No email could tell the owner that."""
    return bool(cache.get(_key("away")))


def note_failure(error: Exception) -> None:
    has_answered = is_final(error) or reply_code(error)
    cache.set(_key("away"), isinstance(error, OSError) and not has_answered, REMEMBERED_SECONDS)
    if is_final(error) and not is_about_the_address(error):
        needs_a_letter = isinstance(error, smtplib.SMTPRecipientsRefused | smtplib.SMTPDataError)
        cache.set(_key("refusal"), (cause_of(error), needs_a_letter), REMEMBERED_SECONDS)


def note_success() -> None:
    cache.delete_many([_key("refusal"), _key("away")])


def probe_if_due() -> None:
    """Finds a refusal before a player meets it, and its end although nobody signs in."""
    backend, standing = get_connection(), refusal()
    if not isinstance(backend, EmailBackend) or (standing and standing.needs_a_letter):
        return
    pause = PROBE_SECONDS_IN_TROUBLE if standing or is_away() else PROBE_SECONDS
    if not cache.add(_key(f"probed:{pause}"), True, pause):
        return
    try:
        _introduce(backend)
    except OSError as error:
        if is_final(error):
            logger.error("The mail server refuses the site: %s", cause_of(error))
        note_failure(error)
    else:
        note_success()


def _introduce(backend: EmailBackend) -> None:
    """Logs in and names the sender, and sends nothing."""
    sender = parseaddr(sanitize_address(settings.DEFAULT_FROM_EMAIL, "utf-8"))[1]
    with closing(backend):
        backend.open()
        if server := backend.connection:
            server.ehlo_or_helo_if_needed()
            code, words = server.mail(sender)
            if code != 250:
                raise smtplib.SMTPSenderRefused(code, words, sender)


def _key(name: str) -> str:
    """What is known holds for one set of settings, so mending them ends a refusal at once."""
    values = repr([getattr(settings, setting) for setting in _SETTINGS])
    return f"mail:{name}:{keyed_hashes('accounts.mail', values)[0]}"
