"""Play by link: sending a turn, and receiving one."""

from game import PatchworkError
from game.records.links import pack
from web.store.save import HERE, LINK, Save
from web.ui.share_dialogs import offer_link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game
    from web.app.context import Context


def send(context: "Context") -> None:
    def mark_sent(save: Save) -> None:
        save.sent = len(save.game.moves)

    play = context.plays.current
    if play and play.save.remote and not play.may_move:
        play.amend(mark_sent)
        address = f"{context.platform.address.site}#play={pack(play.game, 1 - play.people[0])}"
        offer_link(
            context.ui, context.say("link.send"), context.say("link.over" if play.game.over else "link.help"), address
        )


def as_save(game: "Game", reader: int, today: str) -> Save:
    save = Save(game, (LINK, HERE) if reader else (HERE, LINK), True)
    save.sent = len(game.moves)
    game.tags.setdefault("Date", today)
    return save


def receive(context: "Context", game: "Game", reader: int) -> None:
    """The link may hold the reader's own moves too, made in another browser."""
    store, notices = context.store, context.ui.notices
    arriving = as_save(game, reader, context.platform.time.today())
    known = [save for save in store.importer.relatives(arriving) if save.remote]
    own = [save for save in known if save.seats[reader] == HERE]
    if known and not own:
        context.open_game(known[0])
        notices.tell("error", context.say("link.own"), lasting=True)
        return
    if own and not game.over and game.position.turn != reader:
        # No page writes such a link: it ends with a move of the reader's.
        context.open_game(own[0])
        context.show_error(PatchworkError("link_differs", "the link's moves differ from the saved game"))
        return
    seen = {save.key: (len(save.game.moves), save.game.over) for save in own}
    save = store.add(arriving)[0]
    playing, (moves, was_over) = context.open_game(save), seen.get(save.key, (0, False))
    if own and save.key not in seen:
        notices.tell("error", context.say("link.forked"), lasting=True)
    elif moves > len(game.moves) and not game.over:
        notices.tell("error", context.say("link.stale"), lasting=True)
    elif len(save.game.moves) > moves or save.game.over != was_over:
        start = len(save.game.moves)
        while start > moves and save.game.positions[start - 1].turn != reader:
            start -= 1
        playing.show_again(start)
