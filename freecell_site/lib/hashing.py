from django.conf import settings
from django.utils.crypto import salted_hmac


def keyed_hashes(salt: str, text: str) -> list[str]:
    """One under each secret key, the current first. What an earlier key made still counts."""
    keys = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
    return [salted_hmac(salt, text, str(key), algorithm="sha256").hexdigest() for key in keys]
