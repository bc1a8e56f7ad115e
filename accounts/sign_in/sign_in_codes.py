"""Makes and spends the links and codes that sign people in. Only their hashes are stored."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import translation

from accounts.models import CODE_DIGITS, CODE_TRIES, SignIn
from freecell_site.lib.hashing import keyed_hashes


def _hashes(secret: str) -> list[str]:
    """Keyed, because a plain hash of eight digits can be reversed by trying them all."""
    return keyed_hashes("accounts.sign-in", secret)


def issue(seed: str = "", /, **fields: object) -> tuple[SignIn, str]:
    """A new request, and the seed of its link and code.

    The mail task gets the seed: it is no use without the secret key, and every retry of the
    letter says the same.
    """
    seed = seed or new_seed()
    return SignIn.objects.create(**_stored_hashes(seed), **fields), seed


def reissue(sign_in: SignIn) -> str:
    """Gives a request whose seed is lost another link and code, and returns their seed."""
    seed = new_seed()
    SignIn.objects.filter(pk=sign_in.pk).update(**_stored_hashes(seed))
    return seed


def new_seed() -> str:
    return secrets.token_hex(20)


def _stored_hashes(seed: str) -> dict[str, str]:
    key, code = _keys_and_codes(seed)[0]
    return {"link_hash": _hashes(key)[0], "code_hash": _hashes(code)[0]}


def link_and_code(sign_in: SignIn, seed: str) -> tuple[str, str]:
    pairs = _keys_and_codes(seed)
    # The secret key may have changed since the request was made.
    key, code = max(pairs, key=lambda pair: sign_in.link_hash in _hashes(pair[0]))
    # Expired requests are deleted, so only its URL can say what kind of link a dead one was.
    route = "staff-link" if sign_in.is_from_server else "sign-in-link"
    with translation.override(sign_in.language):
        # In the query, the key stays out of Django's logs, which hold paths.
        return f"{sign_in.origin}{reverse(route)}?key={key}", code


def unspent_link(seed: str) -> str:
    """The link of this seed, or nothing once it has been used, been cancelled or expired."""
    sign_in = find_link(_keys_and_codes(seed)[0][0])
    return link_and_code(sign_in, seed)[0] if sign_in else ""


def _keys_and_codes(seed: str) -> list[tuple[str, str]]:
    return [
        (digest[:40], f"{int(digest[40:], 16) % 10**CODE_DIGITS:0{CODE_DIGITS}}")
        for digest in keyed_hashes("accounts.seed", seed)
    ]


def find_link(key: str, browser: str = "") -> SignIn | None:
    """An unspent link, or one that this browser spent without getting the answer."""
    hashes = _hashes(key) + _receipts(key, browser)
    return SignIn.objects.live().filter(link_hash__in=hashes).first()


def _receipts(secret: str, browser: str) -> list[str]:
    """What replaces a spent secret's hash. Only the browser that spent it can make it again."""
    return keyed_hashes("accounts.spent", f"{browser}:{secret}") if browser else []


def spend_link(key: str, browser: str = "") -> SignIn | None:
    """Of several browsers at once, only the one whose update finds the hash gets the request.

    That browser gets it again, since it drops the answer to a press when it sends another.
    """
    receipts = _receipts(key, browser)
    if sign_in := find_link(key):
        unspent = SignIn.objects.filter(pk=sign_in.pk, link_hash=sign_in.link_hash)
        if unspent.update(link_hash=next(iter(receipts), "")):
            return sign_in
    return SignIn.objects.live().filter(link_hash__in=receipts).first()


@transaction.atomic
def spend_code(asked: Sequence[SignIn], code: str, browser: str = "") -> SignIn | None:
    """Tries the code on each of a browser's requests, since any of their mails may be the one."""
    hashes, receipts = _hashes(code), _receipts(code, browser)
    mine = SignIn.objects.live().filter(pk__in=[one.pk for one in asked])
    locked = list(mine.exclude(code_hash="").select_for_update().order_by("pk"))
    for sign_in in locked:
        if sign_in.code_hash in receipts:
            return sign_in
        if sign_in.code_hash in hashes and sign_in.code_tries < CODE_TRIES:
            sign_in.code_tries, sign_in.code_hash = CODE_TRIES, next(iter(receipts), "")
            sign_in.save(update_fields=["code_tries", "code_hash"])
            return sign_in
    for sign_in in locked:
        if set(hashes).isdisjoint(sign_in.wrong_codes.split()):
            if sign_in.tries_left == 1:
                sign_in.code_hash = ""
            sign_in.code_tries += 1
            sign_in.wrong_codes += f" {hashes[0]}"
            sign_in.save(update_fields=["code_tries", "code_hash", "wrong_codes"])
    return None


def _address_file() -> Path:
    return Path(settings.DATA_DIR) / "address"


def remember_address(origin: str) -> None:
    _address_file().write_text(origin)


def origin_outside_a_request() -> str:
    """SITE_URL, or where `serve` last listened."""
    remembered = _address_file().read_text() if _address_file().exists() else ""
    return settings.SITE_URL or remembered or "http://127.0.0.1:8000"
