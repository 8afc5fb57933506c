"""The coach's work, in short slices: each generator yields None while it works, and then its answer.

Work is counted in positions looked at, so a slow machine reaches the same verdicts as a fast one, later.
"""

from game.coach.findings import NOTABLE, Defence, Finding, Hint, Option, RoughGraph
from game.coach.merits import can_buy, merit
from game.coach.reasons import reasons
from game.coach.worth import worth
from game.computer import analyse
from game.game import Game
from game.rules.move import Move
from game.rules.position import BONUS_POINTS, EMPTY_PENALTY, Position
from game.rules.track import LAST_SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import TypeVar

    from game.computer import MoveAnalysis

    Answer = TypeVar("Answer")

FIRST_LOOK = 6000
_SECOND_LOOK = 3
"""A doubtful move gets this many times the first look's work again."""
_DOUBTFUL = 3, 10
"""A loss in this range gets a second look."""
_RIVAL = 2
"""The second look weighs the move played only against those that seem this many points better."""
_UNBOUNDED = 1 << 29
_WAYS_ON = 3
"""Each of two lines is played to the end so many times, to find a pair that is typical."""
# A bad place costs its points far beyond the search's horizon, where the network makes light of it. Past the first
# point, which is mostly noise, the search shows only part of the loss: `tools.benchmarks.blunders --fit` says how much.
_PLACE_NOISE, PLACE_STRETCH = 1.0, 0.7
_ALL_IN_SIGHT, _NONE_IN_SIGHT = 15, 45


def finished(work: "Iterator[Answer | None]") -> "Answer":
    """The answer, for a caller that can wait."""
    [answer] = [step for step in work if step is not None]
    return answer


def judge(
    position: Position, played: "Move | None", ms: "float | None" = None, more_ms: float = 0, work: int = FIRST_LOOK
) -> "Iterator[Finding | None]":
    """The position's options, and what the move played loses, and why.

    With ``ms`` the clock limits the search, in place of ``work``, and a doubtful move takes up to ``more_ms`` longer.
    """
    analysis, timed = analyse(position, played), ms is not None
    # A forced move loses nothing, and is searched only for its point on the graph.
    forced = played is not None and not can_buy(position)
    yield from analysis.search(work // 4 if forced else _UNBOUNDED if timed else work, ms)
    found = _finding(position, played, analysis, False)
    if not found.exact and (more_ms or not timed) and _DOUBTFUL[0] <= found.loss <= _DOUBTFUL[1]:
        yield from analysis.search_contenders(_RIVAL, _UNBOUNDED if timed else _SECOND_LOOK * work, more_ms or None)
        found = _finding(position, played, analysis, True)
    # A review shows two lines, and the analysis board one for each option.
    for option in [found.options[0], found.played] if found.played else found.options:
        option.sequel = _notation((yield from analysis.line(option.move))[1:])
    if found.played and found.loss >= NOTABLE:
        better, worse, seven = found.options[0].line, found.played.line, True
        if not found.exact:
            better, worse, seven = yield from _typical_ends(position, analysis, better, worse, found)
            found.options[0].sequel, found.played.sequel = _notation(better[1:]), _notation(worse[1:])
        found.reasons = reasons(position, better, worse, found.loss, found.placement, seven)
    yield found


def rough_graph(game: Game) -> "Iterator[RoughGraph | None]":
    """A rough graph of a whole game, for far less work than judging one move."""
    leads, chances = [], []
    for position in game.positions[:-1]:
        analysis = analyse(position)
        lead = analysis.static_lead() * (-1 if position.turn else 1)
        leads.append(round(lead, 1))
        chances.append(round(analysis.chance(lead), 3))
        yield None
    yield RoughGraph(leads, chances)


def advise(position: Position, ms: float) -> "Iterator[Hint | None]":
    """The best move, and what is wrong with the one that a player would most likely make in its place."""
    analysis = analyse(position)
    yield from analysis.search(_UNBOUNDED, ms if can_buy(position) else 0)
    options = _finding(position, None, analysis, False).options
    name, count = merit(position, options[0].move)
    hint = Hint(options[0].move, name, count)
    if len(options) > 1:
        rival = _most_tempting(position, options)
        hint.rival, hint.gap = rival.move, round(options[0].lead - rival.lead, 1)
        if hint.gap >= NOTABLE:
            better, worse = (yield from analysis.line(hint.move)), (yield from analysis.line(rival.move))
            hint.objections = reasons(position, better, worse, hint.gap)
    yield hint


def defend(position: Position) -> "Iterator[Defence | None]":
    """The mover's best move in an endgame, and who wins."""
    move, wins = yield from analyse(position).solve()
    yield Defence(move, (position.turn or 0) ^ (not wins))


def beyond_the_horizon(position: Position, misplaced: float) -> float:
    """The part of a bad place's loss that the search understates: none near the end, which it can see."""
    spaces = 2 * LAST_SPACE - position.players[0].time - position.players[1].time
    unseen = max(0, min(1, (spaces - _ALL_IN_SIGHT) / (_NONE_IN_SIGHT - _ALL_IN_SIGHT)))
    return unseen * max(0, misplaced - _PLACE_NOISE)


def _notation(moves: list[Move]) -> str:
    return " ".join([str(move) for move in moves])


def _most_tempting(position: Position, options: list[Option]) -> Option:
    """The option that is worth most at face value, if that is not the best one; otherwise the second best."""
    faces = [worth(position, position.turn or 0, option.move.patch) if option.move.patch else 0 for option in options]
    return options[faces.index(max(faces)) or 1]


def _finding(position: Position, played: "Move | None", analysis: "MoveAnalysis", rechecked: bool) -> Finding:
    leads, exact = analysis.leads(), analysis.exact

    def option(move: Move, lead: float) -> Option:
        return Option(move, float(round(lead)) if exact else round(lead, 1), round(analysis.chance(lead), 4))

    # The best place for each decision, the best decision first. The move played wins a tie.
    options: list[Option] = []
    for move in sorted(leads, key=lambda move: (-leads[move], move != played, str(move))):
        if not any([known.move.patch == move.patch for known in options]):
            options.append(option(move, leads[move]))
    best = options[0]
    chance = round(1 - best.chance, 4) if position.turn else best.chance
    if played is None:
        return Finding(options, exact, chance)
    same = next(known for known in options if known.move.patch == played.patch)
    hidden = 0 if exact else PLACE_STRETCH * beyond_the_horizon(position, leads[same.move] - leads[played])
    mine = option(played, leads[played] - hidden)
    choice, placement = round(best.lead - same.lead, 1), round(same.lead - mine.lead, 1)
    return Finding(options, exact, chance, choice, placement, round(best.chance - mine.chance, 4), rechecked, mine)


def _traits(position: Position, line: list[Move]) -> tuple[int, int, int]:
    """For the mover, in points, at the line's end: the lead, and what the 7x7 and the own empty squares add to it."""
    me = position.turn or 0
    for move in line:
        position = position.after(move)
    bonus = BONUS_POINTS * ((position.bonus == me) - (position.bonus == 1 - me))
    return position.scores[me] - position.scores[1 - me], bonus, -EMPTY_PENALTY * position.players[me].empty


def _typical_ends(
    position: Position, analysis: "MoveAnalysis", better: list[Move], worse: list[Move], found: Finding
) -> "Generator[None, None, tuple[list[Move], list[Move], bool]]":
    """Both lines played to the end: the pair that differs by about the loss, and in the ways that most pairs do.

    One game is several points off by luck, and a reason read from it could be luck too. So this also says whether
    the 7x7 is to blame: after a bad place most pairs must agree on that, and after a bad choice all of them.
    """
    ends: list[list[tuple[list[Move], tuple[int, int, int]]]] = [[], []]
    for seed in range(_WAYS_ON):
        for index, start in enumerate((better, worse)):
            line = yield from analysis.play_on(start, seed)
            ends[index].append((line, _traits(position, line)))
    pairs = [(good, bad, [a - b for a, b in zip(gains, pains)]) for good, gains in ends[0] for bad, pains in ends[1]]
    usual = [found.loss] + [sum([gaps[trait] for _, _, gaps in pairs]) / len(pairs) for trait in (1, 2)]
    good, bad, _ = min(pairs, key=lambda pair: sum([abs(gap - mean) for gap, mean in zip(pair[2], usual)]))
    agreeing = sum([gaps[1] > 0 for _, _, gaps in pairs]) / len(pairs)
    return good, bad, agreeing > 0.5 if found.placement >= NOTABLE else agreeing == 1
