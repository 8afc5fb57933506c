"""My devices: linking them, the list of them, and how far syncing has got."""

from game import PatchworkError
from web.app.router import Feature
from web.features.devices import dialogs
from web.features.devices.names import device_name, owner_name
from web.store.collections import ACTIVE_GAMES, FRIENDS
from web.sync.group import DeviceGroup, link_fragment, read_link
from web.sync.mailbox import Mailbox
from web.sync.syncer import Syncer
from web.ui.html import do
from web.ui.share_dialogs import offer_link
from web.ui.widgets import button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app.context import Context
    from web.net.pool import RelayPool

_NOTICE = "devices"
_TOLD_OF_ROOM = "sync.full"


class Devices(Feature):
    """A frame never syncs, so no page that embeds this one can come by the key."""

    def __init__(self, context: "Context") -> None:
        self._context, self._say, self._notices = context, context.say, context.ui.notices
        self._syncer: Syncer | None = None
        self._was_playing = self._is_offering = self._follows_online = False
        self._known: set[str] | None = None

    def start(self) -> None:
        if not self._context.is_restricted and DeviceGroup.load(self._context.store):
            self._context.relays.load(lambda pool: self._syncer_for(pool).start())

    def show(self) -> None:
        if self._context.is_restricted:
            return
        context = self._context
        context.ui.dialog.open(
            "devices", lambda: dialogs.overview(context, self._syncer, self.show, self._offer_link, self._with_syncer)
        )
        if DeviceGroup.load(context.store):
            self._with_syncer(_catch_up)

    def open_link(self, text: str) -> None:
        """Nothing is contacted until the person agrees."""
        context = self._context
        if self._context.is_restricted:
            return
        if context.table.screen.kind == "idle":
            context.go("home")
        try:
            secret, owner = read_link(text)
        except PatchworkError as error:
            context.show_error(error)
            return
        group = DeviceGroup.load(context.store)
        if group and group.secret == secret:
            self.show()
            self._notices.tell(_NOTICE, self._say("devices.already"))
        else:
            dialogs.ask_to_link(context, owner, bool(group), do(self._join, secret))

    def before_draw(self) -> None:
        context, syncer = self._context, self._syncer
        is_playing = bool(context.playing) and context.table.screen.kind != "home"
        if syncer and self._was_playing and not is_playing:
            syncer.hurry()
        self._was_playing = is_playing
        self._is_offering = self._is_offering and context.ui.dialog.name == "link"
        if syncer and syncer.session:
            self._tell_of_new_devices(syncer.session.group)
            self._follow_online_play()
            if syncer.session.reader.has_refused and not context.store.mark(_TOLD_OF_ROOM):
                context.store.set_mark(_TOLD_OF_ROOM, "told")
                self._tell("devices.full")

    def _follow_online_play(self) -> None:
        """A first friend or online game may arrive long after start-up has looked for one."""
        store = self._context.store
        if not self._follows_online and (store.collection(FRIENDS).all() or store.collection(ACTIVE_GAMES).all()):
            self._follows_online = True
            self._context.router.start("connect")

    def _tell_of_new_devices(self, group: DeviceGroup) -> None:
        known, self._known = self._known, set(group.devices)
        for device in group.others():
            if known is not None and device.id not in known:
                self._notices.tell(_NOTICE, self._say("devices.joined", name=device.name))
                if self._is_offering:
                    self.show()

    def _tell(self, key: str) -> None:
        more = button(self._say("devices.title"), self.show)
        self._notices.tell(_NOTICE, self._say(key), more)

    def _syncer_for(self, pool: "RelayPool") -> Syncer:
        if not self._syncer:
            context = self._context
            self._syncer = Syncer(context.platform, context.store, pool.network, lambda secret: Mailbox(pool, secret))
            self._syncer.unlinked = do(self._tell, "devices.unlinked")
        return self._syncer

    def _with_syncer(self, action: "Callable[[Syncer], object]") -> None:
        """It may have to wait for the signing library."""
        self._context.relays.load(lambda pool: action(self._syncer_for(pool)), self._context.ui.tell_unreachable)

    def _join(self, secret: str) -> None:
        self._with_syncer(lambda syncer: self._link(secret, syncer))

    def _link(self, secret: str, syncer: Syncer) -> None:
        if syncer.link(device_name(self._context), secret):
            self.show()
        else:
            self._notices.tell(_NOTICE, self._say("devices.unsaved"), lasting=True)

    def _offer_link(self, syncer: Syncer) -> None:
        context = self._context
        if not syncer.group:
            self._link("", syncer)
        group = syncer.group
        if group:
            address = context.platform.address.site + link_fragment(group.secret, owner_name(context, group))
            self._is_offering = True
            offer_link(context.ui, self._say("devices.add"), self._say("devices.add.help"), address)


def _catch_up(syncer: Syncer) -> None:
    syncer.start()
    syncer.hurry()


create = Devices
