"""Backing up and restoring 750 games and 3,000, in Chromium. Four times the games should take four times as long."""

import json
import time

from playwright.sync_api import Browser

from tools.benchmarks.rig import LONG_TASKS, chromium, game_of, ready_ms, serve, visitor
from web.store.save import Save


def _backup(count: int) -> bytes:
    games = [game_of(seed, SecondLevel="3") for seed in range(10)]
    texts = []
    for number in range(count):
        save = Save(games[number % len(games)], played=True)
        save.game.tags["Id"], save.updated = f"{number:012x}", number
        texts.append(save.encode())
    return json.dumps({"format": "patchwork-backup", "version": 2, "games": texts}).encode()


def _measure(browser: Browser, url: str, count: int) -> dict[str, tuple[float, float]]:
    """For each way, the seconds that it took and its longest task in milliseconds."""
    content, figures = _backup(count), {}
    with visitor(browser, LONG_TASKS) as page:

        def note(name: str, started: float) -> None:
            figures[name] = time.monotonic() - started, page.evaluate("Math.max(0, ...long.splice(0))")

        page.goto(url)
        ready_ms(page)
        for name in ("Menu", "My games", "Import"):
            page.get_by_role("button", name=name, exact=True).click()
        page.get_by_label("Choose files").wait_for(state="attached")
        page.evaluate("long.length = 0")
        started = time.monotonic()
        page.get_by_label("Choose files").set_input_files(
            {"name": "b.json", "mimeType": "text/plain", "buffer": content}
        )
        page.get_by_text(f"{count} games imported").wait_for()
        note("restoring", started)
        page.locator(".games .swatches").nth(7).wait_for()
        page.evaluate("long.length = 0")
        started = time.monotonic()
        with page.expect_download() as download:
            page.get_by_role("button", name="Back up all").click()
        note("backing up", started)
        assert len(json.loads(download.value.path().read_bytes())["games"]) == count
    return figures


if __name__ == "__main__":
    address = serve()
    with chromium() as running:
        few, many = _measure(running, address, 750), _measure(running, address, 3000)
    for way, (seconds, task) in many.items():
        print(f"{way}: 3,000 games in {seconds:.1f} s, {seconds / few[way][0]:.1f} x 750; longest task {task:.0f} ms")
