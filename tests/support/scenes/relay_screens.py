"""The screens that only a site with a relay has, as far as one person can reach them."""

from contextlib import contextmanager

from game.site.hosting import hosted
from tests.support.scenes.screens import UNFOLDED, Way, sheet
from tests.support.serving import Served
from tools.relays import PythonRelay

RELAY_SCREENS = {}
_CLUB = "Tuesday Quilters"


@contextmanager
def served_with_a_relay(site):
    """Gives the site's address. Both are on loopback."""
    with PythonRelay() as relay:
        server = Served(hosted(site, [relay.url]))
        try:
            yield server.url
        finally:
            server.stop()


def screen(name, way, shown):
    RELAY_SCREENS[name] = lambda table: way(Way(table)).until(shown)


def _press_if_there(way, key):
    return way.press(key) if way.page.locator("dialog[open] button").filter(has_text=way.named(key)).count() else way


def _lobby(way):
    return _press_if_there(way.menu("lobby.title").until(".me b:not(:empty), .searching"), "lobby.stop")


def _online_settings(way):
    """With online play on, even if a sweep has switched it off."""
    way.menu("menu.settings").click("#fold-online")
    return way if way.page.locator('[name="online"]').is_checked() else way.click('[name="online"]')


def _new_club(way):
    return way.menu("clubs.title").press("clubs.make")


def _club(way):
    """The same one each time, as a person can be in only a few."""
    way.menu("clubs.title").until(sheet("clubs"))
    made = way.page.locator("dialog[open] button").filter(has_text=_CLUB)
    if made.count():
        return way.click(made)
    way.press("clubs.make").page.get_by_label(way.named("clubs.name")).fill(_CLUB)
    return way.press("clubs.make.go")


def _invited(way):
    return way.menu("home.friend", "new.invite").until(".qr")


screen("home, with a lobby", lambda way: way.menu("menu.home"), '[data-view="home"] #home-lobby')
screen("home's menu, with a relay", lambda way: way.menu("menu.home").click("#home-menu"), sheet("menu"))
screen("new game, online", lambda way: way.menu("home.friend").click("#fold-more"), UNFOLDED)
screen("settings, online", _online_settings, UNFOLDED)
screen("connection", lambda way: _online_settings(way).press("check.title"), sheet("connection-check"))
screen("search", lambda way: _lobby(way).press("lobby.start"), ".searching")
screen("lobby", _lobby, ".me b:not(:empty)")
screen("invitation's link", _invited, ".qr")
screen("online game", lambda way: _invited(way).press("close", "menu.title", "online.options"), sheet("online"))
screen("devices", lambda way: way.menu("devices.title"), sheet("devices"))
screen("devices' link", lambda way: way.menu("devices.title", "devices.add"), ".qr")
screen("clubs", lambda way: way.menu("clubs.title"), sheet("clubs"))
screen("new club", _new_club, sheet("clubs-new"))
for tab in ("event", "members", "more"):
    screen(f"club, {tab}", lambda way, tab=tab: _club(way).click(f'dialog[open] [value="{tab}"]'), sheet("club"))
screen("new event", lambda way: RELAY_SCREENS["club, event"](way.table).press("clubs.new_event"), '[value="swiss"]')
