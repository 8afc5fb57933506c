"""`window.patchwork`: record, load and play. An embedding page calls the same three."""

import json

from game import Game, Move, PatchworkError
from web.browser import boot
from web.play.address import open_game
from web.play.live import Live
from web.saves import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App


def publish(app: "App") -> None:
    boot.publish(lambda method, argument: json.dumps(answer(app, method, argument)))


def answer(app: "App", method: object, argument: object) -> dict[str, object]:
    try:
        if method == "record":
            return {"value": None if app.home.kind == "idle" else app.home.game.record()}
        if method not in ("load", "play") or not isinstance(argument, str):
            raise PatchworkError("bad_argument", "load and play each take a string")
        _load(app, argument) if method == "load" else _play(app, argument)
    except PatchworkError as error:
        return {"code": error.code, "message": error.message}
    return {}


def _load(app: "App", record: str) -> None:
    game = Game.from_record(record)
    if app.readonly:
        from web.library.replay import step_through

        step_through(app, game, 0)
        app.watcher("change", {"record": game.record()})
    else:
        open_game(app, app.shelf.add(Save(game), True)[0])


def _play(app: "App", text: str) -> None:
    live = app.home
    if app.readonly:
        raise PatchworkError("read_only", "the game is read-only")
    if not isinstance(live, Live):
        raise PatchworkError("no_game", "no game is open")
    if app.mode is live:
        live.catch_up()
    if live.game.over:
        raise PatchworkError("game_over", "the game is over")
    if not live.is_mine(live.game.position.turn or 0):
        raise PatchworkError("not_your_turn", "it is the other side's turn")
    move = Move.parse(text)
    live.game.position.play(move)
    app.go_home()
    app.hand.put_back()
    live.play(move)
