"""An event's standings, and their CSV."""

from game.errors import printable
from game.tournament.tables import ROUND_ROBIN, SWISS, History, Table, histories

TIE_BREAKS = {SWISS: ("opponents", "beaten", "margin"), ROUND_ROBIN: ("head_to_head", "beaten", "margin")}
"""What parts players with equal points, in order. The higher figure is the better.

``opponents``     the points of all their opponents (Buchholz). A bye adds none
``head_to_head``  their wins against those who have the same points
``beaten``        the points of the opponents whom they beat (Sonneborn-Berger)
``margin``        their leads in the games that they won, less their opponents' in those that they lost
"""
_FORMULA_SIGNS = "=+-@\uff1d\uff0b\uff0d\uff20"


class Standing:
    """One row. Players whom nothing parts share a ``place``. ``tie_breaks`` has a figure for each of `TIE_BREAKS`."""

    def __init__(self, player: str, points: int, tie_breaks: "list[int]") -> None:
        self.player, self.points, self.tie_breaks = player, points, tie_breaks
        self.place = 1


def standings(system: str, players: "list[str]", rounds: "list[list[Table]]") -> "list[Standing]":
    """A row for each of ``players``, the best first. Name those who have left too, to keep them in the table."""
    history = histories(system, players, rounds)
    rows = [Standing(player, history[player].points, _tie_breaks(system, history, player)) for player in players]
    for row in rows:
        row.place += len([other for other in rows if (other.points, other.tie_breaks) > (row.points, row.tie_breaks)])
    return sorted(rows, key=lambda row: (row.place, players.index(row.player)))


def _tie_breaks(system: str, history: "dict[str, History]", player: str) -> "list[int]":
    own = history[player]
    figures = {
        "opponents": sum([history[other].points for other in own.opponents]),
        "head_to_head": len([other for other in own.beaten if history[other].points == own.points]),
        "beaten": sum([history[other].points for other in own.beaten]),
        "margin": own.margin,
    }
    return [figures[name] for name in TIE_BREAKS[system]]


def standings_csv(rows: "list[Standing]", names: "dict[str, str]", headings: "list[str]", separator: str = ",") -> str:
    """``headings`` are for the place, the name, the points and each tie-break. The byte-order mark is for Excel."""
    lines = [[_text_cell(heading) for heading in headings]]
    for row in rows:
        figures = [str(figure) for figure in [row.points] + row.tie_breaks]
        lines.append([str(row.place), _text_cell(names[row.player])] + figures)
    return "\ufeff" + "".join([separator.join(line) + "\r\n" for line in lines])


def _text_cell(text: str) -> str:
    """An apostrophe stops a spreadsheet from taking it for a formula, a number or a date."""
    text = printable(text).strip()
    if text and (text[0] in _FORMULA_SIGNS or (text[0] < "\x80" and not text[0].isalpha())):
        text = "'" + text
    # A spreadsheet that expects the other separator ignores the quote marks, and starts a cell there.
    for separator in ",;":
        first, *pieces = text.split(separator)
        text = separator.join([first] + ["'" + piece if _is_formula(piece) else piece for piece in pieces])
    return '"' + text.replace('"', '""') + '"'


def _is_formula(text: str) -> bool:
    start = text.lstrip(' "')[:1]
    return bool(start) and start in _FORMULA_SIGNS
