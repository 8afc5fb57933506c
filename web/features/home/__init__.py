"""The home screen."""

from web.app.context import SETUP_OPTIONS
from web.app.router import Feature
from web.features.home.screen import HomeScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.features.home.guide_keeper import GuideKeeper


class Home(Feature):
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._keeper: GuideKeeper | None = None

    def show(self) -> None:
        """A frame, and an address that sets a game up in part, get the New game sheet instead."""
        context, asked = self._context, self._context.platform.address.options()
        half_set_up = context.table.screen.kind == "idle" and any([name in asked for name in SETUP_OPTIONS])
        if context.platform.host.framed or half_set_up:
            context.router.start("new_game")
        else:
            self._enter().follow_early_press()

    def before_draw(self) -> None:
        """Fills an empty table: the game was deleted, or the sheet was closed with none begun."""
        context = self._context
        busy = context.ui.dialog.name or context.is_restricted
        if context.table.screen.kind == "idle" and not busy:
            self._enter()
        if context.platform.release.is_whole() and not context.readonly:
            self._keep_guide()

    def _keep_guide(self) -> None:
        if not self._keeper:
            from web.features.home.guide_keeper import GuideKeeper  # second download

            self._keeper = GuideKeeper(self._context)
        self._keeper.follow()

    def _enter(self) -> HomeScreen:
        context = self._context
        # While the table is still empty, the address's link or its sheet may be waiting for the second download.
        if context.table.screen.kind != "idle":
            context.platform.address.forget(SETUP_OPTIONS, True)
        screen = HomeScreen(context)
        context.table.show(screen)
        return screen


create = Home
