"""Tables, pages and replays as markup."""
