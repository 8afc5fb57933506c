"""Starting a game."""

from web.app.new_game_options import NewGameOptions
from web.app.router import Feature
from web.features.new_game.fairness import Fairness
from web.features.new_game.form import NewGameForm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.store.save import Save


class NewGame(Feature):
    def __init__(self, context: "Context") -> None:
        self._context = context
        form = NewGameForm(context)
        self.show_form, self.show_friends = form.show, form.show_friends

    def match_me(self) -> None:
        """At once, against the level that follows the player's results."""
        options = NewGameOptions(self._context)
        options.values["opponent"] = "computer"
        options.begin(Fairness(self._context).game)

    def rematch(self, save: "Save", same_circle: bool) -> None:
        context = self._context
        game = Fairness(context).rematch(save.game, None if same_circle else context.plays.random_circle())
        context.open_game(context.plays.begin(game, (save.seats[1], save.seats[0])))


create = NewGame
