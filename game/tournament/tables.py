"""A round is a list of tables, and an event is a list of rounds. A player is any string that is theirs alone."""

ROUND_ROBIN, SWISS = "round_robin", "swiss"
PENDING, PLAYED, FORFEIT, BYE = "pending", "played", "forfeit", "bye"
FEWEST_PLAYERS, MOST_PLAYERS = 3, 32


class Table:
    """``first`` moves first. At a bye there is no ``second``.

    ``winner`` is one of the two, or None while the game goes on and when neither turned up. ``margin`` is the winner's
    lead in points, or 0 if the game was not played to its end.
    """

    def __init__(
        self, first: str, second: "str | None", state: str = PENDING, winner: "str | None" = None, margin: int = 0
    ) -> None:
        self.first, self.second = first, second
        self.state = BYE if second is None else state
        self.winner, self.margin = winner, margin


class History:
    """What one player has done so far. A bye is worth a point in a Swiss event, and nothing in a round robin."""

    def __init__(self) -> None:
        self.points = self.byes = self.forfeit_wins = self.margin = 0
        self.opponents: list[str] = []
        self.beaten: list[str] = []
        self.seats: list[int] = []
        """For each game that was not forfeited, 1 if the player moved first, and -1 if second."""


def histories(system: str, players: "list[str]", rounds: "list[list[Table]]") -> "dict[str, History]":
    """Of these players, and of all who have left."""
    found = {player: History() for player in players}
    for tables in rounds:
        for table in tables:
            for player, opponent, seat in ((table.first, table.second, 1), (table.second, table.first, -1)):
                if player is not None:
                    _add(found.setdefault(player, History()), system, table, player, opponent, seat)
    return found


def _add(history: History, system: str, table: Table, player: str, opponent: "str | None", seat: int) -> None:
    if opponent is None:
        history.byes += 1
        history.points += int(system == SWISS)
        return
    history.opponents.append(opponent)
    if table.state != FORFEIT:
        history.seats.append(seat)
    if table.winner == player:
        history.points += 1
        history.beaten.append(opponent)
        history.forfeit_wins += int(table.state == FORFEIT)
        history.margin += table.margin
    elif table.winner == opponent:
        history.margin -= table.margin
