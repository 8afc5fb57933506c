"""Opening a game that came in the address, or from the page that embeds this one."""

from game import Game, PatchworkError
from game.reader import find_games
from game.records.fingerprint import fingerprint
from web.app.address import move_number
from web.features.library import by_link
from web.store.save import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


def open_link(context: "Context") -> None:
    for found in find_games(context.platform.address.fragment):
        if found.error:
            context.show_error(found.error)
        elif found.game and found.kind == "position":
            # The analysis board looks after the address, so that a reload comes back to it.
            context.go("analyse_position", found.game.position.text())
            return
        elif found.game and found.reader is not None and not context.readonly:
            by_link.receive(context, found.game, found.reader)
        elif found.game:
            open_game(context, found.game)
        break
    if not context.readonly:
        context.platform.address.forget((), True)


def open_record(context: "Context", record: str) -> None:
    try:
        open_game(context, Game.from_record(record))
    except PatchworkError as error:
        context.show_error(error)


def open_game(context: "Context", game: Game, exact: bool = False) -> None:
    """If ``exact``, as it is given, even if a saved one has gone further."""
    store, save = context.store, None
    if context.readonly:
        context.go("readonly_replay", game, move_number(context.platform.address.options()) or 0)
        return
    if context.platform.host.framed and not exact:
        # A frame gets the same record at every load, and the player may since have undone it or begun another game.
        mark = f"{game.tags.get('Id') or fingerprint(game.record())} {len(game.moves)}"
        save = store.current() if store.mark("given") == mark else None
        store.set_mark("given", mark)
    context.open_game(save or store.add(Save(game), exact)[0])
