"""How I stand against the computer. It is worked out from the saved games, so a backup restores it too."""

from game import PatchworkError, Position
from game.levels import LEVEL_NAMES, TABLE, dial_of, dial_rating
from game.rating import Rating, StreakRating
from game.records.record import SIDES
from game.rules.head_start import advantage, head_start_of
from web.store.save import COMPUTER, HERE, stamp_of
from web.ui.slices import Slices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from web.platform.browser import Platform
    from web.store.save import Summary
    from web.store.store import Store
    from web.ui.words import Words

_LEVEL_DEVIATION = 30
"""How well the levels' own ratings are known."""
_PERIOD_MS = 7 * 24 * 3600 * 1000
"""A week with no game adds as much doubt as one game does."""


class Result:
    """A finished game of mine against the computer."""

    def __init__(self, summary: "Summary", me: int) -> None:
        self.key, self.when = summary.key, summary.updated
        self.level, self.dial = int(summary.tag(SIDES[1 - me] + "Level")), dial_of(summary.tag(SIDES[1 - me] + "Dial"))
        self.won = summary.winner == me
        self.score = summary.scores[me] if summary.reason in ("score", "tie") else None
        self.assisted = bool(summary.tag("Assisted"))
        self.opposition: int | None = None
        """The rating that I was up against, with the first move and any head start. None from a made-up position."""
        buttons = _head_start(summary.tag("Position"))
        if buttons is not None:
            own = TABLE[self.level].rating if self.dial is None else dial_rating(self.dial)
            self.opposition = own + advantage(buttons) * (1 if me else -1)


def _head_start(position: str) -> "int | None":
    try:
        return head_start_of(Position.from_text(position)) if position else 0
    except PatchworkError:
        return None


def _result(summary: "Summary | None") -> "Result | None":
    if not summary or not summary.played or summary.winner is None or sorted(summary.seats) != [COMPUTER, HERE]:
        return None
    me = summary.seats.index(HERE)
    return Result(summary, me) if summary.tag(SIDES[1 - me] + "Level") in LEVEL_NAMES else None


class Ratings:
    def __init__(self, platform: "Platform", store: "Store") -> None:
        self._games, self._slices = store.games, Slices(platform)
        self._known: dict[str, tuple[str, Result | None]] = {}
        self._read_at = -1
        self._steps: Iterator[None] | None = None
        self.results: list[Result] = []
        """The earliest first."""
        self.history: list[tuple[Result, Rating]] = []
        """Each unassisted game, and my rating after it."""
        self.form = Rating()
        """A rating from all my games, assisted or not. Match me follows this one."""

    @property
    def rating(self) -> "Rating | None":
        return self.history[-1][1] if self.history else None

    def is_ready(self) -> bool:
        """Reads what has changed. With very many games that goes on in slices, and the page is drawn after each."""
        if self._read_at != self._games.changes:
            self._read_at, self._steps = self._games.changes, self._read()
            self._slices.start(self._steps, self._finished)
        return self._steps is None

    def finish(self) -> None:
        """For what cannot wait."""
        if not self.is_ready():
            for _ in self._steps or ():
                pass
            self._finished()

    def change_by(self, words: "Words", key: str) -> str:
        """What that game has done to my rating, if anything."""
        history = self.history if self.is_ready() else []
        if not history or history[-1][0].key != key:
            return ""
        now = history[-1][1]
        if now.provisional:
            return words.say("rating.now", rating=rating_words(words, now))
        change = round(now.points) - round(history[-2][1].points)
        return words.say("rating.rose" if change >= 0 else "rating.fell", rating=round(now.points), change=abs(change))

    def _finished(self) -> None:
        self._steps = None

    def _read(self) -> "Iterator[None]":
        games, known, results = self._games, self._known, []
        for key in games.keys():  # noqa: SIM118
            stamp = stamp_of(games.text(key) or "")
            if key not in known or known[key][0] != stamp or games.is_open(key):
                known[key] = stamp, _result(games.summary(key))
            result = known[key][1]
            if result:
                results.append((result.when, key, result))
            yield None
        ordered = [result for _, _, result in sorted(results)]
        history: list[tuple[Result, Rating]] = []
        form = StreakRating()
        for result in ordered:
            if result.opposition is not None:
                opponent = Rating(result.opposition, _LEVEL_DEVIATION)
                form.add(opponent, result.won)
                if not result.assisted:
                    last, rating = history[-1] if history else (result, Rating())
                    rating = rating.rested((result.when - last.when) / _PERIOD_MS)
                    history.append((result, rating.after([(opponent, result.won)])))
            yield None
        self.results, self.history, self.form = ordered, history, form.rating


def rounded(rating: Rating) -> int:
    """A provisional one is not known to the last digit."""
    return 10 * round(rating.points / 10) if rating.provisional else round(rating.points)


def rating_words(words: "Words", rating: Rating) -> str:
    """To follow a colon: "about 960, provisional", or "963"."""
    return words.say("rating.about", rating=rounded(rating)) if rating.provisional else str(rounded(rating))
