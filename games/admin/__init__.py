"""Results and hands of the day in the Django admin."""

from games.admin import days, results  # noqa: F401  Importing it registers them.
