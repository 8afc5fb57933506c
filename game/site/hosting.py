"""What a site's owner chooses: its relays and its address. They go into a built site, so a wheel needs no Node."""

import hashlib
import html
import json
import re
from collections.abc import Sequence
from typing import Any

from game import PatchworkError
from game.site.headers import headers_file

Site = dict[str, bytes]

_RELEASE = re.compile(r'(?<=<script type="application/json" id="release">).*?(?=</script>)')
_PREVIEW = re.compile(r'<meta property="og:image" content="[^"]*">(\n<meta property="og:url" content="[^"]*">)?')


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def inline_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def release_of(site: Site) -> dict[str, Any]:
    """What the page is told about itself."""
    found = _RELEASE.search(site.get("index.html", b"").decode())
    return dict(json.loads(found[0])) if found else {}


def folder_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#@]+(/[^\s?#]*)?", text):
        raise PatchworkError("bad_address", f"{text[:80]!r} is not a site's address, such as https://example.com/game/")
    return text.removesuffix("index.html").rstrip("/") + "/"


def hosted(site: Site, relays: Sequence[str], address: str = "", lobby: bool = True) -> Site:
    """The site with these relays and no other, at this address if it is known, and with or without its lobby."""
    release = release_of(site) | {"relays": list(relays), "lobby": lobby, "version": ""}
    # Messengers fetch only a picture whose address is whole.
    base = html.escape(folder_address(address)) if address else ""
    preview = f'<meta property="og:image" content="{base}{release["preview"]}">'
    if base:
        preview += f'\n<meta property="og:url" content="{base}">'
    template = _PREVIEW.sub(lambda _: preview, site["index.html"].decode())

    def page() -> bytes:
        return _RELEASE.sub(lambda _: inline_json(release), template).encode()

    worker, headers = site["sw.js"].partition(b"\n")[2], headers_file(relays)
    # The service worker keeps the page with its headers, so a change to either is a new release.
    release["version"] = digest(page() + worker + headers)
    named = f'const VERSION="{release["version"]}";\n'.encode()
    return site | {"index.html": page(), "sw.js": named + worker, "_headers": headers}
