"""Results, hands of the day and names in races in the Django admin."""

from games.admin import days, race_names, results  # noqa: F401  Importing it registers them.
