"""Stopping: the result worked out line by line, a rematch, and resigning."""

from web.table.drawing import small_quilt
from web.table.standing import sum_table
from web.ui.html import NOTHING, Html, do, join
from web.ui.widgets import button, paragraph, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.screens.page import Page
    from web.screens.playing import Playing


def show(page: "Page") -> None:
    playing = page.playing
    if playing and playing.game.over:
        page.ui.dialog.open("result", lambda: (playing.status(), _body(page, playing)))


def _body(page: "Page", playing: "Playing") -> Html:
    try:
        from web.screens.fairness import Fairness
    except ImportError:
        # The result must not wait for the page's second download, so the rating joins it later.
        return _sum(playing) + _choices(page, playing)
    return _sum(playing) + page.part(Fairness).result_note(playing.play_of.save) + _choices(page, playing)


def _sum(playing: "Playing") -> Html:
    game, say = playing.game, playing.say
    outcome, quilts = game.outcome, [small_quilt(game, player, "patch") for player in range(2)]
    table = sum_table(playing, quilts, [], list(game.position.scores))
    if not outcome or outcome.reason == "score":
        return table
    if outcome.reason == "tie":
        return table + paragraph(say("end.tie", name=playing.name(outcome.winner)))
    why = "end.resigned" if outcome.reason == "resignation" else "end.out_of_time"
    return paragraph(say(why, name=playing.name(outcome.loser))) + table


def _choices(page: "Page", playing: "Playing") -> Html:
    say, go, save = page.say, page.go, playing.play_of.save
    send = row(button(say("link.send"), go.send_turn, "share", "primary wide"))
    daily = row(button(say("daily.copy"), go.share_daily, "share", "wide"))
    look = row(
        button(say("end.review"), go.review, "chart", "primary wide first"),
        button(say("menu.share"), go.sharing, "share", "wide"),
    )
    again = join([aid.rematch(playing) for aid in page.aids]) or row(
        button(say("end.same"), do(rematch, page, True), "", "wide"),
        button(say("end.fresh"), do(rematch, page, False), "", "wide"),
    )
    return (send if save.by_link else NOTHING) + (daily if "Daily" in save.game.tags else NOTHING) + look + again


def rematch(page: "Page", same_circle: bool) -> None:
    from web.screens.fairness import Fairness

    assert page.playing
    save = page.playing.play_of.save
    game = page.part(Fairness).rematch(save.game, None if same_circle else page.plays.random_circle())
    page.open_game(page.plays.begin(game, (save.seats[1], save.seats[0])))


def ask_to_resign(page: "Page") -> None:
    playing, dialog, say = page.playing, page.ui.dialog, page.say
    if not playing:
        return
    player = playing.seat()

    def resign() -> None:
        dialog.close()
        playing.play_of.resign(player)

    def view() -> tuple[str, Html]:
        keep = button(say("resign.no"), dialog.close, "", "wide first")
        give_up = button(say("menu.resign"), resign, "flag", "primary wide")
        return say("menu.resign"), paragraph(say("resign.ask", name=playing.name(player))) + row(keep, give_up)

    dialog.open("resign", view)
