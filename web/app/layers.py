"""What the screens that lie over the game share: the way back, and stepping through a game's moves."""

from web.table.screen import Screen
from web.ui.html import NOTHING, Html, do
from web.ui.widgets import button, stepper, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game
    from web.app.context import Context


class Layer(Screen):
    """It lies over the screen ``beneath``, or else over the game. Back, Escape and Leave go up that one step."""

    closable = True
    way_back = "back_to_game"
    """The key of the text on a button that leads back to this screen."""

    def __init__(self, context: "Context", game: "Game", beneath: "Layer | None" = None) -> None:
        super().__init__(context.table, game)
        self.context, self.beneath = context, beneath

    def is_you(self, player: int) -> bool:
        playing = self.context.playing
        return bool(playing and _is_same(playing.game, self.game) and playing.is_you(player))

    def place_beneath(self) -> "dict[str, object]":
        """A reload opens that first, so that the way back stays the same."""
        return self.beneath.place() if self.beneath else {}

    def back(self) -> None:
        if self.beneath:
            self.table.show(self.beneath)
        elif self.closable:
            self.table.close_screen()
            if self.table.screen.kind == "idle" and not self.context.readonly:
                self.context.go("home")

    def leave_button(self) -> Html:
        if self.beneath:
            return button(self.say("layer.back"), self.back, "close", "tool", name=self.say(self.beneath.way_back))
        return tool(self.say("back_to_game"), self.back, "close") if self.closable else NOTHING


class Task(Layer):
    """A position in which the person is to find the mover's move."""

    def __init__(self, context: "Context", game: "Game", beneath: "Layer | None" = None) -> None:
        super().__init__(context, game, beneath)
        self._player = game.position.turn or 0

    def name(self, player: int) -> str:
        return self.say("name.alone" if player == self._player else "name.rival")

    def is_you(self, player: int) -> bool:
        return player == self._player

    def seat(self) -> int:
        return self._player


class StepScreen(Layer):
    steps = True

    def __init__(self, context: "Context", game: "Game", at: int, beneath: "Layer | None" = None) -> None:
        super().__init__(context, game, beneath)
        self.earliest = 0
        """The moves before this one are only the way here."""
        self.at = max(0, min(at, len(game.moves)))

    def seat(self) -> int:
        """The one who has just moved, so that a step shows its patch."""
        return self.game.positions[max(0, self.shown - 1)].turn or 0

    def go_to(self, at: int) -> None:
        game, before = self.game, self.shown
        self.at = max(self.earliest, min(at, len(game.moves)))
        self.table.start_afresh()
        if self.at == before + 1:
            self.table.show_move(game.positions[before].play(game.moves[before])[1])

    def undo(self) -> None:
        self.go_to(self.shown - 1)

    def redo(self) -> None:
        self.go_to(self.shown + 1)

    def step_buttons(self, ends: bool = False) -> Html:
        say, last = self.say, len(self.game.moves)
        behind, ahead = self.shown > self.earliest, self.shown < last
        steps = stepper(say("replay.back"), self.undo, "back", behind)
        steps += stepper(say("replay.next"), self.redo, "next", ahead)
        if not ends:
            return steps
        first = tool(say("replay.first"), do(self.go_to, 0), "first", behind)
        return first + steps + tool(say("replay.last"), do(self.go_to, last), "last", ahead)


def layer_on_table(context: "Context") -> "Layer | None":
    screen = context.table.screen
    return screen if isinstance(screen, Layer) else None


def leave_readonly(context: "Context") -> None:
    """Someone who was sent a game to look at goes on to use the site."""
    if context.readonly:
        context.readonly = False
        context.platform.address.forget(("readonly", "at"), True)


def whole_number(value: object) -> int:
    """For what comes back from storage, which anything may have written."""
    return value if type(value) is int else 0


def mark_assisted(context: "Context", game: "Game") -> None:
    """Asking the engine about the game in progress is a hint."""
    playing = context.playing
    if playing and not playing.game.over and _is_same(playing.game, game):
        playing.active_play.mark_assisted()


def _is_same(game: "Game", other: "Game") -> bool:
    return game.tags.get("Id") == other.tags.get("Id") and game.setup == other.setup
