"""Finds, checks and compiles the .po files. The settings import it, so this imports nothing."""
