"""Stopping: the result worked out line by line, and resigning."""

from web.table.drawing import small_quilt
from web.table.standing import sum_table
from web.ui.html import NOTHING, Html, join
from web.ui.widgets import aside, button, paragraph, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.app.round import Round


def show(context: "Context") -> None:
    playing = context.playing
    if playing and playing.game.over:
        context.ui.dialog.open("result", lambda: (playing.status(), _body(context, playing)))


def _body(context: "Context", playing: "Round") -> Html:
    # The result must not wait for the second download, so the rating joins it later.
    whole = context.platform.release.is_whole()
    rating = context.ratings.change_by(context.ui.words, playing.active_play.save.key) if whole else ""
    return _sum(playing) + (aside(rating) if rating else NOTHING) + _choices(context, playing)


def _sum(playing: "Round") -> Html:
    game, say = playing.game, playing.say
    outcome, quilts = game.outcome, [small_quilt(game, player, "patch") for player in range(2)]
    table = sum_table(playing, quilts, [], list(game.position.scores))
    if not outcome or outcome.reason == "score":
        return table
    if outcome.reason == "tie":
        return table + paragraph(say("end.tie", name=playing.name(outcome.winner)))
    why = "end.resigned" if outcome.reason == "resignation" else "end.out_of_time"
    return paragraph(say(why, name=playing.name(outcome.loser))) + table


def _choices(context: "Context", playing: "Round") -> Html:
    say, link, save = context.say, context.link, playing.active_play.save
    send = row(button(say("link.send"), link("send_turn"), "share", "primary wide"))
    daily = row(button(say("daily.copy"), link("share_daily"), "share", "wide"))
    look = row(
        button(say("end.review"), link("review"), "chart", "primary wide first"),
        button(say("menu.share"), link("share"), "share", "wide"),
    )
    again = join([plugin.rematch(playing) for plugin in context.router.plugins]) or row(
        button(say("end.same"), link("rematch", save, True), "", "wide"),
        button(say("end.fresh"), link("rematch", save, False), "", "wide"),
    )
    return (send if save.by_link else NOTHING) + (daily if "Daily" in save.game.tags else NOTHING) + look + again


def ask_to_resign(context: "Context") -> None:
    playing, dialog, say = context.playing, context.ui.dialog, context.say
    if not playing:
        return
    player = playing.seat()

    def resign() -> None:
        dialog.close()
        playing.active_play.resign(player)

    def view() -> tuple[str, Html]:
        keep = button(say("resign.no"), dialog.close, "", "wide first")
        give_up = button(say("menu.resign"), resign, "flag", "primary wide")
        return say("menu.resign"), paragraph(say("resign.ask", name=playing.name(player))) + row(keep, give_up)

    dialog.open("resign", view)
