"""Making, thinning and restoring backups. docs/deploy.md describes them for owners."""
