"""The tournament as the board and the cards have it. Devices that hold the same of those agree on all of this."""

from game.records.fingerprint import fingerprint
from game.tournament import tables as pairing
from game.tournament.pairs import next_round, usual_rounds
from game.tournament.standings import Standing, standings
from web.clubs.board import MOST_ROUNDS
from web.clubs.games import FORFEIT, NOBODY, ClubGame, Result
from web.clubs.shapes import short_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.clubs.board import ClubBoard
    from web.clubs.cards import Card

    Prove = Callable[[ClubGame, list[str]], tuple[Result, bool] | None]


class Player:
    def __init__(self, key: str, name: str, seed: int, plays: bool, has_device: bool, wished_at: int) -> None:
        self.key, self.seed, self.has_device = key, seed, has_device
        self.name = name
        """It stays as it was entered, since the games' tickets hold it."""
        self.plays = plays
        """Whether the next round includes them."""
        self.wished_at = wished_at
        """The stamp of the last of their own wishes that an organiser has followed."""

    def as_json(self) -> "list[object]":
        return [self.name, self.seed, self.plays, self.has_device, self.wished_at]


class Pairing:
    """One table of one round."""

    def __init__(self, address: str, round_number: int, number: int, game: ClubGame) -> None:
        self.address = address
        """What follows the kind in the names of its registers."""
        self.round_number, self.number, self.game = round_number, number, game
        self.result: Result | None = None
        self.is_recorded = self.is_ruled = False
        """Whether the board has the result, and whether that is an organiser's own word."""
        self.reports: dict[int, Result] = {}
        """What each seat has said, while the board has no result."""

    def as_table(self) -> pairing.Table:
        keys, result = self.game.keys, self.result
        if not result:
            return pairing.Table(*keys)
        winner = None if result.winner == NOBODY else keys[result.winner]
        state = pairing.FORFEIT if result.how == FORFEIT else pairing.PLAYED
        return pairing.Table(keys[0], keys[1], state, winner, result.margin)


class Round:
    def __init__(self, number: int, circle: int) -> None:
        self.number, self.circle = number, circle
        self.pairings: list[Pairing] = []
        self.byes: list[str] = []

    @property
    def unfinished(self) -> list[Pairing]:
        return [one for one in self.pairings if not one.result]

    def pairing_of(self, key: str) -> "Pairing | None":
        found = [one for one in self.pairings if key in one.game.keys]
        return found[0] if found else None


class Tournament:
    def __init__(self, board: "ClubBoard", cards: "dict[str, Card]", prove: "Prove") -> None:
        """The board must hold one."""
        self._board, self._cards, self._prove = board, cards, prove
        self.number = board.tournament_number
        self.system, self._swiss_rounds, self.clock = board.get(f"tournament.{self.number}")
        self.is_over = bool(board.get(f"over.{self.number}"))
        self.players = {key: Player(key, *value) for key, value in board.under(f"player.{self.number}.").items()}
        self.rounds: list[Round] = []
        while len(self.rounds) < MOST_ROUNDS and self._read_round(len(self.rounds) + 1):
            pass
        self._standings: list[Standing] | None = None
        self._games_left: list[int] | None = None

    @property
    def current(self) -> "Round | None":
        """None once it is over, and until the first round has arrived."""
        return self.rounds[-1] if self.rounds and not self.is_over else None

    @property
    def seeded(self) -> list[Player]:
        return sorted(self.players.values(), key=lambda player: (player.seed, player.key))

    @property
    def playing(self) -> list[str]:
        return [player.key for player in self.seeded if player.plays][: pairing.MOST_PLAYERS]

    @property
    def planned_rounds(self) -> int:
        """A round robin's may change as people come and go."""
        done = len(self.rounds)
        if self.is_over:
            return done
        if self.system == pairing.SWISS:
            return max(done, int(self._swiss_rounds))
        games_left = self._count_games_left()
        if not games_left:
            return done
        seats = 2 * (len(games_left) // 2)
        return done + max(max(games_left), (sum(games_left) + seats - 1) // seats)

    @property
    def has_next_round(self) -> bool:
        return len(self.playing) > 1 and len(self.rounds) < min(self.planned_rounds, MOST_ROUNDS)

    @property
    def is_decided(self) -> bool:
        """Whether every game that is planned has its result."""
        current = self.current
        return self.is_over or bool(current and not (current.unfinished or self.has_next_round))

    def next_tables(self) -> list[pairing.Table]:
        return next_round(self.system, self.playing, self._as_tables())

    def standings(self) -> list[Standing]:
        if self._standings is None:
            self._standings = standings(self.system, [player.key for player in self.seeded], self._as_tables())
        return self._standings

    def record(self) -> dict[str, list[int]]:
        """For each player's short key, the games won and lost. Byes and forfeits are not games."""
        record = {short_key(key): [0, 0] for key in self.players}
        for one in [one for each in self.rounds for one in each.pairings]:
            if one.result and one.result.how != FORFEIT:
                for seat, key in enumerate(one.game.keys):
                    record[short_key(key)][seat != one.result.winner] += 1
        return record

    def is_online(self, game: ClubGame) -> bool:
        """Whether both of its players have a device to play it on."""
        return all([key in self.players and self.players[key].has_device for key in game.keys])

    def find(self, address: str) -> "Pairing | None":
        found = [one for each in self.rounds for one in each.pairings if one.address == address]
        return found[0] if found else None

    def _count_games_left(self) -> list[int]:
        """In a round robin, for each player who has any."""
        if self._games_left is None:
            playing = self.playing
            history = pairing.histories(self.system, playing, self._as_tables())
            left = [len(set(playing) - set(history[key].opponents)) - 1 for key in playing]
            self._games_left = [count for count in left if count]
        return self._games_left

    def _as_tables(self) -> list[list[pairing.Table]]:
        return [
            [one.as_table() for one in each.pairings] + [pairing.Table(key, None) for key in each.byes]
            for each in self.rounds
        ]

    def _read_round(self, number: int) -> bool:
        """Says whether it has arrived, with all its players."""
        found = self._board.get(f"round.{self.number}.{number}")
        if not found:
            return False
        secret, circle, date, tables = found
        if not all([key in self.players for table in tables for key in table]):
            return False
        added = Round(number, circle)
        for table in tables:
            if len(table) == 1:
                added.byes.append(table[0])
                continue
            first, second = table
            pair = first[:8] + second[:8]
            address = f"{self.number}.{number}.{pair}"
            replays = self._board.get("restart." + address) or 0
            game_secret = f"{secret}{pair}{replays:04x}"
            names = self.players[first].name, self.players[second].name
            game = ClubGame(
                fingerprint(game_secret) + pair[:4], game_secret, (first, second), names, circle, self.clock
            )
            game.date = date
            added.pairings.append(Pairing(address, number, len(added.pairings) + 1, game))
            self._settle(added.pairings[-1])
        self.rounds.append(added)
        return True

    def _settle(self, one: Pairing) -> None:
        recorded = self._board.get("result." + one.address)
        if recorded:
            one.result, one.is_recorded, one.is_ruled = Result(*recorded[0]), True, recorded[1]
            return
        proofs = []
        for seat, key in enumerate(one.game.keys):
            report = self._cards[key].get("report." + one.game.id) if key in self._cards else None
            said, proof = (Result(*report[0]), report[1]) if report else (None, "")
            if said and said.how != FORFEIT:
                one.reports[seat] = said
                proofs += [proof] if proof else []
        one.result = self._result_of(one, proofs) if one.reports else self._walkover(one)

    def _walkover(self, one: Pairing) -> "Result | None":
        """Whoever has left the event loses a game of which neither player has said anything."""
        staying = [seat for seat, key in enumerate(one.game.keys) if self.players[key].plays]
        return None if len(staying) == 2 else Result(staying[0] if staying else NOBODY, FORFEIT)

    def _result_of(self, one: Pairing, proofs: list[str]) -> "Result | None":
        """What both players say, or else what a signed game proves, or else what the loser alone admits."""
        reports = list(one.reports.items())
        if len(reports) == 2 and one.reports[0].as_json() == one.reports[1].as_json():
            return one.reports[0]
        proved = self._prove(one.game, proofs) if proofs else None
        if proved:
            result, is_certain = proved
            if is_certain or all([report.winner == result.winner for _, report in reports]):
                return result
        if len(reports) != 1:
            return None
        seat, report = reports[0]
        is_only_voice = not self.players[one.game.keys[1 - seat]].has_device
        return report if report.winner != seat or is_only_voice else None


def suggested_rounds(players: int) -> int:
    """For a Swiss tournament: enough to find a winner, and at least three where that needs no repeat."""
    return max(usual_rounds(pairing.SWISS, max(players, 2)), 3 if players > 2 else 1)
