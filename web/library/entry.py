"""Entering a circle by tapping its patches, to follow a game on a real table."""

from game import PATCHES
from game.patches import LETTERS
from web.play import start
from web.table.offer import patch_button, patch_label, small_patch
from web.widgets import button, paragraph, row
from web.words import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App

# By size and then price, which is how a person finds a patch. A always comes last, so it is not asked for.
_ORDER = [x for _, _, x in sorted([(PATCHES[x].size, PATCHES[x].cost, x) for x in LETTERS[1:]])]
_tapped: list[str] = []


def _view() -> tuple[str, str]:
    items = ""
    for letter in _ORDER:
        number = _tapped.index(letter) + 1 if letter in _tapped else 0
        face = small_patch(letter) + (f'<i class="badge" data-label="{number}"></i>' if number else "")
        items += f"<li>{patch_button(letter, 'scrap', patch_label(letter), face, number > 0, 'library.entry.tap')}</li>"
    done = button(
        text("entry.done", number=len(_tapped)),
        "library.entry.finish",
        "yes",
        "",
        "primary wide",
        len(_tapped) == len(_ORDER),
    )
    actions = row(button(text("entry.random"), "library.entry.finish", "", "", "wide"), done).replace(
        '"row"', '"row foot"'
    )
    return text("start.circle"), f'{paragraph("entry.help")}<div class="scraps"><ul>{items}</ul></div>{actions}'


def show(app: "App", _: str) -> None:
    app.sheet.open("entry", _view)


def tap(app: "App", letter: str) -> None:
    _tapped.remove(letter) if letter in _tapped else _tapped.append(letter)
    app.sheet.draw()


def finish(app: "App", keep: str) -> None:
    start.form["circle"] = "".join(_tapped) + "A" if keep else ""
    _tapped.clear()
    start.show(app, "as it was")
