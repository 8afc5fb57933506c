"""How long a player waits for the coach, as a ratio to one level 6 move, and whether the workers' memory is bounded.

Name some, or run them all: first_hint, rough_graph, played, memory.
"""

import sys
import time
from collections.abc import Callable

from playwright.sync_api import Browser, Page, Route

from game import Game, computer_move
from game.computer import DEFAULT_MS
from tools.benchmarks.rig import chromium, fragment, game_of, ready_ms, serve, visitor

_QUIET = """window.quietSince = 0; const busy = new Set(); Worker = class extends Worker {
    note(job) { job ? busy.add(this) : busy.delete(this); quietSince = busy.size ? Infinity : performance.now() }
    constructor(...a) { super(...a); this.addEventListener('message', ({data}) => data.kind === 'done' && this.note()) }
    postMessage(data) { if (!data.plan) this.note(data.request); super.postMessage(data) } };
localStorage['patchwork.settings'] ??= '{"speed": "off"}';"""
_MEMORIES = """self.memories = []; for (const name of ['instantiate', 'instantiateStreaming']) {
    const make = WebAssembly[name];
    WebAssembly[name] = async (source, imports) => { const made = await make(source, imports);
        const parts = [...Object.values((made.instance ?? made).exports), imports?.env?.memory];
        memories.push(...parts.filter(part => part instanceof WebAssembly.Memory)); return made } };"""
_BYTES = "Math.max(0, ...memories.map(memory => memory.buffer.byteLength))"
_MOVES_MADE = "count => document.querySelectorAll('#moves li').length >= count"
_SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}});"


def _timed(name: str, target: float, page: Page, act: Callable[[], object], selector: str) -> None:
    """From the next click, by the page's own clock."""
    page.evaluate("addEventListener('click', () => window.clickedAt = performance.now(), {capture: true, once: true})")
    shown = "selector => document.querySelector(selector) && performance.now() - clickedAt"
    act()
    ms = page.wait_for_function(shown, arg=selector).json_value()
    print(f"{name}: {ms / 1000:.2f} s, {ms / DEFAULT_MS:.2f} x (target {target})", flush=True)


def _button(page: Page, name: str) -> Callable[[], None]:
    return page.get_by_role("button", name=name, exact=True).last.click


def first_hint(browser: Browser, url: str) -> None:
    with visitor(browser) as page:
        page.goto(url + fragment(game_of(3, 0, SecondLevel="2")))
        ready_ms(page)
        page.wait_for_timeout(2000)
        _timed("first hint", 0.75, page, _button(page, "Hint"), ".suggested")


def rough_graph(browser: Browser, url: str) -> None:
    with visitor(browser) as page:
        page.goto(url + fragment(game_of(3)))
        ready_ms(page)
        page.wait_for_timeout(2000)
        _timed("rough graph", 2.5, page, _button(page, "Review"), ".graph polygon")


def _think(page: Page, seconds: int) -> None:
    """A person's thinking time. It ends early once the workers rest, since the remainder would change nothing."""
    deadline = time.monotonic() + seconds
    page.wait_for_timeout(500)
    while time.monotonic() < deadline and not page.evaluate("performance.now() - quietSince > 100"):
        page.wait_for_timeout(50)


def played(browser: Browser, url: str) -> None:
    with visitor(browser, _QUIET) as page:
        page.goto(url + fragment(game_of(3, 0, SecondLevel="2")))
        ready_ms(page)
        _button(page, "Hint")()
        page.wait_for_timeout(8000)
        for number in range(99):
            page.locator("#status", has_text="Your turn").or_(page.locator(".result")).first.wait_for()
            game = Game.from_record(page.evaluate("patchwork.record()"))
            if game.over:
                break
            _think(page, 5 if number == 3 else 10)
            if number == 3:
                _timed("a hint after 5 s", 0.1, page, _button(page, "Hint"), ".suggested, .better")
            page.evaluate("move => patchwork.play(move)", str(computer_move(game.position, 3)))
        _timed("the finished review", 2, page, _button(page, "Review"), '.graph .rough[d=""]')


def memory(browser: Browser, url: str) -> None:
    def watched(route: Route) -> None:
        response = route.fetch()
        route.fulfill(response=response, body=_MEMORIES + response.text())

    for name, script in (("Pyodide", ""), ("MicroPython", _SAVE_DATA)):
        with visitor(browser, script + _QUIET) as page:
            page.route("**/worker.*.js", watched)
            page.goto(url + fragment(game_of(3, 0, FirstLevel="6", SecondLevel="6")))
            ready_ms(page)
            for moves in (10, 25):
                page.wait_for_function(_MOVES_MADE, arg=moves, polling=500)
                megabytes = sum(worker.evaluate(_BYTES) for worker in page.workers) / 1e6
                print(f"level 6 on {name}: the workers hold {megabytes:.0f} MB after {moves} moves", flush=True)


if __name__ == "__main__":
    benchmarks = {run.__name__: run for run in (first_hint, rough_graph, played, memory)}
    address = serve()
    with chromium() as running:
        for chosen in sys.argv[1:] or benchmarks:
            benchmarks[chosen](running, address)
