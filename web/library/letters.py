"""Play by link: sending a turn, and receiving one."""

from game import PatchworkError
from game.records.links import pack, unpack
from web.browser import site_address, today
from web.library.sharing import offer_link
from web.play.address import open_game
from web.play.live import Live
from web.saves import Save, continues
from web.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App


def send(app: "App", _: str) -> None:
    live = app.mode
    if isinstance(live, Live) and live.save.seat is not None and not live.may_move():
        live.save.sent = len(live.game.moves)
        app.shelf.write(live.save)
        app.draw()
        offer_link(app, "link.send", "link.help", f"{site_address()}#play={pack(live.game, 1 - live.save.seat)}")


def receive(app: "App", link: str) -> None:
    game, seat = unpack(link)
    known = [save for save in app.shelf.relatives(game) if save.seat is not None]
    save = ([save for save in known if save.seat == seat] + known + [Save(game)])[0]
    if not known:
        game.tags["Date"], save.seat, seen = today(), seat, 0
    else:
        seen = len(save.game.moves)
        if save.seat != seat or continues(save.game, game):
            open_game(app, save)
            if save.seat != seat or seen > len(game.moves):
                app.notices.tell("error", say("link.stale" if save.seat == seat else "link.own"), lasting=True)
            return
        mine = [position for position in game.positions[seen:-1] if position.turn == seat]
        if mine or game.resigned == seat or not continues(game, save.game):
            open_game(app, save)
            raise PatchworkError("link_differs", "the link's earlier moves differ from the saved game")
        game.tags.update({name: value for name, value in save.game.tags.items() if name not in game.tags})
    save.game, save.sent = game, len(game.moves)
    app.shelf.write(save)
    app.notices.dismiss("error")
    open_game(app, save)
    if isinstance(app.mode, Live):
        turn = len(game.moves)
        while turn > seen and game.positions[turn - 1].turn != seat:
            turn -= 1
        app.mode.show_again(turn)
