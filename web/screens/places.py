"""Coming back to the same screen after a reload. A screen says where it is with `place`, and its module resumes it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.screens.page import Page


class Places:
    def __init__(self, page: "Page") -> None:
        self._page = page
        self._noted = page.store.place()
        self._resuming = self._noted.pop("address", None) == page.platform.address.whole
        self._beneath = page.table.screen

    def follow(self) -> None:
        """Call it once the address's game is on the table."""
        page = self._page
        self._beneath = page.table.screen
        page.before_drawing.append(self._note)
        if self._resuming:
            page.platform.loop.patiently(self._resume)

    def _resume(self) -> None:
        # The screen may have had to be downloaded, and the player may have gone elsewhere meanwhile.
        if self._page.table.screen is self._beneath:
            _resume(self._page, self._noted)
        self._resuming = False

    def _note(self) -> None:
        page = self._page
        if self._resuming and page.table.screen is self._beneath:
            return
        place = page.table.screen.place()
        if place:
            place = dict(place, address=page.platform.address.whole)
        if place != self._noted:
            self._noted = place
            page.store.set_place(place)


def _resume(page: "Page", place: "dict[str, Any]") -> None:
    screen = place.get("screen")
    if isinstance(place.get("beneath"), dict):
        _resume(page, place["beneath"])
    if page.playing and isinstance(place.get("plan"), str):
        page.playing.plan.read(place["plan"])
    if screen == "tutorial":
        from web.screens import tutorial

        tutorial.resume(page, place)
    elif screen == "puzzle":
        from web.screens import puzzles

        puzzles.resume(page, place)
    elif screen == "replay":
        from web.screens import replay

        replay.resume(page, place)
    elif screen == "review":
        from web.screens import review

        review.resume(page, place)
    elif screen == "mistake":
        from web.screens import mistakes

        mistakes.resume(page, place)
    elif screen == "board":
        from web.screens import analysis

        analysis.resume(page, place)
    elif place.get("overlay"):
        from web.screens import hints

        hints.resume(page, place)
