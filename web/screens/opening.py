"""Wiring: the page, its input, and the game that the address or the embedding page asks for."""

from web.screens import address, api
from web.screens.doors import Doors
from web.screens.going import Needs
from web.screens.page import Page
from web.screens.places import Places
from web.store.store import Store
from web.table.keys import Keys
from web.table.pointer import Pointer
from web.ui.clicks import Clicks
from web.ui.html import NOTHING, Html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.browser import Platform

_AT_HOME_MS, _AT_TABLE_MS = 1000, 3000
"""When the second download starts. A first move needs none of it, and has the line to itself."""


def open_page(platform: "Platform") -> None:
    if platform.host.framed:
        from web.screens.embedded import Embedded

        Embedded(platform, start).greet()
    else:
        start(platform, Store(platform))


def start(platform: "Platform", store: Store, record: "str | None" = None) -> Page:
    page = Page(platform, store, Doors)
    loop, places = platform.loop, Places(page)
    Clicks(page.ui, Pointer(page.table, page.view).handled)
    Keys(page.table, page.go.keys)
    platform.events.on_brought(lambda blobs: None if page.readonly else loop.patiently(lambda: page.go.bring(blobs)))
    page.table.delay = lambda: _delay(page)
    page.before_drawing.append(lambda: _think_ahead(page))
    Needs(page)

    def begin() -> None:
        address.follow(page, record)
        places.follow()
        page.before_drawing.insert(0, lambda: _fill_an_empty_table(page))

    loop.run(begin)
    api.publish(page)
    platform.release.started()
    at_home = page.table.screen.kind == "home"
    platform.time.timer().start(_AT_HOME_MS if at_home else _AT_TABLE_MS, platform.release.fetch_rest)
    if not platform.host.framed:
        platform.time.timer().start(_AT_TABLE_MS, lambda: loop.patiently(page.go.prepare_offline))
    return page


def _fill_an_empty_table(page: Page) -> None:
    if page.table.screen.kind == "idle":
        from web.screens import home

        home.fill_an_empty_table(page)


def _think_ahead(page: Page) -> None:
    if page.store.settings.coached and page.playing and not page.readonly:
        page.go.think_ahead()


def _delay(page: Page) -> Html:
    if not page.plays.started_engines:
        return NOTHING
    from web.screens import engine

    return engine.delay(page, page.plays.started_engines)
