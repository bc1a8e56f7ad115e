"""Hands a task to Celery from inside a request, which must never wait long for Redis."""

import logging
from collections.abc import Callable
from typing import Any

from celery import Celery, Task
from kombu import Connection
from kombu.exceptions import OperationalError
from redis.exceptions import RedisError

from freecell_site.lib.circuit_breaker import CircuitBreaker

logger = logging.getLogger(__name__)

# Workers keep the patient defaults, so these apply to this connection alone.
SHORT_TIMEOUTS = {"socket_timeout": 0.4, "socket_connect_timeout": 0.4, "max_retries": 0}

_breaker = CircuitBreaker(OperationalError)


def publish(task: "Task[..., Any]", *arguments: object) -> bool:
    """Whether the broker took the task."""

    def send(connection: Connection) -> None:
        task.apply_async(arguments, producer=task.app.amqp.Producer(connection), retry=False)

    return _with_broker(task.app, send)


def is_broker_up(app: Celery) -> bool:
    return _with_broker(app, lambda connection: connection.default_channel)


def queue_lengths(app: Celery, queues: list[str]) -> dict[str, int] | None:
    """How many tasks wait in each, or None if the broker is down."""
    lengths = {}

    def measure(connection: Connection) -> None:
        channel: Any = connection.default_channel
        for queue in queues:
            # Not passively: Redis keeps no empty list, and kombu would call the queue missing.
            lengths[queue] = channel.queue_declare(queue).message_count

    return lengths if _with_broker(app, measure) else None


def _with_broker(app: Celery, use: Callable[[Connection], object]) -> bool:
    is_trial = False
    try:
        is_trial = _breaker.begin_trial()
        with app.connection_for_write(transport_options=SHORT_TIMEOUTS) as connection:
            use(connection)
    except (OperationalError, RedisError) as error:
        logger.error("The broker failed: %s", error)
        _breaker.trip()
        return False
    else:
        _breaker.reset()
        return True
    finally:
        if is_trial:
            _breaker.end_trial()
