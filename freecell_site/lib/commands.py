"""What the owner's commands share."""

from django.core.management.base import CommandError
from django.db import DatabaseError, connection


def require_database() -> None:
    """One line in place of a traceback."""
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        reason = str(error).splitlines()[0]
        raise CommandError(f"Cannot open the database of DATABASE_URL: {reason}") from None
