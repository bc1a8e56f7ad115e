"""Ports on this machine."""

import socket
from contextlib import ExitStack


class TakenPortError(OSError):
    pass


def require_free(host: str, port: int) -> None:
    """granian shares a port with another granian silently, so look before starting it."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        raise TakenPortError(f"Cannot listen on {host}:{port}: {error}") from None


def free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        probes = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]
