"""The patches on offer, and the rest of the circle."""

from game import PATCHES
from web.table.drawing import picture
from web.table.hand import obstacle
from web.widgets import button, icon
from web.words import language, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App

_MARKER = (
    '<svg class="marker" viewBox="0 0 12 40" aria-hidden="true"><path d="M6 9v30"/><circle cx="6" cy="6" r="5"/></svg>'
)
_FIGURES = icon("cost") + "{}</b><b>" + icon("time") + "{}</b><b>" + icon("income") + "{}"
_scraps: dict[str, str] = {}


def patch_label(letter: str) -> str:
    patch = PATCHES[letter]
    return text("patch.label", letter=letter, cost=patch.cost, time=patch.time, income=patch.income, size=patch.size)


def patch_button(letter: str, kind: str, label: str, content: str, held: bool, do: str = "table.actions.pick") -> str:
    return (
        f'<button type="button" class="{kind}" data-do="{do}" data-arg="{letter}" data-patch="{letter}"'
        f' aria-pressed="{"true" if held else "false"}"><span class="unseen">{label}</span>'
        f'<span class="face" aria-hidden="true">{content}</span></button>'
    )


def cards(app: "App") -> str:
    mode = app.mode
    position, html = mode.position, _MARKER
    for letter in position.offer:
        patch, why = PATCHES[letter], obstacle(position, letter)
        reason = text("offer." + why) if why in ("dear", "room") else ""
        figures = "<b>" + _FIGURES.format(patch.cost, patch.time, patch.income) + "</b>"
        content = f'<i data-label="{letter}"></i>{picture(letter, 4, "patch")}<span class="figures">{figures}</span>'
        badge = mode.badge(letter)
        content += (f'<span class="why">{reason}</span>' if reason else "") + (
            f'<span class="badge">{badge}</span>' if badge else ""
        )
        kind = "card" + (" barred" if why else "") + (" suggested" if mode.suggested() == letter else "")
        worth = " " + text("worth.label", points=badge) if badge else ""
        html += patch_button(letter, kind, f"{patch_label(letter)} {reason}{worth}", content, app.hand.letter == letter)
    return html + '<span class="card gone"></span>' * (3 - len(position.offer))


def small_patch(letter: str) -> str:
    patch = PATCHES[letter]
    return f'{picture(letter, 4)}<span class="figures"><b>{patch.cost}</b><b>{patch.time}</b></span>'


def _scrap(letter: str) -> str:
    key = letter + language()
    if key not in _scraps:
        _scraps[key] = patch_button(letter, "scrap", patch_label(letter), small_patch(letter), False)
    return _scraps[key]


def _scraps_of(app: "App", letters: str, prefix: str) -> str:
    held = app.hand.letter
    items = [
        f'<li id="{prefix}-{x}">{_scrap(x).replace("false", "true", 1) if x == held else _scrap(x)}</li>'
        for x in letters
    ]
    return f'<ol aria-label="{text("circle.title")}">{"".join(items)}</ol>'


def circle(app: "App") -> str:
    rest = app.mode.position.circle[3:]
    return _scraps_of(app, rest, "scrap") + button(text("circle.all"), "menu.circle", "", "more", "tool bare")


def whole_circle(app: "App") -> str:
    return f'<div class="scraps offered">{_scraps_of(app, app.mode.position.circle, "whole")}</div>'
