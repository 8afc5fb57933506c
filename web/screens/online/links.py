"""The links of an online game: those that it gives out, and the one in the address."""

from web.online.session import ticket_of
from web.online.tickets import GUEST, HOST, WATCHER
from web.screens.giving import offer_link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.online.session import Session
    from web.screens.page import Page
    from web.store.save import Save


def open_game(page: "Page", save: "Save") -> None:
    """A seat's secret stays out of the address, which people copy and pass on, unless nothing else would keep it."""
    page.open_game(save)
    ticket, address = ticket_of(save), page.platform.address
    if ticket and not page.platform.host.framed and (ticket.role == WATCHER or not page.store.games.is_saved(save)):
        address.replace(address.whole + ticket.fragment())


def invitation(page: "Page", session: "Session") -> str:
    return page.platform.address.site + session.room.keys.ticket_for(GUEST).fragment()


def offer_invitation(page: "Page", session: "Session") -> None:
    _offer(page, "invitation", invitation(page, session))


def offer_own(page: "Page", session: "Session") -> None:
    _offer(page, "own", page.platform.address.site + session.ticket.fragment())


def offer_watching(page: "Page", session: "Session") -> None:
    _offer(page, "watch", page.platform.address.site + session.room.keys.ticket_for(WATCHER).fragment())


def offer_reminder(page: "Page", session: "Session") -> None:
    """A guest cannot make the host's link. A watcher's opens the host's own game, in a browser that has it."""
    keys = session.room.keys
    theirs = keys.ticket_for(GUEST).with_guest(session.history.guest) if session.role == HOST else None
    _offer(page, "reminder", page.platform.address.site + (theirs or keys.ticket_for(WATCHER)).fragment())


def _offer(page: "Page", kind: str, address: str) -> None:
    offer_link(page, page.say("online.link." + kind), page.say(f"online.link.{kind}.help"), address)
