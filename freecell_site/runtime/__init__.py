"""What a process needs to start. Celery's app imports it, so this imports nothing."""
