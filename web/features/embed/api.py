"""`window.patchwork`: record, load, play and invite. An embedding page calls the same, and hears of events."""

import json

from game import Game, Move, PatchworkError
from web.play.play import PlayListener
from web.store.save import ONLINE, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Event
    from web.app.context import Context
    from web.play.play import Play

_MOST_TEXT = 2_000_000


class _Reporter(PlayListener):
    def __init__(self, context: "Context") -> None:
        self._context = context

    def _tell(self, play: "Play", kind: str, **detail: object) -> None:
        if play is self._context.plays.current and self._context.platform.host.framed:
            self._context.tell_host(kind, dict(detail, record=play.game.record()))

    def moved(self, play: "Play", events: "list[Event]") -> None:
        moves = play.game.moves
        self._tell(play, "move", move=str(moves[-1]), number=len(moves), player=events[0].player)

    def changed(self, play: "Play") -> None:
        self._tell(play, "change")

    def ended(self, play: "Play") -> None:
        self._tell(play, "gameover", scores=list(play.game.position.scores), winner=play.game.winner)


def publish(context: "Context") -> None:
    context.plays.listeners.append(_Reporter(context))
    context.platform.host.publish(lambda method, argument: json.dumps(answer(context, method, argument)))


def answer(context: "Context", method: object, argument: object) -> dict[str, object]:
    """A value, an error's code and message, or "wait": something is on its way, and the caller is to ask again."""
    try:
        return _call(context, method, argument)
    except PatchworkError as error:
        return {"code": error.code, "message": error.message}


def _call(context: "Context", method: object, argument: object) -> dict[str, object]:
    if method == "record":
        return {"value": _record(context)}
    if method not in ("load", "play", "invite") or not isinstance(argument, str):
        raise PatchworkError("bad_argument", "load and play each take a string")
    if method == "load":
        if not _is_whole(context):
            return {"wait": True}
        _load(context, argument)
        return _whether_saved(context)
    if context.readonly:
        raise PatchworkError("read_only", "the game is read-only")
    if method == "invite":
        link = _is_whole(context) and context.router.call("api_invite", argument)
        return {"value": link} if link else {"wait": True}
    last = _last_game(context)
    if last:
        context.resume(last)
    if _is_connecting(context):
        return {"wait": True}
    _play(context, argument)
    return _whether_saved(context)


def _whether_saved(context: "Context") -> dict[str, object]:
    """A move that the browser would not store is still made, so the call does not fail."""
    play, store = None if context.readonly else context.plays.current, context.store
    return {"value": {"saved": bool(play and store.lasting and store.games.is_saved(play.save))}}


def _is_connecting(context: "Context") -> bool:
    if not context.playing or ONLINE not in context.playing.active_play.save.seats:
        return False
    return not _is_whole(context) or bool(context.router.call("api_is_connecting", context.playing.active_play))


def _is_whole(context: "Context") -> bool:
    """Asks for the second download, and says whether it is here."""
    release = context.platform.release
    if not release.is_whole():
        release.fetch_rest()
    return release.is_whole()


def _record(context: "Context") -> "str | None":
    screen = context.table.screen if context.table.screen.gives_record else context.table.base
    if screen.kind not in ("idle", "home"):
        return screen.whole_game().record()
    save = _last_game(context)
    return save.game.record() if save else None


def _last_game(context: "Context") -> "Save | None":
    """A bare address once opened it, so the home screen stands for it."""
    try:
        return context.store.current() if context.table.base.kind == "home" else None
    except PatchworkError:
        return None


def _load(context: "Context", record: str) -> None:
    if len(record) > _MOST_TEXT:
        raise PatchworkError("record_too_long", f"a text can have at most {_MOST_TEXT} characters", limit=_MOST_TEXT)
    game = Game.from_record(record)
    if context.readonly:
        context.go("readonly_replay", game, 0)
        context.tell_host("change", {"record": game.record()})
    else:
        context.open_game(context.store.add(Save(game), True)[0])


def _play(context: "Context", text: str) -> None:
    if context.playing:
        context.playing.active_play.catch_up()
    if not context.playing:
        raise PatchworkError("no_game", "no game is open")
    play = context.playing.active_play
    if play.game.over:
        raise PatchworkError("game_over", "the game is over")
    if not play.may_move:
        raise PatchworkError("not_your_turn", "it is the other side's turn")
    move = Move.parse(text)
    play.game.position.play(move)
    if context.table.screen is not context.playing:
        context.table.show(context.playing)
    context.table.hand.put_back()
    play.move(move)
    if play.game.out_of_time is not None:
        raise PatchworkError("game_over", "the player's time has run out")
