"""PostgreSQL and SMTP on free loopback ports.

`python -m tests.services COMMAND...` runs a command with DATABASE_URL set to a new PostgreSQL.
"""

import email
import email.policy
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg
from aiosmtpd.controller import Controller

from freecell_site.deployment.programs import (
    POSTGRESQL_USER,
    MissingProgramError,
    find_caddy,
    find_program,
    postgresql_command,
)
from tests.needs import missing
from tests.servers import free_port, running, wait_for


def need(*programs):
    try:
        for name in programs:
            find_caddy() if name == "caddy" else find_program(name)
    except MissingProgramError as error:
        missing(f"these tests need the programs that .ci/run installs: {error}")


@contextmanager
def postgresql(durable=False):
    need("postgres")
    port, password = free_port(), uuid4().hex
    with tempfile.TemporaryDirectory() as folder:
        serve = postgresql_command(Path(folder), port, password) + ["-F"] * (not durable)
        url = f"postgres://site:{password}@127.0.0.1:{port}/postgres"
        with running(serve, Path(folder, "log"), user=POSTGRESQL_USER, cwd=folder) as server:
            wait_for(lambda: accepts(url), "PostgreSQL")
            try:
                yield url
            finally:
                server.send_signal(signal.SIGQUIT)  # Its workers are not in its process group.
                server.wait()


def accepts(url):
    try:
        psycopg.connect(url).close()
    except psycopg.OperationalError:
        return False
    return True


@contextmanager
def scratch_database(url):
    """A new database on that PostgreSQL server. For SQLite, the default file will do."""
    if not url.startswith("postgres"):
        yield ""
        return
    name = f"test_{uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(url)._replace(path=f"/{name}").geturl()
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


def loopback_certificate(folder):
    """The files of a certificate for 127.0.0.1 that is its own authority, and of its key."""
    need("openssl")
    certificate, key = folder / "loopback.pem", folder / "loopback.key"
    command = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    rest = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([*command.split(), *rest], check=True, capture_output=True)
    return certificate, key


class Inbox(list):
    refusal = greeting = ""

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return self.refusal or "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.greeting = session.host_name
        self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


@contextmanager
def smtp_server(port, refusal="", **options):
    options |= {"hostname": "127.0.0.1", "port": port, "server_hostname": "localhost"}
    controller = Controller(Inbox(), **options)
    controller.handler.refusal = refusal
    controller.start()
    try:
        yield controller.handler
    finally:
        controller.stop()


if __name__ == "__main__":
    # Importing freecell_site has set this, and it would outrank the tests' own settings.
    os.environ.pop("DJANGO_SETTINGS_MODULE")
    with postgresql() as database_url:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": database_url})
    sys.exit(status)
