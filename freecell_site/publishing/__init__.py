"""What the owner publishes from the admin: articles and the announcement."""
