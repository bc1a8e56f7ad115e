"""Signing in and leaving."""
