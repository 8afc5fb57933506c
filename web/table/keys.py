"""The keyboard. The menu lists the keys for the player."""

from web.platform.loop import UNCHANGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.events import Key
    from web.platform.loop import Action
    from web.table.table import Table

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_WORK_CONTROLS = tuple(_ARROWS) + ("Home", "End", " ")
"""The keys that a slider or a switch needs for itself."""


class Keys:
    def __init__(self, table: "Table", list_keys: "Action") -> None:
        self._table, self._list_keys = table, list_keys
        table.ui.platform.events.on_key(self._press)

    def _press(self, key: "Key") -> "str | None":
        ui = self._table.ui
        fields = "input, textarea" if key.key in _WORK_CONTROLS else ".field input, textarea"
        elsewhere = ui.dialog.name or self._table.screen.kind == "home" or key.within(fields)
        action = None if elsewhere or key.alt else self._action_for(key)
        if not action:
            return UNCHANGED
        key.consume()
        action()
        return None

    def _action_for(self, key: "Key") -> "Action | None":
        table, name = self._table, key.key
        screen, holding = table.screen, bool(table.hand.letter)
        if key.ctrl:
            return {"z": screen.redo if key.shift else screen.undo, "y": screen.redo}.get(name.lower())
        if name in _ARROWS:
            return self._arrow(key, *_ARROWS[name])
        if name in ("Home", "End") and screen.steps:
            return lambda: screen.go_to(0 if name == "Home" else len(screen.game.moves))
        if key.repeat and name.lower() != "n":
            return None
        if name == "Escape":
            return table.put_back if holding and table.hand.letter != "h" else screen.back
        if name in ("Enter", " "):
            return table.sew if holding and not key.within("button, a") else None
        if not table.ui.settings.keys:
            return None
        offer, way = screen.position.offer, -1 if key.shift else 1
        if name in ("1", "2", "3") and int(name) <= len(offer):
            return lambda: table.pick(offer[int(name) - 1])
        letters: dict[str, Action] = {
            "r": lambda: table.turn(way),
            "f": table.flip,
            "n": lambda: table.next_fit(way),
            "k": table.toggle_pin,
            "c": table.clear_plan,
            "o": table.other_quilt,
            "p": table.pass_turn,
            "u": screen.undo,
            "y": screen.redo,
            "s": table.read_out,
            "h": screen.hint,
            "?": self._list_keys,
        }
        return letters.get(name.lower())

    def _arrow(self, key: "Key", across: int, down: int) -> "Action | None":
        table, target = self._table, key.target
        screen, quilt = table.screen, int(target[-1]) if target.startswith("grid-") else None
        if table.hand.letter and quilt in (None, table.target):
            return lambda: table.nudge(across, down)
        if quilt is not None:
            return lambda: table.explore(quilt, across, down)
        if across and (screen.steps or key.within("#moves")):
            return lambda: screen.step(across)
        return None
