"""My rating and its trend, my record against each level, and a chart of my scores."""

from game.levels import LEVELS
from web.services.ratings import Ratings, rounded
from web.ui.faces import MATCH, opponent_face
from web.ui.folds import Folds
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import aside, button, paragraph, progress, row
from web.ui.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.services.ratings import Result

_CHARTED = 60
_TREND_GAMES = 10
_COLUMNS = (("level",), ("won", "lost"), ("assisted",), ("best",), ("mean",))
_LEFT, _WIDTH, _TOP, _HEIGHT = 40, 252, 8, 86


def show(context: "Context") -> None:
    folds = Folds(context.ui)
    context.ui.dialog.open("statistics", lambda: (context.say("stats.title"), _view(context, folds)))


def _view(context: "Context", folds: Folds) -> Html:
    say, ratings = context.say, context.ratings
    back = row(button(say("menu.games"), context.link("games"), "back", "wide"))
    if not ratings.is_ready():
        return progress(say("stats.reading"), 0, 0) + back
    if not ratings.results:
        return paragraph(say("stats.none")) + back
    results = ratings.results
    details = folds.view([("scores", say("stats.details"), "", _table(context, results) + _scores(context, results))])
    return _rating(context, ratings) + _record(context, results) + details + back


def _rating(context: "Context", ratings: Ratings) -> Html:
    say, history, rating = context.say, ratings.history, ratings.rating
    if not rating:
        return aside(say("rating.none"))
    games = min(_TREND_GAMES, len(history) - 1)
    change = round(rating.points) - round(history[-1 - games][1].points)
    if rating.provisional:
        figure, remark = say("rating.roughly", rating=rounded(rating)), say("rating.provisional")
    else:
        trend = "rating.up" if change > 0 else "rating.down" if change else "rating.steady"
        figure, remark = str(rounded(rating)), say(trend, change=abs(change), count=games)
    head = html('<p class="rating"><span>{}</span><b>{}</b><span>{}</span></p>', say("rating"), figure, remark)
    points = [(result, round(after.points)) for result, after in history[-_CHARTED:]]
    return head + _chart(context, points, "rating.chart.label") + aside(say("rating.help"))


def _by_opponent(results: "list[Result]") -> "list[tuple[str, list[Result]]]":
    """By each level's number, or `MATCH`."""
    groups = [(str(level), [one for one in results if one.level == level and one.dial is None]) for level in LEVELS]
    groups.append((MATCH, [one for one in results if one.dial is not None]))
    return [(opponent, group) for opponent, group in groups if group]


def _record(context: "Context", results: "list[Result]") -> Html:
    lines = []
    for opponent, group in _by_opponent(results):
        wins = sum([result.won for result in group])
        lines.append(
            html(
                "<li>{}<b>{}</b><span>{}</span>"
                '<svg class="share" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">'
                '<rect width="{}" height="1"/></svg></li>',
                *(opponent_face(opponent), context.say(f"opponent.{opponent}.name")),
                *(context.say("stats.record", won=wins, total=len(group)), 100 * wins // len(group)),
            )
        )
    return html('<ul class="opponents-met">{}</ul>', join(lines))


def _table(context: "Context", results: "list[Result]") -> Html:
    say = context.say
    groups = [(say(f"opponent.{opponent}.name"), group) for opponent, group in _by_opponent(results)]
    groups += [(say("stats.all"), results)] if len(groups) > 1 else []
    heads = join(
        [html('<th scope="col">{}</th>', " / ".join([say("stats." + key) for key in keys])) for keys in _COLUMNS]
    )
    lines = join([_line(context, name, group) for name, group in groups])
    return html('<table class="stats"><thead><tr>{}</tr></thead><tbody>{}</tbody></table>', heads, lines)


def _line(context: "Context", name: str, results: "list[Result]") -> Html:
    wins, scores = sum([result.won for result in results]), [r.score for r in results if r.score is not None]
    best, mean = (signed(max(scores)), context.ui.words.decimal(sum(scores) / len(scores))) if scores else ("–", "–")
    cells: list[int | str] = [f"{wins} / {len(results) - wins}", sum([r.assisted for r in results]), best, mean]
    return html('<tr><th scope="row">{}</th>{}</tr>', name, join([html("<td>{}</td>", cell) for cell in cells]))


def _scores(context: "Context", results: "list[Result]") -> Html:
    say = context.say
    chart = _chart(context, [(r, r.score) for r in results if r.score is not None], "stats.chart.label")
    return html("<h3>{}</h3>{}", say("stats.chart"), chart) + aside(say("stats.chart.key")) if chart else NOTHING


def _chart(context: "Context", games: "list[tuple[Result, int]]", label: str) -> Html:
    games = games[-_CHARTED:]
    if len(games) < 2:
        return NOTHING
    values, date = [value for _, value in games], context.ui.words.date
    low, high = min(values), max(values)
    points = [
        (_LEFT + _WIDTH * index // (len(games) - 1), _TOP + _HEIGHT * (high - value) // max(1, high - low))
        for index, value in enumerate(values)
    ]
    dot = '<circle cx="{}" cy="{}" r="3" class="{}"/>'
    dots = [html(dot, x, y, "won" if result.won else "lost") for (x, y), (result, _) in zip(points, games)]
    text = '<text x="{}" y="{}" text-anchor="{}">{}</text>'
    labels = [
        html(text, _LEFT - 8, _TOP + 4, "end", signed(high)),
        html(text, _LEFT - 8, _TOP + _HEIGHT + 4, "end", signed(low)) if low < high else NOTHING,
        html(text, _LEFT - 2, 114, "start", date(games[0][0].when)),
        html(text, _LEFT + _WIDTH + 4, 114, "end", date(games[-1][0].when)),
    ]
    return html(
        '<div><svg class="chart" viewBox="0 0 300 118" role="img" aria-label="{}">'
        '<polyline points="{}"/>{}</svg></div>',
        context.say(label, scores=", ".join([signed(value) for value in values])),
        " ".join([f"{x},{y}" for x, y in points]),
        join(dots + labels),
    )
