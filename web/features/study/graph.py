"""The review's graph: the lead in points, with a dot for each mistake. A slider lies over it."""

from web.ui.html import NOTHING, Action, Html, html, trusted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game
    from web.features.study.review_job import ReviewJob
    from web.table.screen import Screen

_WIDTH, _MIDDLE = 1000, 50
_SCALE_STEP = 10
ROUGH, ESTIMATE, EXACT = "rough", "estimate", "exact"


class Evaluation:
    """Player 0's final ``lead`` and ``chance``, and how ``sure`` that is."""

    def __init__(self, lead: float, chance: float, sure: str) -> None:
        self.lead, self.chance, self.sure = lead, chance, sure


def evaluations(game: "Game", job: "ReviewJob") -> list[Evaluation]:
    """Before each move and after the last, as far as anything is known."""
    known, rough_graph = [], job.rough_graph
    for index, found in enumerate(job.findings):
        if found:
            lead = -found.lead if game.positions[index].turn else found.lead
            known.append(Evaluation(lead, found.chance, EXACT if found.exact else ESTIMATE))
        elif rough_graph:
            known.append(Evaluation(rough_graph.leads[index], rough_graph.chances[index], ROUGH))
        else:
            return known
    end, last = game.position, job.findings[-1] if known else None
    if end.over:
        known.append(Evaluation(end.scores[0] - end.scores[1], 1 - (end.winner or 0), EXACT))
    elif last and last.played:
        lead, chance = last.played.lead, last.played.chance
        known.append(Evaluation(*((-lead, 1 - chance) if game.positions[-2].turn else (lead, chance)), known[-1].sure))
    return known


def lead_words(screen: "Screen", evaluation: Evaluation) -> Html:
    """Who leads, by how much, and with what chance. It is also the graph's key."""
    words, player = screen.ui.words, int(evaluation.lead < 0 if evaluation.lead else evaluation.chance < 0.5)
    exact, size, chance = evaluation.sure == EXACT, abs(evaluation.lead), abs(player - evaluation.chance)
    kind = "level" if not round(size) else EXACT if exact else ESTIMATE
    points = screen.say("graph." + kind, points=round(size))
    # An estimate is never certain, though it may round to that.
    odds = screen.say("graph.chance", chance=words.percent(chance if exact else min(chance, 0.99)))
    return html(
        '<p class="forecast p{}"><span class="points"><bdi>{}</bdi> <b>{}</b></span> <span class="odds">{}</span></p>',
        *(player, screen.label(player), points, "" if screen.position.over else odds),
    )


def _art(game: "Game", job: "ReviewJob", known: list[Evaluation], xs: list[int], scale: int) -> str:
    heights = [round(_MIDDLE * (1 - evaluation.lead / scale)) for evaluation in known]
    art = ""
    for player, side in enumerate((min, max)):
        points = " ".join([f"{x},{side(y, _MIDDLE)}" for x, y in _with_crossings(xs, heights)])
        art += f'<polygon class="p{player}" points="0,{_MIDDLE} {points} {xs[len(known) - 1]},{_MIDDLE}"/>'
    spans = [(xs[at], xs[at + 1]) for at in range(len(known) - 1) if known[at].sure == ROUGH]
    art += f'<path class="rough" d="{"".join([f"M{a} 0H{b}V100H{a}z" for a, b in spans])}"/>'
    for index, found in enumerate(job.findings[: len(known)]):
        if found and found.label:
            dot = f'd="M{xs[index]} {heights[index]}h0"'
            art += f'<path class="slip" {dot}/><path class="slip p{game.positions[index].turn}" {dot}/>'
    return art


def _with_crossings(xs: list[int], heights: list[int]) -> list[tuple[int, int]]:
    """Each player's area ends just where the lead changes hands."""
    points = [(xs[0], heights[0])]
    for x, y in list(zip(xs, heights))[1:]:
        old_x, old_y = points[-1]
        if (old_y - _MIDDLE) * (y - _MIDDLE) < 0:
            points.append((old_x + (x - old_x) * (old_y - _MIDDLE) // (old_y - y), _MIDDLE))
        points.append((x, y))
    return points


def graph(screen: "Screen", job: "ReviewJob") -> Html:
    game, shown, total = screen.game, screen.shown, len(screen.game.moves)
    known, xs = evaluations(game, job), [_WIDTH * index // max(1, total) for index in range(total + 1)]
    scale = _SCALE_STEP * (1 + int(max([abs(evaluation.lead) for evaluation in known] + [0]) / _SCALE_STEP))
    art = _art(game, job, known, xs, scale) if known else ""

    def slide(value: str) -> None:
        screen.go_to(int(value))

    return html(
        '<div class="outlook">{}<div class="graph"><svg viewBox="0 0 1000 100" preserveAspectRatio="none"'
        ' aria-hidden="true">{}<path class="half" d="M0 50h1000"/><path class="here" d="M{} 0v100"/></svg>'
        '<input type="range" name="at" min="0" max="{}" value="{}" {}'
        ' aria-label="{}" aria-valuetext="{}"></div></div>',
        lead_words(screen, known[shown]) if shown < len(known) else html('<p class="forecast">{}</p>', NOTHING),
        *(trusted(art), xs[shown], total, shown, Action(slide), screen.say("review.graph"), screen.status()),
    )
