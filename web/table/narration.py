"""Moves in words. All of it is read from the rules' own events."""

from game import PATCHES, Event, Move, Position
from game.rules.move import LINES
from web.table.drawing import picture
from web.ui.html import NOTHING, Html, html, join

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.table.screen import Screen
    from web.ui.words import Words


_SLOT = "\x01"


def slot(letter: str) -> str:
    """Stands for a patch in a sentence, until `with_pictures` or `without_pictures` takes the sentence."""
    return _SLOT + letter


def _patch_words(words: "Words", letter: str) -> str:
    patch = PATCHES[letter]
    width, height = len(patch.rows[0]), len(patch.rows)
    return words.say("patch.spoken", letter=letter, width=width, height=height, size=patch.size, income=patch.income)


def with_pictures(words: "Words", text: str) -> Html:
    """Each patch in the text as its picture. A screen reader gets its shape and figures."""
    pieces = text.split(_SLOT)
    parts = [html("{}", pieces[0])]
    for piece in pieces[1:]:
        letter = piece[:1]
        if letter in PATCHES:
            template = '<span class="inline-patch">{}<span class="unseen">{}</span></span>{}'
            parts.append(html(template, picture(letter, 0), _patch_words(words, letter), piece[1:]))
        else:
            parts.append(html("{}", piece))
    return join(parts)


def without_pictures(text: str) -> str:
    """Each patch in the text as its letter."""
    return text.replace(_SLOT, "")


def square_name(column: int, row: int) -> str:
    return f"{LINES[column]} {LINES[row]}"


def shape_words(words: "Words", letter: str, orientation: str) -> str:
    shape = PATCHES[letter].shape(orientation)
    lines = [words.say("shape.size", width=shape.width, height=shape.height)]
    for row in range(shape.height):
        columns = ", ".join([str(x + 1) for x, y in shape.cells if y == row])
        lines.append(words.say("shape.row", row=row + 1, columns=columns))
    return " ".join(lines)


def total(events: list[Event], kind: str) -> int:
    return sum([event.amount for event in events if event.kind == kind])


def happened(screen: "Screen", move: Move, events: list[Event], after: Position) -> list[str]:
    """Sentences, in which a patch is a `slot`."""
    player, say = events[0].player, screen.say
    if move.patch is None:
        words = [screen.say_of(player, "did.pass", count=total(events, "earned"))]
    elif move.patch == "h":
        words = [screen.say_of(player, "did.sew_leather")]
    else:
        words = [screen.say_of(player, "did.buy", letter=slot(move.patch), count=total(events, "paid"))]
    if total(events, "income"):
        words.append(say("did.income", count=total(events, "income")))
    for event in events:
        if event.kind in ("bonus", "leather"):
            words.append(screen.say_of(player, "did." + event.kind))
        elif event.kind == "discarded":
            words.append(say("did.discarded"))
    if after.turn == player and not after.owed:
        level = after.players[0].time == after.players[1].time
        words.append(screen.say_of(player, "did.again.top" if level else "did.again.behind"))
    return words


def spoken(screen: "Screen", move: Move, events: list[Event]) -> str:
    after, say = screen.position, screen.say
    words = happened(screen, move, events, after)
    if move.patch:
        words.insert(1, say("did.place", square=square_name(move.column, move.row)))
    if move.patch != "h":
        player = events[0].player
        words.append(screen.say_of(player, "track.token", space=after.players[player].time))
    text = " ".join(words + [screen.status()])
    return text.replace(slot(move.patch), _patch_words(screen.ui.words, move.patch)) if move.patch else text


def last_move(screen: "Screen") -> Html:
    """The move that led to the position on the table."""
    if not screen.shown:
        return NOTHING
    move = screen.game.moves[screen.shown - 1]
    after, events = screen.game.positions[screen.shown - 1].play(move)
    told = with_pictures(screen.ui.words, " ".join(happened(screen, move, events, after)))
    return html('<p class="last"><span>{}</span></p>', told)
