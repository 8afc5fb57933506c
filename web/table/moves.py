"""The list of moves."""

from web.table.drawing import picture
from web.words import language, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.mode import Mode

_items: dict[int, tuple[str, str]] = {}


def move_list(mode: "Mode") -> str:
    game, items = mode.game, []
    for index, move in enumerate(game.moves):
        player, current = game.positions[index].turn or 0, index + 1 == mode.listed
        name, flag = mode.name(player), mode.flag(index)
        key = f"{language()}{move}{player}{current}{flag}{name}"
        if _items.get(index, ("", ""))[0] != key:
            written = str(move) if move.patch else text("pass.idle")
            art = picture(move.patch, 3) if move.patch else ""
            label = text("moves.item", number=index + 1, name=name, move=written) + flag
            html = (
                f'<li><button type="button" class="p{player}" data-do="table.actions.go_to_move" data-arg="{index + 1}"'
                + (' aria-current="true"' if current else ' tabindex="-1"')
                + f' aria-label="{label}"><small>{index + 1}</small> {art}<span>{written}{flag}</span></button></li>'
            )
            _items[index] = key, html
        items.append(_items[index][1])
    if not items:
        return f'<p class="quiet">{text("moves.none")}</p>'
    html = f'<ol class="move-list" aria-label="{text("menu.moves")}">{"".join(items)}</ol>'
    return html if mode.listed else html.replace(' tabindex="-1"', "", 1)
