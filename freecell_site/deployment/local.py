"""What compose.yaml runs, from this machine's own programs, on loopback and under supervisord."""

import json
import secrets
import shlex
import sys
from configparser import RawConfigParser
from contextlib import suppress
from pathlib import Path
from typing import Any
from xmlrpc.client import Fault, ServerProxy

from supervisor.xmlrpc import SupervisorTransport

from freecell_site.deployment.programs import (
    POSTGRESQL_USER,
    find_caddy,
    find_program,
    postgresql_command,
)
from freecell_site.runtime.ports import free_ports

MANAGE = [sys.executable, "-m", "freecell_site"]
_STORES = ("postgres", "redis")
_CELERY = [sys.executable, "-m", "celery", "--app=freecell_site"]


def _worker(queue: str, processes: int) -> list[str]:
    return [*_CELERY, "worker", f"--queues={queue}", f"--concurrency={processes}", f"-n{queue}@%h"]


class LocalStack:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.configuration = folder / "supervisord.conf"
        self.proxy_dir = folder / "proxy"

    def write(self, port: int, web_count: int) -> None:
        postgresql, redis, *webs = free_ports(2 + web_count)
        password = secrets.token_hex(20)
        # Not on its command line, which every user of the machine can read.
        (self.folder / "redis.conf").write_text(f"requirepass {password}\n")
        if POSTGRESQL_USER:
            self.folder.chmod(0o711)
        settings = {
            "DATA_DIR": str(self.folder / "data"),
            "SITE_URL": f"http://127.0.0.1:{port}",
            "DATABASE_URL": f"postgres://site:{password}@127.0.0.1:{postgresql}/postgres",
            "REDIS_URL": f"redis://:{password}@127.0.0.1:{redis}/0",
            "TRUSTED_PROXY_COUNT": "1",
            "WEB_PROCESSES": str(web_count),
        }
        programs: dict[str, dict[str, Any]] = {
            "postgres": {
                "command": postgresql_command(self.folder / "postgres", postgresql, password),
                "stopsignal": "INT",
                "user": POSTGRESQL_USER,
            },
            "redis": {
                "command": [
                    *(
                        find_program("redis-server"),
                        str(self.folder / "redis.conf"),
                        "--port",
                        str(redis),
                    ),
                    *("--bind", "127.0.0.1", "--appendonly", "yes"),
                ],
            },
            "worker": {"command": _worker("celery", 2)},
            "solver": {"command": ["nice", "-n", "10", *_worker("solver", 1)]},
            "beat": {"command": [*_CELERY, "beat"]},
            **{
                f"web{number}": {"command": [*MANAGE, "serve", "--no-migrate", f"--port={web}"]}
                for number, web in enumerate(webs, 1)
            },
            "proxy": {"command": self._proxy_command(webs)},
        }
        (self.folder / "stack.json").write_text(json.dumps({"settings": settings, "webs": webs}))
        exports = (f"export {name}={shlex.quote(value)}\n" for name, value in settings.items())
        (self.folder / "env").write_text("".join(exports))  # For a shell, to run commands in.
        self._write_supervisor(programs)

    @property
    def settings(self) -> dict[str, str]:
        return dict(json.loads((self.folder / "stack.json").read_text())["settings"])

    @property
    def web_ports(self) -> list[int]:
        return list(json.loads((self.folder / "stack.json").read_text())["webs"])

    @property
    def supervisor(self) -> Any:
        transport = SupervisorTransport(None, None, f"unix://{self.folder}/supervisor.sock")
        return ServerProxy("http://127.0.0.1", transport).supervisor

    def begin_stopping(self) -> None:
        """All at once, where supervisord would wait for each in turn. The stores go last."""
        with suppress(OSError, Fault):
            for process in self.supervisor.getAllProcessInfo():
                if process["pid"] and process["name"] not in _STORES:
                    self.supervisor.stopProcess(process["name"], False)

    def _proxy_command(self, webs: list[int]) -> list[str]:
        addresses = " ".join(f"127.0.0.1:{web}" for web in webs)
        return [
            *("env", f"WEB=to {addresses}", "CADDY_OPTIONS=default_bind 127.0.0.1"),
            f"XDG_DATA_HOME={self.folder}",
            *(find_caddy(), "run", "--config", str(self.proxy_dir / "Caddyfile")),
        ]

    def _write_supervisor(self, programs: dict[str, dict[str, Any]]) -> None:
        sections = {
            "supervisord": {
                "nodaemon": "true",
                "silent": "true",
                "umask": "077",
                "logfile": "%(here)s/supervisord.log",
                "pidfile": "%(here)s/supervisord.pid",
            },
            "unix_http_server": {"file": "%(here)s/supervisor.sock"},
            "supervisorctl": {"serverurl": "unix://%(here)s/supervisor.sock"},
            "rpcinterface:supervisor": {
                "supervisor.rpcinterface_factory": "supervisor.rpcinterface:make_main_rpcinterface"
            },
        }
        for place, (name, options) in enumerate(programs.items()):
            sections[f"program:{name}"] = {
                **{key: value for key, value in options.items() if value},
                "command": shlex.join(options["command"]).replace("%", "%%"),
                "directory": "%(here)s",
                "priority": str(place),
                "autostart": str(name in _STORES),  # The rest wait for `prepare`.
                "autorestart": "true",
                "startsecs": "0",
                "stopwaitsecs": "5",
                "killasgroup": "true",
                "redirect_stderr": "true",
                "stdout_logfile": f"%(here)s/{name}.log",
            }
        parser = RawConfigParser()
        parser.read_dict(sections)
        with self.configuration.open("w") as file:
            parser.write(file)
