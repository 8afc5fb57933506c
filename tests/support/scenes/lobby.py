"""The lobby's screens, which need a relay and a second person."""

from game.site.assembly import CHECKOUT, assemble
from tests.support.scenes.screens import Way
from tests.support.serving import Served
from tools.relays import RustRelay


def who_waits_and_a_search(visit, options=""):
    with RustRelay() as relay:
        server = Served(assemble(CHECKOUT, [relay.url]))
        newcomer, waiting = [Way(visit(server.url + options)).click("#home-lobby") for _ in range(2)]
        waiting.press("lobby.start").until(".searching")
        newcomer.until(".me b:not(:empty)").press("lobby.look").until(".strangers")
        yield from (newcomer.table, waiting.table)
        server.stop()
