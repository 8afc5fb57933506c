"""The one merge, for whatever arrives: from another tab, a link, a backup, an import or the network."""

from game.game import ENDINGS
from web.store.save import HERE, ONLINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game, Move
    from web.store.save import Save


def merge(kept: "Save", arriving: "Save") -> bool:
    """Adds to ``kept`` all that ``arriving`` has more. If they are two games after all, it changes nothing: false."""
    ended = kept.game if kept.game.over else None
    online = ONLINE in kept.seats and kept.seats == arriving.seats
    if online and _step(arriving) > _step(kept):
        kept.game, kept.sent, kept.parts[ONLINE] = arriving.game, arriving.sent, arriving.parts[ONLINE]
    elif not online:
        theirs = arriving.game.copy(len(arriving.game.moves)) if _ending_was_undone(kept, arriving) else arriving.game
        game = _joined(kept.game, theirs, kept.remote or arriving.remote)
        if not game or not _seats_agree(kept, arriving, game):
            return False
        went_on_by_link = arriving.by_link and len(arriving.game.moves) >= len(kept.game.moves)
        if went_on_by_link or (arriving.remote and not kept.remote):
            kept.seats = arriving.seats
        kept.game, kept.sent = game, max(kept.sent, arriving.sent)
    # Version 1 gave its titles no date.
    if arriving.titled > kept.titled or not (kept.title or kept.titled):
        kept.title, kept.titled = arriving.title, arriving.titled
    kept.played = kept.played or arriving.played
    if not (ended and same_play(ended, kept.game)):
        kept.updated = max(kept.updated, arriving.updated)
    for name, part in arriving.parts.items():
        for entry, value in () if online and name == ONLINE else part.items():
            kept.parts.setdefault(name, {}).setdefault(entry, value)
    return True


def _ending_was_undone(kept: "Save", arriving: "Save") -> bool:
    """Earlier releases let a resignation be undone, which marked the game as assisted."""
    if kept.remote or not _ending(arriving.game) or same_play(kept.game, arriving.game) or not arriving.revision:
        return False
    return "Assisted" in kept.game.tags and kept.updated >= arriving.updated and kept.descends_from(arriving)


def _step(save: "Save") -> int:
    """An online game can also get shorter, by agreement. So it counts its own steps, and the later state stands."""
    step = save.parts.get(ONLINE, {}).get("step")
    return step if isinstance(step, int) else -1


def same_play(one: "Game", other: "Game") -> bool:
    """Whether they have the same moves and the same ending."""
    return one.moves == other.moves and _ending(one) == _ending(other)


def _seats_agree(kept: "Save", arriving: "Save", joined: "Game") -> bool:
    if kept.remote and arriving.remote:
        return [kind == HERE for kind in kept.seats] == [kind == HERE for kind in arriving.seats]
    # A bare record says nothing of who sent it, so it cannot move for a friend.
    remote = kept if kept.remote else arriving
    return not remote.remote or same_play(joined, remote.game)


def _ending(game: "Game") -> "tuple[int, int] | None":
    """Which of `ENDINGS` ended the game, and the player who lost by it. Where two meet, the lesser stands."""
    outcome = game.outcome
    if not outcome or game.position.over:
        return None
    return int(outcome.reason == "time"), 1 - outcome.winner


def _joined(kept: "Game", arriving: "Game", at_a_distance: bool) -> "Game | None":
    """The longer of two games that agree, with the tags, the ending and the moves to redo of both."""
    shorter, longer = (kept, arriving) if len(kept.moves) < len(arriving.moves) else (arriving, kept)
    if kept.positions[0] != arriving.positions[0] or longer.moves[: len(shorter.moves)] != shorter.moves:
        return None
    endings = sorted([ending for ending in (_ending(kept), _ending(arriving)) if ending])
    # On one device, playing on past an ending took an undo, and made another game. At a distance, the two crossed
    # on their way, and both sides must come to the same result whichever they saw first.
    crossed = _ending(shorter) and (len(shorter.moves) < len(longer.moves) or endings[0] != endings[-1])
    if crossed and not at_a_distance:
        return None
    game = longer.copy()
    for source in (arriving, kept):
        game.tags.update(source.tags)
        for number, note in source.notes.items():
            game.annotate(number, note.comment or None, note.mark or None, note.time_left)
    for source in (kept, arriving):
        ending = _ending(source)
        if ending:
            game.tags.pop(ENDINGS[ending[0]], None)
    if endings and not game.position.over:
        game.tags[ENDINGS[endings[0][0]]] = str(endings[0][1])
    # Whether a game was assisted is settled when it ends.
    finished = [source for source in (kept, arriving) if source.over and same_play(source, game)]
    if finished and "Assisted" not in finished[0].tags:
        game.tags.pop("Assisted", None)
    game.undone = [] if game.over else _to_redo(game.moves, kept, arriving)
    return game


def _to_redo(moves: "list[Move]", *games: "Game") -> "list[Move]":
    longest: list[Move] = []
    for game in games:
        line = game.moves + list(reversed(game.undone))
        if line[: len(moves)] == moves and len(line) - len(moves) > len(longest):
            longest = line[len(moves) :]
    return list(reversed(longest))
