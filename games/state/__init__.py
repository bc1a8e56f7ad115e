"""A game between requests: its token, and what input makes of it."""
