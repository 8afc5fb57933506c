"""The picture of the guide to playing the computer."""

from playwright.sync_api import expect

from game.site.assembly import CHECKOUT, assemble
from tests.support.games import sensible_game
from tests.support.history import keep, played_out
from tests.support.scenes.relay_screens import served_with_a_relay
from tests.support.tabs import Browser


def a_regular_chooses_an_opponent(visit):
    tab = Browser().open()
    for level in "12":
        keep(tab, played_out(True, {"SecondLevel": level}, int(level)))
    tab.context.store.make_current(keep(tab, sensible_game(3, 9, {"SecondLevel": "3"})))
    with served_with_a_relay(assemble(CHECKOUT, relays=())) as address:
        table = visit(address)
        table.page.evaluate("items => Object.assign(localStorage, items)", tab.browser.storage.items)
        next_to_beat = table.reload().button("Next to beat: Milo")
        expect(table.button("Rating", exact=False)).to_be_visible()
        # The page's own typeface comes with the first click.
        next_to_beat.click()
        table.button("Close").click()
        yield table
        next_to_beat.click()
        expect(table.sheet).to_contain_text("Knows a bargain")
        yield table
