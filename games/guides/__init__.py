"""The guides: each game's pages, the short one under each table, and their figures."""
