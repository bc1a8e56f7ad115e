"""Helpers that every app uses, and that know nothing about games."""
