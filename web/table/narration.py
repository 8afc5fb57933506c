"""Moves in words: what one would do, and what one did. All of it is read from the rules' own events."""

from game import PATCHES, Event, Move, Position
from game.move import LINES
from game.quilt import ALL_SQUARES
from web.table.drawing import picture
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.table.screen import Screen
    from web.ui.words import Words


def square_name(column: int, row: int) -> str:
    return f"{LINES[column]} {LINES[row]}"


def shape_words(words: "Words", letter: str, orientation: str) -> str:
    shape = PATCHES[letter].shape(orientation)
    lines = [words.say("shape.size", width=shape.width, height=shape.height)]
    for row in range(shape.height):
        columns = ", ".join([str(x + 1) for x, y in shape.cells if y == row])
        lines.append(words.say("shape.row", row=row + 1, columns=columns))
    return " ".join(lines)


def _total(events: list[Event], kind: str) -> int:
    return sum([event.amount for event in events if event.kind == kind])


def preview(words: "Words", position: Position, move: Move) -> tuple[Html, "int | None"]:
    """What the move would do, and the space where the token would land."""
    after, events = position.play(move)
    kinds, say = [event.kind for event in events], words.say
    space = after.players[events[0].player].time
    facts = [(icon("time"), say("preview.space", space=space))] if "advanced" in kinds else []
    if "income" in kinds:
        facts.append((icon("income"), say("preview.income", amount=_total(events, "income"))))
    facts += [(NOTHING, say("preview." + kind)) for kind in ("leather", "bonus") if kind in kinds]
    following = after
    if after.owed:
        following = after.after(Move.covering("h", _an_empty_square(after)))
    if following.turn == position.turn:
        facts.append((NOTHING, say("preview.again")))
    items = join([html("<li>{}{}</li>", art, fact) for art, fact in facts])
    if move.patch not in (None, "h") and after.offer:
        items += html(
            '<li class="next">{}<span role="img" aria-label="{}">{}</span></li>',
            say("preview.offer"),
            say("preview.offer.label", letters=", ".join(after.offer)),
            join([picture(letter, 3) for letter in after.offer]),
        )
    return html('<ul class="facts">{}</ul>', items), space if "advanced" in kinds else None


def _an_empty_square(position: Position) -> int:
    empty = ALL_SQUARES ^ position.players[position.turn or 0].quilt
    return empty ^ (empty & empty - 1)


def happened(screen: "Screen", move: Move, events: list[Event], after: Position) -> list[str]:
    player = events[0].player
    name, say = screen.name(player), screen.say
    if move.patch is None:
        words = [say("did.pass", name=name, count=_total(events, "earned"))]
    elif move.patch == "h":
        words = [say("did.sew_leather", name=name)]
    else:
        words = [say("did.buy", name=name, letter=move.patch, count=_total(events, "paid"))]
    if _total(events, "income"):
        words.append(say("did.income", count=_total(events, "income")))
    words += [
        say("did." + event.kind, name=name) for event in events if event.kind in ("bonus", "leather", "discarded")
    ]
    if after.turn == player and not after.owed:
        level = after.players[0].time == after.players[1].time
        words.append(say("did.again.top" if level else "did.again.behind", name=name))
    return words


def spoken(screen: "Screen", move: Move, events: list[Event]) -> str:
    after, say = screen.position, screen.say
    words = happened(screen, move, events, after)
    if move.patch:
        words.insert(1, say("did.place", square=square_name(move.column, move.row)))
    if move.patch != "h":
        player = events[0].player
        words.append(say("track.token", name=screen.name(player), space=after.players[player].time))
    return " ".join(words) + " " + screen.status()


def last_move(screen: "Screen") -> Html:
    """The move that led to the position on the table."""
    if not screen.shown:
        return NOTHING
    move = screen.game.moves[screen.shown - 1]
    after, events = screen.game.positions[screen.shown - 1].play(move)
    art = picture(move.patch, 3) if move.patch else NOTHING
    return html('<p class="last">{}<span>{}</span></p>', art, " ".join(happened(screen, move, events, after)))
