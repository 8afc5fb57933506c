"""A first sync of 100 games and of 1,000, between two Chromium profiles and a relay on loopback.

Events, bytes and time should grow no faster than the games. The page itself holds syncing to 6 events a minute, so the
larger upload takes about five minutes. One device links at once, and waits for the newest 100 games. Another links when
all has been sent, as an erased browser would.
"""

import argparse
import time

from playwright.sync_api import Browser, Page

from tools.benchmarks.profiles import fill, press, saved_games, script_ms
from tools.benchmarks.rig import LONG_TASKS, chromium, game_of, ready_ms, serve, visitor
from tools.relays import RustRelay

_COUNT_EVENTS = """window.sent = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
    if (text.startsWith('["EVENT"')) sent.push(text.length);
    send.call(this, text);
};"""
_HAS_ALL = "names => names.every(name => localStorage.getItem('patchwork.' + name))"
_SETTLE_MS = 30_000


def _wait_until_synced(page: Page) -> None:
    page.get_by_text("Everything is synced").wait_for(timeout=900_000)


def _link(page: Page, wanted: list[str]) -> None:
    press(page, "Link this device")
    page.wait_for_function(_HAS_ALL, arg=wanted, polling=250, timeout=900_000)


def _measure(browser: Browser, url: str, count: int) -> dict[str, float]:
    games, figures = saved_games(count), dict[str, float]()
    with visitor(browser, _COUNT_EVENTS) as phone:
        fill(phone, url, games)
        phone.goto(url)
        ready_ms(phone)
        press(phone, "Menu", "My devices", "Link another device")
        started, link = time.monotonic(), phone.get_by_role("dialog").get_by_role("textbox").input_value()
        with visitor(browser) as tablet:
            tablet.goto(link)
            _link(tablet, list(games)[-100:])
            figures["s until the newest 100 have arrived"] = time.monotonic() - started
        _wait_until_synced(phone)
        figures["s to send"] = time.monotonic() - started
        sent = phone.evaluate("sent")
        figures |= {"events": len(sent), "KB": sum(sent) / 1000}

        phone.evaluate("record => patchwork.load(record)", game_of(99).record())
        phone.wait_for_timeout(_SETTLE_MS)
        figures["events for one more game"] = phone.evaluate("sent.length") - len(sent)

    with visitor(browser, LONG_TASKS) as laptop:
        laptop.goto(link)
        laptop.get_by_role("button", name="Link this device").wait_for()
        laptop.evaluate("long.length = 0")
        started = time.monotonic()
        figures["s of scripts to restore"] = script_ms(laptop, lambda: _link(laptop, list(games))) / 1000
        figures["s to restore"] = time.monotonic() - started
        figures["ms in the longest task"] = laptop.evaluate("Math.max(0, ...long)")
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs=2, default=(100, 1000))
    counts = parser.parse_args().games
    with RustRelay() as relay, chromium() as browser:
        url = serve(relays=[relay.url])
        few, many = (_measure(browser, url, count) for count in counts)
    print(f"{counts[0]} games, {counts[1]} games, and the ratio:")
    for name in few:
        print(f"  {name}: {few[name]:.1f}, {many[name]:.1f}, {many[name] / max(few[name], 0.001):.1f}")


if __name__ == "__main__":
    main()
