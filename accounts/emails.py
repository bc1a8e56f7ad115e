"""One spelling for each email address, so that one person has one account."""

from contextlib import suppress

import idna


def canonical_email(typed: str) -> str:
    """A domain that is not valid is left as it is, for `is_plain` to refuse."""
    name, at, domain = typed.strip().lower().rpartition("@")
    with suppress(UnicodeError):
        domain = idna.encode(domain, uts46=True).decode()
    return name + at + domain


def is_plain(address: str) -> bool:
    """Mailers unwrap quoted and encoded names, which would give one mailbox many spellings."""
    return address.isascii() and '"' not in address and "=?" not in address
