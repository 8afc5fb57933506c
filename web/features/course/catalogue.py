"""The files of lessons and puzzles. Each is fetched when it is first wanted."""

import json

from game.course.puzzle import Puzzle
from game.course.themes import PART_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from web.app.context import Context

    Entry = tuple[str, str, int]  # A puzzle's id, theme and rating.


class Catalogue:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._files: dict[str, Any] = {}

    def _fetch(self, name: str, arrived: "Callable[[Any], object]") -> None:
        """Whoever has pressed something else meanwhile has gone on, and is not pulled back."""
        ui = self._context.ui
        presses = ui.presses

        def read(text: str) -> None:
            self._files[name] = json.loads(text)
            if ui.presses == presses:
                arrived(self._files[name])

        if name in self._files:
            arrived(self._files[name])
        else:
            self._context.platform.release.download(f"puzzles/{name}.json", read, ui.tell_unreachable)

    def with_lessons(self, arrived: "Callable[[dict[str, Any]], object]") -> None:
        """Gives each theme's ``steps``, and the ``points`` that its rule gains."""
        self._fetch("lessons", arrived)

    def with_index(self, arrived: "Callable[[list[Entry]], object]") -> None:
        self._fetch("index", arrived)

    def with_puzzle(self, number: int, arrived: "Callable[[Puzzle], object]") -> None:
        """``number`` is its place in the index."""
        part, place = divmod(number, PART_SIZE)
        self._fetch(f"part-{part}", lambda rows: arrived(Puzzle(rows[place])))
