"""The links of an online game: those that it gives out, and the one in the address."""

from web.online.session import ticket_of
from web.online.tickets import GUEST, HOST, WATCHER
from web.ui.share_dialogs import offer_link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.online.session import Session
    from web.store.save import Save


def open_game(context: "Context", save: "Save") -> None:
    """A seat's secret stays out of the address, which people copy and pass on, unless nothing else would keep it."""
    context.open_game(save)
    ticket, address = ticket_of(save), context.platform.address
    if (
        ticket
        and not context.platform.host.framed
        and (ticket.role == WATCHER or not context.store.games.is_saved(save))
    ):
        address.replace(address.whole + ticket.fragment())


def invitation(context: "Context", session: "Session") -> str:
    return context.platform.address.site + session.room.keys.ticket_for(GUEST).fragment()


def offer_invitation(context: "Context", session: "Session") -> None:
    _offer(context, "invitation", invitation(context, session))


def offer_own(context: "Context", session: "Session") -> None:
    _offer(context, "own", context.platform.address.site + session.ticket.fragment())


def offer_watching(context: "Context", session: "Session") -> None:
    _offer(context, "watch", context.platform.address.site + session.room.keys.ticket_for(WATCHER).fragment())


def offer_reminder(context: "Context", session: "Session") -> None:
    """A guest cannot make the host's link. A watcher's opens the host's own game, in a browser that has it."""
    keys = session.room.keys
    theirs = keys.ticket_for(GUEST).with_guest(session.history.guest) if session.role == HOST else None
    _offer(context, "reminder", context.platform.address.site + (theirs or keys.ticket_for(WATCHER)).fragment())


def _offer(context: "Context", kind: str, address: str) -> None:
    offer_link(context.ui, context.say("online.link." + kind), context.say(f"online.link.{kind}.help"), address)
