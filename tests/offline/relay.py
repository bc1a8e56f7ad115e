"""A door to a shared site. Once it is shut, a browser finds what it finds at a stopped server."""

import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class Relay(ThreadingTCPServer):
    allow_reuse_address = True
    request_queue_size = 128

    def __init__(self, port, site_port):
        super().__init__(("127.0.0.1", port), _Connection)
        self.site_port, self.browsers = site_port, []
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def process_request(self, request, client_address):
        self.browsers.append(request)
        super().process_request(request, client_address)

    def close(self):
        """Cuts every connection, and refuses new ones."""
        self.shutdown()
        self.socket.close()
        _cut(*self.browsers)
        self.server_close()


class _Connection(BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.site_port)) as site:
            answers = Thread(target=_copy, args=[site, self.request])
            answers.start()
            _copy(self.request, site)
            answers.join()


def _copy(source, target):
    with suppress(OSError):
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65536):
            target.sendall(data)
    _cut(source, target)


def _cut(*connections):
    for connection in connections:
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)
