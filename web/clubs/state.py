"""What one device knows of a club, and all that follows from it."""

from web.clubs.board import MOST_MEMBERS, ClubBoard
from web.clubs.cards import Card
from web.clubs.games import ClubGame
from web.clubs.registers import as_message
from web.clubs.shapes import is_key, short_key
from web.clubs.tournament import Tournament
from web.online.terms import NAME_CHARACTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.clubs.games import Result
    from web.platform.sockets import Network

HERE_SECONDS = 15 * 60
_MOST_CARDS = 3 * MOST_MEMBERS
"""Those who have left keep theirs."""
_REMEMBERED_PROOFS = 64


def unused_name(name: str, taken: list[str]) -> str:
    """The second Ana is "Ana 2"."""
    found, count, lowered = name, 1, [one.lower() for one in taken]
    while found.lower() in lowered:
        count += 1
        found = f"{name[: NAME_CHARACTERS - 3].strip(' ')} {count}"
    return found


class Member:
    def __init__(self, key: str, name: str, seen_at: int, organises: bool) -> None:
        self.key, self.name, self.organises = key, name, organises
        self.seen_at = seen_at
        """In seconds, by their own device's clock."""
        self.won = self.lost = 0

    def is_here(self, now: int) -> bool:
        return abs(now - self.seen_at) < HERE_SECONDS


class Offer:
    def __init__(self, sender: str, game_id: str, receiver: str, clock: str) -> None:
        self.sender, self.id, self.receiver, self.clock = sender, game_id, receiver, clock


class ClubState:
    """Call `changed` after writing to the board or to a card."""

    def __init__(self, network: "Network", me: str) -> None:
        """A screen's ``me`` is ""."""
        self._network, self.me = network, me
        self.board = ClubBoard()
        self.cards: dict[str, Card] = {me: Card()} if me else {}
        self.version = 0
        """It rises with every change."""
        self._tournament: Tournament | None = None
        self._members: dict[str, Member] | None = None
        self._proved: dict[str, tuple[Result, bool] | None] = {}

    def changed(self) -> None:
        self.version += 1
        self._tournament = self._members = None

    def take_board(self, message: "dict[str, Any]") -> bool:
        """Says whether it was news."""
        is_news = self.board.merge(message)
        if is_news:
            self.changed()
        return is_news

    def take_card(self, key: str, message: "dict[str, Any]") -> bool:
        if key not in self.cards and not self._has_room_for(key):
            return False
        card = self.cards.get(key) or Card()
        is_news = card.merge(message)
        if is_news:
            self.cards[key] = card
            self.changed()
        return is_news

    def as_json(self) -> "dict[str, object]":
        return {"board": self.board.items, "cards": {key: card.items for key, card in self.cards.items()}}

    def take_stored(self, stored: "dict[str, Any]") -> None:
        self.take_board(as_message(stored.get("board")))
        cards = stored.get("cards")
        for key, items in cards.items() if isinstance(cards, dict) else ():
            if is_key(key):
                self.take_card(key, as_message(items))

    def is_removed(self, key: str) -> bool:
        return bool(self.board.get("removed." + key))

    @property
    def is_full(self) -> bool:
        return len(self.members) >= MOST_MEMBERS

    @property
    def tournament(self) -> "Tournament | None":
        if not self._tournament and self.board.tournament_number:
            self._tournament = Tournament(self.board, self.cards, self._prove)
        return self._tournament

    @property
    def members(self) -> dict[str, Member]:
        """By key. Those who have left or were removed are not among them."""
        if self._members is None:
            self._members = self._list_members()
        return self._members

    def ranking(self) -> list[Member]:
        """The standing table: most wins first, and then fewest losses."""
        return sorted(self.members.values(), key=lambda one: (-one.won, one.lost, one.name, one.key))

    def offers(self) -> list[Offer]:
        """Those that wait for an answer."""
        members = self.members
        found = [Offer(key, *self.cards[key].get("offer")) for key in sorted(members) if self.cards[key].get("offer")]
        return [one for one in found if one.receiver in members and one.receiver != one.sender and self._is_open(one)]

    def friendly_games(self) -> list[ClubGame]:
        """Those that one member has offered and the other accepted, until either says that it is over."""
        games = {game.id: game for key in self.members for game in self.games_of(key) if self._is_agreed(game, key)}
        return [games[game_id] for game_id in sorted(games)]

    def games_of(self, key: str) -> list[ClubGame]:
        """The friendly games on one card, whatever the opponents' say.

        Each player has made a part of its secret, so neither can pass an earlier game off as this one.
        """
        return [
            ClubGame(game_id, secret + game_id, (keys[0], keys[1]), (names[0], names[1]), circle, clock)
            for game_id, (secret, keys, names, circle, clock) in self.cards[key].under("game.").items()
            if key in keys and keys[0] != keys[1]
        ]

    def _is_agreed(self, game: ClubGame, key: str) -> bool:
        other, name = game.keys[1 - game.keys.index(key)], "game." + game.id
        if other not in self.members:
            return False
        card = self.cards[other]
        if name in card.items:
            return bool(card.get(name) == self.cards[key].get(name))
        return bool(card.get("offer") == [game.id, key, game.clock])

    def _is_open(self, offer: Offer) -> bool:
        items = self.cards[offer.receiver].items
        return "game." + offer.id not in items and "declined." + offer.id not in items

    def _is_on_board(self, key: str) -> bool:
        """Those whom the organisers have named are never crowded out."""
        board = self.board
        return bool(board.get("organiser." + key) or board.get(f"player.{board.tournament_number}.{key}"))

    def _has_room_for(self, key: str) -> bool:
        return self._is_on_board(key) or (len(self.cards) < _MOST_CARDS and not self.is_removed(key))

    def _list_members(self) -> dict[str, Member]:
        tournament = self.tournament
        players = tournament.players if tournament and not tournament.is_over else {}
        named = [key for key, card in self.cards.items() if card.get("name") and not self.is_removed(key)]
        named.sort(key=lambda key: (int(not self._is_on_board(key)), self.cards[key].stamp("name"), key))
        members, taken = {}, [player.name for player in players.values()]
        for _, key in sorted([(self.cards[key].stamp("name"), key) for key in named[:MOST_MEMBERS]]):
            card = self.cards[key]
            name = players[key].name if key in players else unused_name(card.get("name"), taken)
            members[key] = Member(key, name, card.get("here") or 0, bool(self.board.get("organiser." + key)))
            taken.append(name)
        self._count_games({short_key(key): member for key, member in members.items()})
        return members

    def _count_games(self, members: dict[str, Member]) -> None:
        """A friendly game counts once its loser has said so."""
        rows = [one for past in self.board.under("past.").values() for one in past]
        if self.tournament:
            rows += [[key] + record for key, record in self.tournament.record().items()]
        for key, card in self.cards.items():
            for winner in () if self.is_removed(key) else card.under("lost.").values():
                rows += [[short_key(key), 0, 1], [winner, 1, 0]] if winner != short_key(key) else []
        for key, won, lost in rows:
            if key in members:
                members[key].won += won
                members[key].lost += lost

    def _prove(self, game: ClubGame, proofs: list[str]) -> "tuple[Result, bool] | None":
        """Replaying a game is slow on a phone, so the answers are kept."""
        question = game.secret + "".join(proofs)
        if question not in self._proved:
            if len(self._proved) >= _REMEMBERED_PROOFS:
                self._proved = {}
            self._proved[question] = game.proved_result(self._network, proofs)
        return self._proved[question]
