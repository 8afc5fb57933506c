"""Serves the site from memory to this computer alone, with the headers of netlify.toml."""

import gzip
import sys
import tomllib
import zlib
from fnmatch import fnmatchcase
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any

from game.site.assembly import CHECKOUT, PACKED, Site

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}


@lru_cache(1)
def _rules() -> Any:
    return tomllib.loads(((PACKED if PACKED.is_dir() else CHECKOUT) / "netlify.toml").read_text("utf-8"))["headers"]


def headers_for(path: str) -> dict[str, str]:
    suffix = ".html" if path.endswith("/") else PurePosixPath(path).suffix
    headers = {"Content-Type": _TYPES.get(suffix, "application/octet-stream")}
    for rule in _rules():
        if fnmatchcase(path, rule["for"]):
            headers |= rule["values"]
    return headers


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
            self.respond(content, headers_for(path))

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

    def __init__(self, site: Site, port: int = 0, handler: type[Handler] = Handler, compress: bool = True) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.site, self.compress = site, compress
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
