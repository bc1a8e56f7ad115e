"""PostgreSQL's own programs: pg_dump, pg_restore and psql."""

import os
import re
import subprocess
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

from django.utils import timezone
from psycopg.pq import Conninfo

from freecell_site.backups.database import BackupError, DamagedError, Migrations
from freecell_site.backups.folder import KEPT_DAYS

LOCK_SECONDS = 60
LONGEST_SECONDS = 6 * 3600
_DAMAGED = "damaged_"
_TABLES = "FROM pg_tables WHERE schemaname = current_schema()"
_FOR_EACH_TABLE = f"""
    SET lock_timeout = '{LOCK_SECONDS}s';
    SET client_min_messages = warning;
    DO $$ DECLARE name text; BEGIN
        FOR name IN SELECT tablename {_TABLES} LOOP EXECUTE format('{{}}', name); END LOOP;
    END $$
"""
# pg_restore drops only what the dump has, and later migrations may have made more.
_DROP_TABLES = _FOR_EACH_TABLE.format("DROP TABLE IF EXISTS %I CASCADE")
# The dump's script empties the search path, and a plain ANALYZE would meet damaged tables.
_ANALYZE = "RESET search_path;" + _FOR_EACH_TABLE.format("ANALYZE %I")


class PostgreSQL:
    name = "PostgreSQL"
    is_dump_compressed = True

    def __init__(self, parameters: dict[str, Any]) -> None:
        """They go in the environment, since any user can read a command line."""
        variables = {
            option.envvar.decode(): str(value)
            for option in Conninfo.get_defaults()
            if option.envvar and (value := parameters.get(option.keyword.decode()))
        }
        self.environment = {**os.environ, **variables, "PGAPPNAME": "backup"}

    def is_empty(self) -> bool:
        return not self._psql(f"--command=SELECT 1 {_TABLES}")

    def is_served(self) -> bool:
        webs = "datname = current_database() AND application_name = 'web'"
        return bool(self._psql(f"--command=SELECT 1 FROM pg_stat_activity WHERE {webs}"))

    def dump(self, target: Path) -> None:
        options = f"--lock-wait-timeout={LOCK_SECONDS}s", f"--exclude-schema={_DAMAGED}*"
        try:
            self._run("pg_dump", "--no-password", "--format=custom", *options, f"--file={target}")
        except BackupError as error:
            if "PQgetResult()" in str(error):  # The server could not read a table, in any language.
                raise DamagedError(f"The database is damaged. {error}") from None
            raise

    def set_aside(self, keep: Callable[[list[Path]], Path]) -> str:
        """Its files are the server's, so the tables stay there under another schema's name."""
        own = self._psql("--command=SELECT quote_ident(current_schema())")
        aside = _aside_at(timezone.now())
        self._psql(f"--command=ALTER SCHEMA {own} RENAME TO {aside}; CREATE SCHEMA {own}")
        return f"Its tables are kept for {KEPT_DAYS - 1} days, in the schema {aside}"

    def drop_set_aside(self, before: datetime) -> None:
        named = f"SELECT nspname FROM pg_namespace WHERE nspname ~ '^{_DAMAGED}\\d{{8}}_\\d{{6}}$'"
        for schema in self._psql(f"--command={named}").split():
            if schema < _aside_at(before):
                self._psql(f"--command=DROP SCHEMA {schema} CASCADE")

    def check(self, dump: Path) -> Migrations:
        self._run("pg_restore", f"--file={os.devnull}", dump)
        rows = self._run("pg_restore", "--data-only", "--table=django_migrations", "--file=-", dump)
        return set(re.findall(r"^\d+\t(\S+)\t(\S+)\t", rows, re.MULTILINE))

    def load(self, dump: Path) -> None:
        """Through a file: at the end of a broken pipe, psql would commit what it had."""
        script = dump.with_suffix(".sql")
        for_any_role = "--no-owner", "--no-privileges", "--no-comments", "--no-tablespaces"
        self._run("pg_restore", "--clean", "--if-exists", *for_any_role, f"--file={script}", dump)
        _suit_older_servers(script)
        steps = f"--command={_DROP_TABLES}", f"--file={script}", f"--command={_ANALYZE}"
        self._psql("--single-transaction", *steps)

    def _psql(self, *arguments: str) -> str:
        options = "--no-password", "--no-psqlrc", "--tuples-only", "--set=ON_ERROR_STOP=1"
        return self._run("psql", *options, *arguments).strip()

    def _run(self, program: str, *arguments: str | Path) -> str:
        try:
            ended = subprocess.run(
                [program, *arguments],
                env=self.environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=LONGEST_SECONDS,
            )
        except FileNotFoundError:
            raise BackupError(
                f"{program} is not on the PATH. Install PostgreSQL's client programs, of the "
                "server's version or a later one."
            ) from None
        except subprocess.TimeoutExpired:
            raise BackupError(f"{program} did not end in {LONGEST_SECONDS} seconds.") from None
        if ended.returncode:
            # The lines after it may quote a player's row.
            cause = next(iter(ended.stderr.splitlines()), f"{program} was stopped")
            raise BackupError(f"{cause.rstrip('.')}.")
        return ended.stdout


def _aside_at(moment: datetime) -> str:
    return f"{_DAMAGED}{moment:%Y%m%d_%H%M%S}"


def _suit_older_servers(script: Path) -> None:
    """From version 17, pg_restore begins with a setting that earlier servers refuse."""
    with script.open("r+b") as file:
        start = file.read(4096)
        file.seek(0)
        file.write(start.replace(b"\nSET transaction_timeout", b"\n--  transaction_timeout"))
