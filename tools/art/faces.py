"""The sprite of faces: soft toys, cut from the quilts' fabrics. Each is 100 units across.

An animal takes its fur from the `fill` of whatever uses it, so the page can combine the parts as it likes.
"""

from tools.art import motifs
from tools.art.sets import SETS

_PALETTE = SETS["cottage"][0] | {"grey": "#b9b0aa", "ginger": "#e9a04c", "fox": "#d2662f", "cocoa": "#9a6b48"}
_INK, _CREAM, _BLUSH, _GOLD = "#3b2a1e", "#fdf4e0", "#f0b4ae", "#e3b04b"
_EDGE = 'stroke="#35200f" stroke-opacity=".6" stroke-width="1.1"'
_STITCH = 'fill="none" stroke-width="1.1" stroke-dasharray="3 2.6" stroke-linecap="round"'


def _pattern(name: str, recipe: str) -> str:
    """``recipe`` is a motif with its ground, ink and accent."""
    motif, *colours = recipe.split()
    ground, ink, accent = (_PALETTE[colour] for colour in colours)
    width, height, drawing = getattr(motifs, motif)(ground, ink, accent)
    return (
        f'<pattern id="{name}" width="{width}" height="{height}" patternUnits="userSpaceOnUse"'
        f' patternTransform="scale(1.7)"><path d="M-1-1h22v22H-1z" fill="{ground}"/>{drawing}</pattern>'
    )


def _cloth(path: str, colour: str = "") -> str:
    return f'<path d="{path}" {_EDGE} stroke-linejoin="round"' + (f' fill="{colour}"/>' if colour else "/>")


def _oval(x: float, y: float, across: float, down: float) -> str:
    return (
        f"M{x - across:g} {y:g}a{across:g} {down:g} 0 1 0 {2 * across:g} 0a{across:g} {down:g} 0 1 0 {-2 * across:g} 0"
    )


def _sewn(x: float, y: float, across: float, down: float, colour: str = "") -> str:
    """An oval of cloth, stitched just inside its edge."""
    thread = "#a9895a" if colour == _CREAM else _CREAM
    seam = f'<path d="{_oval(x, y, across - 3, down - 3)}" stroke="{thread}" {_STITCH}/>'
    return _cloth(_oval(x, y, across, down), colour) + seam


def _spot(x: float, y: float, across: float, down: float, colour: str) -> str:
    return f'<path d="{_oval(x, y, across, down)}" fill="{colour}"/>'


def _thread(path: str, width: float = 1.7, colour: str = _INK) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def _pair(left: str) -> str:
    return f'{left}<g transform="matrix(-1 0 0 1 100 0)">{left}</g>'


def _eyes(y: float = 52, apart: float = 13, size: float = 4.4) -> str:
    """Two small black buttons."""
    return "".join(
        _spot(x, y, size, size, _INK) + _thread(f"M{x - 1.3:g} {y - 1.4:g}h0", 2.6, "#fff")
        for x in (50 - apart, 50 + apart)
    )


_BODY = _sewn(50, 104, 29, 26)
_HEAD = _sewn(50, 56, 31, 27)
_CHEEKS = _pair(_spot(29, 63, 4.6, 3.2, "#ee8f8fc0"))
_SMILE = _thread("M50 64v3m-6 0q3 4 6 0q3 4 6 0")
_MUZZLE = _cloth(_oval(50, 66, 13, 10), _CREAM)
_WHISKERS = _pair(_thread("M33 64l-17-3M33 68l-16 3", 1.1))

_ANIMALS = {
    "mouse": [
        _pair(_sewn(26, 32, 17, 17) + _spot(27, 33, 9.5, 9.5, _BLUSH)),
        *(_HEAD, _MUZZLE, _eyes(), _WHISKERS, _SMILE, _spot(50, 61.5, 4, 3.4, "#d9707c")),
    ],
    "rabbit": [
        _pair(f'<g transform="rotate(-10 38 36)">{_sewn(38, 23, 10, 21)}{_spot(38, 23, 4, 13, _BLUSH)}</g>'),
        *(_sewn(50, 59, 29, 25), _CHEEKS, _eyes(55), _cloth("M47 69h6v6h-6z", "#fff"), _SMILE),
        _spot(50, 62, 3.6, 2.6, "#d9707c"),
    ],
    "cat": [
        _pair(_cloth("M20 50Q15 28 22 16Q38 20 46 32z") + _cloth("M25 38q-2-9 0-15q8 3 12 9z", _BLUSH)),
        *(_HEAD, _thread("M50 35v8M42 36l1 6M58 36l-1 6", 2.8, "#35200f70"), _MUZZLE, _eyes(), _WHISKERS, _SMILE),
        _cloth("M46 60h8l-4 5z", "#d9707c"),
    ],
    "bear": [
        _pair(_sewn(26, 32, 12, 12) + _spot(26.5, 32.5, 5.5, 5.5, _BLUSH)),
        *(_sewn(50, 56, 32, 28), _sewn(50, 66, 16, 13, _CREAM), _eyes(49, 14, 4), _SMILE),
        _spot(50, 61.5, 5.5, 3.8, _INK),
    ],
    "fox": [
        _pair(_cloth("M19 50Q13 26 20 11Q38 17 46 32z") + _cloth("M24 37q-3-10-1-18q9 4 14 13z", "#4a3026")),
        _cloth("M50 29C72 29 80 44 87 62Q70 80 50 84Q30 80 13 62C20 44 28 29 50 29z"),
        f'<path d="M19 56C25 42 32 32 50 32S75 42 81 56" stroke="{_CREAM}" {_STITCH}/>',
        _cloth("M13 62Q38 52 50 72Q62 52 87 62Q70 80 50 84Q30 80 13 62z", _CREAM),
        *(_eyes(52, 14, 4), _spot(50, 71, 5, 3.8, _INK), _thread("M45 78q6 3 12-2", 1.5)),
    ],
    "owl": [
        _pair(_cloth("M21 46Q16 30 20 17Q30 26 46 29z")),
        *(_sewn(50, 55, 33, 29), _pair(_sewn(36, 53, 14.5, 14.5, _CREAM) + _spot(37, 53, 7.6, 7.6, _GOLD))),
        *(_eyes(53, 13, 4.8), _cloth("M50 58l5.5 6-5.5 10-5.5-10z", "#e58a3a")),
    ],
    "frog": [
        *(_pair(_sewn(32, 36, 14, 14)), _sewn(50, 60, 35, 24), _pair(_cloth(_oval(32, 36, 8.5, 8.5), _CREAM))),
        *(_eyes(36, 17.5), _pair(_spot(26, 62, 4.6, 3.2, "#ee8f8fc0") + _thread("M46 53h0", 2.2))),
        _thread("M35 62q15 14 30 0", 2),
    ],
}  # fmt: skip

_TRIMS = {
    "bow tie": _pair(_cloth("M50 88l-15-7q-3 7 0 14z", "#c5503f")) + _cloth(_oval(50, 88, 3.6, 3.8), "#a63d4f"),
    "flower": '<g transform="translate(72 35)">'
    + "".join(f'<g transform="rotate({turn})">{_cloth(_oval(0, -6, 4, 5), _CREAM)}</g>' for turn in range(0, 360, 72))
    + _cloth(_oval(0, 0, 3.6, 3.6), _GOLD)
    + "</g>",
    "scarf": _cloth("M25 77q25 14 50 0l3 9q-28 15-56 0z", "#557fa6")
    + _cloth("M60 88l10-2 3 16-11 1z", "#557fa6")
    + f'<path d="M25 82q25 14 50 0" stroke="{_CREAM}" {_STITCH}/>',
    "kerchief": _cloth("M27 79q23 11 46 0L50 102z", "#3f8583") + _thread("M41 87h0m9 2h0m9-2h0m-9 9h0", 2.6, _CREAM),
    "pearls": "".join(_cloth(_oval(50 + 7 * at, 90 - at * at * 0.9, 3.5, 3.5), _CREAM) for at in range(-3, 4)),
    "tape measure": _cloth("M26 78q24 13 48 0l2 8q-26 14-52 0z", "#f3d273")
    + _thread("M32 81v4m6-2v3m6-2v4m6-3.5v3m6-3.5v4m6-5v3m6-5v4", 1),
}

_FURS = [
    "pindots rose cream blush", "gingham cream blue blue", "pindots lilac cream cream", "ticking straw gold gold",
    "tweed sky cream blue", "gingham cream rose rose", "pindots peach cream cream", "tweed mint cream sage",
]  # fmt: skip
_BACKDROPS = [
    "polka teal cream cream", "plaid red berry straw", "stars navy straw sky", "sprigs moss mint straw",
    "pindots plum cream blush", "daisies blue cream gold", "ticking bark straw straw", "crosses berry blush gold",
]  # fmt: skip

_OPPONENTS = {
    "1": ("mouse", "tweed grey cream grey", "polka straw cream cream", "bow tie"),
    "2": ("rabbit", "pindots cream blush blush", "gingham blush rose rose", "flower"),
    "3": ("cat", "tweed ginger straw ginger", "ticking mint sage sage", "kerchief"),
    "4": ("bear", "tweed cocoa bark cocoa", "gingham cream sky sky", "tape measure"),
    "5": ("fox", "pindots fox peach peach", "sprigs moss mint straw", "scarf"),
    "6": ("owl", "herringbone plum lilac lilac", "stars navy straw sky", "pearls"),
    "match": ("frog", "pindots sage mint mint", "waves teal mint mint", "bow tie"),
}
"""Each one's animal, fur, backdrop and trim. No seeded face has any of these furs."""


def _backdrop(name: str, recipe: str) -> str:
    return _pattern(f"{name}-print", recipe) + f'<circle id="{name}" cx="50" cy="50" r="51" fill="url(#{name}-print)"/>'


def _opponent(level: str, animal: str, fur: str, backdrop: str, trim: str) -> str:
    return (
        f'{_pattern(f"face-{level}-fur", fur)}<g id="face-{level}">{_backdrop(f"face-{level}-back", backdrop)}'
        f'<use href="#animal-{list(_ANIMALS).index(animal)}" fill="url(#face-{level}-fur)"/>'
        f'<use href="#trim-{list(_TRIMS).index(trim)}"/></g>'
    )


def sprite() -> str:
    lines = [f'<g id="animal-{at}">{_BODY}{"".join(parts)}</g>' for at, parts in enumerate(_ANIMALS.values())]
    lines += [f'<g id="trim-{at}">{trim}</g>' for at, trim in enumerate(_TRIMS.values())]
    lines += [_pattern(f"fur-{at}", recipe) for at, recipe in enumerate(_FURS)]
    lines += [_backdrop(f"backdrop-{at}", recipe) for at, recipe in enumerate(_BACKDROPS)]
    lines += [_opponent(level, *parts) for level, parts in _OPPONENTS.items()]
    return '<svg xmlns="http://www.w3.org/2000/svg"><defs>' + "\n".join(lines) + "</defs></svg>\n"
