"""How the site is doing: the figures on the admin's front page."""
