"""Keeps the home screen's guide up to date from the saved games. It comes with the second download."""

from game.drawing.patches import transform
from game.levels import LEVEL_NAMES
from game.records.record import SIDES
from web.features.home import game_rows
from web.services.home_guide import HomeGuide, read_guide
from web.services.ratings import rounded
from web.store.save import COMPUTER, HERE, ONLINE
from web.table.drawing import sewn_by
from web.ui.slices import Slices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from web.app.context import Context
    from web.store.save import Save, Summary

_MOST_ROWS = 6
"""Of the games that are not online. My games has the rest."""


def day_number(day: str) -> int:
    """The days from 1970 to one such as 2027-01-15, or 0 for a text that is no day."""
    try:
        year, month, date = [int(part) for part in day.split("-")]
    except ValueError:
        return 0
    # With the year starting in March, its leap day comes last.
    year, month = (year, month - 3) if month > 2 else (year - 1, month + 9)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + date - 719_469


class _Facts:
    """What one saved game adds to the guide."""

    def __init__(self, summary: "Summary") -> None:
        seats, over = summary.seats, summary.winner is not None
        self.key, self.updated = summary.key, summary.updated
        self.finished = summary.played and over and HERE in seats
        self.going = summary.played and not over and HERE in seats and ONLINE not in seats
        self.score: int | None = None
        """Mine, if the game was played to the end from the usual start."""
        self.beaten = self.day = 0
        if not self.finished or seats.count(HERE) != 1 or summary.tag("Position"):
            return
        me = seats.index(HERE)
        level = summary.tag(SIDES[1 - me] + "Level")
        is_character = seats[1 - me] == COMPUTER and level in LEVEL_NAMES and not summary.tag(SIDES[1 - me] + "Dial")
        if summary.reason in ("score", "tie"):
            self.score, self.day = summary.scores[me], day_number(summary.tag("Daily"))
            self.beaten = int(level) if is_character and summary.winner == me else 0


class GuideKeeper:
    def __init__(self, context: "Context") -> None:
        self._context, self._slices = context, Slices(context.platform)
        self._known: dict[str, tuple[str | None, _Facts | None]] = {}
        self._seen: object = None
        self._on_table: Save | None = None
        self._awaits_rating = False

    def follow(self) -> None:
        """Every game is read only at home and when one ends, so that a move never waits for it."""
        context, play = self._context, self._context.plays.current
        save = play.save if play else None
        if context.table.screen.kind == "home":
            # Not on every change to the store: two tabs in two languages would answer each other's guide for ever.
            online = [(row.key, row.name, row.state) for row in game_rows.online_games(context)]
            self._read_if_changed((context.store.games.changes, context.ui.words.lang, online))
        elif save and save.played and save.game.over:
            self._read_if_changed((save.key, len(save.game.moves)))
        elif save is not self._on_table and self._on_table:
            self._note_left_game(self._on_table.key)
        self._on_table = save
        if self._awaits_rating and context.ratings.is_ready():
            self._awaits_rating = False
            self._note_rating()

    def _read_if_changed(self, state: object) -> None:
        if state != self._seen:
            self._seen = state
            self._slices.start(self._read(), self._expect_rating)

    def _expect_rating(self) -> None:
        self._awaits_rating = True

    def _note_rating(self) -> None:
        store, rating = self._context.store, self._context.ratings.rating
        guide = read_guide(store)
        guide.rating, guide.provisional = (rounded(rating), rating.provisional) if rating else (0, False)
        guide.write(store)

    def _note_left_game(self, key: str) -> None:
        store = self._context.store
        guide, row = read_guide(store), game_rows.saved_game(self._context, key)
        guide.games = [old for old in guide.games if old.key != key] + ([row] if row else [])
        guide.write(store)

    def _read(self) -> "Iterator[None]":
        context, games = self._context, self._context.store.games
        found = []
        for key in games.keys():  # noqa: SIM118
            text = games.text(key)
            if key not in self._known or self._known[key][0] != text:
                summary = games.summary(key)
                self._known[key] = text, _Facts(summary) if summary else None
            facts = self._known[key][1]
            if facts:
                found.append(facts)
            yield None
        rows = game_rows.online_games(context)
        for _, key in sorted([(-facts.updated, facts.key) for facts in found if facts.going])[:_MOST_ROWS]:
            row = game_rows.saved_game(context, key)
            rows += [row] if row else []
            yield None
        guide = read_guide(context.store)
        guide.games = [row for row in rows if row.waits] + [row for row in rows if not row.waits]
        guide.finished = len([facts for facts in found if facts.finished])
        guide.beaten = sorted({facts.beaten for facts in found if facts.beaten})
        _count_streak(guide, {facts.day for facts in found if facts.day})
        self._find_best_quilt(guide, found)
        guide.write(context.store)

    def _find_best_quilt(self, guide: HomeGuide, found: list[_Facts]) -> None:
        scored = [(facts.score, facts.updated, facts.key) for facts in found if facts.score is not None]
        score, _, key = max(scored) if scored else (0, 0, "")
        save = self._context.store.games.load(key)
        moves = sewn_by(save.game, save.seats.index(HERE), len(save.game.moves)) if save else []
        guide.best_score = score
        guide.best_quilt = [
            (move.patch, transform(move.patch, move.orientation, move.column, move.row)) for move in moves if move.patch
        ]


def _count_streak(guide: HomeGuide, days: set[int]) -> None:
    guide.streak, guide.streak_day = 0, max(days) if days else 0
    while guide.streak_day - guide.streak in days:
        guide.streak += 1
