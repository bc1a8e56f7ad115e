"""The broker's connection, against a Redis that speaks TLS."""

import socket
import subprocess

import pytest
from celery import Celery
from django.core.exceptions import ImproperlyConfigured
from kombu.exceptions import OperationalError

from freecell_site.deployment.programs import find_program
from freecell_site.environment import redis_url
from tests.servers import free_port, running, wait_for
from tests.services import need


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its port, and its certificate, which is signed by itself and names only localhost."""
    need("redis-server", "openssl")
    folder, port = tmp_path_factory.mktemp("redis"), free_port()
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert"
    make += " -addext subjectAltName=DNS:localhost"
    subprocess.run(make.split(), cwd=folder, check=True, capture_output=True)
    options = f"--bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no"
    options += " --tls-cert-file cert --tls-key-file key"
    with running([find_program("redis-server"), *options.split()], folder / "log", cwd=folder):
        wait_for(lambda: not socket.create_connection(("127.0.0.1", port)).close(), "Redis")
        yield port, folder / "cert"


def connect(url):
    app = Celery(broker=redis_url(url), set_as_current=False)
    with app.connection_for_write() as connection:
        connection.ensure_connection(max_retries=0)


@pytest.mark.slow
def test_the_certificate_must_be_trusted_and_name_the_host(server, monkeypatch):
    port, certificate = server
    with pytest.raises(OperationalError, match="certificate verify failed"):
        connect(f"rediss://localhost:{port}/0")
    with pytest.raises(OperationalError, match="mismatch"):
        connect(f"rediss://127.0.0.1:{port}/0?ssl_ca_certs={certificate}")
    connect(f"rediss://localhost:{port}/0?ssl_ca_certs={certificate}")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))  # As if the system trusted it.
    connect(f"rediss://localhost:{port}/0")


def test_a_slip_in_the_url_does_not_turn_the_check_off():
    with pytest.raises(ImproperlyConfigured, match="ssl_cert_reqs"):
        redis_url("rediss://localhost/0?ssl_cert_reqs=Required")
