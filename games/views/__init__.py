"""A module for each group of URLs. None may be called `table`, which is a released view."""

from games.views.play import serve_table, table

__all__ = ["serve_table", "table"]
