"""The list of devices, and the questions before linking and unlinking."""

from web.features.devices import status
from web.sync.group import MOST_NAME, DeviceGroup
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import aside, button, field, foot, icon, paragraph, row, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app.context import Context
    from web.platform.loop import Action
    from web.sync.group import LinkedDevice
    from web.sync.syncer import Syncer

    WithSyncer = Callable[[Callable[[Syncer], object]], None]


def overview(
    context: "Context",
    syncer: "Syncer | None",
    back: "Action",
    offer_link: "Callable[[Syncer], object]",
    with_syncer: "WithSyncer",
) -> tuple[str, Html]:
    say, obstacle = context.say, status.obstacle(context)
    group = syncer.group if syncer else DeviceGroup.load(context.store)
    add = button(say("devices.add"), do(with_syncer, offer_link), "plus", "primary wide", not obstacle)
    if not group:
        picture = html('<div class="device-pair" aria-hidden="true"><i></i>{}<i></i></div>', icon("link"))
        body = picture + paragraph(say("devices.welcome")) + aside(obstacle or say("devices.privacy"))
        return say("devices.title"), body + foot(add)
    actions = _Actions(context, back, with_syncer)
    rename = tool(say("devices.rename"), do(actions.ask_name, group.name), "rename")
    rows = [_row(group.name, say("devices.this"), rename + button(say("devices.leave"), actions.ask_to_leave))]
    for device in group.others():
        unlink = button(say("devices.unlink"), do(actions.ask_to_unlink, device))
        rows.append(_row(device.name or say("devices.unnamed"), _last_seen(context, group, device), unlink))
    body = status.view(context, group, syncer.session if syncer else None)
    body += html('<ul class="devices">{}</ul>', join(rows)) + (
        NOTHING if group.devices else aside(say("devices.alone"))
    )
    check = button(say("devices.check"), do(with_syncer, lambda syncer: syncer.check()), "", "wide", not obstacle)
    return say("devices.title"), body + foot(check, add)


def _row(name: str, remark: str, controls: Html) -> Html:
    return html("<li><div><b><bdi>{}</bdi></b><small>{}</small></div><span>{}</span></li>", name, remark, controls)


def _last_seen(context: "Context", group: DeviceGroup, device: "LinkedDevice") -> str:
    if group.is_awaited(device.id):
        return context.say("devices.awaited")
    return context.say("devices.seen", date=context.ui.words.date(min(device.date, context.platform.time.now())))


def ask_to_link(context: "Context", owner: str, is_linked: bool, link: "Action") -> None:
    say = context.say

    def view() -> tuple[str, Html]:
        obstacle = status.obstacle(context)
        body = html('<p class="device-owner"><span>{}</span><b><bdi>{}</bdi></b></p>', say("devices.join.whose"), owner)
        body += paragraph(say("devices.join.help")) + paragraph(say("devices.join.warning"))
        body += aside(say("devices.join.moving")) if is_linked else NOTHING
        body += aside(obstacle or say("devices.privacy"))
        refuse = button(say("devices.cancel"), context.ui.dialog.close, "", "wide")
        return say("devices.join.title"), body + foot(
            refuse, button(say("devices.join"), link, "", "primary wide", not obstacle)
        )

    context.ui.dialog.open("device-link", view)


class _Actions:
    def __init__(self, context: "Context", back: "Action", with_syncer: "WithSyncer") -> None:
        self._context, self._say, self._back, self._with_syncer = context, context.say, back, with_syncer
        self._name = ""

    def ask_name(self, name: str) -> None:
        say, self._name = self._say, name
        keep = do(self._finish, lambda syncer: syncer.rename(self._name))

        def edit(typed: str) -> None:
            self._name = typed

        def view() -> tuple[str, Html]:
            box = field(say("devices.name"), "device", self._name, edit, MOST_NAME, name, True)
            return say("devices.rename"), box + row(button(say("devices.keep_name"), keep, "", "primary wide"))

        self._context.ui.dialog.open("device-name", view, keep)

    def ask_to_leave(self) -> None:
        self._ask("devices.leave", self._say("devices.leave.help"), lambda syncer: syncer.leave())

    def ask_to_unlink(self, device: "LinkedDevice") -> None:
        def unlink(syncer: "Syncer") -> None:
            if not syncer.unlink(device.id):
                self._context.ui.notices.tell("devices", self._say("devices.unsaved"), lasting=True)

        self._ask("devices.unlink", self._say("devices.unlink.help", name=device.name), unlink)

    def _ask(self, key: str, question: str, action: "Callable[[Syncer], object]") -> None:
        say = self._say
        cancel = button(say("devices.cancel"), self._back, "", "wide first")
        body = paragraph(question) + foot(cancel, button(say(key), do(self._finish, action), "", "primary wide"))
        self._context.ui.dialog.open("device-unlink", lambda: (say(key), body))

    def _finish(self, action: "Callable[[Syncer], object]") -> None:
        self._with_syncer(action)
        self._back()
