"""What the browser benchmarks share: Chromium, the site, and bare PyScript pages to compare it with."""

import shutil
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from urllib.parse import quote

from playwright.sync_api import Browser, Page, sync_playwright

from game import Game, computer_move, shuffled_circle
from game.site.assembly import CHECKOUT, site
from game.site.server import Handler, Server

LONG_TASKS = """window.long = [];
new PerformanceObserver(list => long.push(...list.getEntries().map(task => task.duration)))
    .observe({type: 'longtask'});"""
_BARE = """<!doctype html><link rel="icon" href="data:,"><script type="module" src="pyscript/core.js"></script>
<script type="{kind}" config='{{"interpreter": "{interpreter}"}}'>
import js; js.window.readyAt = js.performance.now()</script>"""


class Plain(Handler):
    """The bare pages need no Content-Security-Policy, and their files are cached like ours."""

    def respond(self, content: bytes, headers: dict[str, str]) -> None:
        if self.path.startswith("/bare/"):
            headers = {"Content-Type": headers["Content-Type"], "Cache-Control": "max-age=86400"}
        super().respond(content, headers)


class Throttled(Plain):
    """One line of 1.6 Mbit/s for all connections, and 150 ms before each answer."""

    line = threading.Lock()
    free_at = 0.0

    def do_GET(self) -> None:
        time.sleep(0.15)
        super().do_GET()

    def send_body(self, content: bytes) -> None:
        for start in range(0, len(content), 4000):
            piece = content[start : start + 4000]
            with self.line:
                arrives = Throttled.free_at = max(Throttled.free_at, time.monotonic() - 0.002) + len(piece) / 200_000
            time.sleep(max(0, arrives - time.monotonic()))
            self.wfile.write(piece)


def _bare_pages() -> dict[str, bytes]:
    modules = CHECKOUT / "node_modules"
    files: dict[str, bytes] = {}
    folders = {
        "pyscript": "@pyscript/core/dist",
        "mpy": "@micropython/micropython-webassembly-pyscript",
        "py": "pyodide",
    }
    for name, folder in folders.items():
        files |= {
            f"bare/{name}/{path.name}": path.read_bytes() for path in (modules / folder).iterdir() if path.is_file()
        }
    for kind, interpreter in (("mpy", "mpy/micropython.mjs"), ("py", "py/pyodide.mjs")):
        files[f"bare/{kind}.html"] = _BARE.format(kind=kind, interpreter=interpreter).encode()
    return files


def serve(handler: type[Handler] = Plain, relays: Sequence[str] = ()) -> str:
    server = Server(site(relays) | _bare_pages(), 0, handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server.url


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@contextmanager
def visitor(browser: Browser, script: str = "") -> Iterator[Page]:
    """Someone who has never been here. `readyAt` is when our page took input."""
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        context.set_default_timeout(120_000)
        context.add_init_script(
            "addEventListener('patchwork-ready', () => window.readyAt = performance.now());" + script
        )
        yield context.new_page()


def ready_ms(page: Page) -> float:
    return float(page.wait_for_function("() => window.readyAt", polling=100).json_value())


def game_of(seed: int, moves: int = 999, **tags: str) -> Game:
    game = Game(shuffled_circle(seed), 20, tags)
    while not game.over and len(game.moves) < moves:
        game.play(computer_move(game.position, 3, seed))
    return game


def fragment(game: Game) -> str:
    return "#record=" + quote(game.record())
