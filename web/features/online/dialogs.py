"""The dialogs of an online game: phrases, its links and options, and going on by link."""

from web.features.online import links
from web.online.clock_sync import GRACE_MS
from web.online.farewells import go_on_by_link
from web.online.session import PHRASES
from web.online.terms import HOST, INVITATION, LOBBY, WATCHER
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import aside, button, paragraph, row, switch, tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.online.session import Session
    from web.play.play import Play


def show_chat(context: "Context", session: "Session") -> None:
    say, dialog = context.say, context.ui.dialog

    def send(phrase: str) -> None:
        if session.say(phrase):
            dialog.close()

    phrases = join([button(say("phrase." + phrase), do(send, phrase)) for phrase in PHRASES])
    dialog.open("chat", lambda: (say("online.chat"), html('<div class="phrases">{}</div>', phrases)))


def show_options(context: "Context", session: "Session") -> None:
    say, dialog = context.say, context.ui.dialog

    def call_off() -> None:
        dialog.close()
        session.call_off()

    def view() -> tuple[str, Html]:
        history, is_seated = session.history, session.is_seated
        is_going, is_invited = is_seated and not history.over, session.ticket.terms.origin == INVITATION
        has_guest = history.guest is not None
        offers = [
            (is_going and is_invited and session.role == HOST and not has_guest, "link.invitation", "share"),
            (is_seated, "link.own", "link"),
            (True, "link.watch", "eye"),
            (is_going and is_invited and history.has_begun, "by_link", "branch"),
            (is_going and history.may_call_off, "call_off", "close"),
        ]
        actions = {
            "link.invitation": do(links.offer_invitation, context, session),
            "link.own": do(links.offer_own, context, session),
            "link.watch": do(links.offer_watching, context, session),
            "by_link": do(ask_to_go_on_by_link, context, session.play),
            "call_off": do(call_off),
        }
        buttons = [button(say("online." + key), actions[key], picture) for shown, key, picture in offers if shown]
        body = tiles(buttons + [block_button(context, session)])
        if session.role != WATCHER and not context.platform.host.framed:
            body += switch(say("settings.notify"), "notify", context.store.settings.notify, context.link("set_notify"))
            body += aside(say("online.closed_page"))
        if session.ticket.terms.control:
            body += aside(say("online.clock_rules", seconds=GRACE_MS // 1000))
        return say("online.options"), body + _connection(context, session)

    dialog.open("online", view)


def another_opponent_button(context: "Context", session: "Session", kind: str) -> Html:
    is_from_lobby = session.ticket.terms.origin == LOBBY and session.role != WATCHER
    return button(context.say("online.another"), context.link("lobby"), "globe", kind) if is_from_lobby else NOTHING


def block_button(context: "Context", session: "Session", kind: str = "") -> Html:
    """Only against somebody who was met in the lobby."""
    other = session.history.person(1 - session.role) or session.ticket.guest
    if not (other and session.ticket.terms.origin == LOBBY and session.role != WATCHER):
        return NOTHING
    return button(context.say("online.block"), context.link("block_stranger", other[1]), "warning", kind)


def _connection(context: "Context", session: "Session") -> Html:
    if not session.room.is_open:
        return NOTHING
    say, is_connected = context.say, session.room.caught_up and not session.is_cut_off
    state = "connected" if is_connected else "stopped" if session.is_cut_off else "connecting"
    check = button(say("check.title"), context.link("check_connection"), "", "small")
    dot = html('<span class="presence{}"></span>', " on" if is_connected else "")
    return html('<div class="connection"><p>{} {}</p>{}</div>', dot, say("online.status." + state), check)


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
