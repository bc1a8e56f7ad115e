"""People who know each other, and play one variant's hand of the day together."""
