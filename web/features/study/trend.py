"""The habit that has cost the most over the last games, and whether it is shrinking."""

from game.coach.habits import HABITS
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.ui.words import Words

_LAST_GAMES = 10
_ENOUGH_TO_COMPARE = 4
_REAL_CHANGE, _REAL_SHARE = 2, 0.25
"""Games differ by luck, so a change must be this many points a game, and this share of the larger figure."""


class Trend:
    """From each game's time and its points by habit, the oldest first. A time of 0 is not known."""

    def __init__(self, games: "list[tuple[int, dict[str, int]]]") -> None:
        games = games[-_LAST_GAMES:]
        totals = [sum([lost.get(habit, 0) for _, lost in games]) for habit in HABITS]
        self.habit = HABITS[totals.index(max(totals))]
        self.points = [lost.get(self.habit, 0) for _, lost in games]
        self.mean = _mean(self.points)
        dated = [lost.get(self.habit, 0) for time, lost in games if time]
        self.before, self.now = _mean(dated[: len(dated) // 2]), _mean(dated[len(dated) // 2 :])
        if len(dated) < _ENOUGH_TO_COMPARE:
            self.direction = "unknown"
        elif abs(self.now - self.before) < max(_REAL_CHANGE, _REAL_SHARE * max(self.now, self.before)):
            self.direction = "steady"
        else:
            self.direction = "shrinking" if self.now < self.before else "growing"

    def view(self, words: "Words") -> Html:
        """Nothing if no habit has cost a point a game."""
        if not self.mean:
            return NOTHING
        say = words.say
        habit, points = say("trend.habit." + self.habit), say("story.points", count=self.mean)
        cost = say("trend.cost", count=len(self.points), habit=habit, points=points)
        change = say("trend." + self.direction, before=self.before, now=self.now)
        return html('<div class="trend">{}{}</div>', paragraph(f"{cost} {change}"), self._bars(words))

    def _bars(self, words: "Words") -> Html:
        if self.direction == "unknown":
            return NOTHING
        heights = [max(1, 30 * points // max(self.points)) for points in self.points]
        bar = '<rect x="{}" y="{}" width="7" height="{}" rx="1"/>'
        return html(
            '<svg viewBox="0 0 {} 30" role="img" aria-label="{}">{}</svg>',
            10 * len(heights) - 3,
            words.say("trend.bars", points=", ".join([str(points) for points in self.points])),
            join([html(bar, 10 * index, 30 - height, height) for index, height in enumerate(heights)]),
        )


def _mean(points: list[int]) -> int:
    return round(sum(points) / len(points)) if points else 0
