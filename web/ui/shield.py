"""One touch, one action: an unseen shield that lies for a moment wherever a tap has just done something.

Whatever takes the control's place, the second half of a double tap lands on the shield. As it is a real element, it
also stops what the browser does by itself (switches, links, file pickers), and the keyboard and `window.patchwork`
never meet it.
"""

from web.platform.loop import UNCHANGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.browser import Platform
    from web.platform.dom import Box
    from web.platform.events import Point

SHIELD_MS = 350
EVERYWHERE = 0.0, 0.0, 1e5, 1e5
# How far a second tap strays from the first.
_FINGER_PIXELS, _MOUSE_PIXELS = 24, 8


def around(point: "Point", control: "Box | None" = None) -> "Box":
    """Where a second tap may fall: near the first, or anywhere on the control."""
    (x, y), reach = point.place, _MOUSE_PIXELS if point.by_mouse else _FINGER_PIXELS
    left, top, width, height = control or (x, y, 0, 0)
    right, bottom = max(left + width, x + reach), max(top + height, y + reach)
    left, top = min(left, x - reach), min(top, y - reach)
    return left, top, right - left, bottom - top


class Shield:
    def __init__(self, platform: "Platform") -> None:
        self._dom, self._timer = platform.dom, platform.time.timer()
        self._box: Box | None = None

    def cover(self, box: "Box | None") -> None:
        """Call it once the new picture is drawn, so that a slow phone does not use up the time."""
        if box:
            self._box = box
            self._timer.start(SHIELD_MS, self._lower)
            self.draw()

    def draw(self) -> None:
        if self._box:
            self._dom.place_shield(self._box)

    def _lower(self) -> str:
        self._box = None
        self._dom.place_shield(None)
        return UNCHANGED
