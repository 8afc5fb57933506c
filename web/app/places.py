"""Coming back to the same screen after a reload. A screen's `place` names the route that resumes it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app.context import Context
    from web.app.router import Route
    from web.table.screen import Screen


class Places:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._noted = context.store.place()
        self._same_address = self._noted.pop("address", None) == context.platform.address.whole
        self._waiting_on: Screen | None = None
        """The screen that is on the table while the one to resume is being downloaded."""

    def resume(self) -> None:
        """Call it once the address's game is on the table."""
        route = self._route(self._noted) if self._same_address else None
        if route:
            self._waiting_on = self._context.table.screen
            self._context.router.when_ready(route.name, self._arrived)

    def remember(self) -> None:
        context = self._context
        if context.table.screen is self._waiting_on:
            return
        place = context.table.screen.place()
        if place:
            place = dict(place, address=context.platform.address.whole)
        if place != self._noted:
            self._noted = place
            context.store.set_place(place)

    def _route(self, place: "dict[str, Any]") -> "Route | None":
        route = self._context.router.find(str(place.get("screen", "round")))
        return route if route and route.resume else None

    def _arrived(self) -> None:
        # The player may have gone elsewhere meanwhile.
        if self._context.table.screen is self._waiting_on:
            self._open(self._noted)
        self._waiting_on = None

    def _open(self, place: "dict[str, Any]") -> None:
        if isinstance(place.get("beneath"), dict):
            self._open(place["beneath"])
        route = self._route(place)
        if route:
            getattr(self._context.router.feature(route.feature), route.resume)(place)
