"""What must not slow down as a collection grows, at the usual size and at ten times that, in Chromium.

A key typed in a comment should cost the same with 3,000 analyses as with 300. Statistics should take ten times as long
for ten times the games. The figures are the page's own processor time.
"""

import json
from collections.abc import Callable
from urllib.parse import quote

from playwright.sync_api import Browser, Page

from tools.benchmarks.rig import chromium, game_of, ready_ms, serve, visitor
from web.store.save import Save

_USUAL, _KEYS = 300, 40
_FILL = "items => { for (const key in items) localStorage['patchwork.' + key] = items[key] }"


def _games(count: int) -> dict[str, str]:
    games, items = [game_of(seed, SecondLevel="3") for seed in range(10)], {}
    for number in range(count):
        save = Save(games[number % len(games)], played=True)
        save.game.tags["Id"], save.updated = f"{number:012x}", 1_800_000_000_000 + 3_600_000 * number
        items[f"game.{number:012x}-1"] = save.encode()
    return items


def _analyses(count: int) -> dict[str, str]:
    entry = json.dumps([1, {"a": 1}, [game_of(1).record(), "", 1]])
    return {f"entry.analyses.{number:012x}": entry for number in range(count)} | {"engine-lines": "off"}


def _press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name, exact=True).first.dispatch_event("click")


def _milliseconds(page: Page, work: Callable[[], object]) -> float:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def used() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "ScriptDuration"))

    before = used()
    work()
    return 1000 * (used() - before)


def _typing(page: Page, url: str) -> float:
    page.goto(f"{url}#position={quote(game_of(2, 20).position.text())}")
    ready_ms(page)
    _press(page, "Variations")
    comment = page.get_by_label("Comment", exact=True)
    return _milliseconds(page, lambda: comment.press_sequentially("a" * _KEYS)) / _KEYS


def _statistics(page: Page, url: str) -> float:
    page.goto(url)
    ready_ms(page)
    _press(page, "Menu", "My games")
    page.locator(".games .swatches").nth(7).wait_for()

    def show() -> None:
        _press(page, "Statistics")
        page.locator(".rating").wait_for()

    return _milliseconds(page, show)


def _measure(browser: Browser, url: str, items: dict[str, str], job: Callable[[Page, str], float]) -> float:
    with visitor(browser) as page:
        page.goto(url + "bare/pyscript/core.css")
        page.evaluate(_FILL, items)
        return job(page, url)


if __name__ == "__main__":
    address = serve()
    with chromium() as running:
        for label, fill, task in (("a key in a comment", _analyses, _typing), ("Statistics", _games, _statistics)):
            few, many = (_measure(running, address, fill(count), task) for count in (_USUAL, 10 * _USUAL))
            print(f"{label}: {few:.0f} ms with {_USUAL}, {many:.0f} ms with {10 * _USUAL:,}: {many / few:.1f} times")
