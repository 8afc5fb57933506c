"""The home screen as it is painted before Python starts. The feature `home` then draws the same buttons, alive."""

from pathlib import Path

from game import Move
from game.drawing.patches import transform
from game.site.routes import routes

QUILT = "ZAAA SCAC YEAD MIAA hABA ADBA XEBD WHBE eACE EDDE LEDA DCEA KGEC OAFG aCFE PHFC CBHB BDHA FFHF"
"""A whole quilt. Its last patch is shown just above its place."""

_LEAD = [("play", "home.play", "play"), ("new", "home.options", "settings")]
_CORNER = [("menu", "menu.title", "menu")]


def _tiles(root: Path, group: str) -> list[tuple[str, str, str]]:
    """Each button's name, the key of its words, and its icon."""
    rows = sorted((row["tile"], row["name"], row["icon"]) for row in routes(root) if "tile" in row)
    return [(name, key, icon) for (at, _, key), name, icon in rows if at == group]


def _groups(root: Path) -> dict[str, list[tuple[str, str, str]]]:
    people = _tiles(root, "people") + _tiles(root, "lobby")
    return {"lead": _LEAD, "people": people, "ways": _tiles(root, "ways"), "corner": _CORNER}


def words(root: Path) -> list[str]:
    """The keys of the texts that it needs in every language."""
    labels = [key for buttons in _groups(root).values() for _, key, _ in buttons]
    return ["home.motto", "home.resume", "home.play.computer", "menu.new", *labels]


def _use(part: str, move: Move) -> str:
    letter = move.patch or ""
    return f'<use href="#{part}-{letter}" transform="{transform(letter, move.orientation, move.column, move.row)}"/>'


def quilt() -> dict[str, str]:
    *sewn, last = map(Move.parse, QUILT.split())
    return {
        "sewn": "".join(_use("patch", move) for move in sewn),
        "last": _use("patch", last),
        "shade": _use("edge", last),
    }


def menu(root: Path) -> str:
    lobby = _tiles(root, "lobby")

    def group(kind: str, buttons: list[tuple[str, str, str]]) -> str:
        template = (
            '<button type="button" id="home-{0}" class="button"{3}>'
            '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#i-{2}"/></svg>'
            '<span data-say="{1}"></span></button>'
        )
        markup = "".join(template.format(*button, " data-lobby" if button in lobby else "") for button in buttons)
        return f'<div id="home-{kind}">{markup}</div>'

    return "".join(group(kind, buttons) for kind, buttons in _groups(root).items())
