"""The parts of signing in: its codes, the mail server, and how long staff stay in the admin."""
