"""Opening an online link. An invitation contacts nothing until its reader presses Join."""

from web.features.online.links import open_game
from web.online.session import ticket_of
from web.online.tickets import GUEST, HOST, NAME_CHARACTERS, WATCHER
from web.services.time_controls import describe
from web.ui.html import Html, html, join
from web.ui.widgets import aside, button, field, foot, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.online.lobby import Lobby
    from web.online.tickets import Ticket


def open_ticket(context: "Context", lobby: "Lobby", ticket: "Ticket") -> None:
    save = lobby.saved(ticket.game_id)
    held = ticket_of(save) if save else None
    if ticket.role == GUEST and not ticket.guest and (not save or (held and held.role == WATCHER)):
        Invitation(context, lobby, ticket).show()
        return
    open_game(context, lobby.latest_round(lobby.enter(ticket)))
    if held and held.role == HOST and ticket.role == GUEST:
        context.ui.notices.tell("online", context.say("online.own_invitation"), lasting=True)


class Invitation:
    def __init__(self, context: "Context", lobby: "Lobby", ticket: "Ticket") -> None:
        self._context, self._lobby, self._ticket = context, lobby, ticket
        self._name = lobby.name

    def show(self) -> None:
        self._context.ui.dialog.open("join", self._view, self._join)

    def _view(self) -> tuple[str, Html]:
        say, terms = self._context.say, self._ticket.terms
        host = terms.host[1]
        starts = (
            say("join.you_start") if terms.first == GUEST else say("join.they_start", name=host or say("name.rival"))
        )
        facts = [
            ("globe", say("join.game")),
            ("clock", describe(self._context.ui.words, terms.control)),
            ("play", starts),
        ]
        body = html(
            '<ul class="terms">{}</ul>', join([html("<li>{}{}</li>", icon(one), words) for one, words in facts])
        )
        body += field(say("start.me"), "name", self._name, self._set_name, NAME_CHARACTERS)
        body += aside(say("online.privacy")) + foot(button(say("join.go"), self._join, "", "primary wide first"))
        return say("join.title", name=host) if host else say("join.unnamed"), body

    def _set_name(self, name: str) -> None:
        self._name = name

    def _join(self) -> None:
        open_game(self._context, self._lobby.join(self._ticket, self._name))
