"""What an organiser can do. All of it is written on the board."""

from game import PatchworkError
from game.tournament.tables import FEWEST_PLAYERS, MOST_PLAYERS
from web.clubs.board import MOST_MEMBERS, MOST_ORGANISERS, ClubBoard
from web.clubs.games import FORFEIT, NOBODY, Result
from web.clubs.links import ClubLink, organisers_signing
from web.clubs.registers import write_message
from web.clubs.shapes import short_key
from web.clubs.state import unused_name
from web.clubs.tournament import Player
from web.net.identity import KEY_BYTES
from web.online.terms import SECRET_BYTES, SEED_BYTES, clean_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.clubs.state import ClubState
    from web.clubs.tournament import Pairing, Tournament
    from web.net.pool import RelayPool


class Organiser:
    """An action that no longer applies, as after a second tap or another organiser's, does nothing."""

    def __init__(self, pool: "RelayPool", state: "ClubState", secret: str, changed: "Callable[[], object]") -> None:
        self._network, self._time, self._state, self._changed = pool.network, pool.time, state, changed
        self.secret = secret
        self.signing = organisers_signing(pool.network, secret)

    @property
    def may_appoint(self) -> bool:
        return len(self._state.board.under("organiser.")) < MOST_ORGANISERS

    @property
    def has_room(self) -> bool:
        """For one more player."""
        running = self._running()
        return bool(running and len(running.playing) < MOST_PLAYERS and len(running.players) < MOST_MEMBERS)

    def appoint(self, key: str) -> None:
        """Gives a member the organisers' secret."""
        sealed = self._seal(key, self.secret)
        if sealed and (self.may_appoint or self._state.board.get("organiser." + key)):
            self._put("organiser." + key, sealed)

    def remove(self, key: str) -> None:
        self.set_playing(key, False)
        self._put("removed." + key, True)
        self._put("organiser." + key, None)

    def renew(self, link: ClubLink) -> tuple[ClubLink, str]:
        """Takes a new secret. Gives the new link, and the message that leads the members there from the old one."""
        secret, news = self._network.random(SECRET_BYTES), ClubBoard()
        following = ClubLink.from_secret(self._network, secret, link.id, link.renewals + 1, link.name)
        running = self._running()
        # Another organiser may have entered a player whose card has yet to arrive here.
        playing = [key for key in running.playing if running.players[key].has_device] if running else []
        for key in sorted(set(self._state.members) | set(playing)):
            news.put("moved." + short_key(key), self._seal(key, following.secret + following.organisers), self._now())
        self._record_results()
        self.secret, self.signing = secret, organisers_signing(self._network, secret)
        for key in self._state.board.under("organiser."):
            self.appoint(key)
        return following, write_message(news.items)

    def start_tournament(self, system: str, rounds: int, clock: str, keys: list[str], guests: list[str]) -> None:
        """``keys`` are members', and ``guests`` the names of players with no device. Raises `event_size`."""
        state, last = self._state, self._state.tournament
        if self._running():
            return
        entries = [(key, state.members[key].name, True) for key in keys if key in state.members]
        entries += [(self._network.random(KEY_BYTES), clean_name(name), False) for name in guests if clean_name(name)]
        if not FEWEST_PLAYERS <= len(entries) <= MOST_PLAYERS:
            raise PatchworkError("event_size", "too few or too many players", fewest=FEWEST_PLAYERS, limit=MOST_PLAYERS)
        if last:
            self._put(f"past.{last.number}", [[key] + row for key, row in sorted(last.record().items())][:MOST_MEMBERS])
        number = state.board.tournament_number + 1
        taken: list[str] = []
        self._put(f"tournament.{number}", [system, rounds, clock])
        # The seeding is by lot.
        lots = sorted([self._network.derive(self.secret, f"seed {number} {key}") + key for key, _, _ in entries])
        for key, name, has_device in entries:
            taken.append(unused_name(name, taken))
            seed = [lot[-len(key) :] for lot in lots].index(key)
            self._put(f"player.{number}.{key}", Player(key, taken[-1], seed, True, has_device, 0).as_json())
        self.start_round(1)

    def start_round(self, number: int) -> None:
        """Two organisers who do this at once, knowing the same results, make the same round."""
        self.follow_wishes()
        running = self._running()
        if not running or number != len(running.rounds) + 1 or not running.has_next_round:
            return
        if running.current.unfinished if running.current else len(running.playing) < FEWEST_PLAYERS:
            return
        tables = [[one.first] + ([one.second] if one.second else []) for one in running.next_tables()]
        self._record_results()
        secret, seed = [
            self._network.derive(self.secret, f"{label} {running.number} {number}") for label in ("round", "circle")
        ]
        terms = [secret[: 2 * SECRET_BYTES], int(seed[: 2 * SEED_BYTES], 16), self._time.today(), tables]
        self._put(f"round.{running.number}.{number}", terms)

    def finish(self) -> None:
        """Tables with no result count for nobody."""
        running = self._running()
        if running:
            self._record_results()
            for pairing in running.current.unfinished if running.current else ():
                self.rule(pairing, Result(NOBODY, FORFEIT))
            self._put(f"over.{running.number}", True)

    def rule(self, pairing: "Pairing", result: Result) -> None:
        self._put("result." + pairing.address, [result.as_json(), True])

    def reopen(self, pairing: "Pairing") -> None:
        """Takes a ruling back, so that the players' own result counts. Only this round's are still on their cards."""
        if self.is_current(pairing):
            self._put("result." + pairing.address, None)
            for key in pairing.game.keys if pairing.result and pairing.result.how == FORFEIT else ():
                self.set_playing(key, not self._state.is_removed(key))

    def is_current(self, pairing: "Pairing") -> bool:
        running = self._running()
        return bool(running and pairing.round_number == len(running.rounds) and running.find(pairing.address))

    def replay(self, pairing: "Pairing") -> None:
        """Gives a table of this round a fresh game."""
        name = "restart." + pairing.address
        if self.is_current(pairing):
            self._put(name, min(999, (self._state.board.get(name) or 0) + 1))
            self.reopen(pairing)

    def add_guest(self, name: str) -> None:
        if self.has_room and clean_name(name):
            self._enter(self._network.random(KEY_BYTES), clean_name(name), False, 0)

    def set_playing(self, key: str, plays: bool, wished_at: int = 0) -> None:
        """A latecomer plays from the next round. Whoever leaves forfeits a game that has no result yet."""
        running, member = self._running(), self._state.members.get(key)
        player = running.players.get(key) if running else None
        if not running or (plays and not (player and player.plays) and not self.has_room):
            return
        if not player:
            if plays and member:
                self._enter(key, member.name, True, wished_at)
            return
        changed = Player(key, player.name, player.seed, plays, player.has_device, max(wished_at, player.wished_at))
        pairing = running.current.pairing_of(key) if running.current else None
        if player.plays and pairing and pairing.result and not (plays or pairing.is_recorded or pairing.reports):
            # The opponent left first, and this player keeps that win.
            self._put("result." + pairing.address, [pairing.result.as_json(), False])
        self._put(f"player.{running.number}.{key}", changed.as_json())

    def follow_wishes(self) -> None:
        """Enters the members who have asked to join in, and withdraws those who have asked to stop."""
        state, running = self._state, self._running()
        if not running:
            return
        for key in sorted(state.cards):
            card, player = state.cards[key], running.players.get(key)
            wish, is_new = card.get("wish"), card.stamp("wish") > (player.wished_at if player else 0)
            if wish and is_new and wish[0] == running.number and not state.is_removed(key):
                self.set_playing(key, wish[1], card.stamp("wish"))

    def _enter(self, key: str, name: str, has_device: bool, wished_at: int) -> None:
        running = self._running()
        if running:
            name = unused_name(name, [player.name for player in running.players.values()])
            player = Player(key, name, len(running.players), True, has_device, wished_at)
            self._put(f"player.{running.number}.{key}", player.as_json())

    def _record_results(self) -> None:
        """A card holds only its latest results, so the board takes them over."""
        running = self._running()
        for pairing in running.current.pairings if running and running.current else ():
            if pairing.result and not pairing.is_recorded:
                self._put("result." + pairing.address, [pairing.result.as_json(), False])

    def _running(self) -> "Tournament | None":
        tournament = self._state.tournament
        return tournament if tournament and not tournament.is_over else None

    def _seal(self, key: str, text: str) -> str:
        """So that only that member can read it."""
        return self._network.encrypt(self._network.shared_key(self.signing, key), text)

    def _now(self) -> int:
        return self._time.now() // 1000

    def _put(self, name: str, value: object) -> None:
        self._state.board.put(name, value, self._now())
        self._state.changed()
        self._changed()
