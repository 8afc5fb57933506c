"""The keyboard. web/menu.py lists the keys for the player."""

from web.browser import attempt, document, find, on, window
from web.table import actions, view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App
    from web.browser import Js

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_LETTERS = {
    "r": "table.actions.turn",
    "f": "table.actions.flip",
    "n": "table.actions.next_fit",
    "p": "table.actions.pass_turn",
    "u": "table.actions.undo",
    "y": "table.actions.redo",
    "s": "table.actions.read_out",
    "h": "coach.hints.ask",
    "?": "menu.keys",
}


def listen(app: "App") -> None:
    def press(event: "Js") -> None:
        if not app.sheet.name and not event.altKey and _act(app, event):
            event.preventDefault()
        elif event.target.id == "field-title" and attempt(event, "key") == "Enter":
            event.preventDefault()
            find("#sheet .primary").click()

    on(document, "keydown", press)
    on(document, "dragover", lambda event: event.preventDefault())
    on(document, "drop", lambda event: _bring(app, event, event.dataTransfer))
    on(document, "paste", lambda event: _bring(app, event, event.clipboardData))


def _bring(app: "App", event: "Js", data: "Js") -> None:
    """A file or text dropped or pasted anywhere but in a field is a game to import."""
    if app.readonly or (attempt(event, "target.closest", "input, textarea") and not data.files.length):
        return
    event.preventDefault()
    # The browser empties `data` once this event is over.
    files, words = attempt(window, "Array.from", data.files), data.getData("text/plain")

    def receive() -> None:
        from web.library.files import receive

        receive(app, files, words)

    app.with_extras(receive)


def _act(app: "App", event: "Js") -> bool:
    key, mode, hand = attempt(event, "key") or "", app.mode, app.hand
    grid = event.target.id.startswith("grid-")
    if event.ctrlKey or event.metaKey:
        if key.lower() not in ("z", "y"):
            return False
        mode.redo() if event.shiftKey or key == "y" else mode.undo()
    elif key in _ARROWS:
        return _arrow(app, _ARROWS[key][0], _ARROWS[key][1], event.target if grid else None)
    elif key in ("Home", "End") and mode.steps:
        mode.go_to(0 if key == "Home" else len(mode.game.moves))
    elif key == "Escape":
        actions.put_back(app) if hand.letter else app.go_home()
    elif key in ("Enter", " "):
        if not hand.letter or event.target.closest("button, a"):
            return False
        actions.sew(app)
    elif not app.settings["keys"] or (event.repeat and key.lower() != "n"):
        return False
    elif key in ("1", "2", "3") and int(key) <= len(mode.position.offer):
        actions.pick(app, mode.position.offer[int(key) - 1])
    elif key.lower() in _LETTERS:
        app.run(_LETTERS[key.lower()], "-1" if event.shiftKey else "")
    else:
        return False
    return True


def _arrow(app: "App", across: int, down: int, grid: "Js") -> bool:
    mode, hand = app.mode, app.hand
    if hand.letter and (not grid or grid.id == f"grid-{mode.seat()}"):
        hand.place(hand.column + across, hand.row + down)
        view.move_hand(app)
        actions.announce_place(app)
    elif grid:
        if grid.hasAttribute("aria-activedescendant"):
            app.cursor = 9 * max(0, min(8, app.cursor // 9 + down)) + max(0, min(8, app.cursor % 9 + across))
        square, old = f"square-{grid.id[-1]}-{app.cursor}", find(".cursor")
        if old:
            old.removeAttribute("class")
        find("#" + square).className = "cursor"
        grid.setAttribute("aria-activedescendant", square)
    elif across and (mode.steps or find("#moves :focus")):
        mode.go_to(mode.shown + across)
    else:
        return False
    return True
