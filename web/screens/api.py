"""`window.patchwork`: record, load, play and invite. An embedding page calls the same, and hears of events."""

import json

from game import Game, Move, PatchworkError
from web.play.play import PlayListener
from web.store.save import ONLINE, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Event
    from web.play.play import Play
    from web.screens.page import Page


class _Reporter(PlayListener):
    def __init__(self, page: "Page") -> None:
        self._page = page

    def _tell(self, play: "Play", kind: str, **detail: object) -> None:
        if play is self._page.plays.current and self._page.platform.host.framed:
            self._page.tell_host(kind, dict(detail, record=play.game.record()))

    def moved(self, play: "Play", events: "list[Event]") -> None:
        moves = play.game.moves
        self._tell(play, "move", move=str(moves[-1]), number=len(moves), player=events[0].player)

    def changed(self, play: "Play") -> None:
        self._tell(play, "change")

    def ended(self, play: "Play") -> None:
        self._tell(play, "gameover", scores=list(play.game.position.scores), winner=play.game.winner)


def publish(page: "Page") -> None:
    page.plays.listeners.append(_Reporter(page))
    page.platform.host.publish(lambda method, argument: json.dumps(answer(page, method, argument)))


def answer(page: "Page", method: object, argument: object) -> dict[str, object]:
    """A value, an error's code and message, or "wait": something is on its way, and the caller is to ask again."""
    try:
        return _call(page, method, argument)
    except PatchworkError as error:
        return {"code": error.code, "message": error.message}
    except ImportError:
        page.platform.release.fetch_rest()
        return {"wait": True}


def _call(page: "Page", method: object, argument: object) -> dict[str, object]:
    if method == "record":
        return {"value": _record(page)}
    if method not in ("load", "play", "invite") or not isinstance(argument, str):
        raise PatchworkError("bad_argument", "load and play each take a string")
    if method == "load":
        _load(page, argument)
        return {}
    if page.readonly:
        raise PatchworkError("read_only", "the game is read-only")
    if method == "invite":
        from web.screens.online.entrance import Entrance

        link = page.part(Entrance).invite_by_call(argument)
        return {"value": link} if link else {"wait": True}
    last = _last_game(page)
    if last:
        page.resume(last)
    if _is_connecting(page):
        return {"wait": True}
    _play(page, argument)
    return {}


def _is_connecting(page: "Page") -> bool:
    if not page.playing or ONLINE not in page.playing.play_of.save.seats:
        return False
    from web.screens.online.entrance import Entrance

    return page.part(Entrance).is_connecting(page.playing.play_of)


def _record(page: "Page") -> "str | None":
    screen = page.table.screen if page.table.screen.gives_record else page.table.base
    if screen.kind not in ("idle", "home"):
        return screen.whole_game().record()
    save = _last_game(page)
    return save.game.record() if save else None


def _last_game(page: "Page") -> "Save | None":
    """A bare address once opened it, so the home screen stands for it."""
    try:
        return page.store.current() if page.table.base.kind == "home" else None
    except PatchworkError:
        return None


def _load(page: "Page", record: str) -> None:
    game = Game.from_record(record)
    if page.readonly:
        page.go.step_through(game, 0)
        page.tell_host("change", {"record": game.record()})
    else:
        page.open_game(page.store.add(Save(game), True)[0])


def _play(page: "Page", text: str) -> None:
    if page.playing:
        page.playing.play_of.catch_up()
    if not page.playing:
        raise PatchworkError("no_game", "no game is open")
    play = page.playing.play_of
    if play.game.over:
        raise PatchworkError("game_over", "the game is over")
    if not play.may_move:
        raise PatchworkError("not_your_turn", "it is the other side's turn")
    move = Move.parse(text)
    play.game.position.play(move)
    if page.table.screen is not page.playing:
        page.table.show(page.playing)
    page.table.hand.put_back()
    play.move(move)
    if play.game.out_of_time is not None:
        raise PatchworkError("game_over", "the player's time has run out")
