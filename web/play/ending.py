"""Stopping: the result worked out line by line, a rematch, resigning, and pausing two computers."""

from game import Game
from game.position import BONUS_POINTS, EMPTY_PENALTY
from web.browser import random_circle
from web.play.address import open_game
from web.play.live import Live, stamped
from web.saves import SIDES
from web.table.drawing import small_quilt
from web.widgets import button, paragraph, row
from web.words import escape, signed, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App


def _view(live: Live) -> tuple[str, str]:
    game, position = live.game, live.game.position
    sides = position.players
    lines = (
        ("end.buttons", [signed(side.buttons) for side in sides]),
        ("end.bonus", [f"+{BONUS_POINTS}" if position.bonus == player else "0" for player in range(2)]),
        (
            "end.empty",
            [
                f"<small>{side.empty} × {signed(-EMPTY_PENALTY)} =</small> {signed(-EMPTY_PENALTY * side.empty)}"
                for side in sides
            ],
        ),
        ("end.total", [signed(score) for score in position.scores]),
    )
    heads = "".join(
        [f'<th scope="col">{small_quilt(game, p, "patch")}<bdi>{escape(live.name(p))}</bdi></th>' for p in range(2)]
    )
    rows = "".join(
        [f'<tr><th scope="row">{text(key)}</th><td>{pair[0]}</td><td>{pair[1]}</td></tr>' for key, pair in lines]
    )
    body = f'<table class="result"><thead><tr><td></td>{heads}</tr></thead><tbody>{rows}</tbody></table>'
    if game.resigned is not None:
        body = paragraph("end.resigned", name=live.name(game.resigned)) + body
    elif position.scores[0] == position.scores[1]:
        body += paragraph("end.tie", name=live.name(game.winner or 0))
    if live.save.seat is not None and (live.unsent() or game.resigned == live.save.seat):
        body += row(button(text("link.send"), "library.letters.send", "", "share", "primary wide"))
    if "Daily" in game.tags:
        body += row(button(text("daily.copy"), "coach.daily.share", "", "share", "wide"))
    body += row(
        button(text("end.review"), "coach.review.start", "", "chart", "primary wide first"),
        button(text("menu.share"), "library.sharing.show", "", "share", "wide"),
    )
    again = [button(text("end." + circle), "play.ending.rematch", circle, "", "wide") for circle in ("same", "fresh")]
    return escape(live.status()), body + row(*again)


def show(app: "App", _: str = "") -> None:
    live = app.mode
    if isinstance(live, Live) and live.game.over:
        app.sheet.open("result", lambda: _view(live))


def rematch(app: "App", circle: str) -> None:
    live = app.mode
    assert isinstance(live, Live)
    old, tags = live.game, {}
    for player in range(2):
        for suffix in ("", "Level"):
            if SIDES[player] + suffix in old.tags:
                tags[SIDES[1 - player] + suffix] = old.tags[SIDES[player] + suffix]
    save = stamped(Game(old.circle if circle == "same" else random_circle(), old.leather, tags))
    save.seat = None if live.save.seat is None else 1 - live.save.seat
    open_game(app, save)


def ask_resign(app: "App", _: str) -> None:
    def view() -> tuple[str, str]:
        keep = button(text("resign.no"), "menu.close", "", "", "wide first")
        yes = button(text("menu.resign"), "play.ending.resign", "", "flag", "primary wide")
        return text("menu.resign"), paragraph("resign.ask", name=app.mode.name(app.mode.seat())) + row(keep, yes)

    app.sheet.open("resign", view)


def resign(app: "App", _: str) -> None:
    app.sheet.close()
    if isinstance(app.mode, Live):
        app.mode.resign(app.mode.seat())


def toggle_pause(app: "App", _: str) -> None:
    if isinstance(app.mode, Live):
        app.mode.paused = not app.mode.paused
        app.mode.prompt()
        app.draw()
