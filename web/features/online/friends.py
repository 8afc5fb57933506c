"""The list of friends, with the record against each, and their challenges."""

from web.features.online.invitation import Invitation
from web.online.friends import MOST_FRIENDS
from web.ui.faces import seeded_face
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import aside, button, foot, paragraph, switch, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.online.friends import Friend
    from web.online.online_games import OnlineGames
    from web.online.tickets import Ticket

DIALOG = "online-friends"


def show(context: "Context", games: "OnlineGames") -> None:
    say, settings = context.say, context.store.settings

    def view() -> tuple[str, Html]:
        challenges = games.challenges.waiting()
        rows = join([_row(context, games, friend, challenges.get(friend.mark)) for friend in games.friends.all()])
        invite = foot(button(say("online.invite"), context.link("friend"), "link", "wide"))
        if not rows:
            return say("friends.title"), paragraph(say("friends.none")) + invite
        body = html('<ul class="friends">{}</ul>', rows)
        body += aside(say("friends.full", limit=MOST_FRIENDS)) if games.friends.is_full else NOTHING
        body += switch(say("online.challenges"), "challenges", settings.challenges, lambda on: look_out(context, on))
        return say("friends.title"), body + aside(say("online.challenges.help")) + invite

    context.ui.notices.dismiss("challenges")
    context.ui.dialog.open(DIALOG, view)


def look_out(context: "Context", wanted: bool) -> None:
    """Sets whether the page looks for challenges whenever it opens."""
    context.store.settings.challenges = wanted
    context.store.settings.write()
    context.ui.notices.dismiss("challenges")


def record_against(context: "Context", friend: "Friend") -> str:
    return context.say("friends.record", won=len(friend.won), lost=len(friend.lost))


def _row(context: "Context", games: "OnlineGames", friend: "Friend", challenge: "Ticket | None") -> Html:
    say, name = context.say, friend.name or context.say("online.friend")
    if challenge:
        line = say("friends.challenges_you")
        actions = button(say("friends.answer"), Invitation(context, games, challenge).show, "", "primary")
    else:
        line, label = record_against(context, friend), say("friends.challenge_name", name=name)
        actions = button(say("friends.challenge"), context.link("friend", friend.mark, name), name=label)
        actions += tool(say("friends.forget", name=name), do(_forget, context, games, friend.mark), "delete")
    template = '<li id="friend-{}">{}<p><b><bdi>{}</bdi></b><small>{}</small></p>{}</li>'
    return html(template, friend.mark, seeded_face(friend.name), name, line, actions)


def _forget(context: "Context", games: "OnlineGames", mark: str) -> None:
    friend, say = games.friends.find(mark), context.say

    def bring_back() -> None:
        if friend:
            games.friends.keep(friend)
        context.ui.notices.dismiss("friend")

    if friend:
        games.friends.forget(mark)
        words = say("friends.forgotten", name=friend.name or say("online.friend"))
        context.ui.notices.tell("friend", words, button(say("undo"), bring_back))
