"""Keeps the site from starting with the wrong secret key.

Under another key every guest is a stranger, and their next game replaces the cookie that names
their record. Putting the right key back does not undo that.
"""

from django.core.exceptions import ImproperlyConfigured
from django.db import connection, models, transaction

from accounts.sign_in.app_secrets import move_to_current_key
from freecell_site.lib.hashing import keyed_hashes


class KnownKey(models.Model):
    """One row, so that data loaded from another database brings its own in place of this one's."""

    fingerprint = models.CharField(max_length=64)

    class Meta:
        default_permissions = ()


def _fingerprints() -> list[str]:
    return keyed_hashes("freecell_site.known-key", "")


def require_known_key() -> None:
    """The key last used must still be the key, or a fallback. With none on record, any will do."""
    if KnownKey._meta.db_table not in connection.introspection.table_names():
        return
    if KnownKey.objects.exclude(fingerprint__in=_fingerprints()).exists():
        raise ImproperlyConfigured(
            "SECRET_KEY (or DATA_DIR/secret_key, if that is not set) is not the key that this "
            "database was last used with, so guests would lose their records. Put that key back, "
            "or add it to SECRET_KEY_FALLBACKS. To give it up, run `prepare --new-secret-key`"
        )


def remember_key() -> None:
    current = _fingerprints()[0]
    if not KnownKey.objects.filter(fingerprint=current).exists():  # A full disk stops no start.
        with transaction.atomic():
            move_to_current_key()
            KnownKey.objects.update_or_create(pk=1, defaults={"fingerprint": current})
