"""Who meets whom in the next round.

The rules of a Swiss round, each before those after it:

1. The bye goes to somebody who has had the fewest.
2. As few pairs as possible meet again. A forfeited table counts as a meeting.
3. Nobody's first and second moves differ by more than two.
4. The round after this one can avoid a repeat too, if one of the next best pairings sees to that.
5. From the top down, each player meets the nearest score, and the upper half of a score meets its lower half.

A round robin follows a fixed schedule, with one bye each at most and first moves as even as can be. Once somebody has
joined or left, it fills as many tables as it can with pairs who have not met, and seats first those who have had their
bye. A late entry can leave more games to make up than there are byes to give. Whoever must then wait again, or has met
everybody, is not in the round at all.
"""

from game.errors import PatchworkError, wrong_argument
from game.tournament.matching import most_pairs
from game.tournament.tables import FEWEST_PLAYERS, MOST_PLAYERS, ROUND_ROBIN, SWISS, Table, histories

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Allowed = dict[str, set[str]]

_MOST_IMBALANCE = 2
_ALTERNATIVES = 20
"""How many pairings are tried for the sake of the round after."""


def usual_rounds(system: str, players: int) -> int:
    """All of a round robin, or enough Swiss rounds to leave one player unbeaten."""
    if system == ROUND_ROBIN:
        return players - 1 + players % 2
    return next(rounds for rounds in range(1, players + 1) if 2**rounds >= players)


def next_round(system: str, players: "list[str]", rounds: "list[list[Table]]") -> "list[Table]":
    """The tables for the ``players`` who are here now, given in their order of seeding. Byes come last.

    There are none once a round robin is complete, or when fewer than two players are left.
    """
    if system not in (ROUND_ROBIN, SWISS):
        raise wrong_argument("system", f"{ROUND_ROBIN} or {SWISS}", system)
    if (
        len(set(players)) < len(players)
        or len(players) > MOST_PLAYERS
        or (not rounds and len(players) < FEWEST_PLAYERS)
    ):
        message = f"an event needs from {FEWEST_PLAYERS} to {MOST_PLAYERS} different players"
        raise PatchworkError("event_size", message, fewest=FEWEST_PLAYERS, limit=MOST_PLAYERS)
    if len(players) < 2:
        return []
    if system == ROUND_ROBIN and _on_schedule(players, rounds):
        return _scheduled(players, len(rounds))
    best = None
    for count, tables in enumerate(_Round(system, players, rounds).pairings()):
        best = best or tables
        if count == _ALTERNATIVES:
            break
        if _Round(system, players, rounds + [tables]).is_faultless():
            return tables
    return best or []


def _scheduled(players: "list[str]", number: int) -> "list[Table]":
    """The circle method: the others move one seat on each round, past a last seat that is empty if they are odd."""
    size = usual_rounds(ROUND_ROBIN, len(players))
    tables = []
    for step in range(1, size // 2 + 1):
        ahead, behind = players[(number + step) % size], players[(number - step) % size]
        tables.append(Table(ahead, behind) if step % 2 else Table(behind, ahead))
    if size == len(players):
        return tables + [Table(players[number], None)]
    return tables + [Table(players[-1], players[number]) if number % 2 else Table(players[number], players[-1])]


def _on_schedule(players: "list[str]", rounds: "list[list[Table]]") -> bool:
    def seated(tables: "list[Table]") -> "set[tuple[str, str | None]]":
        return {(table.first, table.second) for table in tables}

    if len(rounds) >= usual_rounds(ROUND_ROBIN, len(players)):
        return False
    return all(seated(tables) == seated(_scheduled(players, number)) for number, tables in enumerate(rounds))


class _Round:
    """Every sort here ends on a player's place in a list, because MicroPython's sorts are not stable."""

    def __init__(self, system: str, players: "list[str]", rounds: "list[list[Table]]") -> None:
        self._swiss, self._number = system == SWISS, len(rounds)
        self._history = history = histories(system, players, rounds)
        self._unmet = {player: set(players) - set(history[player].opponents + [player]) for player in players}
        self._balance = {player: sum(history[player].seats) for player in players}
        # In a round robin, those with the most games still to play are seated first.
        self._score = {
            player: history[player].points if self._swiss else len(self._unmet[player]) for player in players
        }
        self._order = sorted(players, key=lambda player: (-self._score[player], players.index(player)))
        self._idle: list[str] = []
        """In a round robin, those who have games left but no table."""
        if not self._swiss:
            self._leave_out_idle()

    def is_faultless(self) -> bool:
        """Whether it can be paired with no repeat, and with nobody waiting for a second time."""
        return self._fills_every_table(self._unmet) and not any([self._history[each].byes for each in self._idle])

    def pairings(self) -> "Iterator[list[Table]]":
        """Those with the fewest repeats, the best first."""
        allowed = {
            player: {each for each in unmet if not self._clash(player, each, _MOST_IMBALANCE)}
            for player, unmet in self._unmet.items()
        }
        wanted = len(self._order) // 2
        if not self._fills_every_table(allowed):
            allowed = self._unmet
            wanted = max([most_pairs(seated, allowed) for seated, _ in self._choices_of_bye()])
        for seated, byes in self._choices_of_bye():
            if most_pairs(seated, allowed) == wanted:
                for pairs in self._pairs(seated, allowed, wanted):
                    yield self._tables(pairs, byes)

    def _leave_out_idle(self) -> None:
        """Leaves players who can all be seated. Such sets form a matroid, so choosing one at a time is best."""
        seated = [player for player in self._order if self._unmet[player]]
        tables = most_pairs(seated, self._unmet)
        for player in sorted(seated, key=lambda each: (self._history[each].byes, -self._order.index(each))):
            others = [other for other in seated if other != player]
            if len(others) >= 2 * tables and most_pairs(others, self._unmet) == tables:
                seated = others
                self._idle.append(player)
        self._order = seated

    def _fills_every_table(self, allowed: "Allowed") -> bool:
        return any(most_pairs(seated, allowed) == len(seated) // 2 for seated, _ in self._choices_of_bye())

    def _choices_of_bye(self) -> "list[tuple[list[str], list[str]]]":
        """Who plays and who does not. The bye goes low in the order, but not to a newcomer or after a free point."""
        order, history = self._order, self._history
        if len(order) % 2 == 0:
            return [(order, [player for player in self._idle if not history[player].byes])]

        def claim(player: str) -> "tuple[int, ...]":
            own = history[player]
            return own.byes, int(not own.opponents), own.forfeit_wins, -order.index(player)

        fewest = min([history[player].byes for player in order])
        chosen = [player for player in sorted(order, key=claim) if history[player].byes == fewest]
        return [([player for player in order if player != bye], [bye]) for bye in chosen]

    def _pairs(self, waiting: "list[str]", allowed: "Allowed", wanted: int) -> "Iterator[list[tuple[str, str]]]":
        """Each way to pair them all in which ``wanted`` of the pairs are allowed."""
        if not waiting:
            yield []
            return
        player = waiting[0]
        for opponent in self._preferred(player, waiting[1:]):
            rest = [other for other in waiting[1:] if other != opponent]
            left = wanted - int(opponent in allowed[player])
            if most_pairs(rest, allowed) >= left:
                for pairs in self._pairs(rest, allowed, left):
                    yield [(player, opponent)] + pairs

    def _preferred(self, player: str, others: "list[str]") -> "list[str]":
        score, met = self._score, self._history[player].opponents
        halfway = len([other for other in others if score[other] == score[player]]) // 2
        keys = [
            (met.count(other), score[player] - score[other], int(self._clash(player, other, 1)), abs(at - halfway), at)
            for at, other in enumerate(others)
        ]
        return [others[key[-1]] for key in sorted(keys)]

    def _clash(self, one: str, other: str, imbalance: int) -> bool:
        """Whether both are owed the same seat, by at least so many games."""
        low, high = sorted([self._balance[one], self._balance[other]])
        return low >= imbalance or high <= -imbalance

    def _tables(self, pairs: "list[tuple[str, str]]", byes: "list[str]") -> "list[Table]":
        tables = [self._table(upper, lower, (self._number + at) % 2 == 0) for at, (upper, lower) in enumerate(pairs)]
        return tables + [Table(player, None) for player in byes]

    def _table(self, upper: str, lower: str, upper_by_lot: bool) -> Table:
        """The first move goes to whoever has had fewer, or else to whoever moved second last time."""
        upper_claim, lower_claim = [
            (self._balance[each], sum(self._history[each].seats[-1:])) for each in (upper, lower)
        ]
        upper_first = upper_by_lot if upper_claim == lower_claim else upper_claim < lower_claim
        return Table(upper, lower) if upper_first else Table(lower, upper)
