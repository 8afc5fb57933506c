"""From a route's name to the feature that serves it."""

from web.ui.html import Action
from web.ui.shield import EVERYWHERE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from web.app.round import RoundPlugin
    from web.ui.ui import Ui


class Route:
    """A row of web/routes.py.

    ``target`` is a folder of web/features, and a method of what that folder's ``create(context)`` returns.
    ``download`` is "first" if a first move needs the feature, and otherwise "second".
    ``resume`` is the method that comes back after a reload. It gets what `Screen.place` gave.
    ``menu`` is the text key of its entry in the menu, and the condition under which it is listed, which
    web/features/menu/dialog.py names.
    ``tile`` is its button on the home screen: the group (people, lobby or ways), its place there, and the text key.
    """

    def __init__(
        self,
        name: str,
        target: str,
        download: str = "second",
        resume: str = "",
        icon: str = "",
        menu: "tuple[str, str] | None" = None,
        tile: "tuple[str, int, str] | None" = None,
    ) -> None:
        self.name, self.download, self.resume = name, download, resume
        self.feature, _, self.method = target.partition(":")
        self.icon, self.menu, self.tile = icon, menu, tile


class Feature:
    """What a feature's ``create(context)`` returns: a method for each of its routes, and the hooks that it wants."""

    plugins: "tuple[RoundPlugin, ...]" = ()
    """What it adds to the game in progress."""

    def before_draw(self) -> None:
        """Runs after every action, for state that follows from other state."""


class Router:
    def __init__(self, routes: "Iterable[Route]", ui: "Ui", context: object) -> None:
        self.routes = list(routes)
        self.plugins: list[RoundPlugin] = []
        self.hooks: list[Callable[[], object]] = []
        """What the services want run after every action."""
        self._ui, self._context = ui, context
        self._by_name = {route.name: route for route in self.routes}
        self._by_folder: dict[str, Feature] = {}
        self._features: list[Feature] = []

    def find(self, name: str) -> "Route | None":
        return self._by_name.get(name)

    def feature(self, folder: str) -> Feature:
        """It is made when first wanted. Its download must be here."""
        if folder not in self._by_folder:
            module = __import__("web.features." + folder, None, None, ["create"])
            self._by_folder[folder] = module.create(self._context)
            self._features.append(self._by_folder[folder])
        return self._by_folder[folder]

    def call(self, name: str, *arguments: object) -> "Any":
        """Gives the feature's answer. Its download must be here."""
        route = self._by_name[name]
        return getattr(self.feature(route.feature), route.method)(*arguments)

    def when_ready(self, name: str, action: "Callable[[], object]") -> None:
        """Does it now, or once the route's download has arrived."""
        if self._is_ready(name):
            action()
        else:
            self._ui.platform.release.load_rest(action, self._ui.tell_unreachable)

    def start(self, name: str, *arguments: object) -> None:
        """For what the page does by itself. It happens whatever the person presses while it waits."""
        self.when_ready(name, lambda: self.call(name, *arguments))

    def go(self, name: str, *arguments: object) -> None:
        """For what a person asks for. If it must wait for a download, a later press takes its place."""
        ui, presses, waits = self._ui, self._ui.presses, not self._is_ready(name)

        def arrive() -> None:
            if ui.presses == presses:
                self.call(name, *arguments)
                if waits:
                    # Whoever waits taps again, and that must not land on what opens.
                    ui.guard(EVERYWHERE)

        self.when_ready(name, arrive)

    def link(self, name: str, *arguments: object) -> Action:
        """The same, as a control's action."""
        return Action(lambda *values: self.go(name, *values), arguments, name)

    def before_draw(self) -> None:
        # A hook may start another feature, which then joins the end of this list.
        for feature in self._features:
            feature.before_draw()
        for hook in self.hooks:
            hook()
        self.plugins[:] = [plugin for feature in self._features for plugin in feature.plugins]

    def _is_ready(self, name: str) -> bool:
        return self._by_name[name].download == "first" or self._ui.platform.release.is_whole()
