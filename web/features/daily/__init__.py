"""The daily challenge: one circle and one opponent for everyone, from the date in UTC."""

from game import Game, shuffled_circle
from web.app.round import RoundPlugin
from web.app.router import Feature
from web.features.daily import result
from web.features.daily.par import OPPONENT_LEVEL, ParFinder, par_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.app.round import Round


class Daily(Feature, RoundPlugin):
    def __init__(self, context: "Context") -> None:
        self._context, self._par_finder = context, ParFinder(context)
        self.plugins = (self,)

    def play(self) -> None:
        context, day = self._context, self._context.platform.time.today_in_utc()
        seed = day.replace("-", "")
        tags = {"SecondLevel": str(OPPONENT_LEVEL), "Seed": seed, "Daily": day}
        save = context.store.importer.daily(day) or context.plays.begin(Game(shuffled_circle(int(seed)), 20, tags))
        context.open_game(save)
        if save.game.over:
            result.show(context, save)

    def follow(self) -> None:
        """The par is found and shown as soon as this feature exists."""

    def share(self) -> None:
        play = self._context.plays.current
        if play and play.game.over and "Daily" in play.game.tags:
            result.show(self._context, play.save)

    def before_draw(self) -> None:
        self._par_finder.follow()

    def caption(self, playing: "Round") -> str:
        save = playing.active_play.save
        par = par_of(save)
        if par is None:
            return ""
        return result.against_par(self._context, save) or self._context.say("daily.par", par=par)


create = Daily
