"""The seats that need nothing but the game: a person here, and a friend by link."""

from web.play.play import Seat


class Person(Seat):
    here = True


class FriendByLink(Seat):
    allows_help = False

    def status(self) -> str:
        save = self.play.save
        return "status.send" if save.sent < len(save.game.moves) or not save.game.moves else "status.waiting"

    def settled(self) -> int:
        return self.play.save.sent
