"""What a player can do at the table, by any means of input."""

from game import PASS
from game.quilt import cells
from web.browser import document, find
from web.notices import announce
from web.table import narration, view
from web.table.figures import outlook, track_words
from web.table.panel import sewing_obstacle
from web.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App


def _quilt(app: "App") -> int:
    return app.mode.position.players[app.mode.seat()].quilt


def announce_place(app: "App", before: str = "") -> None:
    hand, why = app.hand, sewing_obstacle(app)
    place = say("held.at", square=narration.square_name(hand.column, hand.row))
    announce(f"{before} {place} {say('held.' + (why or 'fits'))}".strip())


def take(app: "App", letter: str, pressed: bool = False) -> bool:
    if app.hand.letter == "h":
        announce(say("held.owed"))
        return False
    app.sheet.close()
    turned, app.front = app.front is not None, None
    app.hand.take(letter, _quilt(app))
    view.lift_hand(app) if pressed and not turned else app.draw()
    return True


def pick(app: "App", letter: str) -> None:
    """Picks a patch up without a pointer, and takes the keyboard to the quilt."""
    if take(app, letter):
        view.focus(f"#grid-{app.mode.seat()}")
        announce_place(
            app, say("held.picked", letter=letter) + " " + narration.shape_words(letter, app.hand.orientation)
        )


def put_back(app: "App", _: str = "") -> None:
    letter = app.hand.letter
    if letter and letter != "h":
        app.hand.put_back()
        app.draw()
        view.focus(f'#table [data-patch="{letter}"]')


def _reshaped(app: "App") -> None:
    app.draw()
    announce_place(app, narration.shape_words(app.hand.letter, app.hand.orientation))


def turn(app: "App", quarters: str = "") -> None:
    if app.hand.letter:
        app.hand.turn(int(quarters or "1"))
        _reshaped(app)


def flip(app: "App", _: str = "") -> None:
    if app.hand.letter:
        app.hand.flip()
        _reshaped(app)


def next_fit(app: "App", step: str = "") -> None:
    hand = app.hand
    if hand.letter:
        number, total = hand.next_fit(_quilt(app), int(step or "1"))
        app.draw()
        if total:
            squares = ", ".join([narration.square_name(x, y) for x, y in cells(hand.move.squares)])
            announce(say("held.fit", number=number, total=total, squares=squares))
        else:
            announce(say("held.room"))


def sew(app: "App", _: str = "") -> None:
    if not app.hand.letter:
        return
    why = sewing_obstacle(app)
    if why:
        announce(say("held." + why))
        return
    on_quilt = document.activeElement.id.startswith("grid-") and find(":focus-visible")
    app.mode.play(app.hand.move)
    if on_quilt and not app.sheet.name:
        view.focus(f"#grid-{app.mode.seat()}" if app.hand.letter else "#offer button")


def pass_turn(app: "App", _: str = "") -> None:
    if app.mode.may_move() and not app.mode.position.owed:
        app.hand.put_back()
        app.mode.play(PASS)


def undo(app: "App", _: str = "") -> None:
    app.mode.undo()


def redo(app: "App", _: str = "") -> None:
    app.mode.redo()


def go_to(app: "App", at: str) -> None:
    app.mode.go_to(int(at))


def go_to_move(app: "App", number: str) -> None:
    app.sheet.close()
    app.mode.go_to_move(int(number))


def read_out(app: "App", _: str = "") -> None:
    mode, words = app.mode, [app.mode.status()]
    for index, me in enumerate(mode.position.players):
        score = outlook(mode.position, index)
        words.append(
            say("figures", name=mode.name(index), buttons=me.buttons, income=me.income, empty=me.empty, score=score)
        )
    announce(" ".join(words) + " " + track_words(mode))
