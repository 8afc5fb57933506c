"""What any feature may know of the game in progress, and how it adds to that screen."""

from web.table.screen import Screen
from web.ui.html import NOTHING, Html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.play.play import Play
    from web.table.plan import Plan


class Round(Screen):
    """The feature `round` makes it."""

    active_play: "Play"
    plan: "Plan"

    def show_again(self, start: int) -> None:
        """Plays the moves from this one on the table, one by one. They are already part of the game."""


class RoundPlugin:
    """What a feature adds to the game in progress, such as a hint or a clock. A feature lists it in its `plugins`."""

    def lesson(self, playing: "Round") -> Html:
        return NOTHING

    def marks(self, playing: "Round", player: int) -> Html:
        return NOTHING

    def beside_name(self, playing: "Round", player: int) -> Html:
        return NOTHING

    def shows_worth(self, playing: "Round") -> bool:
        return False

    def suggested(self, playing: "Round") -> str:
        return ""

    def status(self, playing: "Round") -> str:
        """In place of the usual one."""
        return ""

    def caption(self, playing: "Round") -> str:
        return ""

    def controls(self, playing: "Round") -> Html:
        """In place of the usual buttons."""
        return NOTHING

    def tools(self, playing: "Round") -> Html:
        """Beside the usual buttons, while the game goes on."""
        return NOTHING

    def rematch(self, playing: "Round") -> Html:
        """In place of the usual ways to play again."""
        return NOTHING

    def place(self, playing: "Round") -> "dict[str, object]":
        return {}
