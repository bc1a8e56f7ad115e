"""The mail backends: for a server, and for a laptop that has none."""

import re
from collections.abc import Sequence
from email.utils import make_msgid
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import DNS_NAME, EmailMessage
from django.core.mail.backends import console, smtp


def _sender_host() -> str:
    """The site's domain, if it has one."""
    host = urlsplit(settings.SITE_URL).hostname or ""
    return host if re.search(r"\.[a-z][^.]*$", host) else str(DNS_NAME)


class SmtpBackend(smtp.EmailBackend):
    """Django's own greets the mail server, and signs each Message-ID, with the machine's name."""

    @property
    def connection_class(self) -> Any:
        connect = super().connection_class
        return lambda *args, **kwargs: connect(*args, **kwargs | {"local_hostname": _sender_host()})

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        for message in email_messages:
            message.extra_headers.setdefault("Message-ID", make_msgid(domain=_sender_host()))
        return super().send_messages(email_messages)


class TerminalBackend(console.EmailBackend):
    """Prints mail as a person would read it: no encoded headers, and no HTML twin."""

    def write_message(self, message: EmailMessage) -> None:
        self.stream.write(
            f"\nTo: {', '.join(message.to)}\nSubject: {message.subject}\n\n{message.body}\n\n"
        )
