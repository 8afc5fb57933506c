"""One set's sprite: each patch cut from its fabric, padded, stitched and buttoned."""

from game import PATCHES, Patch
from tools.art import motifs
from tools.art.sets import SETS

SQUARE = 20
_BUTTON = (
    '<radialGradient id="shell" cx=".35" cy=".3" r=".8"><stop stop-color="#fffdf6"/>'
    '<stop offset=".6" stop-color="#efdfc0"/><stop offset="1" stop-color="#c4a574"/></radialGradient>'
    '<g id="button"><circle cx=".5" cy=".9" r="6.3" opacity=".35"/>'
    '<circle r="6" fill="url(#shell)" stroke="#5a3d22" stroke-width=".7"/>'
    '<circle r="4.2" fill="none" stroke="#a9895a" stroke-width=".6"/>'
    '<path d="M-1.5-1.5h0M1.5-1.5h0M-1.5 1.5h0M1.5 1.5h0" stroke="#4a3018" stroke-width="1.5" stroke-linecap="round"/>'
    '<path d="M-1.5-1.5l3 3m0-3l-3 3" stroke="#a63d3f" stroke-width=".7" stroke-linecap="round"/></g>'
)


def _corners(patch: Patch) -> list[tuple[int, int, int, int, int, int]]:
    """Clockwise round the patch: each corner, the direction into it and the direction out."""
    cells = set(patch.shape("A").cells)
    edges = {}
    for x, y in cells:
        for start, step, beyond in (
            ((x, y), (1, 0), (x, y - 1)),
            ((x + 1, y), (0, 1), (x + 1, y)),
            ((x + 1, y + 1), (-1, 0), (x, y + 1)),
            ((x, y + 1), (0, -1), (x - 1, y)),
        ):
            if beyond not in cells:
                edges[start] = step
    corners = []
    point = min(edges)
    for _ in edges:
        step = edges[point]
        point = point[0] + step[0], point[1] + step[1]
        if edges[point] != step:
            corners.append((*point, *step, *edges[point]))
    return corners


def outline(patch: Patch, inset: float, rounding: float) -> str:
    path = ""
    for column, row, in_x, in_y, out_x, out_y in _corners(patch):
        x, y = column * SQUARE - inset * (in_y + out_y), row * SQUARE + inset * (in_x + out_x)
        path += f"{'L' if path else 'M'}{x - rounding * in_x:g} {y - rounding * in_y:g}"
        path += f"q{rounding * in_x:g} {rounding * in_y:g} {rounding * (in_x + out_x):g} {rounding * (in_y + out_y):g}"
    return path + "z"


def _button_spots(patch: Patch) -> list[tuple[int, int]]:
    """On the squares nearest the middle."""
    cells = patch.shape("A").cells
    middle_x, middle_y = (sum(cell[axis] for cell in cells) / len(cells) for axis in range(2))
    nearest = sorted(cells, key=lambda cell: (cell[0] - middle_x) ** 2 + (cell[1] - middle_y) ** 2)[: patch.income]
    return [(SQUARE * x + 10, SQUARE * y + 10) for x, y in nearest]


def _is_light(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.3 * red + 0.6 * green + 0.1 * blue > 178


def _patch(patch: Patch, motif: str, ground: str, ink: str, accent: str) -> str:
    letter = patch.letter
    width, height, drawing = getattr(motifs, motif)(ground, ink, accent)
    thread = "#6b4a35" if _is_light(ground) else "#fff6e2"
    edge, seam = outline(patch, 0.3, 2), outline(patch, 2.5, 1.5)
    cloth = f'<path d="{edge}" fill="url(#fabric-{letter})" stroke="#35200f" stroke-opacity=".6" stroke-width=".7"/>'
    # Two faint bands of shade along the edge make the cloth look padded, without the cost of a filter.
    lines = (
        (seam, "#35200f", 'stroke-opacity=".07" stroke-width="4.4"'),
        (outline(patch, 0.9, 1.8), "#35200f", 'stroke-opacity=".14" stroke-width="1.2"'),
        (seam, ground, 'stroke-opacity=".55" stroke-width="1.3"'),
        (seam, thread, 'stroke-width=".65" stroke-dasharray="2.1 1.7" stroke-linecap="round"'),
    )
    sewing = "".join(f'<path d="{path}" fill="none" stroke="{colour}" {more}/>' for path, colour, more in lines)
    # The outline takes the colour of the text round it, so that a dark patch shows on dark felt.
    plain = (
        f'<path d="{edge}" fill="url(#fabric-{letter})" stroke="currentColor" stroke-opacity=".7" stroke-width="1.6"/>'
    )
    spots = _button_spots(patch)
    buttons = "".join(f'<use href="#button" x="{x}" y="{y}"/>' for x, y in spots)
    large = "".join(f'<use href="#button" transform="translate({x} {y}) scale(1.3)"/>' for x, y in spots)
    return (
        f'<pattern id="fabric-{letter}" width="{width}" height="{height}" patternUnits="userSpaceOnUse">'
        f'<path d="M-1-1h22v22H-1z" fill="{ground}"/>{drawing}</pattern>'
        f'<path id="edge-{letter}" d="{edge}"/><path id="seam-{letter}" d="{seam}"/>'
        f'<g id="patch-{letter}">{cloth}{sewing}{buttons}</g><g id="small-{letter}">{plain}{large}</g>\n'
    )


def sprite(name: str) -> str:
    palette, table = SETS[name]
    fabrics = [
        (motif, *(palette[colour] for colour in colours)) for motif, *colours in map(str.split, table.split(","))
    ]
    fabrics.append(("solid" if name == "plain" else "tweed", "#8a5630", "#7d4c29", "#96613a"))
    patches = "".join(_patch(patch, *fabric) for patch, fabric in zip(PATCHES.values(), fabrics, strict=True))
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>{_BUTTON}\n{patches}</defs></svg>\n'
