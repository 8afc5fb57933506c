"""The record against each level, and a chart of scores."""

from game.levels import LEVEL_NAMES, LEVELS
from web.library.listing import Listing
from web.saves import SIDES
from web.widgets import button, paragraph, row
from web.words import date, decimal, signed, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App

    Result = tuple[int, int, bool, "int | None", bool]  # when, level, won, score unless resigned, assisted

_CHARTED = 60


def _results() -> "list[Result]":
    """The finished games of a person against the computer, the earliest first."""
    results = []
    for fields in Listing.fields.values():
        tags = fields["record"]
        levels = [tags.partition(f'\n[{side}Level "')[2][:1] for side in SIDES]
        if fields.get("winner") is not None and "".join(levels) in LEVEL_NAMES:
            me = levels.index("")
            score = None if "\n[Resigned " in tags else fields["scores"][me]
            results.append(
                (fields["updated"], int("".join(levels)), fields["winner"] == me, score, "\n[Assisted " in tags)
            )
    return sorted(results, key=lambda result: result[0])


def _line(name: str, results: "list[Result]") -> str:
    wins, scores = sum([result[2] for result in results]), [result[3] for result in results if result[3] is not None]
    best, mean = (signed(max(scores)), decimal(sum(scores) / len(scores))) if scores else ("–", "–")
    cells = (wins, len(results) - wins, sum([result[4] for result in results]), best, mean)
    return f'<tr><th scope="row">{name}</th>' + "".join([f"<td>{cell}</td>" for cell in cells]) + "</tr>"


def _chart(results: "list[Result]") -> str:
    shown = [(result[0], result[3], result[2]) for result in results if result[3] is not None][-_CHARTED:]
    if len(shown) < 2:
        return ""
    scores = [score for _, score, _ in shown]
    low, high = min(scores) - 1, max(scores) + 1
    points = [
        (30 + 262 * index // (len(shown) - 1), 6 + 90 * (high - score) // (high - low))
        for index, score in enumerate(scores)
    ]
    line = " ".join([f"{x},{y}" for x, y in points])
    dots = "".join(
        [
            f'<circle cx="{x}" cy="{y}" r="3" class="{"won" if shown[i][2] else "lost"}"/>'
            for i, (x, y) in enumerate(points)
        ]
    )
    labels = (
        f'<text x="22" y="13" text-anchor="end">{signed(high - 1)}</text>'
        f'<text x="22" y="96" text-anchor="end">{signed(low + 1)}</text>'
    )
    labels += (
        f'<text x="28" y="114">{date(shown[0][0])}</text>'
        f'<text x="296" y="114" text-anchor="end">{date(shown[-1][0])}</text>'
    )
    summary = text("stats.chart.label", scores=", ".join([signed(score) for score in scores]))
    chart = (
        f'<svg class="chart" viewBox="0 0 300 118" role="img" aria-label="{summary}">'
        f'<polyline points="{line}"/>{dots}{labels}</svg>'
    )
    return f'<h3>{text("stats.chart")}</h3>{chart}<p class="quiet">{text("stats.chart.key")}</p>'


def _view() -> tuple[str, str]:
    results = _results()
    back = row(button(text("menu.games"), "library.listing.show", "", "back", "wide"))
    if not results:
        return text("stats.title"), paragraph("stats.none") + back
    heads = "".join(
        [
            f'<th scope="col">{text("stats." + name)}</th>'
            for name in ("level", "won", "lost", "assisted", "best", "mean")
        ]
    )
    lines = [_line(str(level), [result for result in results if result[1] == level]) for level in LEVELS]
    table = (
        f'<table class="stats"><thead><tr>{heads}</tr></thead><tbody>'
        f"{''.join(lines)}{_line(text('stats.all'), results)}</tbody></table>"
    )
    return text("stats.title"), table + _chart(results) + back


def show(app: "App", _: str) -> None:
    app.sheet.open("statistics", _view)
