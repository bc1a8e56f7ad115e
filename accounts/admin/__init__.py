"""Users and players in the Django admin. Importing a module registers its admin."""

from accounts.admin import players, users  # noqa: F401
