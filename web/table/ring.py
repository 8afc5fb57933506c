"""The whole circle as it lies on a real table: a ring of patches, clockwise from the marker."""

import math

from web.table.offer import MARKER, small_button
from web.ui.html import Html, html, join

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.table.table import Table

STEPS = 53
"""The style sheet places things on a grid of this many steps each way, as it may take no style attribute."""
PATCH_WIDTH, PATCH_HEIGHT = 7, 4
"""In those steps."""
MOST_SHOWN_LARGE = 18
"""So few leave room for the style sheet to enlarge each by a third."""
_SAMPLES = 360
_MOST_IN_AN_OVAL = 29


def _curve(roundness: float) -> list[tuple[float, float]]:
    """Clockwise from the top. With a ``roundness`` of 1 it is an oval, and with less it grows shoulders."""

    def bend(value: float) -> float:
        return STEPS / 2 * (1 + math.copysign(abs(value) ** roundness, value))

    turns = [2 * math.pi * sample / _SAMPLES for sample in range(_SAMPLES + 1)]
    return [(bend(math.sin(turn)), bend(-math.cos(turn))) for turn in turns]


def places(count: int) -> list[tuple[int, int]]:
    """For that many things, evenly spread, and no two so close that they overlap."""
    points = _curve(1 if count <= _MOST_IN_AN_OVAL else 0.45)
    legs = [
        (x, y, to_x - x, to_y - y, max(abs(to_x - x) / PATCH_WIDTH, abs(to_y - y) / PATCH_HEIGHT))
        for (x, y), (to_x, to_y) in zip(points, points[1:])
    ]
    apart, travelled = sum([leg[-1] for leg in legs]) / count, 0.0
    found: list[tuple[int, int]] = []
    for x, y, across, down, length in legs:
        while len(found) < count and len(found) * apart < travelled + length:
            part = (len(found) * apart - travelled) / length
            found.append((round(x + part * across), round(y + part * down)))
        travelled += length
    return found


def view(table: "Table") -> tuple[str, Html]:
    say, screen = table.ui.say, table.screen
    things = [MARKER] + [small_button(table, letter, True) for letter in screen.position.circle]
    items = [
        html('<li data-n="{}"><div data-n="{}">{}</div></li>', x, y, thing)
        for (x, y), thing in zip(places(len(things)), things)
    ]
    kind = "ring appraised" if screen.shows_worth() else "ring sparse" if len(things) <= MOST_SHOWN_LARGE else "ring"
    return say("circle.title"), html(
        '<div class="{}"><p>{}</p><ol>{}</ol></div>', kind, say("circle.help"), join(items)
    )
