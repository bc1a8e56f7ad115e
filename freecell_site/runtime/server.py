"""Runs granian under this process, which restarts a hung worker and takes it along at its end."""

import logging
import multiprocessing
import os
import signal
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from http.client import HTTPConnection, HTTPException
from threading import Thread
from typing import Any, Literal

from django.utils.module_loading import import_string
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from freecell_site.runtime.ports import require_free

logger = logging.getLogger(__name__)

CHECK_SECONDS = 5
"""Between two checks, and for the answer to one."""
MOST_SILENCES = 6
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}

State = Literal["open", "silent", "closed"]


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

    def kill_worker() -> None:
        """granian then starts another."""
        for worker in multiprocessing.active_children():
            worker.kill()

    check = partial(check_worker, _LOOPBACK.get(host, host), port)
    Thread(target=watch, args=(check, when_open, kill_worker), daemon=True).start()
    server.serve(target_loader=_load_in_worker)


def watch(
    check: Callable[[], State], when_open: Callable[[], None], when_hung: Callable[[], None]
) -> None:
    """It counts silences and reads no clock, so a computer's sleep is no hang. Nor is a start."""

    def await_an_answer() -> None:
        while check() != "open":
            time.sleep(0.05)

    await_an_answer()
    when_open()
    silences = 0
    while True:
        time.sleep(CHECK_SECONDS)
        silences = silences + 1 if check() == "silent" else 0
        if silences == MOST_SILENCES:
            when_hung()
            await_an_answer()
            # Not sooner: a thread mails it, and a fork meanwhile could copy a lock that is held.
            logger.error("A web process did not answer for a minute, and was restarted")
            silences = 0


def check_worker(host: str, port: int) -> State:
    if not multiprocessing.active_children():  # Its fork would copy this check's socket and locks.
        return "closed"
    try:
        require_free(host, 0)  # A laptop may have lost the address, even to another computer.
        with closing(HTTPConnection(host, port, CHECK_SECONDS)) as connection:
            connection.request("GET", "/healthz", headers={"Host": "localhost"})
            connection.getresponse()
    except TimeoutError:
        return "silent"
    except (OSError, HTTPException):
        return "closed"
    return "open"


def _load_in_worker(target: str) -> Any:
    Thread(target=_end_with_parent, daemon=True).start()
    return import_string(target)


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its worker, which would keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
