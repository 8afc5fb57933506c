"""Replays the two lines behind a reason, and says whether its sentence is true.

It shares no code with the coach's reasons: it reads only the rules' own events, and tries places square by square.
"""

from game import PATCHES, Move, Position
from game.coach.findings import Reason
from game.rules.track import INCOME_SPACES, LAST_SPACE


class _Replayed:
    def __init__(self, start: Position, moves: list[Move]) -> None:
        self.moves, self.positions = moves, [start]
        self.leather: dict[int | None, int] = {}
        self.buyer: dict[str | None, int] = {}
        self.seven = None
        for move in moves:
            position, events = self.positions[-1].play(move)
            self.positions.append(position)
            for event in events:
                if event.kind == "leather":
                    self.leather[event.space] = event.player
                elif event.kind == "paid":
                    self.buyer[move.patch] = event.player
                elif event.kind == "bonus":
                    self.seven = event.player
        self.after, self.end = self.positions[1], self.positions[-1]

    def straight_after(self, player: int) -> list[str]:
        """The patches that the player buys after the first move and its leather, until the other player moves."""
        letters = []
        for position, move in list(zip(self.positions, self.moves))[1:]:
            if position.turn != player and not position.owed:
                break
            if move.patch and not position.owed:
                letters.append(move.patch)
        return letters

    def offers(self, player: int, letter: str) -> list[Position]:
        return [now for now in self.positions[1:] if now.turn == player and not now.owed and letter in now.offer]


def _coverable(letters: str, quilt: int) -> set[tuple[int, int]]:
    empty = {(x, y) for x in range(9) for y in range(9) if not quilt >> 10 * y + x & 1}
    shapes = [shape.cells for letter in letters for shape in PATCHES[letter].shapes]
    spots = [{(x + dx, y + dy) for dx, dy in cells} for cells in shapes for x in range(9) for y in range(9)]
    return {square for spot in spots if spot <= empty for square in spot}


def _holes(position: Position, player: int) -> int:
    return position.players[player].empty - len(_coverable(position.circle, position.players[player].quilt))


def _pays(letter: str | None, time: int) -> int:
    return PATCHES[letter].income * sum(space > time for space in INCOME_SPACES) if letter else 0


def _brings(letter: str | None, time: int) -> int:
    if not letter:
        return 0
    patch = PATCHES[letter]
    return 2 * patch.size + _pays(letter, time) - patch.cost - min(patch.time, LAST_SPACE - time)


def is_true(reason: Reason, start: Position, better: list[Move], worse: list[Move]) -> bool:
    good, bad, letter, count = _Replayed(start, better), _Replayed(start, worse), reason.patch, reason.count
    me = start.turn or 0
    rival, time = 1 - me, start.players[me].time
    best, played = better[0].patch, worse[0].patch
    given = bad.buyer.get(letter) == rival != good.buyer.get(letter)
    missed = good.buyer.get(letter) == me != bad.buyer.get(letter)
    taken_at_once = given and letter in bad.after.offer and letter in bad.straight_after(rival)
    purses = [now.players[me] for now in bad.offers(me, letter)] if letter else []
    claims = {
        "seven_lost": lambda: (good.seven, bad.seven) == (me, rival),
        "seven_given": lambda: (good.seven, bad.seven) == (None, rival) and good.end.over,
        "seven_missed": lambda: (good.seven, bad.seven) == (me, None) and bad.end.over,
        "leather": lambda: (good.leather.get(count), bad.leather.get(count)) == (me, rival),
        "hole": lambda: _holes(bad.after, me) - _holes(good.after, me) == count > 0,
        "room": lambda: missed and any(not _coverable(letter, player.quilt) for player in purses),
        "shuts_out": lambda: missed and not _coverable(letter, bad.after.players[me].quilt),
        "empty": lambda: bad.end.over and bad.end.players[me].empty - good.end.players[me].empty == count > 0,
        "leaves": lambda: taken_at_once and letter in start.offer,
        "offers": lambda: taken_at_once and letter not in start.offer,
        "offers_free": lambda: taken_at_once and letter not in start.offer and PATCHES[letter].cost == 0,
        "run": lambda: given and letter in bad.straight_after(rival) and len(bad.straight_after(rival)) == count > 1,
        "hands": lambda: given,
        "dear": lambda: letter == played and _brings(letter, time) < 0,
        "income": lambda: letter == best and _pays(best, time) - _pays(played, time) == count > 0,
        "value": lambda: letter == best and _brings(best, time) > _brings(played, time),
        "tempo": lambda: missed and letter in good.straight_after(me) and not bad.straight_after(me),
        "short": lambda: missed and bool(played and purses) and PATCHES[letter].cost - purses[0].buttons == count > 0,
        "bargain": lambda: missed and (best, played) == (letter, None) and _brings(letter, time) > 0,
        "misses": lambda: missed,
    }
    return bool(claims[reason.kind]())
