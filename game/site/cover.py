"""The home screen as it is painted before Python starts. web/screens/home.py then draws the same buttons, alive."""

from game import Move
from game.drawing.patches import transform

QUILT = "ZAAA SCAC YEAD MIAA hABA ADBA XEBD WHBE eACE EDDE LEDA DCEA KGEC OAFG aCFE PHFC CBHB BDHA FFHF"
"""A whole quilt. Its last patch is shown just above its place."""

# Each button's name, the key of its words, and its icon.
_MAIN = (("play", "home.play", "play"), ("new", "home.options", "settings"))
_TILES = (
    ("friend", "home.friend", "friend"),
    ("learn", "menu.tutorial", "learn"),
    ("daily", "home.daily", "daily"),
    ("puzzles", "menu.puzzles", "puzzle"),
    ("board", "home.analysis", "analyse"),
    ("games", "menu.games", "games"),
)
_FOOT = (("restore", "home.restore", "restore"), ("rules", "menu.rules", "rules"), ("menu", "menu.title", "menu"))

WORDS = (
    "home.motto",
    "home.resume",
    "home.new_here",
    "home.play.against",
    "menu.new",
    *(key for _, key, _ in _MAIN + _TILES + _FOOT),
)
"""The texts that it needs in every language."""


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


def menu() -> str:
    def group(kind: str, buttons: tuple[tuple[str, str, str], ...]) -> str:
        template = (
            '<button type="button" id="home-{0}" class="button">'
            '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#i-{2}"/></svg>'
            '<span data-say="{1}"></span></button>'
        )
        return f'<div id="home-{kind}">{"".join(template.format(*button) for button in buttons)}</div>'

    return group("lead", _MAIN) + group("ways", _TILES) + group("rest", _FOOT)
