"""The daily circle: one set-up and one opponent for everyone, from the date in UTC."""

from game import Game, shuffled_circle
from game.rules.quilt import cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.screens.page import Page

_LEVEL = "4"


def play(page: "Page") -> None:
    day = page.platform.time.today_in_utc()
    seed = day.replace("-", "")
    tags = {"SecondLevel": _LEVEL, "Seed": seed, "Daily": day}
    page.open_game(page.store.arrivals.daily(day) or page.plays.begin(Game(shuffled_circle(int(seed)), 20, tags)))


def _verdict(page: "Page", game: Game) -> str:
    """The scores of a game that was not played out decided nothing, so they are left out."""
    outcome, day = game.outcome, game.tags["Daily"]
    assert outcome
    if not outcome.played_out:
        return page.say("daily.resigned" if outcome.winner else "daily.forfeit", date=day)
    mine, theirs = game.position.scores
    verdict = page.say("daily.lost" if outcome.winner else "daily.won", date=day, mine=mine, theirs=theirs)
    return verdict + " " + page.say("daily.tie") if outcome.reason == "tie" else verdict


def share(page: "Page") -> None:
    from web.screens.giving import offer_text

    game = page.table.screen.game
    covered = list(cells(game.position.players[0].quilt))
    picture = ["".join(["🟧" if (x, y) in covered else "⬜" for x in range(9)]) for y in range(9)]
    lines = [_verdict(page, game)] + [page.say("games.assisted")] * ("Assisted" in game.tags) + picture
    offer_text(page, page.say("menu.daily"), page.say("end.result"), "\n".join(lines + [page.platform.address.site]))
