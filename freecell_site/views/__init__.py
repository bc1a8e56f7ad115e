"""The pages and files that belong to no game."""

from freecell_site.views.pages import home, privacy

__all__ = ["home", "privacy"]
