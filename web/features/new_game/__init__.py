"""Starting a game."""

from web.app.new_game_options import NewGameOptions
from web.app.router import Feature
from web.features.new_game.fairness import Fairness
from web.features.new_game.rematch import rematch_of
from web.features.new_game.sheet import NewGameSheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.store.save import Save


class NewGame(Feature):
    def __init__(self, context: "Context") -> None:
        self._context = context

    def show_form(self, level: str = "") -> None:
        """With a ``level``, that opponent is chosen."""
        NewGameSheet(self._context, {"opponent": "computer", "level": level} if level else {}).show()

    def show_friends(self, mark: str = "", name: str = "") -> None:
        """With a friend's ``mark`` and ``name``, the game is a challenge to them."""
        NewGameSheet(self._context, {"opponent": "online"}, (mark, name) if mark else None).show()

    def match_me(self) -> None:
        """At once, against the level that follows the player's results."""
        NewGameOptions(self._context).against_the_computer().begin(Fairness(self._context).game)

    def rematch(self, save: "Save", same_circle: bool) -> None:
        context = self._context
        game = rematch_of(context, save.game, None if same_circle else context.plays.random_circle())
        context.open_game(context.plays.begin(game, (save.seats[1], save.seats[0])))


create = NewGame
