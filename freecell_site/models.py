"""Django looks here for an app's models."""

from freecell_site.publishing.models import Announcement, Article

__all__ = ["Announcement", "Article"]
