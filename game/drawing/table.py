"""A game's last position as one SVG picture. The page gives it the words of its own language."""

from game.drawing.patches import UNIT, placed, sewn_by, transform
from game.errors import plain
from game.rules.move import LINES
from game.rules.patches import PATCHES
from game.rules.quilt import cells, seven_by_sevens
from game.rules.track import INCOME_SPACES, LAST_SPACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.game import Game
    from game.rules.position import Position

WIDTH = 460
COLOURS = ("#a63d3f", "#27686f")
_CLOTHS = (("#c9837b", "#bd6f68"), ("#7aa5a3", "#66959a"))
_INK, _FAINT, _PAPER, _LINEN, _THREAD, _LEATHER = "#3b2a1e", "#c9b893", "#f3e6cd", "#efe4cf", "#fff6e2", "#8a5630"
_MARGIN = 20
_SPACE = (WIDTH - 2 * _MARGIN) / (LAST_SPACE + 1)
_IN_A_ROW, _ROW_HEIGHT = 10, 44
_ENGLISH = "Buttons", "Income", "Score"
_HOURGLASS = f'<path d="M-3.5-5h7l-7 10h7z" fill="none" stroke="{_INK}" stroke-width="1.2" stroke-linejoin="round"/>'
_STAR = '<path d="M0-6l1.8 3.8 4.1.5-3 2.8.8 4.1L0 3.2l-3.7 2 .8-4.1-3-2.8 4.1-.5z" fill="#c8922a"/>'
_BUTTON = '<use href="#button" transform="scale(.85)"/>'


def table(
    game: "Game",
    fabrics: str,
    names: "tuple[str, str]",
    caption: str = "",
    scale: float = 1.5,
    labels: "tuple[str, str, str]" = _ENGLISH,
) -> str:
    """``fabrics`` is a sprite's ``<defs>``. The picture is `WIDTH` by `height` units, at ``scale`` pixels to a unit.

    ``labels`` name a player's buttons, income and score. Only a game that was played to its end has a score.
    """
    position, tall = game.position, height(game, caption)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{round(WIDTH * scale)}" height="{round(tall * scale)}"'
        f' viewBox="0 0 {WIDTH} {tall}" role="img"'
        f' font-family="Palatino, Georgia, serif" fill="{_INK}" color="{_INK}">',
        f"<title>{_escaped(names[0])} \u2013 {_escaped(names[1])}</title>{fabrics}",
        f'<rect width="{WIDTH}" height="{tall}" rx="6" fill="{_PAPER}"/>',
        _at(_MARGIN + 9, 44, _side(game, 0, names[0], labels)),
        _at(WIDTH - _MARGIN - 189, 44, _side(game, 1, names[1], labels)),
        _at(_MARGIN, 280, _track(position)),
    ]
    if not game.over:
        parts += [_at(_MARGIN, 320, _offer(position)), _at(_MARGIN, 384, _circle(position.circle[3:]))]
    if caption:
        parts.append(fitted(caption, WIDTH / 2, tall - 14, 12, WIDTH - 2 * _MARGIN))
    return "".join(parts) + "</svg>"


def height(game: "Game", caption: str = "") -> int:
    circle = game.position.circle
    rows = (len(circle[3:]) + _IN_A_ROW - 1) // _IN_A_ROW
    return (322 if game.over or not circle else 390 + _ROW_HEIGHT * rows) + (20 if caption else 0)


def quilt(game: "Game", player: int) -> str:
    """In its frame, with its squares from 0 to 180 each way. Squares that the game began with are plain cloth."""
    grid = "".join([f"M{at} 0v180M0 {at}h180" for at in range(UNIT, 180, UNIT)])
    parts = [
        '<rect x="-8" y="-6" width="198" height="198" rx="6" opacity=".18"/>',
        f'<rect x="-9" y="-9" width="198" height="198" rx="6" fill="{COLOURS[player]}"/>',
        f'<rect x="-4.5" y="-4.5" width="189" height="189" rx="3" fill="none" stroke="{_THREAD}" stroke-width=".7"',
        f' stroke-dasharray="3 2"/><path d="M0 0h180v180H0z" fill="{_LINEN}"/>',
        f'<path d="{grid}" stroke="{_FAINT}" stroke-width=".5" stroke-dasharray="2 2"/>',
    ]
    for column, row in cells(game.positions[0].players[player].quilt):
        x, y, cloth = UNIT * column, UNIT * row, _CLOTHS[player][(column + row) % 2]
        parts.append(f'<path d="M{x} {y}h20v20h-20z" fill="{cloth}"/><path d="M{x + 3} {y + 3}h14v14h-14z" fill="none"')
        parts.append(f' stroke="{_THREAD}" stroke-width=".6" stroke-dasharray="2 1.5"/>')
    parts += [placed(move) for move in sewn_by(game, player)]
    if game.position.bonus == player:
        column, row = cells(seven_by_sevens(game.position.players[player].quilt))[0]
        parts.append(f'<rect x="{UNIT * column}" y="{UNIT * row}" width="140" height="140" rx="2" fill="none"')
        parts.append(' stroke="#f2c14e" stroke-width="2.4"/>')
    return "".join(parts)


def fitted(text: str, x: float, y: float, size: float, room: float) -> str:
    """Centred text that shrinks to fit the room, and is cut once it would be too small to read."""
    characters = list(text)
    widths = [
        1.0 if ord(each) > 0x2E7F or each in "MWmw@%" else 0.56 if each.islower() or each == " " else 0.72
        for each in characters
    ]
    smallest = 0.6 * size
    if sum(widths) * smallest > room:
        total = 1.0
        for index, width in enumerate(widths):
            total += width
            if total * smallest > room:
                characters, widths = characters[:index] + ["\u2026"], [total]
                break
    size = min(size, room / max(1, sum(widths)))
    return f'<text x="{x}" y="{y}" font-size="{size:.1f}" text-anchor="middle">{_escaped("".join(characters))}</text>'


def _escaped(text: str) -> str:
    text = plain(text).replace("\ufffe", "").replace("\uffff", "")
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _at(x: float, y: float, drawing: str, scale: float = 1) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) scale({scale})">{drawing}</g>'


def _figure(x: float, y: float, icon: str, value: object) -> str:
    return _at(x, y, icon + f'<text x="8" y="4" font-size="12">{str(value).replace("-", "−")}</text>')


def _side(game: "Game", index: int, name: str, labels: "tuple[str, str, str]") -> str:
    position = game.position
    player = position.players[index]
    parts = [fitted(name, 90, -17, 15, 164), quilt(game, index), _coordinates(index)]
    if game.winner == index:
        parts.append(_at(-2, -22, _STAR, 1.2))
    elif position.turn == index and not game.over:
        parts.append(f'<path d="M-7-28l10 6-10 6z" fill="{COLOURS[index]}"/>')
        if position.owed:
            parts.append(_at(176, -28, '<use href="#patch-h"/>', 0.6))
    figures = [player.buttons, player.income] + ([position.scores[index]] if position.over else [])
    line = " \u00b7 ".join([f"{label} {figure}".replace(" -", " \u2212") for label, figure in zip(labels, figures)])
    return "".join(parts) + fitted(line, 90, 208, 12, 210)


def _coordinates(player: int) -> str:
    letters = ""
    for index, line in enumerate(LINES):
        for x, y in ((UNIT * index + 10, -4.5), (-4.5, UNIT * index + 10)):
            letters += f'<circle cx="{x}" cy="{y}" r="4.2" fill="{COLOURS[player]}"/>'
            letters += f'<text x="{x}" y="{y + 2.3}">{line}</text>'
    return f'<g font-size="6.5" text-anchor="middle" fill="{_THREAD}">{letters}</g>'


def _track(position: "Position") -> str:
    ticks = "".join([f"M{space * _SPACE:.1f} 0v12" for space in range(1, LAST_SPACE + 1)])
    parts = [
        f'<rect width="{WIDTH - 2 * _MARGIN}" height="12" rx="3" fill="#e4d2ab" stroke="{_FAINT}"/>',
        f'<path d="{ticks}" stroke="{_FAINT}" stroke-width=".6"/>',
    ]
    parts += [_at((space + 0.5) * _SPACE, 6, _BUTTON, 0.7) for space in INCOME_SPACES]
    parts += [
        f'<path d="M{space * _SPACE + 0.6:.1f} 2.7h6.6v6.6h-6.6z" fill="{_LEATHER}"/>' for space in position.leather
    ]
    for index, player in enumerate(position.players):
        token = f'<path d="M0 {8 - 16 * index}l-4 {10 * index - 5}h8z"/><circle r="6.5"/>'
        number = f'<text y="2.6" font-size="7.5" text-anchor="middle" fill="{_THREAD}">{player.time}</text>'
        parts.append(
            _at((player.time + 0.5) * _SPACE, 28 * index - 8, f'<g fill="{COLOURS[index]}">{token}</g>{number}')
        )
    return "".join(parts)


def _lying(letter: str, part: str) -> str:
    """On its long side, with its middle at the origin."""
    rows = PATCHES[letter].rows
    long, short = max(len(rows), len(rows[0])), min(len(rows), len(rows[0]))
    where = transform(letter, "B" if len(rows) > len(rows[0]) else "A")
    return f'<use href="#{part}-{letter}" transform="translate({-10 * long} {-10 * short}) {where}"/>'


def _offer(position: "Position") -> str:
    parts = []
    for place, letter in enumerate(position.offer):
        patch = PATCHES[letter]
        card = f'<rect width="132" height="56" rx="5" fill="#fbf3e1" stroke="{_FAINT}"/>'
        card += f'<text x="6" y="14" font-size="11">{letter}</text>' + _at(52, 28, _lying(letter, "patch"), 0.72)
        parts.append(
            _at(144 * place, 0, card + _figure(103, 19, _BUTTON, patch.cost) + _figure(103, 37, _HOURGLASS, patch.time))
        )
    return "".join(parts)


def _tag(letter: str) -> str:
    """The patch's price and time, with its middle at the origin."""
    patch = PATCHES[letter]
    figures = _figure(-19, 0, _BUTTON, patch.cost) + _figure(9, 0, _HOURGLASS, patch.time)
    return f'<rect x="-26" y="-7.5" width="52" height="15" rx="3" fill="#e4d2ab"/>{figures}'


def _circle(letters: str) -> str:
    parts = []
    for place, letter in enumerate(letters):
        x, y = 21 + 42 * (place % _IN_A_ROW), 12 + _ROW_HEIGHT * (place // _IN_A_ROW)
        parts.append(_at(x + 2, y, _lying(letter, "small"), 0.32) + _at(x, y + 18, _tag(letter), 0.72))
        parts.append(f'<text x="{x - 20}" y="{y - 6}" font-size="7">{letter}</text>')
    return "".join(parts)
