"""Results and hands of the day in the Django admin."""

from games.admin.results import DETAILS, LISTED, ResultAdmin

__all__ = ["DETAILS", "LISTED", "ResultAdmin"]
