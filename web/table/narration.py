"""Moves in words: what one would do, and what one did. All of it is read from the rules' own events."""

from game import PATCHES, Event, Move, Position
from game.move import LINES
from game.quilt import ALL_SQUARES
from web.table.drawing import picture
from web.widgets import icon
from web.words import escape, say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.mode import Mode


def square_name(column: int, row: int) -> str:
    return f"{LINES[column]} {LINES[row]}"


def shape_words(letter: str, orientation: str) -> str:
    shape = PATCHES[letter].shape(orientation)
    words = [say("shape.size", width=shape.width, height=shape.height)]
    for row in range(shape.height):
        columns = ", ".join([str(x + 1) for x, y in shape.cells if y == row])
        words.append(say("shape.row", row=row + 1, columns=columns))
    return " ".join(words)


def _total(events: list[Event], kind: str) -> int:
    return sum([event.amount for event in events if event.kind == kind])


def preview(position: Position, move: Move) -> tuple[str, "int | None"]:
    """What the move would do, as HTML, and the space where the token would land."""
    after, events = position.play(move)
    kinds = [event.kind for event in events]
    space = after.players[events[0].player].time
    facts = [icon("time") + text("preview.space", space=space)] if "advanced" in kinds else []
    if "income" in kinds:
        facts.append(icon("income") + text("preview.income", amount=_total(events, "income")))
    facts += [text("preview." + kind) for kind in ("leather", "bonus") if kind in kinds]
    following = after
    if after.owed:
        following = after.after(Move.covering("h", _an_empty_square(after)))
    if following.turn == position.turn:
        facts.append(text("preview.again"))
    html = "".join([f"<li>{fact}</li>" for fact in facts])
    if move.patch not in (None, "h") and after.offer:
        names = text("preview.offer.label", letters=", ".join(after.offer))
        patches = "".join([picture(letter, 3) for letter in after.offer])
        html += f'<li class="next">{text("preview.offer")}<span role="img" aria-label="{names}">{patches}</span></li>'
    return f'<ul class="facts">{html}</ul>', space if "advanced" in kinds else None


def _an_empty_square(position: Position) -> int:
    empty = ALL_SQUARES ^ position.players[position.turn or 0].quilt
    return empty ^ (empty & empty - 1)


def happened(mode: "Mode", move: Move, events: list[Event], after: Position) -> list[str]:
    player = events[0].player
    name = mode.name(player)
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


def spoken(mode: "Mode", move: Move, events: list[Event]) -> str:
    after = mode.position
    words = happened(mode, move, events, after)
    if move.patch:
        words.insert(1, say("did.place", square=square_name(move.column, move.row)))
    if move.patch != "h":
        player = events[0].player
        words.append(say("track.token", name=mode.name(player), space=after.players[player].time))
    return " ".join(words) + " " + mode.status()


def last_move(mode: "Mode") -> str:
    """The move that led to the position on the table, as HTML."""
    if not mode.shown:
        return ""
    move = mode.game.moves[mode.shown - 1]
    after, events = mode.game.positions[mode.shown - 1].play(move)
    art = picture(move.patch, 3) if move.patch else ""
    return f'<p class="last">{art}<span>{escape(" ".join(happened(mode, move, events, after)))}</span></p>'
