"""What the site remembers: results, solved hands, and the hand of the day."""
