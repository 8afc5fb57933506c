"""Draws the whole table from the state."""

from game.quilt import has_seven_by_seven
from web.browser import Timer, by_id, document, find, plain_object, set_attribute, show
from web.saves import level_of
from web.table import figures, offer, panel, quilts
from web.widgets import button, tool
from web.words import escape, language, say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App

_last: dict[str, object] = {}
_soon, _resting, _lifted = Timer(), Timer(), Timer()


def _changed(part: str, *state: object) -> bool:
    """Picking up or dragging a patch changes little, and this spares building the rest again."""
    if _last.get(part) == state:
        return False
    _last[part] = state
    return True


def front(app: "App") -> int:
    return app.mode.seat() if app.front is None or app.hand.letter else app.front


def faces_away(app: "App") -> bool:
    """Whether the table is turned to the far player."""
    game = app.mode.game
    people = not (level_of(game, 0) or level_of(game, 1))
    return bool(app.settings["facing"] and app.mode.kind == "play" and people and front(app) and not game.over)


def lift_hand(app: "App") -> None:
    """Shows the patch at once, and the rest of the table in a task of its own: a drag may be starting."""
    show(f"marks-{app.mode.seat()}", quilts.marks(app, app.mode.seat()))
    _lifted.start(0, lambda: draw(app, False))


def move_hand(app: "App", dragging: bool = False) -> None:
    """After the held patch has only moved. What it would do changes just when it starts or stops fitting."""
    seat = app.mode.seat()
    quilt = app.mode.position.players[seat].quilt
    squares = app.hand.squares
    show(f"marks-{seat}", quilts.marks(app, seat))
    if _changed("fit", not squares & quilt, has_seven_by_seven(squares | quilt)):
        # During a drag, the words wait until the patch rests, so that they cost no frame.
        _resting.start(90, lambda: _draw_panel(app)) if dragging else _draw_panel(app)


def _draw_panel(app: "App") -> None:
    note, landing = panel.note(app)
    show("note", note)
    show("controls", panel.controls(app))
    if _changed("pieces", app.mode, app.mode.position, landing, language()):
        show("pieces", figures.pieces(app.mode, landing))


def _draw_circle(app: "App") -> None:
    rest = app.mode.position.circle[3:]
    if _changed("circle", rest, app.hand.letter if app.hand.letter in rest else "", language()):
        show("circle", offer.circle(app))


def _draw_grids(app: "App") -> None:
    mode = app.mode
    for player in range(2) if _changed("grids", mode, mode.game, mode.position, language()) else ():
        show(f"grid-{player}", quilts.squares(mode, player))
        set_attribute(f"grid-{player}", "aria-label", say("quilt.label", name=mode.name(player)))


def _draw_moves(app: "App") -> None:
    from web.table.moves import move_list

    show("moves", move_list(app.mode))
    current = find("#moves [aria-current]")
    if _changed("listed", app.mode, app.mode.listed) and current:
        by_id("moves").scrollTop = current.offsetTop - 40


def draw(app: "App", at_once: bool = True) -> None:
    mode, hand = app.mode, app.hand
    position, in_front = mode.position, front(app)
    had_focus = document.activeElement.tagName != "BODY"
    kinds = ["table", mode.kind] + ["holding"] * bool(hand.letter) + ["turned"] * faces_away(app)
    set_attribute("table", "class", " ".join(kinds + ["lettered"] * app.settings["coordinates"]))
    show("status", escape(mode.status()))
    if _changed("tools", language()):
        new = "" if app.readonly else button(text("menu.new"), "play.start.show", "", "plus", "tool roomy")
        show("tools", new + tool("menu.rules", "menu.rules", "rules") + tool("menu.title", "menu.show", "menu"))
    anew = _changed("position", mode, mode.game, position, mode.shown, language())
    for player in range(2):
        moving = " moving" if position.turn == player and not mode.game.over else ""
        set_attribute(f"plate-{player}", "class", f"plate p{player}{moving}")
        set_attribute(
            f"quilt-{player}", "class", f"quilt p{player} {'main' if player == in_front else 'other'}{moving}"
        )
        if anew:
            show(f"plate-{player}", figures.plate(mode, player))
            show(f"sewn-{player}", quilts.sewn(mode, player))
        show(f"marks-{player}", quilts.marks(app, player))
    show("offer", offer.cards(app))
    _last["fit"] = None
    _draw_panel(app) if at_once else _resting.start(0, lambda: _draw_panel(app))
    if _changed("started"):
        # The first click need not wait for these, and each is a task short enough for a slow phone.
        Timer().start(100, lambda: _draw_circle(app))
        Timer().start(140, lambda: _draw_grids(app))
        _soon.start(180, lambda: _draw_moves(app))
        return
    _draw_circle(app)
    _draw_grids(app)
    if anew or mode.kind == "review":
        _soon.start(0, lambda: _draw_moves(app))
    if had_focus and document.activeElement.tagName == "BODY":
        focus("#controls .wide")


def focus(selector: str) -> None:
    element = find(selector)
    if element:
        element.focus(plain_object({"preventScroll": True}))
