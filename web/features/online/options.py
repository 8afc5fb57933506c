"""The dialogs of an online game: phrases and links, and going on by link."""

from web.features.online import links
from web.online.lobby import go_on_by_link
from web.online.session import GRACE_MS, PHRASES
from web.online.tickets import WATCHER
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import aside, button, paragraph, row, switch, tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.online.lobby import Lobby
    from web.online.session import Session
    from web.play.play import Play


def show(context: "Context", lobby: "Lobby", session: "Session") -> None:
    say, dialog = context.say, context.ui.dialog

    def send(phrase: str) -> None:
        if session.say(phrase):
            dialog.close()

    def call_off() -> None:
        dialog.close()
        session.call_off()

    def view() -> tuple[str, Html]:
        history, seated = session.history, session.is_seated
        met, going = seated and history.guest is not None, seated and not history.over
        phrases = join([button(say("phrase." + phrase), do(send, phrase), "", "small") for phrase in PHRASES])
        body = html('<div class="phrases">{}</div>', phrases) if met else NOTHING
        offers = [
            (going and not met, "online.link.invitation", do(links.offer_invitation, context, session), "share"),
            (going and met, "online.link.reminder", do(links.offer_reminder, context, session), "bell"),
            (seated, "online.link.own", do(links.offer_own, context, session), "link"),
            (True, "online.link.watch", do(links.offer_watching, context, session), "eye"),
            (going, "online.by_link", do(ask_to_go_on_by_link, context, session.play), "branch"),
            (going and history.may_call_off, "online.call_off", do(call_off), "close"),
        ]
        body += tiles([button(say(key), action, picture) for offered, key, action, picture in offers if offered])
        if session.role != WATCHER and not context.platform.host.framed:
            body += switch(say("settings.notify"), "notify", context.store.settings.notify, context.link("set_notify"))
            body += aside(say("online.closed_page"))
        if session.ticket.terms.control:
            body += aside(say("online.clock_rules", seconds=GRACE_MS // 1000))
        reach = say("online.relays", reached=lobby.relays.reached, total=len(context.platform.release.relays()))
        return say("online.options"), body + (aside(reach) if session.room.is_open else NOTHING)

    dialog.open("online", view)


def ask_to_go_on_by_link(context: "Context", play: "Play") -> None:
    say, dialog = context.say, context.ui.dialog

    def go_on() -> None:
        dialog.close()
        go_on_by_link(play, context.store)
        context.go("send_turn")

    def view() -> tuple[str, Html]:
        stay = button(say("online.by_link.no"), dialog.close, "", "wide first")
        go = button(say("online.by_link"), go_on, "", "primary wide")
        return say("online.by_link"), paragraph(say("online.by_link.help")) + row(stay, go)

    dialog.open("by-link", view)


def set_notify(context: "Context", wanted: bool) -> None:
    """The setting is on only if the browser allows it."""

    def keep(allowed: bool) -> None:
        context.store.settings.notify = wanted and allowed
        context.store.settings.write()
        if wanted and not allowed:
            context.ui.notices.tell("notify", context.say("online.notify.refused"), lasting=True)

    context.store.settings.notify = wanted
    context.platform.attention().ask(keep) if wanted else keep(False)
