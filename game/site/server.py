"""Serves the site from memory to this computer alone, with the headers of netlify.toml."""

import gzip
import sys
import zlib
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from game.site.headers import headers_for
from game.site.hosting import Site, release_of


@lru_cache(64)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Server"

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        content = self.server.site.get(path[1:] or "index.html")
        if content is None:
            self.send_error(404)
        else:
            self.respond(content, headers_for(path, self.server.relays))

    def do_HEAD(self) -> None:
        self.do_GET()

    def respond(self, content: bytes, headers: dict[str, str]) -> None:
        headers["ETag"] = f'"{zlib.crc32(content):x}"'
        unchanged = self.headers.get("If-None-Match") == headers["ETag"]
        if self.server.compress and "gzip" in self.headers.get("Accept-Encoding", ""):
            content, headers["Content-Encoding"] = _gzipped(content), "gzip"
        self.send_response(304 if unchanged else 200)
        for name, value in {**headers, "Content-Length": str(len(content))}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET" and not unchanged:
            self.send_body(content)

    def send_body(self, content: bytes) -> None:
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """A player has no use for a log."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, site: Site, port: int = 0, handler: type[Handler] = Handler, compress: bool = True) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.site, self.compress = site, compress
        self.relays: list[str] = release_of(site).get("relays", [])
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
