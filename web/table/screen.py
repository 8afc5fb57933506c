"""What the table is being used for. Playing, a replay, the review, a puzzle and a lesson are each a `Screen`."""

from game import PASS, Game, Move, Position
from web.table import names
from web.ui.html import NOTHING, Html, html
from web.ui.widgets import button, stepper, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from game import Event
    from web.table.hand import Hand
    from web.table.plan import Plan
    from web.ui.ui import Ui

    class TableActions(Protocol):
        """What a screen may ask of the table that shows it. `Table` says what each does."""

        ui: Ui
        hand: Hand
        screen: "Screen"
        base: "Screen"
        raised: int | None

        @property
        def front(self) -> int: ...
        def show(self, screen: "Screen") -> None: ...
        def clear(self, empty: "Screen") -> None: ...
        def close_screen(self) -> None: ...
        def start_afresh(self) -> None: ...
        def show_move(self, events: list[Event]) -> None: ...
        def go_to_move(self, number: int) -> None: ...
        def sewing_obstacle(self) -> str: ...
        def pick(self, letter: str) -> None: ...
        def pass_turn(self) -> None: ...
        def clear_plan(self) -> None: ...
        def show_standing(self) -> None: ...


class Screen:
    """The table asks it what to show, and tells it what was done. By itself it shows a game and allows nothing."""

    kind = "idle"
    """A class of the table's element, for the style sheets."""
    closable = False
    """Whether it lies over another screen, to which Back and Escape return."""
    steps = False
    """Whether the arrow keys go to other moves."""
    gives_record = False
    """Whether `patchwork.record()` gives its game even while it lies over another."""
    teaches = True
    """Whether its lesson matters more than what the held patch would do."""
    plan: "Plan | None" = None
    """Where patches can be pinned on the quilts, the pins."""

    def __init__(self, table: "TableActions", game: Game) -> None:
        self.table, self.ui, self.say = table, table.ui, table.ui.say
        self.own_game = game
        self.at: int | None = None
        """How many of the game's moves the table shows, or None for all of them."""

    @property
    def game(self) -> Game:
        return self.own_game

    @property
    def shown(self) -> int:
        return len(self.game.moves) if self.at is None else self.at

    @property
    def position(self) -> Position:
        return self.game.positions[self.shown]

    @property
    def listed(self) -> int:
        """The number of the move that the list marks."""
        return self.shown

    def whole_game(self) -> Game:
        """What is exported and shared. It may hold more than the line on the table."""
        return self.game

    def name(self, player: int) -> str:
        return names.name_of(self.ui.words, self.game, player)

    def is_you(self, player: int) -> bool:
        """Whether this is the only person at the screen, who is then spoken to."""
        return False

    def label(self, player: int) -> str:
        """The name as a heading."""
        unnamed = self.name(player) == self.say("name.alone")
        return self.say("name.you") if unnamed and self.is_you(player) else self.name(player)

    def say_of(self, player: int, key: str, **values: object) -> str:
        """A sentence about a player, which has a second form for "you"."""
        return self.say(key + ".you" if self.is_you(player) else key, name=self.name(player), **values)

    def seat(self) -> int:
        """Whose quilt is in front, and takes a patch that is being tried."""
        if self.position.turn is not None:
            return self.position.turn
        return self.game.winner or 0

    def may_move(self) -> bool:
        return False

    def may_pass(self) -> bool:
        return self.may_move() and not self.position.owed

    def may_turn_table(self) -> bool:
        """Whether two people sit face to face."""
        return False

    def place(self) -> "dict[str, object]":
        """What a reload needs to come back here, as JSON. See places.py."""
        return {}

    def enter(self) -> None:
        """Called once it is on the table."""

    def leave(self) -> None:
        """Called before another takes its place."""

    def back(self) -> None:
        """Back or Escape was pressed, with nothing held and no dialog open."""
        self.table.close_screen()

    def play(self, move: Move) -> None:
        """Called with a legal move, when `may_move`."""

    def undo(self) -> None:
        """Goes back, where that has a meaning."""

    def redo(self) -> None:
        """Goes forward again."""

    def hint(self) -> None:
        """Asks for help, where there is any."""

    def go_to(self, at: int) -> None:
        """Shows the position after this many moves."""

    def step(self, way: int) -> None:
        """One move on or back, by an arrow key or the wheel."""
        self.go_to(self.shown + way)

    def go_to_move(self, number: int) -> None:
        """Called when a move in the list is chosen."""
        self.go_to(number)

    def draw(self) -> None:
        """Shows any regions of its own, beside the table's."""

    def status(self) -> str:
        """For the top of the table."""
        return ""

    def caption(self) -> str:
        """A smaller line under the status."""
        ended = self.game.over and self.shown == len(self.game.moves)
        if ended:
            return names.reason(self.ui.words, self.game)
        day = self.game.tags.get("Daily")
        return (
            self.say("daily.caption", date=self.ui.platform.device.day(self.ui.words.lang, day) or day) if day else ""
        )

    def note(self) -> Html:
        """For the panel under the offer, while no patch is held."""
        return NOTHING

    def lesson(self) -> Html:
        """For that panel too, but it stays while a patch is held."""
        return NOTHING

    def marks(self, player: int) -> Html:
        """SVG to draw over the player's quilt."""
        return NOTHING

    def beside_name(self, player: int) -> Html:
        """For the player's plate, such as a clock."""
        return NOTHING

    def shows_worth(self) -> bool:
        """Whether every patch says what it is worth."""
        return False

    def flag(self, index: int) -> str:
        """A mark for that move in the list."""
        return ""

    def suggested(self) -> str:
        """The patch, or "." for the pass, to draw the eye to."""
        return ""

    def controls(self) -> Html:
        """The buttons, while no patch is held."""
        return NOTHING

    def leather_controls(self) -> Html:
        """The buttons before Sew, while leather is owed."""
        return stepper(self.say("undo"), self.undo, "undo")

    def pass_button(self) -> Html:
        position, table = self.position, self.table
        if not self.may_pass():
            return button(self.say("pass.idle"), table.pass_turn, "", "wide", False)
        events, say = position.play(PASS)[1], self.say
        spaces = sum([event.amount for event in events if event.kind == "advanced"])
        earned = sum([event.amount for event in events if event.kind in ("earned", "income")])
        gain = say("pass.gain", spaces=say("count.spaces", count=spaces), buttons=say("count.buttons", count=earned))
        label = html(
            '{} <small class="in-full">{}</small><i class="in-short" data-label="+{}" aria-hidden="true"></i>',
            *(say("pass.idle"), gain, earned),
        )
        kind = "wide pass suggested" if self.suggested() == "." else "wide pass"
        return button(label, table.pass_turn, "", kind, name=say("pass.label", gain=gain))

    def leave_button(self) -> Html:
        return tool(self.say("back_to_game"), self.table.close_screen, "close") if self.closable else NOTHING
