"""Django looks here for an app's models."""

from freecell_site.publishing.models import Announcement, Article
from freecell_site.runtime.known_key import KnownKey

__all__ = ["Announcement", "Article", "KnownKey"]
