"""Draws the whole table from its state."""

from game.rules.quilt import has_seven_by_seven
from web.platform.loop import UNCHANGED
from web.table import figures, offer, panel, quilts, track
from web.table.drawing import loose
from web.ui.html import html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.table.moves import MoveList
    from web.table.table import Table

_FIRST_WAIT_MS, _STAGE_MS = 100, 40
_SHORT_STATUS = 20
"""In letters. A longer one may need two lines on a phone."""


class View:
    def __init__(self, table: "Table") -> None:
        self._table, self._ui, self._dom = table, table.ui, table.ui.platform.dom
        self._last: dict[object, object] = {}
        self._coming = offer.ComingPatches(table, self.show_ring)
        self._grids = quilts.Grid(table, 0), quilts.Grid(table, 1)
        self._moves: MoveList | None = None
        self._had_focus = False
        self._staging, self._listing = table.ui.platform.time.timer(), table.ui.platform.time.timer()
        # The first click need not wait for these, and each is a task short enough for a slow phone.
        self._waiting: list[Callable[[], None]] = [self._draw_circle, self._draw_grids, self._draw_moves_soon]
        self._begun: list[Callable[[], None]] = []

    @property
    def moves(self) -> "MoveList":
        from web.table.moves import MoveList

        self._moves = self._moves or MoveList(self._table)
        return self._moves

    def show_ring(self) -> None:
        from web.table import ring

        self._ui.dialog.open("circle", lambda: ring.view(self._table))

    def _changed(self, part: object, *state: object) -> bool:
        """Picking up or dragging a patch changes little, and this spares building the rest again."""
        if self._last.get(part) == state:
            return False
        self._last[part] = state
        return True

    def draw(self) -> None:
        table, ui = self._table, self._ui
        screen = table.screen
        self._had_focus = self._dom.holds_focus()
        note, landing = panel.note(table)
        states = {
            "holding": table.hand.letter,
            "turned": table.turned,
            "lettered": ui.settings.coordinates,
            "expert": ui.settings.expert,
            "notated": ui.settings.notation,
            "appraised": screen.shows_worth(),
            "asking": not screen.teaches and note.actions,
        }
        kinds = ["table", screen.kind] + sorted([name for name, holds in states.items() if holds])
        self._dom.set_attribute("table", "class", " ".join(kinds))
        status = screen.status()
        ui.show("status", html("{}", status))
        self._dom.set_attribute("status", "class", "status long" if len(status) > _SHORT_STATUS else "status")
        ui.show("caption", html("{}", screen.caption()))
        for player in range(2):
            self._draw_side(player)
        self.draw_hand()
        self._last["fit"] = self._fit()
        if self._changed("offer", self._moment(), table.hand.letter, screen.suggested(), screen.shows_worth()):
            ui.show("offer", offer.cards(table))
        ui.show("note", note)
        ui.show("controls", panel.controls(table))
        if self._changed("pieces", self._moment(), landing):
            self._dom.set_attribute("reel", "data-n", str(track.rear(screen.position)))
            ui.show("pieces", track.pieces(screen, landing))
            ui.show("overview", track.overview(screen.position))
            ui.show("pace", figures.pace(screen))
        screen.draw()
        if self._changed("started"):
            self._staging.start(_FIRST_WAIT_MS, self._begin_next)
        for draw_part in self._begun:
            draw_part()

    def draw_hand(self, in_flight: bool = False) -> str:
        """Only the held patch, which is all that a frame of a drag has time for."""
        table, hand = self._table, self._table.hand
        look = in_flight and (hand.letter, hand.orientation, table.target, hand.fits(table.quilt))
        if self._changed("ghost", look) or not in_flight:
            for player in range(2):
                self._ui.show(f"hand-{player}", quilts.ghost(table, player, in_flight))
        else:
            region = f"hand-{table.target}"
            self._dom.amend(region, "#ghost", "data-n", str(hand.column))
            self._dom.amend(region, "#ghost > div", "data-n", str(hand.row))
        return UNCHANGED

    def draw_at_rest(self) -> "str | None":
        """The words about the held patch change only when it starts or stops fitting, or filling a 7x7."""
        return None if self._fit() != self._last["fit"] else self.draw_hand()

    def _fit(self) -> object:
        table, hand = self._table, self._table.hand
        if not hand.letter:
            return None
        filled = has_seven_by_seven(table.quilt | hand.squares)
        return hand.letter, table.target, hand.fits(table.quilt), filled, table.on_its_pin

    def draw_carried(self) -> None:
        hand = self._table.hand
        if self._changed("carried", hand.letter, hand.orientation):
            self._ui.show("carried", loose(hand.letter, hand.orientation))

    def keep_focus(self) -> None:
        """If the control that had the keyboard is gone, the main button takes it."""
        if self._had_focus and not self._dom.holds_focus():
            self._dom.focus("#sheet-title" if self._ui.dialog.name else "#controls .wide")

    def _moment(self) -> object:
        """Whatever the parts that are drawn from the position depend on."""
        screen, ui = self._table.screen, self._ui
        names = screen.name(0), screen.name(1)
        return screen, id(screen.position), screen.position, names, ui.words.lang, ui.settings.expert

    def _draw_side(self, player: int) -> None:
        table, ui, screen = self._table, self._ui, self._table.screen
        moving = " moving" if screen.position.turn == player and not screen.game.over else ""
        place = "main" if player == table.front else "other"
        side = "near" if screen.is_you(player) or (player == 0 and not screen.is_you(1)) else "far"
        self._dom.set_attribute(f"plate-{player}", "class", f"plate p{player} {side}{moving}")
        self._dom.set_attribute(f"quilt-{player}", "class", f"quilt p{player} {place}{moving}")
        moment, beside_name = self._moment(), screen.beside_name(player)
        if self._changed(("plate", player), moment, beside_name.markup):
            ui.show(f"plate-{player}", figures.plate(screen, player, beside_name))
        if self._changed(("sewn", player), moment):
            ui.show(f"sewn-{player}", quilts.sewn(screen, player))
        if self._changed(("pins", player), moment, self._plan(), table.hand.letter, table.target):
            ui.show(f"pins-{player}", quilts.pins(table, player))
        ui.show(f"marks-{player}", html('<svg viewBox="0 0 180 180" aria-hidden="true">{}</svg>', screen.marks(player)))

    def _plan(self) -> str:
        plan = self._table.screen.plan
        return plan.text() if plan else ""

    def _begin_next(self) -> str:
        self._begun.append(self._waiting.pop(0))
        self._begun[-1]()
        if self._waiting:
            self._staging.start(_STAGE_MS, self._begin_next)
        return UNCHANGED

    def _draw_circle(self) -> None:
        rest, held = self._table.screen.position.circle[3:], self._table.hand.letter
        worth = self._table.screen.shows_worth() and self._moment()
        if self._changed("circle", rest, held if held in rest else "", self._ui.words.lang, worth):
            self._ui.show("circle", self._coming.view())
        # A swipe is for a look ahead. In a new position, the ribbon begins with the offer again.
        if self._changed("ribbon", self._moment()):
            self._dom.scroll_to("ribbon", "#offer")

    def _draw_grids(self) -> None:
        screen, cursor = self._table.screen, self._table.cursor
        for player in range(2) if self._changed("grids", self._moment(), cursor, self._plan()) else ():
            grid, square = f"grid-{player}", f"square-{player}-{cursor[1]}" if cursor and cursor[0] == player else None
            self._ui.show(grid, self._grids[player].view())
            self._dom.set_attribute(grid, "aria-label", screen.say("quilt.label", name=screen.name(player)))
            self._dom.set_attribute(grid, "aria-activedescendant", square)

    def _draw_moves_soon(self) -> None:
        screen = self._table.screen
        flags = [screen.flag(index) for index in range(len(screen.game.moves))] if screen.steps else None
        if self._changed(
            "moves", self._moment(), screen.listed, len(screen.game.moves), flags, self._ui.settings.notation
        ):
            self._listing.start(0, self._draw_moves)

    def _draw_moves(self) -> str:
        screen = self._table.screen
        self._ui.show("moves", self.moves.view())
        if self._changed("listed", screen, screen.listed):
            self._dom.scroll_to("moves", "#moves [aria-current]")
        return UNCHANGED
