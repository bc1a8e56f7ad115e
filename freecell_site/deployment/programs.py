"""Finds and sets up the servers that are installed on this machine."""

import os
import re
import shutil
import subprocess
from pathlib import Path

POSTGRESQL_USER = "postgres" if os.geteuid() == 0 else None
"""PostgreSQL refuses to run as root."""


class MissingProgramError(LookupError):
    pass


def find_program(name: str) -> str:
    """Debian keeps PostgreSQL's servers off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [os.environ.get("PATH", ""), *map(str, debian)]
    if not (found := shutil.which(name, path=os.pathsep.join(folders))):
        raise MissingProgramError(f"{name} is not installed")
    return found


def find_caddy() -> str:
    """Debian's is 2.6, which cannot repeat a post on another process."""
    caddy = find_program("caddy")
    printed = subprocess.run([caddy, "version"], capture_output=True, text=True).stdout
    if [int(number) for number in re.findall(r"\d+", printed)[:3]] < [2, 11, 2]:
        raise MissingProgramError(f"Caddy 2.11.2 or newer is needed, and {caddy} is older")
    return caddy


def postgresql_command(folder: Path, port: int, password: str) -> list[str]:
    """Makes the cluster if need be, and lets in only `site` with this password."""

    def run(program: str, *arguments: str | Path, given: str = "") -> None:
        subprocess.run(
            [find_program(program), *arguments],
            input=given,
            check=True,
            capture_output=True,
            text=True,
            user=POSTGRESQL_USER,
            cwd=folder,
        )

    if not (folder / "PG_VERSION").exists():
        folder.mkdir(exist_ok=True)
        if POSTGRESQL_USER:
            shutil.chown(folder, POSTGRESQL_USER)
        run("initdb", folder, "--username=site", "--encoding=UTF8", "--locale=C", "--no-sync")
    (folder / "pg_hba.conf").write_text("host all site 127.0.0.1/32 scram-sha-256\n")
    set_password = f"ALTER ROLE site PASSWORD '{password}'"
    run("postgres", "--single", "-D", folder, "postgres", given=set_password)
    return [
        *(find_program("postgres"), "-D", str(folder), "-h", "127.0.0.1", "-p", str(port)),
        *("-c", "unix_socket_directories="),
        *("-c", "log_min_error_statement=panic", "-c", "log_error_verbosity=terse"),
    ]
