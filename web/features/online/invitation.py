"""Opening an online link. An invitation contacts nothing until its reader joins."""

from game import PatchworkError
from web.features.online import links
from web.online.online_games import MOST_GAMES
from web.online.terms import GUEST, HOST, NAME_CHARACTERS, WATCHER
from web.online.tickets import ticket_of
from web.services.time_controls import describe
from web.store.save import HERE
from web.table.drawing import picture
from web.ui.faces import seeded_face
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import button, field, foot, icon, paragraph, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.online.online_games import OnlineGames
    from web.online.tickets import Ticket
    from web.store.save import Save

_DECORATION = "aT", "FE"
"""The patches on either side of the host's face."""


def tell_too_many(context: "Context") -> None:
    context.ui.notices.tell("error", context.say("online.limit", limit=MOST_GAMES), lasting=True)


def open_ticket(context: "Context", games: "OnlineGames", ticket: "Ticket") -> None:
    save = games.active.saved(ticket.game_id)
    held = ticket_of(save) if save else None
    if ticket.is_invitation and (not save or (held and held.role == WATCHER)):
        Invitation(context, games, ticket).show()
        return
    links.open_game(context, games.latest_round(games.enter(ticket)))
    if held and held.role == HOST and ticket.role == GUEST:
        context.ui.notices.tell("online", context.say("online.own_invitation"), lasting=True)


def open_nudge(context: "Context", games: "OnlineGames", ticket: "Ticket") -> None:
    """A messenger may open it in a browser of its own, which does not have the game."""
    say = context.say
    # A rematch may have begun since this browser last looked.
    for round_ in range(ticket.round, max(-1, ticket.round - 2), -1):
        save = games.active.saved(ticket.id_of_round(round_))
        if save and HERE in save.seats:
            links.open_game(context, games.latest_round(save))
            return
    watch = button(say("join.only_watch"), lambda: open_ticket(context, games, ticket), "eye", "wide")
    body = paragraph(say("online.elsewhere.help")) + row(watch)
    context.ui.dialog.open("elsewhere", lambda: (say("online.elsewhere"), body))


class Invitation:
    def __init__(self, context: "Context", games: "OnlineGames", ticket: "Ticket") -> None:
        self._context, self._games, self._ticket = context, games, ticket
        self._name = games.name
        self._is_challenge = any([one.game_id == ticket.game_id for one in games.challenges.waiting().values()])
        self._may_be_new = not (self._is_challenge or context.store.games.keys())

    def show(self) -> None:
        self._context.ui.dialog.open("join", self._view, self._join)

    def _view(self) -> tuple[str, Html]:
        say, host = self._context.say, self._ticket.terms.host[1]
        left, right = [join([picture(letter, 0, "patch") for letter in side]) for side in _DECORATION]
        body = html('<div class="inviter">{}{}{}</div>', left, seeded_face(host), right)
        body += html('<p class="welcome">{}</p>', say("join.welcome")) if self._may_be_new else NOTHING
        body += self._terms() + field(say("join.name"), "name", self._name, self._set_name, NAME_CHARACTERS)
        body += html('<p class="small-print">{} {}</p>', say("online.privacy"), say("online.closed_page"))
        other = NOTHING
        if self._may_be_new:
            other = html('<p class="played-before"><b>{}</b> {}</p>', say("join.played"), say("join.played.help"))
            other += button(say("join.teach"), self._learn, "learn", "wide")
        elif self._is_challenge:
            other = button(say("friends.decline"), self._decline, "", "wide")
        body += foot(other, button(say("join.go"), self._join, "", "primary wide first"))
        return say("join.title", name=host) if host else say("join.unnamed"), body

    def _terms(self) -> Html:
        say, terms = self._context.say, self._ticket.terms
        host, buttons = terms.host[1] or say("online.friend"), abs(terms.head_start)
        facts = [
            ("clock", describe(self._context.ui.words, terms.control)),
            ("play", say("join.you_start" if terms.first == GUEST else "join.they_start", name=host)),
        ]
        if terms.head_start > 0:
            facts.append(("cost", say("join.head_start.mine", count=buttons)))
        elif terms.head_start < 0:
            facts.append(("cost", say("join.head_start.theirs", count=buttons, name=host)))
        if terms.hints:
            facts.append(("hint", say("join.hints." + terms.hints)))
        items = join([html("<li>{}{}</li>", icon(name), words) for name, words in facts])
        return html('<ul class="terms">{}</ul>', items)

    def _set_name(self, name: str) -> None:
        self._name = name

    def _join(self) -> "Save | None":
        try:
            save = self._games.join(self._ticket, self._name)
        except PatchworkError:
            tell_too_many(self._context)
            return None
        links.open_game(self._context, save)
        return save

    def _learn(self) -> None:
        """It joins first, so that the host, who is probably still waiting, can lay out the game meanwhile."""
        context, save = self._context, self._join()
        if save:
            context.go("first_lesson", lambda: links.open_game(context, save))

    def _decline(self) -> None:
        self._context.ui.dialog.close()
        self._games.decline(self._ticket)
