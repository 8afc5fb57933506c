"""The table's one state, and what a player can do at it by any means of input."""

from game import PASS, PATCHES, Game
from game.rules.quilt import cells
from web.table import narration
from web.table.figures import lead_words
from web.table.hand import Hand, obstacle
from web.table.points import short_of_seven
from web.table.screen import Screen
from web.table.track import track_words
from web.ui.html import NOTHING, Html

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game import Event
    from web.ui.ui import Ui

_MIDDLE_SQUARE = 40
_LINGER_MS = 900


class Table:
    def __init__(self, ui: "Ui", game: Game) -> None:
        self.ui = ui
        self.hand = Hand()
        self.screen = Screen(self, game)
        self.base = self.screen
        """The screen to come back to from a replay, a review or a lesson."""
        self.raised: int | None = None
        """A quilt brought to the front for a moment, in place of the screen's choice."""
        self.cursor: tuple[int, int] | None = None
        """The quilt and the square that the keyboard is exploring."""
        self.delay: Callable[[], Html] = lambda: NOTHING
        """What the table is waiting for, such as the engine's download. It takes the panel's place."""
        self._lowering = ui.platform.time.timer()

    def show(self, screen: Screen) -> None:
        self.screen.leave()
        self.screen, self.raised = screen, None
        if not screen.closable:
            self.base = screen
        self.hand.put_back()
        self.ui.dialog.close()
        screen.enter()

    def clear(self, empty: Screen) -> None:
        """Takes the game beneath away. Whatever lies over it stays."""
        if self.screen is self.base:
            self.screen.leave()
            self.screen = empty
            self.start_afresh()
        self.base = empty

    def close_screen(self) -> None:
        if self.screen.closable:
            self.show(self.base)

    def settle(self) -> None:
        """After every action: leather that is owed goes into the hand, and a patch that is gone leaves it."""
        position = self.screen.position
        if position.owed and self.screen.may_move():
            self.hand.across = False
            self.hand.take("h", self.quilt)
        elif self.hand.letter not in position.circle:
            self.hand.put_back()

    @property
    def target(self) -> int:
        """Whose quilt the held patch is over."""
        return self.screen.seat() ^ int(self.hand.across)

    @property
    def quilt(self) -> int:
        return self.screen.position.players[self.target].quilt

    @property
    def front(self) -> int:
        """Whose quilt is the large one."""
        if self.hand.letter:
            return self.target
        return self._usual_front if self.raised is None else self.raised

    @property
    def _usual_front(self) -> int:
        """An embed stands beside words about the position, and those are about the player to move."""
        screen = self.screen
        turn = screen.position.turn
        return turn if turn is not None and screen.steps and self.ui.platform.host.framed else screen.seat()

    @property
    def turned(self) -> bool:
        """Whether the table faces the far player."""
        return bool(self.ui.settings.facing and self.screen.may_turn_table() and self._facing)

    @property
    def _facing(self) -> int:
        return self.screen.seat() if self.hand.letter else self.front

    def start_afresh(self) -> None:
        """For a position that was reached by no move that could be shown."""
        self.raised = None
        self.hand.put_back()

    def show_move(self, events: "list[Event]") -> None:
        """Speaks and animates the move that has just led to the screen's position."""
        from web.table import animation, sound

        ui, screen, hand, mover = self.ui, self.screen, self.hand, events[0].player
        move, pace, dom = screen.game.moves[screen.shown - 1], ui.settings.pace, ui.platform.dom
        origin = animation.card_place(dom, move.patch) if pace and hand.letter != move.patch else None
        was_in_front = self.front == mover or dom.has(f"#quilt-{mover}.main")
        # Only a player who was waiting keeps the patch in the hand.
        if hand.letter == move.patch or not screen.is_you(1 - mover):
            hand.put_back()
        elif hand.letter and screen.may_move():
            # A click that was meant to pin it would now buy it.
            ui.after_drawing(lambda: ui.shield.cover(dom.box(".quilt.main") if dom.has(".quilt:hover") else None))
        if screen.position.owed and screen.may_move() and dom.has("#table :focus"):
            ui.focus(f"#grid-{screen.seat()}")
        self.raised = None
        if was_in_front and self._usual_front != mover and pace:
            self.raised = mover
            self._lowering.start(_LINGER_MS * pace, self._lower)
        ui.announce(narration.spoken(screen, move, events))
        sound.play_move(ui.platform, ui.settings, events)
        if pace:
            ui.after_drawing(lambda: animation.play(dom, move, events, origin, pace))

    def _lower(self) -> None:
        self.raised = None

    def reaches(self, player: int) -> bool:
        """Whether the held patch may go over that player's quilt."""
        return player == self.screen.seat() or (self.screen.plan is not None and self.hand.letter != "h")

    def hold_over(self, player: int) -> None:
        self.hand.across = player != self.screen.seat()

    def other_quilt(self) -> None:
        """Brings it to the front, with the held patch if that can be pinned there."""
        other, letter = 1 - self.front, self.hand.letter
        if letter and self.reaches(other):
            self._hold(letter, other)
            self.announce_place()
        elif letter != "h":
            self.hand.put_back()
            self.raised = other
        if self.ui.platform.dom.has(".grid:focus"):
            self.ui.focus(f"#grid-{self.front}")

    def explore(self, player: int, across: int, down: int) -> None:
        """The first step only shows where the cursor is."""
        if not self.cursor or self.cursor[0] != player:
            self.cursor = player, self.cursor[1] if self.cursor else _MIDDLE_SQUARE
        else:
            row, column = divmod(self.cursor[1], 9)
            self.cursor = player, 9 * max(0, min(8, row + down)) + max(0, min(8, column + across))

    @property
    def may_buy(self) -> bool:
        """Whether the held patch could be sewn now, in the right place."""
        return not self.hand.across and self.screen.may_move() and not obstacle(self.screen.position, self.hand.letter)

    def sewing_obstacle(self) -> str:
        """Why the held patch cannot be sewn where it is. Empty if it can."""
        if self.hand.across or not self.screen.may_move():
            return ("theirs" if self.hand.across else "waiting") if self.hand.fits(self.quilt) else "overlap"
        return obstacle(self.screen.position, self.hand.letter) or ("" if self.hand.fits(self.quilt) else "overlap")

    def announce_place(self, before: str = "") -> None:
        hand, say = self.hand, self.ui.say
        place = say("held.at", square=narration.square_name(hand.column, hand.row))
        self.ui.announce(f"{before} {place} {say('held.' + (self.sewing_obstacle() or 'fits'))}".strip())

    def take(self, letter: str) -> bool:
        if self.hand.letter == "h":
            self.ui.announce(self.ui.say("held.owed"))
            return False
        self.ui.dialog.close()
        self.raised = None
        if letter != self.hand.letter:
            self._hold(letter, self.screen.seat())
        return True

    def _hold(self, letter: str, player: int) -> None:
        """In its pinned place, or else clear of the other pins if it can be."""
        hand, plan, position = self.hand, self.screen.plan, self.screen.position
        hand.put_back()
        quilt = position.players[player].quilt
        pinned, taken = plan.place_of(player, letter) if plan else None, quilt
        for pin in plan.pins(position, player) if plan else ():
            taken |= pin.squares
        hand.take(letter, taken if PATCHES[letter].fits(taken) else quilt)
        if pinned:
            hand.hold(pinned)
        self.hold_over(player)

    def lift_pin(self, player: int, column: int, row: int) -> bool:
        """Picks up the pin on that square, if there is one."""
        plan = self.screen.plan
        pin = plan.at(self.screen.position, player, column, row) if plan else None
        if pin:
            self._hold(pin.patch or "", player)
        return bool(pin)

    @property
    def on_its_pin(self) -> bool:
        plan, hand = self.screen.plan, self.hand
        return bool(plan and hand.letter and plan.place_of(self.target, hand.letter) == hand.move)

    def pin(self) -> None:
        """Leaves the held patch where it is, as a ghost."""
        plan, hand = self.screen.plan, self.hand
        if not plan or hand.letter in ("", "h"):
            return
        if not hand.fits(self.quilt):
            self.announce_place()
            return
        plan.pin(self.target, hand.move)
        square = narration.square_name(hand.column, hand.row)
        self.ui.announce(self.ui.say("plan.pinned", letter=hand.letter, square=square))
        self._let_go()

    def toggle_pin(self) -> None:
        if self.screen.plan and self.on_its_pin:
            self.screen.plan.unpin(self.target, self.hand.letter)
            self.ui.announce(self.ui.say("plan.unpinned", letter=self.hand.letter))
            self._let_go()
        else:
            self.pin()

    def _let_go(self) -> None:
        """The quilt that was being planned on stays in front."""
        self.raised = self.target if self.hand.across else None
        self.put_back()

    def clear_plan(self) -> None:
        if self.screen.plan:
            self.screen.plan.clear()
            self.ui.announce(self.ui.say("plan.cleared"))

    def drop(self) -> None:
        """A mouse has let the patch go: it is sewn if it can be, and else pinned."""
        self.pin() if self.sewing_obstacle() and self.screen.plan and self.hand.letter != "h" else self.sew()

    def pick(self, letter: str) -> None:
        """Picks a patch up without a pointer, and takes the keyboard to the quilt."""
        if self.take(letter):
            self.ui.focus(f"#grid-{self.target}")
            self.announce_place(self.ui.say("held.picked", letter=letter) + " " + self._shape_words())

    def put_back(self) -> None:
        letter = self.hand.letter
        if letter and letter != "h":
            self.hand.put_back()
            self.ui.focus(f'#table [data-patch="{letter}"]')

    def _shape_words(self) -> str:
        return narration.shape_words(self.ui.words, self.hand.letter, self.hand.orientation)

    def turn(self, quarters: int = 1) -> None:
        if self.hand.letter:
            self.hand.turn(quarters)
            self.announce_place(self._shape_words())

    def flip(self) -> None:
        if self.hand.letter:
            self.hand.flip()
            self.announce_place(self._shape_words())

    def nudge(self, across: int, down: int) -> None:
        self.hand.place(self.hand.column + across, self.hand.row + down)
        self.announce_place()

    def next_fit(self, step: int = 1) -> None:
        hand, ui = self.hand, self.ui
        if hand.letter:
            number, total = hand.next_fit(self.quilt, step)
            squares = ", ".join([narration.square_name(x, y) for x, y in cells(hand.move.squares)])
            ui.announce(
                ui.say("held.fit", number=number, total=total, squares=squares) if total else ui.say("held.room")
            )

    def sew(self) -> None:
        if not self.hand.letter:
            return
        why = self.sewing_obstacle()
        if why:
            self.ui.announce(self.ui.say("held." + why))
            return
        if self.ui.platform.dom.has(".grid:focus-visible"):
            self.ui.focus("#offer button")
        self.screen.play(self.hand.move)

    def pass_turn(self) -> None:
        if self.screen.may_pass():
            self.hand.put_back()
            self.screen.play(PASS)

    def go_to_move(self, number: int) -> None:
        self.ui.dialog.close()
        self.screen.go_to_move(number)

    def show_standing(self) -> None:
        from web.table import standing

        self.ui.dialog.open("standing", lambda: standing.view(self.screen))

    def read_out(self) -> None:
        screen, say = self.screen, self.ui.say
        words = [screen.status()] + ([lead_words(screen)] if self.ui.settings.expert else [])
        for player, me in enumerate(screen.position.players):
            words.append(
                say("figures", name=screen.label(player), buttons=me.buttons, income=me.income, empty=me.empty)
            )
            if screen.position.bonus is None:
                words.append(f"{say('figure.seven')}: {short_of_seven(me.quilt)}.")
        self.ui.announce(" ".join(words) + " " + track_words(screen))
