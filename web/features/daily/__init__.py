"""The daily circle: one set-up and one opponent for everyone, from the date in UTC."""

from game import Game, shuffled_circle
from game.rules.quilt import cells
from web.app.router import Feature
from web.ui.share_dialogs import offer_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context

_LEVEL = "4"


class Daily(Feature):
    def __init__(self, context: "Context") -> None:
        self._context = context

    def play(self) -> None:
        day = self._context.platform.time.today_in_utc()
        seed = day.replace("-", "")
        tags = {"SecondLevel": _LEVEL, "Seed": seed, "Daily": day}
        self._context.open_game(
            self._context.store.arrivals.daily(day)
            or self._context.plays.begin(Game(shuffled_circle(int(seed)), 20, tags))
        )

    def _verdict(self, game: Game) -> str:
        """The scores of a game that was not played out decided nothing, so they are left out."""
        outcome, day = game.outcome, game.tags["Daily"]
        assert outcome
        if not outcome.played_out:
            return self._context.say("daily.resigned" if outcome.winner else "daily.forfeit", date=day)
        mine, theirs = game.position.scores
        verdict = self._context.say("daily.lost" if outcome.winner else "daily.won", date=day, mine=mine, theirs=theirs)
        return verdict + " " + self._context.say("daily.tie") if outcome.reason == "tie" else verdict

    def share(self) -> None:
        game = self._context.table.screen.game
        covered = list(cells(game.position.players[0].quilt))
        picture = ["".join(["🟧" if (x, y) in covered else "⬜" for x in range(9)]) for y in range(9)]
        lines = [self._verdict(game)] + [self._context.say("games.assisted")] * ("Assisted" in game.tags) + picture
        offer_text(
            self._context.ui,
            self._context.say("menu.daily"),
            self._context.say("end.result"),
            "\n".join(lines + [self._context.platform.address.site]),
        )


create = Daily
