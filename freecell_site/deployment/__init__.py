"""The production shape: its settings, its proxy, and the same shape from local programs."""
