"""The site on a real server that a test can stop, and can make misbehave."""

import socket
import threading

from game.site.server import Handler, Server


class _Handler(Handler):
    def setup(self):
        super().setup()
        self.server.connections.append(self.connection)

    def do_GET(self):
        self.server.requests.append(self.path)
        if not self.server.interfere(self):
            super().do_GET()


class Served(Server):
    def __init__(self, site, handler=_Handler, compress=False):
        super().__init__(dict(site), 0, handler, compress)
        self.requests, self.connections = [], []
        self.interfere = lambda handler: False
        """Answers a request itself and returns true, or returns false."""
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()
        for connection in self.connections:
            try:
                connection.shutdown(socket.SHUT_RDWR)
            except OSError:
                pass

    def host(self, pages):
        """Serves these pages, with no headers of ours."""

        def answer(handler):
            handler.respond(
                pages.get(handler.path.partition("?")[0], "").encode(), {"Content-Type": "text/html; charset=utf-8"}
            )
            return True

        self.interfere = answer
