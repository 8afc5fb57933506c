"""Linked devices as separate browser profiles, through relays on loopback."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from game.site.hosting import hosted
from tests.support.serving import Served
from tests.support.strict_relay import StrictRelay
from tests.support.table import FRIENDS
from tools.relays import RustRelay

A_MINUTE = 60_000
MOVES_SAVED = """count => Object.keys(localStorage).filter(key => key.startsWith('patchwork.game.'))
    .some(key => JSON.parse(localStorage[key]).record.split('\\n\\n')[1].trim().split(' ').length === count)"""
NAME = "Živa 🧵"


@pytest.fixture
def address(request, site):
    with ExitStack() as stack:
        relay = StrictRelay() if request.param == "strict" else stack.enter_context(RustRelay())
        server = Served(hosted(site, [relay.url]))
        stack.callback(relay.stop)
        stack.callback(server.stop)
        yield server.url


def link(visit, address):
    table = visit(address)
    table.button("Link this device").click()
    assert "#" not in table.page.url
    expect(table.sheet).to_contain_text("Everything is synced", timeout=A_MINUTE)
    table.button("Close").click()
    return table


def go_on(table, count):
    """From Home, once the game has so many moves."""
    table.page.wait_for_function(MOVES_SAVED, arg=count, timeout=A_MINUTE, polling=100)
    table.button("Continue", exact=False).click()
    assert len(table.game().moves) == count
    return table


@pytest.mark.parametrize("address", ["strict", pytest.param("real", marks=pytest.mark.long)], indirect=True)
def test_devices_link_play_in_turn_and_restore_one_that_was_erased(visit, address):
    phone = visit(address + FRIENDS)
    phone.play("BAAA")
    phone.menu("Home")
    phone.menu("My devices")
    phone.button("Link another device").click()
    secret_link = phone.sheet.get_by_role("textbox").input_value()
    expect(phone.sheet.locator(".qr svg")).to_be_visible()

    laptop = go_on(link(visit, secret_link), 1)
    laptop.play(".")
    laptop.menu("Home")
    expect(phone.sheet.get_by_role("listitem")).to_have_count(2)
    phone.button("Rename").click()
    phone.sheet.get_by_role("textbox").fill(NAME)
    phone.button("Save").click()
    phone.button("Close").click()
    go_on(phone, 2).play(".")
    phone.menu("Home")
    go_on(laptop, 3)

    laptop.page.context.close()
    erased = go_on(link(visit, secret_link), 3)
    assert (erased.moves(), len(erased.saved())) == ("BAAA . .", 1)
    erased.menu("Home")
    erased.menu("My devices")
    expect(erased.sheet).to_contain_text(NAME)
