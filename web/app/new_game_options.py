"""What a new game is made from. The sheet edits it, and the home screen's large button uses it as it was left."""

from game import Game
from game.errors import plain
from game.levels import LEVEL_NAMES
from game.records.record import SIDES
from web.store.save import HERE, LINK
from web.ui.faces import MATCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app.context import Context
    from web.store.save import Save

    MakeGame = Callable[[dict[str, str], str, int, dict[str, str]], Game]

MOST_NAME = 24
CHOICES = {
    "opponent": ("computer", "online", "human", "link", "watch"),
    "level": tuple(LEVEL_NAMES) + (MATCH,),
    "other": LEVEL_NAMES,
    "first": ("me", "them", "random"),
    "online_first": ("me", "them", "random"),
    "leather": ("20", "26"),
}
_DEFAULTS = {
    "opponent": "computer",
    "level": "2",
    "other": "4",
    "first": "me",
    "online_first": "random",
    "leather": "20",
    "me": "",
    "them": "",
    "clock": "",
    "computer_clock": "",
    "online_clock": "",
}
CLOCKS = {"computer": "computer_clock", "online": "online_clock", "human": "clock"}
"""Each kind of game that can have a clock remembers its own."""


class NewGameOptions:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self.values, self.circle = dict(_DEFAULTS), ""
        self.take(context.store.settings.setup)

    def take(self, values: "dict[str, object]") -> None:
        """Whatever among them is valid."""
        for name in self.values:
            value = values.get(name)
            if isinstance(value, str) and value in CHOICES.get(name, (value[:MOST_NAME],)):
                self.values[name] = value if name in CHOICES else plain(value)

    def remember(self) -> None:
        settings = self._context.store.settings
        settings.setup = dict(self.values)
        settings.write()

    def against_the_computer(self) -> "NewGameOptions":
        """For a game that begins with one press, which must not bring a clock that nobody saw."""
        self.values.update({"opponent": "computer", "computer_clock": ""})
        return self

    def _tags(self, me: int) -> dict[str, str]:
        values, opponent = self.values, self.values["opponent"]
        if opponent == "watch":
            return {"FirstLevel": values["level"], "SecondLevel": values["other"]}
        tags = {SIDES[me]: plain(values["me"]).strip()}
        if opponent in CLOCKS:
            tags["Clock"] = values[CLOCKS[opponent]]
        if opponent != "computer":
            tags[SIDES[1 - me]] = plain(values["them"]).strip()
        elif values["level"] != MATCH:
            tags[SIDES[1 - me] + "Level"] = values["level"]
        return {name: value for name, value in tags.items() if value}

    def begin(self, make: "MakeGame | None" = None) -> "Save":
        """``make`` adds a head start or a matching level. It gets the values, the circle, my side and the tags."""
        context, values = self._context, self.values
        opponent, leather = values["opponent"], int(values["leather"])
        me = context.platform.device.random_below(2) if values["first"] == "random" else int(values["first"] == "them")
        circle, tags = self.circle or context.plays.random_circle(), self._tags(me)
        game = make(values, circle, me, tags) if make else Game(circle, leather, tags)
        seats = ((HERE, LINK), (LINK, HERE))[me] if opponent == "link" else None
        save = context.plays.begin(game, seats)
        context.open_game(save)
        return save
