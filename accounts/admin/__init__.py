"""Users and players in the Django admin. Importing a module registers its admin."""

from accounts.admin import groups, players, users  # noqa: F401
