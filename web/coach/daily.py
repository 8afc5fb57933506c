"""The daily circle: one set-up and one opponent for everyone, from the date in UTC."""

from game import Game, shuffled_circle
from web.browser import site_address, window
from web.play.address import open_game
from web.play.live import stamped
from web.widgets import button, copyable, row
from web.words import say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App

_LEVEL = "4"


def play(app: "App", _: str) -> None:
    day = str(window.Date.new().toISOString())[:10]
    seed = day.replace("-", "")
    save = stamped(Game(shuffled_circle(int(seed)), 20, {"SecondLevel": _LEVEL, "Seed": seed, "Daily": day}))
    # Each player's game has an Id of its own, so the day's is found by its key.
    storage = app.shelf.storage
    begun, _, key = (storage.get("daily") or "").partition(" ")
    save = (app.shelf.sound(key) if begun == day else None) or save
    open_game(app, save)
    storage.set("daily", f"{day} {save.key}")


def share(app: "App", _: str) -> None:
    game = app.mode.game
    position = game.position
    quilt = position.players[0].quilt
    picture = "\n".join(["".join(["🟧" if quilt >> 10 * y + x & 1 else "⬜" for x in range(9)]) for y in range(9)])
    words = say(
        "daily.won" if game.winner == 0 else "daily.lost",
        date=game.tags["Daily"],
        mine=position.scores[0],
        theirs=position.scores[1],
    )
    result = "\n".join([words] + [say("games.assisted")] * ("Assisted" in game.tags) + [picture, site_address()])
    copy = row(button(text("copy"), "library.sharing.copy", "copyable", "", "primary wide first"))
    app.sheet.open("daily", lambda: (text("menu.daily"), copyable(text("end.result"), result) + copy))
