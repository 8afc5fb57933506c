"""A new game that goes on from a position of another."""

from game import Game
from game.levels import LEVEL_NAMES
from game.records.record import SIDES
from web.app.layers import leave_readonly
from web.store.save import HERE, LINK
from web.ui.html import Html
from web.ui.widgets import aside, button, choices, foot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.store.save import Seats
    from web.table.screen import Screen

_LEFT_BEHIND = ("Daily", "Clock", "Resigned", "OutOfTime")


def bare(source: Game, count: int, tags: "dict[str, str]") -> Game:
    """The first moves of a game, with these tags and no notes."""
    game = Game(source.setup, tags=tags)
    game.moves, game.positions = source.moves[:count], source.positions[: count + 1]
    return game


def play_on(
    context: "Context", source: Game, count: int, tags: "dict[str, str] | None" = None, seats: "Seats | None" = None
) -> None:
    """Without ``tags``, between the same players."""
    if tags is None:
        tags = {name: value for name, value in source.tags.items() if name not in _LEFT_BEHIND}
    game = bare(source, count, tags)
    if count or not game.setup.usual:
        game.tags["Assisted"] = "yes"
    leave_readonly(context)
    context.open_game(context.plays.begin(game, seats))


class OpponentForm:
    """Asks against whom, and on which side."""

    def __init__(self, context: "Context", screen: "Screen") -> None:
        self._context, self._screen = context, screen
        level = context.store.settings.setup.get("level")
        self._form = {"opponent": "computer", "side": str(screen.position.turn or 0)}
        self._form["level"] = str(level) if level in LEVEL_NAMES else "4"

    def show(self) -> None:
        self._context.ui.dialog.open("play-on", self._view)

    def _group(self, legend: str, name: str, options: "list[tuple[str, str | Html]]") -> Html:
        return choices(legend, name, options, self._form[name], lambda value: self._form.update({name: value}))

    def _view(self) -> tuple[str, Html]:
        say, form = self._context.say, self._form
        opponents = [(kind, say("play_on.opponent." + kind)) for kind in ("computer", "human", "link")]
        body = self._group(say("play_on.opponent"), "opponent", list(opponents))
        if form["opponent"] == "computer":
            body += self._group(say("play_on.level"), "level", [(level, level) for level in LEVEL_NAMES])
            body += aside(say(f"opponent.{form['level']}.name") + ": " + say(f"opponent.{form['level']}.style"))
        if form["opponent"] != "human":
            body += self._group(say("board.side"), "side", [(str(side), self._screen.name(side)) for side in range(2)])
        return say("board.play"), body + foot(button(say("play_on.go"), self._begin, "", "primary wide first"))

    def _begin(self) -> None:
        screen, opponent, me = self._screen, self._form["opponent"], int(self._form["side"])
        tags = {side: screen.game.tags[side] for side in SIDES if side in screen.game.tags}
        if opponent == "computer":
            tags.pop(SIDES[1 - me], None)
            tags[SIDES[1 - me] + "Level"] = self._form["level"]
        seats = ((HERE, LINK), (LINK, HERE))[me] if opponent == "link" else None
        play_on(self._context, screen.game, screen.shown, tags, seats)
