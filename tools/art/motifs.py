"""Repeating prints. Each takes a ground, an ink and an accent, and gives its tile's width, height and drawing.

A quilt square is 20 units wide.
"""

import math
from collections.abc import Callable

Tile = tuple[float, float, str]
Motif = Callable[[str, str, str], Tile]


def _line(path: str, colour: str, width: float, more: str = "") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"{more}/>'


def _fill(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}"' + (f' opacity="{opacity}"/>' if opacity < 1 else "/>")


def _spots(points: list[tuple[float, float]], colour: str, size: float) -> str:
    return _line("".join(f"M{x:.3g} {y:.3g}h0" for x, y in points), colour, size, ' stroke-linecap="round"')


def _ring(x: float, y: float, radius: float, count: int) -> list[tuple[float, float]]:
    turns = [math.tau * step / count for step in range(count)]
    return [(x + radius * math.sin(turn), y - radius * math.cos(turn)) for turn in turns]


def _twice(drawing: str, shift: float, turn: int = 0) -> str:
    """The drawing, and a copy in the other half of a half-drop repeat."""
    middle = shift / 2
    return f'{drawing}<g transform="translate({shift} {shift}) rotate({turn} {middle} {middle})">{drawing}</g>'


def solid(ground: str, ink: str, accent: str) -> Tile:
    return 20, 20, ""


def gingham(ground: str, ink: str, accent: str) -> Tile:
    return 6.6, 6.6, _fill("M0 0h3.3v6.6H0z", ink, 0.55) + _fill("M0 0h6.6v3.3H0z", ink, 0.55)


def polka(ground: str, ink: str, accent: str) -> Tile:
    return 9, 9, _spots([(2.25, 2.25), (6.75, 6.75)], ink, 2.6)


def pindots(ground: str, ink: str, accent: str) -> Tile:
    return 5, 5, _spots([(1.25, 1.25)], ink, 1.2) + _spots([(3.75, 3.75)], accent, 1.2)


def ticking(ground: str, ink: str, accent: str) -> Tile:
    return 6.6, 6, _line("M3.3 0v6", ink, 1.8) + _line("M1.5 0v6M5.1 0v6", accent, 0.45)


def candy(ground: str, ink: str, accent: str) -> Tile:
    return 8, 8, _line("M-2 2l4-4M-1 9l10-10M6 10l4-4", ink, 2) + _line("M-1 5l6-6M3 9l6-6", accent, 0.6)


def plaid(ground: str, ink: str, accent: str) -> Tile:
    bands = _fill("M0 0h5v13H0z", ink, 0.45) + _fill("M0 0h13v5H0z", ink, 0.45)
    return 13, 13, bands + _line("M9 0v13M0 9h13", accent, 0.7, ' opacity=".85"')


def herringbone(ground: str, ink: str, accent: str) -> Tile:
    left, right = "M0 0l3 3M0 3l3 3M0-3l3 3", "M3 1.5l3-3M3 4.5l3-3"
    return 6, 3, _line(left, ink, 0.9) + _line(right, accent, 0.9)


def tweed(ground: str, ink: str, accent: str) -> Tile:
    warp = _line("M1 0v2M4 2v2M7 4v2M2.5 5v2M5.5 .5v1.5M1 3.5v1M6 6.5v1.5", ink, 0.7)
    return 8, 8, warp + _line("M2 1h2M5 3h2.5M0 6h1.8M3.5 6.5h1.6M1.8 3.6h1.2M6.5 1h1.5", accent, 0.6)


def houndstooth(ground: str, ink: str, accent: str) -> Tile:
    return 6, 6, _fill("M0 0h3v3H0zM3 0h1.5L3 1.5zM6 0v1.5L4.5 3H3zM0 3h1.5L0 4.5zM3 3v1.5L1.5 6H0z", ink)


def daisies(ground: str, ink: str, accent: str) -> Tile:
    flower = _spots(_ring(4, 4, 1.9, 6), ink, 1.8) + _spots([(4, 4)], accent, 1.9)
    return 16, 16, _twice(flower, 8, 30) + _spots([(12, 4), (4, 12)], ink, 0.9)


def ditsy(ground: str, ink: str, accent: str) -> Tile:
    flower = _spots(_ring(2.5, 2.5, 1, 5), ink, 1.2)
    return (
        10,
        10,
        _twice(flower, 5, 36) + _fill("M6.5 3q.3-1.8 2-1.5q-.3 1.7-2 1.5M1.5 7q1.8 0 1.8 1.7q-1.7 0-1.8-1.7", accent),
    )


def roses(ground: str, ink: str, accent: str) -> Tile:
    leaves = _fill("M5 5Q1 5 .6 8.6Q4.5 9 5 5M5 5q4-.5 4.6-3.8Q5.5 1 5 5", accent)
    bloom = _spots(_ring(5, 5, 1.2, 5), ink, 3) + _line("M5 5a.7.7 0 1 1 1 .6a1.6 1.6 0 1 1-.6-2.3", ground, 0.45)
    return 20, 20, _twice(leaves + bloom, 10, 100) + _spots([(15, 5), (5, 15), (14, 3.5), (6, 16.5)], accent, 0.9)


def sprigs(ground: str, ink: str, accent: str) -> Tile:
    leaves = "M3.5 5q-2.5 0-2.7-2q2.2-.2 2.7 2M3.7 4q2.3.2 2.8-1.8q-2.3-.3-2.8 1.8"
    sprig = _line("M3 7q1-3 .5-5", ink, 0.45) + _fill(leaves, ink) + _spots([(3.4, 1.5)], accent, 1.6)
    return 14, 14, _twice(sprig, 7, 150)


def cherries(ground: str, ink: str, accent: str) -> Tile:
    stalks = _line("M2.4 5.4Q3 3 4.6 1.4Q5.6 3.4 5.5 6", accent, 0.45) + _fill("M4.6 1.4q2-1 3 .6q-2 .8-3-.6", accent)
    return 16, 16, _twice(stalks + _spots([(2.3, 5.7), (5.5, 6.3)], ink, 2.7), 8, 40)


def hearts(ground: str, ink: str, accent: str) -> Tile:
    heart = _fill("M3 5C-.5 2.5 1.8 0 3 2C4.2 0 6.5 2.5 3 5", ink)
    return 12, 12, _twice(heart, 6, 180) + _spots([(9, 3), (3, 9)], accent, 0.9)


def stars(ground: str, ink: str, accent: str) -> Tile:
    points = [_ring(3.5, 3.5, 1 if step % 2 else 2.4, 10)[step] for step in range(10)]
    star = _fill("M" + " ".join(f"{x:.2g} {y:.2g}" for x, y in points) + "z", ink)
    return 14, 14, _twice(star, 7, 25) + _spots([(10.5, 3.5), (3.5, 10.5)], accent, 1.1)


def paisley(ground: str, ink: str, accent: str) -> Tile:
    drop = _fill("M4.5 8.5C.5 8.5.8 3.5 4.5 2.8Q6.5 2.3 6.3.8C9 3 8.5 8.5 4.5 8.5", ink)
    return 18, 18, _twice(drop + _spots([(4.6, 6)], ground, 2.4) + _spots([(4.6, 6)], accent, 1.2), 9, 170)


def chevron(ground: str, ink: str, accent: str) -> Tile:
    return 8, 7, _line("M-4 1l4 3l4-3l4 3l4-3", ink, 1.4) + _line("M-4 4.5l4 3l4-3l4 3l4-3M0 .5l4-3l4 3", accent, 0.6)


def argyle(ground: str, ink: str, accent: str) -> Tile:
    return (
        10,
        14,
        _fill("M5 0l5 7l-5 7l-5-7z", ink) + _line("M0 0l10 14M10 0L0 14", accent, 0.45, ' stroke-dasharray="1.2 .8"'),
    )


def trellis(ground: str, ink: str, accent: str) -> Tile:
    return 8, 8, _line("M0 0l8 8M8 0L0 8", ink, 0.6) + _spots([(4, 0), (4, 8), (0, 4), (8, 4)], accent, 1.4)


def waves(ground: str, ink: str, accent: str) -> Tile:
    def fan(x: int, y: int) -> str:
        return "".join(f'<circle cx="{x}" cy="{y}" r="{radius}"/>' for radius in (5.7, 3.8, 1.9))

    fans = "".join(fan(x, y) for y in range(0, 13, 3) for x in ((0, 12) if y % 6 == 0 else (6,)))
    return 12, 6, f'<g fill="{ground}" stroke="{ink}" stroke-width=".6">{fans}</g>'


def rings(ground: str, ink: str, accent: str) -> Tile:
    arcs = "M0 5a5 5 0 0 0 5-5a5 5 0 0 0 5 5a5 5 0 0 0-5 5a5 5 0 0 0-5-5a5 5 0 0 1 10 0a5 5 0 0 1-10 0"
    return 10, 10, _line(arcs, ink, 0.6) + _spots([(5, 5), (0, 0), (10, 0), (0, 10), (10, 10)], accent, 1.3)


def crosses(ground: str, ink: str, accent: str) -> Tile:
    return 8, 8, _line("M.7 2h2.6M2 .7v2.6", ink, 0.7) + _line("M4.7 6h2.6M6 4.7v2.6", accent, 0.7)


def basket(ground: str, ink: str, accent: str) -> Tile:
    across, down = (
        "M.5 1h4M.5 2.5h4M.5 4h4M5.5 6h4M5.5 7.5h4M5.5 9h4",
        "M6 .5v4M7.5 .5v4M9 .5v4M1 5.5v4M2.5 5.5v4M4 5.5v4",
    )
    return 10, 10, _line(across, ink, 0.6) + _line(down, accent, 0.6)


def geese(ground: str, ink: str, accent: str) -> Tile:
    return 7, 10, _fill("M0 5l3.5-4.5L7 5z", ink) + _fill("M-3.5 10L0 5.5L3.5 10L7 5.5l3.5 4.5z", accent)
