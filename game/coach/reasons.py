"""Why one move is worse than another, read from the two lines of play that follow them.

A score is a sum: each patch bought adds its `worth`, leather adds two points, the 7x7 seven, and a pass nothing. So the
gap between two lines is a list of things that one of them has and the other lacks. Every reason states a fact of the
lines, and none needs a search.
"""

from game.coach.findings import Reason
from game.coach.worth import holes, payback, worth
from game.compat import bit_count
from game.rules.move import Move
from game.rules.patches import LEATHER, PATCHES
from game.rules.position import BONUS_POINTS, EMPTY_PENALTY, Position
from game.rules.track import LAST_SPACE

_SOON = 10
"""What happens within this many spaces of the leading token follows from the move. Later, other choices blur it."""
_LEAST_POINTS = 2
_MOST_REASONS = 3


class _Purchase:
    def __init__(self, at: int, before: Position, letter: str) -> None:
        self.at = at
        self.letter = letter
        self.player = before.turn or 0
        self.time = before.players[self.player].time
        self.worth = worth(before, self.player, letter)


class _Line:
    """What happens along one line."""

    def __init__(self, start: Position, moves: list[Move]) -> None:
        self.moves = moves
        self.positions = [start]
        for move in moves:
            self.positions.append(self.positions[-1].after(move))
        self.end = self.positions[-1]
        self.purchases = [
            _Purchase(at, self.positions[at], move.patch)
            for at, move in enumerate(moves)
            if move.patch and move.patch != LEATHER
        ]

    def bought(self, player: int, before: int = LAST_SPACE) -> list[_Purchase]:
        return [purchase for purchase in self.purchases if purchase.player == player and purchase.time < before]

    def gets(self, player: int, letter: str) -> bool:
        return any([purchase.letter == letter for purchase in self.bought(player)])

    def gain(self, player: int, horizon: int) -> float:
        """The worth of the player's patches up to a space. One that reaches beyond it counts in part."""
        parts = [
            (p.worth, min(PATCHES[p.letter].time, LAST_SPACE - p.time), p.time) for p in self.bought(player, horizon)
        ]
        return sum([points * min(1, (horizon - time) / spaces) for points, spaces, time in parts])

    def turns(self, player: int) -> list[Position]:
        """The positions after the first move in which the player chooses among the patches on offer."""
        return [now for now in self.positions[1:-1] if now.turn == player and not now.owed]

    def run(self, player: int) -> list[_Purchase]:
        """What the player buys after the first move, before the other one moves again."""
        at = 1 + self.positions[1].owed
        stop = at
        while stop < len(self.moves) and self.positions[stop].turn == player:
            stop += 1
        return [purchase for purchase in self.purchases if at <= purchase.at < stop]

    def leather_taker(self) -> "int | None":
        """Who sews the next leather on the track."""
        left = len(self.positions[0].leather)
        for now in self.positions:
            if len(now.leather) < left:
                return now.turn if now.owed else None
        return None


class _Comparison:
    def __init__(self, position: Position, better: list[Move], worse: list[Move]) -> None:
        self.start = position
        self.me = position.turn or 0
        self.rival = 1 - self.me
        self.good, self.bad = _Line(position, better), _Line(position, worse)
        reached = min([player.time for story in (self.good, self.bad) for player in story.end.players])
        self.horizon = min(max([player.time for player in position.players]) + _SOON, reached)
        self.whole = self.good.end.over and self.bad.end.over

    def seven(self) -> list[Reason]:
        good, bad, me = self.good.end.bonus, self.bad.end.bonus, self.me
        if bad == self.rival and good == me:
            return [Reason("seven_lost", 2 * BONUS_POINTS)]
        if bad == self.rival and good is None and self.whole:
            return [Reason("seven_given", BONUS_POINTS)]
        if bad is None and good == me and self.whole:
            return [Reason("seven_missed", BONUS_POINTS)]
        return []

    def leather(self) -> list[Reason]:
        spaces = self.start.leather
        lost = spaces and self.good.leather_taker() == self.me and self.bad.leather_taker() == self.rival
        return [Reason("leather", 2 * EMPTY_PENALTY, count=spaces[0])] if lost and spaces[0] <= self.horizon else []

    def packing(self) -> list[Reason]:
        """Holes that the move makes at once, and patches that later find no room."""
        me, found = self.me, []
        more = bit_count(holes(self.bad.positions[1], me)) - bit_count(holes(self.good.positions[1], me))
        # Late in a game a better move may simply cover more, which is no hole of this one's making.
        if more > 0 and self.good.moves[0].patch == self.bad.moves[0].patch:
            found.append(Reason("hole", EMPTY_PENALTY * more, count=more))
        if not self.whole:
            return found
        emptier = self.bad.end.players[me].empty - self.good.end.players[me].empty
        for purchase in self.good.bought(me) if emptier > 0 else ():
            letter, patch = purchase.letter, PATCHES[purchase.letter]
            offers = [now.players[me] for now in self.bad.turns(me) if letter in now.offer]
            cramped = [player for player in offers if player.buttons >= patch.cost and not patch.fits(player.quilt)]
            if cramped and purchase.at and not self.bad.gets(me, letter):
                return found + [Reason("room", min(purchase.worth, EMPTY_PENALTY * emptier), letter)]
        return found + (
            [Reason("empty", EMPTY_PENALTY * emptier, count=emptier)] if emptier > more and emptier > 0 else []
        )

    def cramping(self, points: int) -> list[Reason]:
        """A patch that the better line sews, and that has no room as soon as this move is made."""
        bad = self.bad.positions[1].players[self.me].quilt
        missed = [p for p in self.good.bought(self.me) if p.at and not self.bad.gets(self.me, p.letter)]
        shut_out = [p for p in missed if not PATCHES[p.letter].fits(bad)]
        return [Reason("shuts_out", min(points, p.worth), p.letter) for p in shut_out[:1]]

    def given(self) -> list[Reason]:
        """What the rival gains."""
        good, bad, rival = self.good, self.bad, self.rival
        net = bad.gain(rival, self.horizon) - good.gain(rival, self.horizon)
        gifts = [p for p in bad.bought(rival, self.horizon) if not good.gets(rival, p.letter)]
        if not gifts or net < _LEAST_POINTS:
            return []
        run, offered = bad.run(rival), bad.positions[1].offer
        gift = max(gifts, key=lambda p: (p.worth + 3 * (p in run), -p.at))
        points = round(min(net, gift.worth))
        if gift in run and gift.letter in offered:
            if gift.letter in self.start.offer:
                return [Reason("leaves", points, gift.letter)]
            return [Reason("offers" if PATCHES[gift.letter].cost else "offers_free", points, gift.letter)]
        if gift in run and len(run) > max(1, len(good.run(rival))):
            return [Reason("run", points, gift.letter, len(run))]
        return [Reason("hands", points, gift.letter)]

    def forgone(self) -> list[Reason]:
        """What the mover goes without."""
        good, bad, me = self.good, self.bad, self.me
        net = good.gain(me, self.horizon) - bad.gain(me, self.horizon)
        missed = [
            p for p in good.bought(me, max(self.horizon, self.start.players[me].time + 1)) if not bad.gets(me, p.letter)
        ]
        found = self._at_once()
        if net >= _LEAST_POINTS:
            later = [self._missing(p, round(min(net, p.worth))) for p in missed if p.at or not found]
            # A cause says more than the bare fact.
            found += sorted(later, key=lambda r: (r.points + 3 * (r.kind != "misses"), r.patch))[-1:]
        return found

    def _at_once(self) -> list[Reason]:
        """The two moves themselves, side by side."""
        better, worse = [story.moves[0].patch for story in (self.good, self.bad)]
        if worse is None or better == worse:
            return []
        start, me = self.start, self.me
        if better is None:
            return (
                [Reason("dear", -worth(start, me, worse), worse)] if worth(start, me, worse) <= -_LEAST_POINTS else []
            )
        gap = worth(start, me, better) - worth(start, me, worse)
        income = payback(start, me, better) - payback(start, me, worse)
        if gap < _LEAST_POINTS:
            return []
        return [Reason("income", gap, better, income) if income >= gap else Reason("value", gap, better)]

    def _lacking(self, letter: str) -> int:
        """The buttons that the mover lacks when the patch comes on offer, if only this move has spent any."""
        bad, me = self.bad, self.me
        offers = [now for now in bad.turns(me) if letter in now.offer]
        if not offers:
            return 0
        spent = [p.at for p in bad.bought(me) if p.at < bad.positions.index(offers[0])]
        return PATCHES[letter].cost - offers[0].players[me].buttons if spent == [0] else 0

    def _missing(self, purchase: _Purchase, points: int) -> Reason:
        me, letter = self.me, purchase.letter
        if purchase in self.good.run(me) and self.bad.positions[1 + self.bad.positions[1].owed].turn == self.rival:
            return Reason("tempo", points, letter)
        lacking = self._lacking(letter) if purchase.at else 0
        if lacking > 0:
            return Reason("short", points, letter, lacking)
        passed_up = not purchase.at and self.bad.moves[0].patch is None
        return Reason("bargain" if passed_up else "misses", points, letter)


def reasons(
    position: Position, better: list[Move], worse: list[Move], loss: float, misplaced: float = 0, seven: bool = True
) -> list[Reason]:
    """Up to three reasons why ``worse`` loses ``loss`` points against ``better``, the largest first.

    ``misplaced`` is the part of the loss that lies in where the patch was sewn. ``seven`` is false where the 7x7 falls
    differently in the two lines only by luck. Together they claim no more than the loss.
    """
    lines = _Comparison(position, better, worse)
    found = lines.seven() if seven else []
    if misplaced >= _LEAST_POINTS:
        # Far more empty squares than the loss were mostly made up for in buttons, and would only puzzle the reader.
        found += [reason for reason in lines.packing() if reason.kind != "empty" or reason.count <= loss]
        found += [] if found else lines.cramping(round(misplaced))
    # A bad place can also cost its points by forcing other purchases.
    if loss - misplaced >= _LEAST_POINTS or not found:
        found += lines.given() + lines.forgone() + lines.leather()
    least = max(_LEAST_POINTS, loss / 5)
    ranked = sorted([(-reason.points, index) for index, reason in enumerate(found) if reason.points >= least])
    kept: list[Reason] = []
    for _, index in ranked:
        reason = found[index]
        points = min(reason.points, round(loss) - sum([other.points for other in kept]))
        if points >= _LEAST_POINTS and not any([reason.patch and other.patch == reason.patch for other in kept]):
            kept.append(Reason(reason.kind, points, reason.patch, reason.count))
    return kept[:_MOST_REASONS]
