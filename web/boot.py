"""Wiring: the page, its input, and the game that the address or the embedding page asks for."""

from web.app import address
from web.app.context import Context
from web.app.page import Page
from web.routes import ROUTES
from web.store.store import Store
from web.table.keys import Keys
from web.table.pointer import Pointer
from web.ui.clicks import Clicks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.browser import Platform

_AT_HOME_MS, _AT_TABLE_MS = 1000, 3000
"""When the second download starts. A first move needs none of it, and has the line to itself."""


def open_page(platform: "Platform") -> "Context | None":
    """A frame has no context until its host has answered."""
    if platform.host.framed:
        from web.features.embed.frame import Frame

        Frame(platform, start).greet()
        return None
    return start(platform, Store(platform))


def start(platform: "Platform", store: Store, record: "str | None" = None) -> Context:
    context = Context(platform, store, ROUTES)
    page, router = Page(context), context.router
    platform.loop.draw = page.draw
    Clicks(context.ui, Pointer(context.table, context.view).handled)
    Keys(context.table, context.link("keys"))
    platform.events.on_brought(lambda blobs: None if context.readonly else router.start("import_files", blobs))

    def begin() -> None:
        # Their hooks are wanted on every screen.
        router.feature("home")
        router.feature("round")
        address.follow(context, record)
        page.places.resume()

    platform.loop.run(begin)
    router.start("api")
    platform.release.started()
    at_home = context.table.screen.kind == "home"
    platform.time.timer().start(_AT_HOME_MS if at_home else _AT_TABLE_MS, platform.release.fetch_rest)
    if not platform.host.framed:
        platform.time.timer().start(_AT_TABLE_MS, lambda: router.start("prepare_offline"))
        platform.time.timer().start(_AT_HOME_MS, lambda: _carry_on(context))
    return context


def _carry_on(context: Context) -> None:
    """What the player began on an earlier visit, and which goes on behind the table."""
    for mark, route in (("sync.group", "start_sync"), ("lobby", "resume_search"), ("clubs", "follow_clubs")):
        if context.store.mark(mark):
            context.router.start(route)
