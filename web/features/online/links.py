"""The links of an online game: those that it gives out, and the one in the address."""

from web.online.terms import HOST, WATCHER
from web.online.tickets import FRAGMENTS, ticket_of
from web.ui.share_dialogs import offer_link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.online.session import Session
    from web.online.tickets import Ticket
    from web.store.save import Save


def open_game(context: "Context", save: "Save") -> None:
    """A seat's secret stays out of the address, which people copy and pass on, unless nothing else would keep it."""
    context.open_game(save)
    ticket, address = ticket_of(save), context.platform.address
    is_kept = context.store.games.is_saved(save)
    if ticket and not context.platform.host.framed and (ticket.role == WATCHER or not is_kept):
        address.replace(address.whole + ticket.fragment())


def invitation(context: "Context", session: "Session") -> str:
    return context.platform.address.site + session.room.keys.invitation().fragment()


def offer_invitation(context: "Context", session: "Session") -> None:
    say = context.say
    advice = say("online.link.invitation.help") + " " + say("online.closed_page")
    offer_link(context.ui, say("online.link.invitation"), advice, invitation(context, session))


def offer_own(context: "Context", session: "Session") -> None:
    say, advice = context.say, context.say("online.link.own.help")
    if context.platform.attention().may_erase_storage():
        advice += " " + say("online.link.own.app")
    offer_link(context.ui, say("online.link.own"), advice, context.platform.address.site + session.ticket.fragment())


def offer_watching(context: "Context", session: "Session") -> None:
    address = context.platform.address.site + session.room.keys.watchers_ticket().fragment()
    offer_link(context.ui, context.say("online.link.watch"), context.say("online.link.watch.help"), address)


def nudge(context: "Context", session: "Session") -> None:
    """Hands over a link that opens the other player's game, through the share sheet if there is one."""
    address, files = context.platform.address.site + _others_fragment(session), context.platform.files()

    def show() -> None:
        offer_link(context.ui, context.say("online.nudge"), context.say("online.nudge.help"), address)

    if files.shares():
        files.share_link(address, show)
    else:
        show()


def is_nudge(start: str, ticket: "Ticket") -> bool:
    """Whether a link that starts so was meant for a player, although its ticket holds no seat."""
    return start == FRAGMENTS[HOST] and ticket.role == WATCHER


def _others_fragment(session: "Session") -> str:
    """Nobody can make the other's own link, except the host in protocol 1."""
    keys, history = session.room.keys, session.history
    if session.role != HOST:
        return FRAGMENTS[HOST] + keys.watchers_ticket().text()
    ticket = keys.invitation()
    return (ticket.with_guest(history.guest) if session.room.protocol == 1 else ticket).fragment()
