"""What the table is being used for. Play, replay, review, a puzzle and the tutorial are each a `Mode`."""

from game import Game, Move, Position
from web.saves import SIDES, level_of
from web.widgets import button, tool
from web.words import say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App


def name_of(game: Game, player: int) -> str:
    name, level, rival_level = game.tags.get(SIDES[player]), level_of(game, player), level_of(game, 1 - player)
    if name:
        return name
    if level:
        return say("name.level", level=level)
    return say("name.alone") if rival_level else say("name.player", number=player + 1)


class Mode:
    """By itself it is the table with no game on it yet."""

    closable = False
    """Whether the back button leaves it for the game."""
    steps = False
    """Whether the move list and the arrow keys go to other moves."""
    kind = "idle"

    def __init__(self, app: "App", game: Game) -> None:
        self.app = app
        self.game = game
        self.at: int | None = None
        """How many of the game's moves the table shows, or None for all of them."""

    @property
    def shown(self) -> int:
        return len(self.game.moves) if self.at is None else self.at

    @property
    def position(self) -> Position:
        return self.game.positions[self.shown]

    def name(self, player: int) -> str:
        return name_of(self.game, player)

    def seat(self) -> int:
        """Whose quilt is in front, and takes a patch that is being tried."""
        if self.position.turn is not None:
            return self.position.turn
        return self.game.winner or 0

    def may_move(self) -> bool:
        return False

    def enter(self) -> None:
        """Called once it is on the table."""

    def leave(self) -> None:
        """Called before another takes its place."""

    def play(self, move: Move) -> None:
        """Called with a legal move, when `may_move`."""

    def undo(self) -> None:
        """Goes back, where that has a meaning."""

    def redo(self) -> None:
        """Goes forward again."""

    def go_to(self, at: int) -> None:
        """Shows the position after this many moves."""

    @property
    def listed(self) -> int:
        """The number of the move that the list marks."""
        return self.shown

    def go_to_move(self, number: int) -> None:
        """Called when a move in the list is chosen."""
        self.go_to(number)

    def status(self) -> str:
        """Plain text for the top of the table."""
        return ""

    def note(self) -> str:
        """HTML for the panel under the offer, while no patch is held."""
        return ""

    def lesson(self) -> str:
        """HTML for that panel that stays while a patch is held."""
        return ""

    def marks(self, player: int) -> str:
        """SVG to draw over the player's quilt."""
        return ""

    def badge(self, letter: str) -> str:
        """HTML for the corner of a patch on offer."""
        return ""

    def flag(self, index: int) -> str:
        """A mark for that move in the list."""
        return ""

    def suggested(self) -> str:
        """The patch, or "." for the pass, to draw the eye to."""
        return ""

    def controls(self) -> str:
        """The buttons, while no patch is held."""
        return button(text("menu.new"), "play.start.show", "", "plus", "primary wide")

    def pass_button(self) -> str:
        position = self.position
        if not self.may_move() or position.owed:
            return button(text("pass.idle"), "table.actions.pass_turn", "", "pass", "wide", False)
        earned = sum([event.amount for event in position.play(".")[1] if event.kind == "earned"])
        kind = "wide suggested" if self.suggested() == "." else "wide"
        return button(text("pass.earn", count=earned), "table.actions.pass_turn", "", "pass", kind)

    def leave_button(self) -> str:
        return tool("back_to_game", "menu.go_home", "close") if self.closable else ""
