"""The way through all that online play shows, for the checks that each screen must pass and for the guide's picture."""

from playwright.sync_api import expect

from game.site.assembly import site
from tests.support.online_table import TURNABLE_CLOCK, invite
from tests.support.scenes.screens import Way, sheet
from tests.support.serving import Served
from tests.support.table import PHONE
from tests.support.texts import CATALOGUES
from tools.relays import RustRelay

LONG_NAMES = "Maximiliane Wolkenstein", "Wolfgang-Amadeus Mueller"


def online_screens(visit, address, relay, lang, names=LONG_NAMES):
    """Yields each screen's name and table."""
    texts = CATALOGUES[lang]

    def shows(table, key):
        expect(table.page.locator("#note")).to_contain_text(max(texts[key].split("{{name}}"), key=len).strip())

    def join(link, name):
        table = visit(link, **PHONE)
        table.page.get_by_label(texts["join.name"]).fill(name)
        return table

    host = visit(f"{address}?lang={lang}", **PHONE, script=TURNABLE_CLOCK)
    link = invite(host, name=names[0], clock="600+10", headStart=3, hints="guest").replace("#", f"?lang={lang}#")
    yield "nobody yet", host
    Way(host).press("online.link.invitation").until(".qr")
    yield "link", host
    guest = join(link, names[1])
    yield "invitation", guest
    Way(guest).press("join.go")
    expect(host.status).to_have_text(texts["status.your_turn"])
    for count, table in enumerate((host, guest, host), 1):
        table.play(".")
        for one in (host, guest):
            one.has_moves(count)
    yield "my turn", guest
    Way(guest).press("online.take_back")
    shows(host, "online.news.asked")
    yield "take-back", host
    Way(host).press("online.refuse", "online.chat").until(sheet("chat"))
    yield "chat", host
    Way(host).press("phrase.well_played")
    yield "phrase", host
    Way(host).press("menu.title", "online.options").until(sheet("online"))
    yield "options", host
    Way(host).press("check.title").until(".relays .passed")
    yield "check", host
    Way(host).press("close")
    third = join(link, names[1])
    Way(third).press("join.go")
    shows(third, "join.taken")
    yield "taken", third
    Way(third).press("join.taken.me")
    shows(host, "online.news.knock")
    yield "knock", host
    Way(host).press("online.refuse")
    for table in (guest, third):
        table.page.close()
    expect(host.page.locator(".presence.on")).to_have_count(0)
    host.page.evaluate("window.skipped = 2_000_000")
    shows(host, "online.time_is_up")
    yield "claim", host
    Way(host).press("online.claim").until(sheet("result")).press("online.rematch")
    yield "result", host
    relay.stop()
    Way(host).press("close").until(".online-line")
    yield "over", host
    Way(host).press("menu.title", "menu.home").click("#home-friend").press("new.friends").until(".friends")
    yield "friends", host


def guide_picture(visit):
    """The link that the host sends, and what it shows the friend."""
    with RustRelay() as relay:
        server = Served(site([relay.url]))
        host = visit(server.url)
        link = invite(host, name="Ana")
        Way(host).press("online.link.invitation").until(".qr")
        yield host
        guest = visit(link)
        Way(guest).until(sheet("join"))
        yield guest
        server.stop()
