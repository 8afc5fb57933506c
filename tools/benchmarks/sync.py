"""A first sync of 100 games and of 1,000, between two Chromium profiles and a relay on loopback.

Events, bytes and time should grow no faster than the games. The page itself holds syncing to 6 events a minute, so the
larger upload takes about five minutes.
"""

import argparse
import time

from playwright.sync_api import Browser, Page

from tools.benchmarks.profiles import fill, press, saved_games, script_ms
from tools.benchmarks.rig import LONG_TASKS, chromium, ready_ms, serve, visitor
from tools.relays import RustRelay

_COUNT_EVENTS = """window.sent = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
    if (text.startsWith('["EVENT"')) sent.push(text.length);
    send.call(this, text);
};"""
_GAMES = "Object.keys(localStorage).filter(key => key.startsWith('patchwork.game.')).length"


def _wait_until_synced(page: Page) -> None:
    page.get_by_text("Everything is synced").wait_for(timeout=900_000)


def _measure(browser: Browser, url: str, count: int) -> dict[str, float]:
    with visitor(browser, _COUNT_EVENTS) as phone, visitor(browser, LONG_TASKS) as laptop:
        fill(phone, url, saved_games(count))
        phone.goto(url)
        ready_ms(phone)
        press(phone, "Menu", "My devices", "Link another device")
        started, link = time.monotonic(), phone.locator("dialog textarea").input_value()
        press(phone, "Close", "Menu", "My devices")
        _wait_until_synced(phone)
        sent, sending = phone.evaluate("sent"), time.monotonic() - started

        laptop.goto(link)
        laptop.get_by_role("button", name="Link this device").wait_for()
        laptop.evaluate("long.length = 0")
        started = time.monotonic()

        def receive() -> None:
            press(laptop, "Link this device")
            laptop.wait_for_function(f"() => {_GAMES} === {count}", polling=250, timeout=900_000)

        return {
            "events": len(sent),
            "KB": sum(sent) / 1000,
            "s to send": sending,
            "s of scripts to receive": script_ms(laptop, receive) / 1000,
            "s to receive": time.monotonic() - started,
            "ms in the longest task": laptop.evaluate("Math.max(0, ...long)"),
        }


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
