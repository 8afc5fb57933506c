"""The seats that need nothing but the game: a person here, a friend by link, and one who cannot be reached."""

from web.play.play import Seat


class Person(Seat):
    here = True


class Unreached(Seat):
    """A friend online, while online play is still loading or is switched off."""

    allows_help = False

    def allows_moves(self) -> bool:
        return False

    def settled(self) -> int:
        return len(self.play.game.moves)


class FriendByLink(Seat):
    allows_help = False

    def status(self) -> str:
        save = self.play.save
        return "status.send" if save.sent < len(save.game.moves) or not save.game.moves else "status.waiting"

    def settled(self) -> int:
        return self.play.save.sent
