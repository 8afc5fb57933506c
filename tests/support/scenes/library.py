"""The scenes for the pictures of saved games and linked devices."""

import time

from tests.support.games import sensible_game
from tools.benchmarks.rig import serve
from tools.relays import PythonRelay
from web.store.save import Save

_DAY_MS = 24 * 3_600_000


def _with_games(table):
    items = {}
    for number in range(16):
        game = sensible_game(number, tags={"Id": str(number), "SecondLevel": str(2 + number % 3)})
        save = Save(game.copy(20) if number == 15 else game, played=True)
        save.updated = int(1000 * time.time()) - (15 - number) * _DAY_MS
        items[f"patchwork.game.{number}-1"] = save.encode()
    table.page.evaluate("items => void Object.assign(localStorage, items)", items)
    # The page reads its storage again when it is shown.
    table.page.evaluate("dispatchEvent(new Event('visibilitychange'))")
    return table


def games_and_statistics(visit):
    table = _with_games(visit())
    table.menu("My games")
    table.page.locator(".games .swatches").nth(7).wait_for()
    yield table
    table.button("Statistics").click()
    table.page.locator(".chart").first.wait_for()
    yield table


def _rename(table, name):
    table.button("Rename").click()
    table.sheet.get_by_role("textbox").fill(name)
    table.button("Save").click()


def linking_devices(visit):
    with PythonRelay() as relay:
        laptop = visit(serve(relays=[relay.url]))
        laptop.menu("My devices")
        yield laptop
        laptop.button("Link another device").click()
        link = laptop.sheet.get_by_role("textbox").input_value()
        laptop.menu("My devices")
        _rename(laptop, "My laptop")
        phone = visit(link)
        phone.button("Link this device").click()
        _rename(phone, "My phone")
        phone.sheet.get_by_text("My laptop", exact=True).wait_for()
        phone.page.locator(".sync-state.synced").wait_for()
        phone.notice.wait_for(state="detached")
        yield phone
