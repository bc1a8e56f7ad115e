"""Static files: named by their content, and compressed."""
