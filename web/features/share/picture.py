"""A quilt, or the whole position, as a picture to keep or send."""

from game.drawing.table import WIDTH, fitted, height, quilt, table
from web.ui.share_dialogs import file_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.table.screen import Screen

_QUILT_SIZE = 1200, 1400
_TABLE_SCALE = 3


def _quilt(screen: "Screen", player: int, fabrics: str) -> tuple[str, tuple[int, int]]:
    position = screen.position
    caption = screen.say("picture.caption", score=position.scores[player]) if position.over else "Patchwork"
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_QUILT_SIZE[0]}" height="{_QUILT_SIZE[1]}"'
        f' viewBox="-30 -28 240 280">{fabrics}<path d="M-30-28h240v280H-30z" fill="#f3e6cd"/>'
        f'{quilt(screen.game.copy(screen.shown), player)}<g font-family="Palatino, Georgia, serif" fill="#3b2a1e">'
        f"{fitted(screen.name(player), 90, 216, 13, 220)}{fitted(caption, 90, 232, 8, 220)}</g></svg>"
    )
    return svg, _QUILT_SIZE


def _table(screen: "Screen", fabrics: str) -> tuple[str, tuple[int, int]]:
    game = screen.game if screen.shown == len(screen.game.moves) else screen.game.copy(screen.shown)
    labels = screen.say("figure.cost"), screen.say("figure.income"), screen.say("end.total")
    svg = table(game, fabrics, (screen.name(0), screen.name(1)), "Patchwork", _TABLE_SCALE, labels)
    return svg, (WIDTH * _TABLE_SCALE, height(game, "Patchwork") * _TABLE_SCALE)


def save(context: "Context", player: "int | None", kind: str) -> None:
    """With no player, of the whole table."""
    screen, files = context.table.screen, context.platform.files()
    fabrics = context.platform.release.fabric_definitions()
    svg, size = _table(screen, fabrics) if player is None else _quilt(screen, player, fabrics)
    title = f"{screen.name(0)} {screen.name(1)}" if player is None else screen.name(player)
    draft = files.draft(file_name(title, kind), "image/svg+xml")
    draft.write(svg)
    files.give_picture(
        draft, size if kind == "png" else None, lambda: context.ui.notices.tell("error", context.say("error.picture"))
    )
