"""Games that are only looked at, as on a projector. Nothing of them is saved."""

from web.online.room import Room, RoomListener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game
    from web.clubs.games import ClubGame
    from web.net.pool import RelayPool


class LiveGames:
    def __init__(self, pool: "RelayPool") -> None:
        self._pool = pool
        self._rooms: dict[str, Room] = {}

    def follow(self, games: "list[ClubGame]") -> None:
        """These, and no others."""
        wanted = {game.secret: game for game in games}
        for secret in [secret for secret in self._rooms if secret not in wanted]:
            self._rooms.pop(secret).close()
        for secret, game in wanted.items():
            if secret not in self._rooms:
                room = self._rooms[secret] = Room(self._pool, game.ticket(self._pool.network), RoomListener())
                room.open()
                room.keep_fresh(True)

    def game(self, game: "ClubGame") -> "Game":
        """As far as it has been heard."""
        return self._rooms[game.secret].match.history.game
