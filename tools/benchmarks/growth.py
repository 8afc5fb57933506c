"""What must not slow down as a collection grows, at the usual size and at ten times that, in Chromium.

A key typed in a comment should cost the same with 3,000 analyses as with 300. Statistics should take ten times as long
for ten times the games. The figures are the page's own processor time.
"""

import json
from collections.abc import Callable
from urllib.parse import quote

from playwright.sync_api import Browser, Page

from tools.benchmarks.profiles import fill, press, saved_games, script_ms
from tools.benchmarks.rig import chromium, game_of, ready_ms, serve, visitor

_USUAL, _KEYS = 300, 40


def _analyses(count: int) -> dict[str, str]:
    entry = json.dumps([1, {"a": 1}, [game_of(1).record(), "", 1]])
    return {f"entry.analyses.{number:012x}": entry for number in range(count)} | {"engine-lines": "off"}


def _typing(page: Page, url: str) -> float:
    page.goto(f"{url}#position={quote(game_of(2, 20).position.text())}")
    ready_ms(page)
    press(page, "Variations")
    comment = page.get_by_label("Comment", exact=True)
    return script_ms(page, lambda: comment.press_sequentially("a" * _KEYS)) / _KEYS


def _statistics(page: Page, url: str) -> float:
    page.goto(url)
    ready_ms(page)
    press(page, "Menu", "My games")
    page.locator(".games .swatches").nth(7).wait_for()

    def show() -> None:
        press(page, "Statistics")
        page.locator(".rating").wait_for()

    return script_ms(page, show)


def _measure(browser: Browser, url: str, items: dict[str, str], job: Callable[[Page, str], float]) -> float:
    with visitor(browser) as page:
        fill(page, url, items)
        return job(page, url)


if __name__ == "__main__":
    address = serve()
    with chromium() as running:
        for label, make, task in (("a key in a comment", _analyses, _typing), ("Statistics", saved_games, _statistics)):
            few, many = (_measure(running, address, make(count), task) for count in (_USUAL, 10 * _USUAL))
            print(f"{label}: {few:.0f} ms with {_USUAL}, {many:.0f} ms with {10 * _USUAL:,}: {many / few:.1f} times")
