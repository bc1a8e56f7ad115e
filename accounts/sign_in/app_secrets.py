"""Encrypts authenticator apps' secrets under the secret key, which a public site's backups lack."""

from base64 import urlsafe_b64encode

from allauth.mfa.adapter import DefaultMFAAdapter
from allauth.mfa.models import Authenticator
from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from django.conf import settings

from freecell_site.lib.hashing import keyed_hashes
from freecell_site.lib.site import readable_host, site_name

_SECRET_FIELDS = {Authenticator.Type.TOTP: "secret", Authenticator.Type.RECOVERY_CODES: "seed"}


def _cipher() -> MultiFernet:
    keys = map(bytes.fromhex, keyed_hashes("accounts.app-secrets", ""))
    return MultiFernet(Fernet(urlsafe_b64encode(key)) for key in keys)


class AppAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    def get_totp_issuer(self) -> str:
        """What the app calls the site. It would take a port's colon for the end of the name."""
        return readable_host(settings.SITE_URL).partition(":")[0] or site_name()

    def get_totp_label(self, user: object) -> str:
        return str(user)

    def encrypt(self, text: str) -> str:
        return _cipher().encrypt(text.encode()).decode()

    def decrypt(self, encrypted_text: str) -> str:
        return _cipher().decrypt(encrypted_text).decode()


def move_to_current_key() -> None:
    """Call it in a transaction. An app whose key has been given up must be set up again."""
    for stored in Authenticator.objects.select_for_update():
        field = _SECRET_FIELDS[stored.type]
        try:
            stored.data[field] = _cipher().rotate(stored.data[field]).decode()
        except InvalidToken:
            stored.delete()
        else:
            stored.save(update_fields=["data"])
