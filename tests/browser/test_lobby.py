"""Two strangers as separate browser profiles, through relays on loopback."""

import pytest
from playwright.sync_api import expect

from game import computer_move
from game.site.hosting import hosted
from tests.support.access import AXE, RUN_AXE
from tests.support.scenes.lobby import who_waits_and_a_search
from tests.support.serving import Served
from tests.support.sizes import assert_fits
from tests.support.strict_relay import StrictRelay
from tests.support.table import PHONE
from tools.relays import RustRelay


@pytest.fixture
def address(site):
    strict = StrictRelay()
    with RustRelay() as real:
        server = Served(hosted(site, [strict.url, real.url]))
        yield server.url
        server.stop()
    strict.stop()


def test_two_strangers_find_each_other_and_finish_a_game(visit, address):
    phone, laptop, sockets = visit(address, **PHONE), visit(address), []
    phone.page.on("websocket", lambda opened: sockets.append(opened))
    phone.button("Find an opponent", exact=False).tap()
    expect(phone.sheet.locator(".me b")).not_to_be_empty()
    name = phone.sheet.locator(".me b").inner_text()
    assert sockets == []
    phone.button("Start looking").tap()
    expect(phone.sheet).to_contain_text("Nobody is waiting")
    for control in ("Find an opponent", "Start looking"):
        laptop.button(control, exact=False).click()
    for table in (phone, laptop):
        expect(table.page.get_by_role("img", name="Here now")).to_be_visible()
    expect(laptop.page.locator("#table").get_by_text(name).first).to_be_visible()

    seats = (phone, laptop) if laptop.game().tags["First"] == name else (laptop, phone)
    while not (game := phone.game()).over:
        seats[game.position.turn].play(computer_move(game.position, 2))
        for table in seats:
            table.has_moves(len(game.moves) + 1)
    assert phone.game().record() == laptop.game().record()


@pytest.mark.long
@pytest.mark.parametrize("options", ["?lang=de&theme=dark", "?lang=sl", "?lang=fr"])
def test_the_lobby_fits_and_passes_axe(visit, options):
    for seed, table in enumerate(who_waits_and_a_search(visit, options)):
        assert_fits(table, seed)
        table.page.evaluate(AXE)
        assert table.page.evaluate(RUN_AXE) == []
