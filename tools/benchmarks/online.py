"""How long a move takes from Sew to the other screen, beyond the relay's own delivery, and how many messages it costs.

Usage: python -m tools.benchmarks.online
"""

import statistics
import sys
import time

from playwright.sync_api import Page

from game import Game, computer_move
from tools.benchmarks.rig import chromium, ready_ms, serve, visitor
from tools.relays import PythonRelay, RustRelay

MOVES, PACE_SECONDS = 24, 3
MOST_MS, MOST_A_MINUTE = 250, 20

# Both browsers read one machine's clock. A move changes a quilt or a token, and counts as shown when the next task
# after that frame's painting runs. Events are held on their way, as part of the relay's time, so that the sender has
# finished drawing: two real devices do not share a processor.
_STAMPS = """
const stamp = () => performance.timeOrigin + performance.now();
window.log = {sent: [], got: {}, shown: []};
addEventListener('click', () => log.pressed = stamp(), true);
window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        this.addEventListener('message', ({data}) => {
            const [kind, , event] = JSON.parse(data);
            if (kind === 'EVENT') log.got[event.id] ??= stamp();
        });
    }
    send(text) {
        const [kind, event] = JSON.parse(text);
        if (kind === 'EVENT' && !log.sent.some(([id]) => id === event.id)) log.sent.push([event.id, stamp()]);
        setTimeout(() => super.send(text), kind === 'EVENT' ? 1000 : 0);
    }
};
const watcher = new MutationObserver(() => requestAnimationFrame(() => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => log.shown.push(stamp());
    port2.postMessage(0);
}));
addEventListener('patchwork-ready', () => document.querySelectorAll('#sewn-0, #sewn-1, #pieces').forEach(
    part => watcher.observe(part, {childList: true, attributes: true, subtree: true})));
"""


def _move(mover: Page, other: Page, game: Game) -> tuple[float, float]:
    """Milliseconds from the press to the other's screen, and how many of them the relay took."""
    patch = computer_move(game.position, 3).patch
    if patch not in (None, "h"):
        mover.click(f'#offer [data-patch="{patch}"]')
    if patch:
        mover.click('#controls [data-do="next_fit"]')
    other.evaluate("log.shown.length = 0")
    mover.click(f'#controls [data-do="{"sew" if patch else "pass_turn"}"]')
    time.sleep(2)  # Asking any sooner would take the processor from the two pages.
    shown = other.wait_for_function("() => log.shown[0]", polling=200).json_value()
    log, got = mover.evaluate("log"), other.evaluate("log.got")
    event, sent = next(pair for pair in log["sent"] if pair[1] >= log["pressed"])
    assert shown > got[event]
    return shown - log["pressed"], got[event] - sent


def main() -> None:
    with (
        PythonRelay() as one,
        RustRelay() as two,
        chromium() as browser,
        visitor(browser, _STAMPS) as host,
        visitor(browser, _STAMPS) as guest,
    ):
        host.goto(serve(relays=[one.url, two.url]))
        ready_ms(host)
        guest.goto(host.evaluate("patchwork.invite({clock: '300+5'})"))
        guest.get_by_role("button", name="Join").click()
        pages = host, guest
        for page in pages:
            page.wait_for_selector(".presence.on")
        before, start, times = [page.evaluate("log.sent.length") for page in pages], time.monotonic(), []
        for number in range(1, MOVES + 1):
            game = Game.from_record(host.evaluate("patchwork.record()"))
            turn = game.position.turn or 0
            times.append(_move(pages[turn], pages[1 - turn], game))
            time.sleep(max(0, start + number * PACE_SECONDS - time.monotonic()))
        minutes = (time.monotonic() - start) / 60
        rate = max(page.evaluate("log.sent.length") - count for page, count in zip(pages, before)) / minutes
    ours = statistics.median(whole - relay for whole, relay in times)
    print(f"Sew to the other screen, median of {MOVES}: {statistics.median(whole for whole, _ in times):.0f} ms")
    print(f"  the hold and the quicker relay: {statistics.median(relay for _, relay in times):.0f} ms")
    print(f"  beyond it: {ours:.0f} ms (at most {MOST_MS})")
    print(f"Messages a minute from the busier player, at a move every {60 * minutes / MOVES:.1f} s: {rate:.1f}", end="")
    print(f" (under {MOST_A_MINUTE})")
    sys.exit(ours > MOST_MS or rate >= MOST_A_MINUTE)


if __name__ == "__main__":
    main()
