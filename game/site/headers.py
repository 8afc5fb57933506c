"""The site's HTTP headers: those of netlify.toml, with a Content-Security-Policy that allows the site's own relays."""

import re
import tomllib
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import PurePosixPath

from game.site.folders import CHECKOUT, PACKED
from game.site.relays import origin_of

POLICY = "Content-Security-Policy"

Rules = dict[str, dict[str, str]]
"""The headers for each pattern of paths."""

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wav": "audio/wav",
    ".woff2": "font/woff2",
}


@lru_cache(1)
def netlify_rules() -> Rules:
    written = tomllib.loads(((PACKED if PACKED.is_dir() else CHECKOUT) / "netlify.toml").read_text("utf-8"))
    return {rule["for"]: rule["values"] for rule in written["headers"]}


def policy(relays: Sequence[str]) -> str:
    sources = " ".join(dict.fromkeys(["connect-src 'self'", *map(origin_of, relays)]))
    return re.sub(r"connect-src [^;]*", sources, netlify_rules()["/*"][POLICY])


def _rules(relays: Sequence[str]) -> Rules:
    return netlify_rules() | {"/*": netlify_rules()["/*"] | {POLICY: policy(relays)}}


def headers_for(path: str, relays: Sequence[str] = ()) -> dict[str, str]:
    suffix = ".html" if path.endswith("/") else PurePosixPath(path).suffix
    headers = {"Content-Type": _TYPES.get(suffix, "application/octet-stream")}
    for pattern, values in _rules(relays).items():
        if fnmatchcase(path, pattern):
            headers |= values
    return headers


def headers_file(relays: Sequence[str]) -> bytes:
    """The ``_headers`` file, which Netlify and Cloudflare Pages read from a built folder."""
    blocks = [
        pattern + "".join(f"\n  {name}: {value}" for name, value in values.items()) + "\n"
        for pattern, values in _rules(relays).items()
    ]
    return "\n".join(blocks).encode()
