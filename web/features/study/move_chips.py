"""A line of play as a strip of moves, each of which can be touched."""

from web.table.drawing import picture
from web.ui.html import NOTHING, Action, Html, do, html, join, when

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game import Move, Position
    from web.table.screen import Screen

SHORT_LINE = 6
"""So many chips fit across the narrowest phone."""


def move_words(screen: "Screen", move: "Move", player: int) -> str:
    kind = "pass" if not move.patch else "leather" if move.patch == "h" else "buy"
    return screen.say_of(player, "review.played." + kind, letter=move.patch)


def chip(screen: "Screen", move: "Move", player: int, on_click: Action, mark: str = "", current: bool = False) -> Html:
    letter = move.patch if move.patch and move.patch != "h" and screen.ui.settings.expert else ""
    return html(
        '<button type="button" class="chip p{}" {}{}><span class="unseen">{}</span>'
        '{}<span aria-hidden="true">{}</span></button>',
        *(player, on_click, when(current, ' aria-current="true"')),
        f"{move_words(screen, move, player)} {mark}".strip(),
        picture(move.patch, 3) if move.patch else NOTHING,
        (letter if move.patch else screen.say("pass.idle")) + mark,
    )


def movers(position: "Position", moves: "list[Move]") -> list[int]:
    found = []
    for move in moves:
        found.append(position.turn or 0)
        position = position.after(move)
    return found


def strip(
    screen: "Screen",
    head: "str | Html",
    name: str,
    start: "Position",
    moves: "list[Move]",
    go: "Callable[[int], object]",
) -> Html:
    """The line's first moves. Touching one calls ``go`` with its number in the line, from 1."""

    def follow(number: int) -> None:
        go(number)

    moves = moves[:SHORT_LINE]
    chips = [chip(screen, moves[at], player, do(follow, at + 1)) for at, player in enumerate(movers(start, moves))]
    return html('<div class="line" role="group" aria-label="{}"><b>{}</b><div>{}</div></div>', name, head, join(chips))
