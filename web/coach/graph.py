"""The review's graph of each player's chance of winning. An unseen slider over it goes to a move."""

from game.coach.verdicts import label
from web.words import escape, percent, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.mode import Mode


def graph(mode: "Mode", findings: "list[dict[str, Any]]") -> str:
    game, shown = mode.game, mode.shown
    total = max(1, len(game.moves))
    chances = [found["chance"] for found in findings]
    if len(findings) == len(game.moves) and game.position.over:
        chances.append(1 - (game.position.winner or 0))
    xs = [1000 * index // total for index in range(total + 1)]
    points = [f"{x},{100 - round(100 * chance)}" for x, chance in zip(xs, chances)]
    art = ""
    if points:
        line, end = " ".join(points), xs[len(points) - 1]
        art = (
            f'<polygon class="p1" points="0,0 {line} {end},0"/>'
            f'<polygon class="p0" points="0,100 {line} {end},100"/><polyline points="{line}"/>'
        )
    art += f'<path class="half" d="M0 50h1000"/><path class="here" d="M{xs[shown]} 0v100"/>'
    for index, found in enumerate(findings):
        if label(found):
            dot = f'd="M{points[index]}h0"'
            art += f'<path class="slip" {dot}/><path class="slip p{game.positions[index].turn}" {dot}/>'
    shares = ""
    for player in range(2):
        share = percent(abs(player - chances[shown])) if shown < len(chances) else ""
        shares += f'<span class="p{player}"><bdi class="unseen">{escape(mode.name(player))}</bdi> {share}</span>'
    slider = (
        f'<input type="range" name="at" min="0" max="{total}" value="{shown}" data-change="coach.review.slide"'
        f' aria-label="{text("review.graph")}" aria-valuetext="{escape(mode.status())}">'
    )
    return (
        f'<div class="chances">{shares}<div class="graph">'
        '<svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">'
        f"{art}</svg>{slider}</div></div>"
    )
