"""Puzzles of choice: buy or pass, and which patch. Each is given the theme whose explanation is true of it."""

from typing import Any, NamedTuple

from game import PATCHES, Move, Position, computer_move
from game.coach.worth import payback, worth
from game.rules.track import LAST_SPACE
from tools.course.bot import RuleBot
from tools.course.selfplay import decisions

Row = dict[str, Any]
Lines = dict[Move, list[Move]]
CHOICE_THEMES = ("ending", "twice", "time", "income", "ahead", "denial", "leather", "worth", "passing")
"""Where several fit, the earlier one says more."""
_MOST_REPLIES = 4
_EARLY, _LATE = 24, 33
_GOOD = 6
"""The worth of a patch that is hard to refuse."""
_CLEAR = 4
"""A difference in worth or buttons that is worth pointing out."""


def replies(position: Position, move: Move) -> list[Move]:
    """The likely moves after this one, until the opponent's turn is over."""
    player, now, line = position.turn, position.after(move), list[Move]()
    answered = False
    while not now.over and len(line) < _MOST_REPLIES and not (answered and now.turn == player):
        answered = answered or now.turn != player
        line.append(next(iter(decisions(now))))
        now = now.after(line[-1])
    return line


def _next_purchase(position: Position, move: Move, line: list[Move]) -> tuple[int | None, str | None]:
    """Who decides next after the move and any leather, and what they buy."""
    now = position.after(move)
    for reply in line:
        if not now.owed:
            return now.turn, reply.patch
        now = now.after(reply)
    return None, None


def _out_of_reach(position: Position, answer: Move) -> Row | None:
    """The answer puts a good patch on offer, which the opponent cannot buy."""
    after, opponent = position.after(answer), 1 - (position.turn or 0)
    them = after.players[opponent]
    best = max(after.offer, key=lambda letter: worth(after, opponent, letter), default="")
    if after.turn != opponent or not best or worth(after, opponent, best) < _GOOD:
        return None
    if PATCHES[best].cost > them.buttons:
        return {"key": "too_dear", "next": best}
    return None if PATCHES[best].fits(them.quilt) else {"key": "no_room", "next": best}


def _beside_a_patch(theme: str, position: Position, answer: str, other: str) -> Row | None:
    """The explanations that compare the figures of two patches."""
    turn = position.turn or 0
    patch, rival, space = PATCHES[answer], PATCHES[other], position.players[turn].time
    worths = worth(position, turn, answer), worth(position, turn, other)
    pays = payback(position, turn, answer), payback(position, turn, other)
    if theme == "worth" and worths[0] >= max(0, worths[1]) + _CLEAR:
        highest = max(worth(position, turn, move.patch) for move in position.legal_moves() if move.patch)
        return {"key": "worth", "more": worths[0], "less": worths[1]} if worths[0] == highest else None
    if theme == "time" and rival.time >= patch.time + 2 and worths[0] <= worths[1] + 2:
        return {"key": "time", "less": patch.time, "more": rival.time} if space + rival.time <= LAST_SPACE else None
    if theme == "income" and space < _EARLY and pays[0] >= pays[1] + _CLEAR and rival.size >= patch.size:
        return {"key": "income", "more": pays[0], "less": pays[1]}
    if theme == "income" and space < _EARLY and rival.cost >= patch.cost + 2 and pays[0] >= max(1, pays[1]):
        return {"key": "cheap_income", "more": pays[0]}
    if theme == "income" and space >= _LATE and pays[0] < pays[1] and patch.size > rival.size:
        return {"key": "squares", "more": patch.size, "less": pays[1]}
    return None


def explanation(theme: str, position: Position, answer: Move, other: Move, lines: Lines) -> Row | None:
    """The ``key`` and the values of a sentence on this theme that is true of the answer and this wrong one."""
    turn, after = position.turn or 0, position.after(answer)
    buyer, bought = _next_purchase(position, other, lines[other])
    taken = bought if buyer == 1 - turn else None
    if theme == "leather" and after.owed and not position.after(other).owed:
        return {"key": "leather" if answer.patch else "leather_pass"}
    if theme == "ahead" and other.patch and taken and taken not in position.offer + after.offer:
        tempts = worth(position, turn, other.patch) >= (worth(position, turn, answer.patch) if answer.patch else _GOOD)
        return {"key": "ahead", "next": taken} if tempts else None
    if not answer.patch:
        return {"key": "passing"} if theme == "passing" else None
    left = LAST_SPACE - position.players[turn].time
    if theme == "ending" and PATCHES[answer.patch].time > left and worth(position, turn, answer.patch) > 0:
        return {"key": "ending", "more": PATCHES[answer.patch].time, "less": left}
    if theme == "twice":
        follower, follows = _next_purchase(position, answer, lines[answer])
        return {"key": "twice", "next": follows} if follower == turn and follows and buyer != turn else None
    if theme == "denial":
        return _out_of_reach(position, answer)
    return _beside_a_patch(theme, position, answer.patch, other.patch) if other.patch else None


class Reading(NamedTuple):
    """A ``theme`` that explains an answer, against the ``tempting`` move. ``by_rule``: its rule is what finds it."""

    theme: str
    tempting: Move
    why: Row
    by_rule: bool


def readings(position: Position, moves: list[Move], lines: Lines) -> list[Reading]:
    """The ways to explain the first move, with those first whose rule finds it."""
    answer, found = moves[0], []
    follows_rules = RuleBot().choose(position, moves) == answer
    for theme in CHOICE_THEMES:
        naive = RuleBot(theme).choose(position, moves)
        for other in sorted(moves[1:], key=lambda move: move != naive):
            if why := explanation(theme, position, answer, other, lines):
                found.append(Reading(theme, other, why, follows_rules and other == naive))
                break
    return sorted(found, key=lambda reading: not reading.by_rule)


def rating(position: Position, answer: Move) -> int:
    """From 700, if every level finds the answer every time, to 2100, if none does."""
    tries = [computer_move(position, level, seed).patch for level in (1, 2, 3, 4, 5) for seed in range(4)]
    return 700 + 70 * sum(patch != answer.patch for patch in tries)


def choice_row(
    position: Position, moves: list[Move], losses: list[float], lines: Lines, reading: Reading | None
) -> Row:
    tempting = reading.tempting if reading else None
    wrong = sorted(zip(losses, moves[1:], strict=True), key=lambda pair: (pair[1] != tempting, pair[0]))
    row = {
        "kind": "choice",
        "rating": rating(position, moves[0]),
        "solution": str(moves[0]),
        "replies": " ".join(map(str, lines[moves[0]])),
        "wrong": [" ".join(map(str, [loss, move, *lines[move]])) for loss, move in wrong],
    }
    return row | {"theme": reading.theme, "why": reading.why} if reading else row
