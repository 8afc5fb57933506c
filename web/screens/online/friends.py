"""The list of friends, with the record against each, and their challenges."""

from web.screens.clocks import describe
from web.screens.online.inviting import Form
from web.screens.online.joining import Invitation
from web.ui.html import Html, do, html, join
from web.ui.widgets import aside, button, foot, paragraph, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.online.friends import Friend
    from web.online.lobby import Lobby
    from web.online.tickets import Ticket
    from web.screens.page import Page


def show(page: "Page", lobby: "Lobby") -> None:
    say = page.say

    def view() -> tuple[str, Html]:
        challenges = {ticket.terms.host[0]: ticket for ticket in lobby.friends.challenges()}
        rows = join([_row(page, lobby, friend, challenges.get(friend.mark)) for friend in lobby.friends.all()])
        body = html('<ul class="friends">{}</ul>', rows) + aside(say("friends.help"))
        invite = foot(button(say("online.invite"), page.go.invite, "link", "wide"))
        return say("friends.title"), (body if rows else paragraph(say("friends.none"))) + invite

    page.ui.dialog.open("online-friends", view)


def record_against(page: "Page", friend: "Friend") -> str:
    return page.say("friends.record", won=len(friend.won), lost=len(friend.lost))


def _row(page: "Page", lobby: "Lobby", friend: "Friend", challenge: "Ticket | None") -> Html:
    say, name = page.say, friend.name or page.say("name.rival")
    if challenge:
        line = say("friends.challenges_you") + " " + describe(page.ui.words, challenge.terms.control)
        actions = button(say("friends.answer"), Invitation(page, lobby, challenge).show, "", "primary")
        actions += tool(say("friends.decline"), do(lobby.decline, challenge), "close")
    else:
        line, label = record_against(page, friend), say("friends.challenge_name", name=name)
        actions = button(say("friends.challenge"), Form(page, lobby, friend).show, name=label)
        actions += tool(say("friends.forget", name=name), do(_forget, page, lobby, friend), "delete")
    return html(
        '<li id="friend-{}"><p><b><bdi>{}</bdi></b><small>{}</small></p>{}</li>', friend.mark, name, line, actions
    )


def _forget(page: "Page", lobby: "Lobby", friend: "Friend") -> None:
    def bring_back() -> None:
        lobby.friends.keep(friend)
        page.ui.notices.dismiss("friend")

    lobby.friends.forget(friend.mark)
    words = page.say("friends.forgotten", name=friend.name or page.say("name.rival"))
    page.ui.notices.tell("friend", words, button(page.say("undo"), bring_back))
