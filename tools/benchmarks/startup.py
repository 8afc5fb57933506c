"""How soon the page takes a click, beside bare PyScript pages loaded by turns in the same run."""

import argparse
from collections import defaultdict
from statistics import median

from playwright.sync_api import Browser

from tools.benchmarks.rig import Throttled, chromium, fragment, game_of, ready_ms, serve, visitor

_WATCH = """new MutationObserver(() => {
    if (document.getElementById('ghost')) window.pickedAt ??= performance.now();
    if (document.querySelectorAll('#moves li').length > 1) window.repliedAt ??= performance.now();
}).observe(document, {subtree: true, childList: true});"""
_BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"
_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
_SLOW_ROUNDS = 3


def _place_of_offer(browser: Browser, url: str) -> tuple[float, float]:
    with visitor(browser) as page:
        page.goto(url + "?opponent=computer")
        box = page.locator("#offer button").first.bounding_box()
        assert box
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def _first_click(browser: Browser, url: str, offer: tuple[float, float]) -> tuple[float, float]:
    with visitor(browser, _WATCH) as page:
        page.goto(url + "?opponent=computer", wait_until="commit")
        page.evaluate(
            "new Promise(done => window.patchwork ? done() : addEventListener('patchwork-ready', () => done()))"
        )
        page.mouse.click(*offer)
        return page.wait_for_function("() => window.pickedAt").json_value(), page.evaluate(_BYTES) / 1000


def _visit_and_reload(browser: Browser, address: str, reload: bool = True) -> tuple[float, float]:
    with visitor(browser) as page:
        page.goto(address)
        first = ready_ms(page)
        if reload:
            page.wait_for_timeout(700)
            page.reload()
        return first, ready_ms(page)


def _slow_reply(browser: Browser, url: str) -> float:
    with visitor(browser, _WATCH + "addEventListener('patchwork-ready', () => patchwork.play('.'))") as page:
        page.goto(url + "?opponent=computer&level=3")
        return float(page.wait_for_function("() => window.repliedAt", polling=100).json_value())


def _slow_home(browser: Browser, url: str) -> tuple[float, float]:
    with visitor(browser) as page:
        page.goto(url)
        ready = ready_ms(page)
        return float(page.wait_for_function("() => " + _FIRST_PAINT).json_value()), ready


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    url, slow, runs = serve(), serve(Throttled), defaultdict(list)
    with chromium() as browser:
        offer = _place_of_offer(browser, url)
        # The first round only warms the server's compression and the browser's processes.
        for number in range(rounds + 1):
            figures = dict(zip(("click", "KB"), _first_click(browser, url, offer)))
            figures |= zip(("bare", "bare reload"), _visit_and_reload(browser, url + "bare/mpy.html"))
            figures["reload"] = _visit_and_reload(browser, url + fragment(game_of(1, 40)))[1]
            if number <= _SLOW_ROUNDS:
                figures["pyodide"] = _visit_and_reload(browser, url + "bare/py.html", False)[0]
                figures["slow reply"] = _slow_reply(browser, slow)
                figures |= zip(("slow home painted", "slow home alive"), _slow_home(browser, slow))
            for name, figure in figures.items():
                runs[name].append(figure)
    m = {name: median(values[1:]) for name, values in runs.items()}
    print({name: round(figure) for name, figure in m.items()})
    print(
        f"first click: {m['click'] / m['bare']:.2f} x bare MicroPython, {m['click'] / m['pyodide']:.2f} x bare Pyodide"
    )
    print(f"reload 40 moves in: {m['reload'] / m['bare reload']:.2f} x bare MicroPython's reload")


main()
