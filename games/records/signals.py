from django.dispatch import Signal

results_changed = Signal()
"""Sent with a locked `player` and a `variant`, inside the transaction that changed the results.

Where one result was `added` and no other changed, that comes too.
"""
