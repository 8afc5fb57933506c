"""Entering a circle by tapping its patches, to follow a game on a real table."""

from game import PATCHES
from game.rules.patches import LETTERS
from web.table.offer import patch_button, patch_label, small_patch
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import button, foot, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app.context import Context

# By size and then price, which is how a person finds a patch. A always comes last, so it is not asked for.
_ORDER = [x for _, _, x in sorted([(PATCHES[x].size, PATCHES[x].cost, x) for x in LETTERS[1:]])]


class CircleForm:
    def __init__(self, context: "Context", done: "Callable[[str], object]") -> None:
        """``done`` gets the circle, or "" for a random one."""
        self._context, self._done = context, done
        self._tapped: list[str] = []

    def show(self) -> None:
        self._context.ui.dialog.open("entry", self._view)

    def _tap(self, letter: str) -> None:
        self._tapped.remove(letter) if letter in self._tapped else self._tapped.append(letter)

    def _item(self, letter: str) -> Html:
        number = self._tapped.index(letter) + 1 if letter in self._tapped else 0
        face = small_patch(letter) + (html('<i class="place" data-label="{}"></i>', number) if number else NOTHING)
        label = patch_label(self._context.ui.words, letter)
        return html("<li>{}</li>", patch_button(letter, "scrap", label, face, number > 0, do(self._tap, letter)))

    def _view(self) -> tuple[str, Html]:
        say, tapped = self._context.say, self._tapped
        scraps = html('<div class="scraps"><ul>{}</ul></div>', join([self._item(letter) for letter in _ORDER]))
        random = button(say("entry.random"), do(self._done, ""), "", "wide")
        finish = do(self._done, "".join(tapped) + "A")
        done = button(say("entry.done", number=len(tapped)), finish, "", "primary wide", len(tapped) == len(_ORDER))
        return say("new.circle"), paragraph(say("entry.help")) + scraps + foot(random, done)
