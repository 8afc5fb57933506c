"""A move's events as motion. The table already shows the result, so an animation can be cut short at no cost."""

from game import PATCHES
from web.table.drawing import placed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Event, Move
    from web.platform.dom import Dom

    Place = tuple[float, float, float]  # the middle, and the width

_BUTTON = '<svg viewBox="-7 -7 14 14"><use href="#button"/></svg>'
_MOST_BUTTONS = 8


def _place(dom: "Dom", selector: str) -> "Place | None":
    box = dom.box(selector)
    return (box[0] + box[2] / 2, box[1] + box[3] / 2, box[2]) if box else None


def card_place(dom: "Dom", letter: "str | None") -> "Place | None":
    return _place(dom, f'#offer [data-patch="{letter}"]')


def _at(x: float, y: float, scale: float = 1, opacity: float = 1, turn: int = 0) -> dict[str, object]:
    return {"transform": f"translate({x}px,{y}px) scale({scale}) rotate({turn}deg)", "opacity": opacity}


def _sew(dom: "Dom", move: "Move", player: int, origin: "Place | None", pace: float) -> None:
    quilt = _place(dom, f"#sewn-{player}")
    if not quilt or not move.patch:
        return
    x, y, width = quilt
    scale, flight = width / 360, 650 * pace if origin else 0
    if origin:
        shape = PATCHES[move.patch].shape(move.orientation)
        offset_x, offset_y = 40 * move.column + 20 * shape.width - 180, 40 * move.row + 20 * shape.height - 180
        lifted = _at(origin[0] - 0.7 * offset_x, origin[1] - 0.7 * offset_y, 0.7)
        dom.fly("layer", f'<svg viewBox="0 0 180 180">{placed(move).markup}</svg>', [lifted, _at(x, y, scale)], flight)
        dom.animate(f'#sewn-{player} use[href="#patch-{move.patch}"]', [{"opacity": 0}, {"opacity": 0}], flight)
    frames = [_at(x, y, scale), _at(x, y, scale), _at(x, y, scale, 0)]
    for frame, length in zip(frames, (380, 0, 0)):
        frame["strokeDashoffset"] = length
    if not dom.has(".turned"):
        dom.fly(
            "layer stitch",
            f'<svg viewBox="0 0 180 180">{placed(move, "seam").markup}</svg>',
            frames,
            900 * pace,
            flight,
        )


def _buttons(dom: "Dom", source: "Place | None", target: "Place | None", count: int, delay: float, pace: float) -> None:
    if source and target:
        for index in range(min(count, _MOST_BUTTONS)):
            middle = _at((source[0] + target[0]) / 2 + 9 * index - 20, (source[1] + target[1]) / 2 - 24, 1.25)
            frames = [_at(source[0], source[1], 0.5, 0), middle, _at(target[0], target[1], 0.7)]
            dom.fly("coin", _BUTTON, frames, 620 * pace, (delay + 70 * index) * pace)


def _celebrate(dom: "Dom", player: int, pace: float) -> None:
    x, y, width = _place(dom, f"#sewn-{player}") or (0, 0, 0)
    frames = [_at(x, y, 0, 0, -40), _at(x, y, 1.1), _at(x, y), _at(x, y), _at(x, y - 30, 0.6, 0)]
    dom.fly("rosette", "7×7", frames, 1700 * pace, 300 * pace)
    for index, letter in enumerate("ABCDEFIKSTacdfgR"):
        across, down = (index * 7 % 16 - 7.5) / 9 * width, (index * 5 % 16 - 10) / 12 * width
        frames = [
            _at(x, y, 0.2, 0),
            _at(x + across, y + down, 1, 1, 40 * index),
            _at(x + 1.2 * across, y + down + 90, 0.8, 0, 70 * index),
        ]
        dom.fly(
            "coin big", f'<svg viewBox="0 0 60 60"><use href="#small-{letter}"/></svg>', frames, 1500 * pace, 300 * pace
        )


def play(dom: "Dom", move: "Move", events: "list[Event]", origin: "Place | None", pace: float) -> None:
    player = events[0].player
    purse = _place(dom, f"#plate-{player} .cost")
    for event in events:
        if event.kind == "sewed":
            _sew(dom, move, player, origin, pace)
        elif event.kind == "earned":
            _buttons(dom, _place(dom, f"#token-{player}"), purse, event.amount, 0, pace)
        elif event.kind == "income":
            _buttons(dom, _place(dom, f"#sewn-{player}"), purse, event.amount, 350, pace)
        elif event.kind == "bonus":
            _celebrate(dom, event.player, pace)
