"""Runs granian under this process, so that it ends with it, on any operating system."""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from threading import Thread
from typing import Any

from django.utils.module_loading import import_string
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(host: str, port: int, threads: int, when_open: Callable[[], None]) -> None:
    server = Granian(
        "freecell_site.wsgi.application",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        websockets=False,
        blocking_threads=threads,
        # Or every start on a small computer warns of the threads, which mostly wait.
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=3,
    )
    if hangup := getattr(signal, "SIGHUP", None):
        # granian would take a closed terminal for an order to reload. Under nohup it is ignored.
        is_ignored = signal.getsignal(hangup) == signal.SIG_IGN
        handler = signal.SIG_IGN if is_ignored else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(hangup, handler))
    arguments = _LOOPBACK.get(host, host), port, when_open
    Thread(target=_await_an_answer, args=arguments, daemon=True).start()
    server.serve(target_loader=_load_in_worker)


def _await_an_answer(host: str, port: int, when_open: Callable[[], None]) -> None:
    while True:
        time.sleep(0.05)
        with suppress(OSError, HTTPException), closing(HTTPConnection(host, port)) as connection:
            connection.request("GET", "/healthz", headers={"Host": "localhost"})
            connection.getresponse()
            return when_open()


def _load_in_worker(target: str) -> Any:
    Thread(target=_end_with_parent, daemon=True).start()
    return import_string(target)


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its worker, which would keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
