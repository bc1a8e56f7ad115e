"""Users and players in the Django admin."""

from accounts.admin.players import PlayerAdmin
from accounts.admin.users import UserAdmin

__all__ = ["PlayerAdmin", "UserAdmin"]
