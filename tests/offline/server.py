"""A site to stop, hang and start again. Emulated offline would not reach the service worker."""

import os
import signal
from contextlib import ExitStack, contextmanager

from tests.offline.relay import Relay
from tests.servers import free_port, running_site, wait_for

PAGES_STORED = """async (path) => {
    const page = await caches.match(path, { ignoreVary: true });
    const { controller } = navigator.serviceWorker;
    return Boolean(page && controller?.scriptURL === `${origin}/worker.js`) }"""


class Server:
    def __init__(self, folder):
        self.folder, self.port, self.running = folder, free_port(), ExitStack()
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self, **options):
        self.site = self.running.enter_context(running_site(self.folder, port=self.port, **options))

    def stop(self):
        self.running.close()

    @contextmanager
    def hung(self):
        """Connections are accepted, and nothing is ever answered."""
        os.killpg(self.site.group, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(self.site.group, signal.SIGCONT)


class SharedServer(Server):
    """One site, and so one offline pack, for many tests. They start and stop only the way to it."""

    @contextmanager
    def serving(self):
        self.site_port = free_port()
        with running_site(self.folder, port=self.site_port, SITE_URL=self.url) as self.site:
            yield

    def start(self):
        self.running.callback(Relay(self.port, self.site_port).close)


def await_stored(table, path="/en/offline/pack/"):
    wait_for(lambda: table.page.evaluate(PAGES_STORED, path), f"{path} to be stored")
    return table
