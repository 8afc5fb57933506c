"""How long a move takes from Sew to the other screen, between two players at one address, on relays that limit them.

Usage: python -m tools.benchmarks.online
"""

import statistics
import sys
import time
from contextlib import ExitStack

from playwright.sync_api import Page

from game import Game, computer_move
from tools.benchmarks.rig import chromium, ready_ms, serve, visitor
from tools.relays import NodeRelay

RELAYS, EVENTS_A_MINUTE = 5, 6
MOVES, PACE_SECONDS, MOST_MS = 36, 5, 1000

# Both browsers read one machine's clock. A move changes a quilt or a token, and counts as shown when the next task
# after that frame's painting runs.
_STAMPS = """
const stamp = () => performance.timeOrigin + performance.now();
window.log = {shown: []};
addEventListener('click', () => log.pressed = stamp(), true);
const watcher = new MutationObserver(() => requestAnimationFrame(() => {
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => log.shown.push(stamp());
    port2.postMessage(0);
}));
addEventListener('patchwork-ready', () => document.querySelectorAll('#sewn-0, #sewn-1, #pieces').forEach(
    part => watcher.observe(part, {childList: true, attributes: true, subtree: true})));
"""


def _move(mover: Page, other: Page, game: Game) -> float:
    """Milliseconds from the press to the other's screen."""
    patch = computer_move(game.position, 3).patch
    if patch not in (None, "h"):
        mover.click(f'#offer [data-patch="{patch}"]')
    if patch:
        mover.click('#controls [data-do="next_fit"]')
    other.evaluate("log.shown.length = 0")
    mover.click(f'#controls [data-do="{"sew" if patch else "pass_turn"}"]')
    time.sleep(2)  # Asking any sooner would take the processor from the two pages.
    shown = other.wait_for_function("() => log.shown[0]", polling=200).json_value()
    return float(shown - mover.evaluate("log.pressed"))


def main() -> None:
    with ExitStack() as stack:
        relays = [stack.enter_context(NodeRelay(EVENTS_A_MINUTE)).url for _ in range(RELAYS)]
        browser = stack.enter_context(chromium())
        host, guest = pages = [stack.enter_context(visitor(browser, _STAMPS)) for _ in range(2)]
        host.goto(serve(relays=relays))
        ready_ms(host)
        guest.goto(host.evaluate("patchwork.invite({clock: '3600+5'})"))
        guest.get_by_role("button", name="Join").click()
        for page in pages:
            page.wait_for_selector(".presence.on")
        start, delays = time.monotonic(), []
        for number in range(1, MOVES + 1):
            time.sleep(max(0, start + number * PACE_SECONDS - time.monotonic()))
            game = Game.from_record(host.evaluate("patchwork.record()"))
            if not game.over:
                turn = game.position.turn or 0
                delays.append(_move(pages[turn], pages[1 - turn], game))
        pace = (time.monotonic() - start) / len(delays)
    median = statistics.median(delays)
    print(f"Sew to the other screen, over {len(delays)} moves, one every {pace:.1f} s:")
    print(f"  median {median:.0f} ms (at most {MOST_MS}), longest {max(delays):.0f} ms")
    sys.exit(median > MOST_MS)


if __name__ == "__main__":
    main()
