"""How far syncing has got, in words."""

from web.net.shared_pool import ABSENT, OFF
from web.sync.items import GAMES
from web.ui.html import Html, html, join
from web.ui.widgets import aside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.sync.group import DeviceGroup
    from web.sync.syncer import SyncSession


def obstacle(context: "Context") -> str:
    """Why nothing can be synced from here, or ""."""
    reason = context.relays.obstacle
    return context.say("devices." + reason) if reason in (ABSENT, OFF) else ""


def view(context: "Context", group: "DeviceGroup", session: "SyncSession | None") -> Html:
    say, waiting = context.say, session.writer.waiting() if session else []
    left_out = _left_out(context, session) if session else []
    if obstacle(context) or not session or not session.mailbox.is_connected:
        state = "connecting" if session and not obstacle(context) and not session.mailbox.is_unreachable else "offline"
    elif session.mailbox.is_refused:
        state = "refused"
    elif waiting or session.items.changed or session.writer.is_sending or not session.reader.is_idle:
        state = "busy"
    else:
        state = "partly" if left_out or context.store.has_unsaved else "synced"
    lines = [obstacle(context)] + _waiting(context, waiting) + left_out
    when = context.platform.device.moment(context.ui.words.lang, group.synced) if group.synced else ""
    lines.append(say("devices.last", when=when) if when else say("devices.never"))
    return html(
        '<div class="sync-state {}" role="status"><b>{}</b>{}</div>',
        *(state, say("devices.state." + state), join([aside(line) for line in lines if line])),
    )


def _waiting(context: "Context", names: list[str]) -> list[str]:
    games = len([name for name in names if name.startswith(GAMES)])
    counts = (("devices.waiting.games", games), ("devices.waiting.rest", len(names) - games))
    return [context.say(key, number=count) for key, count in counts if count]


def _left_out(context: "Context", session: "SyncSession") -> list[str]:
    if not session.reader.is_idle:
        return []
    say, lacking, too_large = context.say, len(session.reader.lacking()), session.writer.too_large()
    is_behind = any([slot.newer for slot in session.index.slots.values()])
    lines = [say("devices.no_room", number=lacking)] if lacking else []
    lines += [say("devices.too_large", number=too_large)] if too_large else []
    for device in session.group.others():
        head = session.index.slots.get(device.id)
        lines += [say("devices.more", name=device.name)] if head and head.has_more else []
    return lines + [say("devices.newer")] * is_behind
