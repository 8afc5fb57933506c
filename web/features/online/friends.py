"""The list of friends, with the record against each, and their challenges."""

from web.features.online.invitation import Invitation
from web.features.online.invite_form import InviteForm
from web.services.time_controls import describe
from web.ui.html import Html, do, html, join
from web.ui.widgets import aside, button, foot, paragraph, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.online.friends import Friend
    from web.online.lobby import Lobby
    from web.online.tickets import Ticket


def show(context: "Context", lobby: "Lobby") -> None:
    say = context.say

    def view() -> tuple[str, Html]:
        challenges = {ticket.terms.host[0]: ticket for ticket in lobby.friends.challenges()}
        rows = join([_row(context, lobby, friend, challenges.get(friend.mark)) for friend in lobby.friends.all()])
        body = html('<ul class="friends">{}</ul>', rows) + aside(say("friends.help"))
        invite = foot(button(say("online.invite"), context.link("invite"), "link", "wide"))
        return say("friends.title"), (body if rows else paragraph(say("friends.none"))) + invite

    context.ui.dialog.open("online-friends", view)


def record_against(context: "Context", friend: "Friend") -> str:
    return context.say("friends.record", won=len(friend.won), lost=len(friend.lost))


def _row(context: "Context", lobby: "Lobby", friend: "Friend", challenge: "Ticket | None") -> Html:
    say, name = context.say, friend.name or context.say("name.rival")
    if challenge:
        line = say("friends.challenges_you") + " " + describe(context.ui.words, challenge.terms.control)
        actions = button(say("friends.answer"), Invitation(context, lobby, challenge).show, "", "primary")
        actions += tool(say("friends.decline"), do(lobby.decline, challenge), "close")
    else:
        line, label = record_against(context, friend), say("friends.challenge_name", name=name)
        actions = button(say("friends.challenge"), InviteForm(context, lobby, friend).show, name=label)
        actions += tool(say("friends.forget", name=name), do(_forget, context, lobby, friend), "delete")
    return html(
        '<li id="friend-{}"><p><b><bdi>{}</bdi></b><small>{}</small></p>{}</li>', friend.mark, name, line, actions
    )


def _forget(context: "Context", lobby: "Lobby", friend: "Friend") -> None:
    def bring_back() -> None:
        lobby.friends.keep(friend)
        context.ui.notices.dismiss("friend")

    lobby.friends.forget(friend.mark)
    words = context.say("friends.forgotten", name=friend.name or context.say("name.rival"))
    context.ui.notices.tell("friend", words, button(context.say("undo"), bring_back))
