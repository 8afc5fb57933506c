"""A finished daily challenge, and the few lines to share. They show no quilt, patch or move."""

from web.features.daily.par import OPPONENT_LEVEL, PAR_LEVEL, par_of
from web.services.home_guide import DAY_MS, read_guide
from web.ui.html import NOTHING, Html, html, join
from web.ui.share_dialogs import copy_button
from web.ui.widgets import aside, copyable, foot
from web.ui.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.store.save import Save

_FIELD = "daily-result"


def against_par(context: "Context", save: "Save") -> str:
    """It is "" until the par is known, and for a game that was not played to the end, whose score says nothing."""
    par, position = par_of(save), save.game.position
    if par is None or not position.over:
        return ""
    gap = position.scores[0] - par
    return context.say("daily.above" if gap > 0 else "daily.below" if gap else "daily.level", points=abs(gap), par=par)


def _streak(context: "Context", save: "Save") -> int:
    """The days in a row that this game has brought the player to, if it is today's."""
    guide, time = read_guide(context.store), context.platform.time
    is_latest = save.game.tags["Daily"] == time.today_in_utc() and guide.streak_day == time.now() // DAY_MS
    return guide.streak if save.played and is_latest else 0


def _figures(context: "Context", save: "Save") -> Html:
    position, par = save.game.position, par_of(save)
    if not position.over:
        return NOTHING
    figures = [("end.total", signed(position.scores[0])), ("daily.par.name", "…" if par is None else signed(par))]
    streak = _streak(context, save)
    figures += [("daily.streak.name", str(streak))] if streak else []
    items = [html("<div><dt>{}</dt><dd>{}</dd></div>", context.say(key), figure) for key, figure in figures]
    return html('<dl class="daily-figures">{}</dl>', join(items))


def _lines(context: "Context", save: "Save") -> list[str]:
    say, game, streak = context.say, save.game, _streak(context, save)
    day, name = game.tags["Daily"], say(f"opponent.{OPPONENT_LEVEL}.name")
    lines = [say("daily.title", date=context.platform.device.day(context.ui.words.lang, day) or day)]
    if game.winner == 0:
        lines.append("🏆 " + say("daily.won", name=name))
    else:
        lines.append("🧶 " + say("daily.lost" if game.position.over else "daily.gave_up", name=name))
    if game.position.over:
        score = say("daily.score", score=game.position.scores[0])
        lines.append("🧵 " + " · ".join([part for part in (score, against_par(context, save)) if part]))
    if streak > 1:
        lines.append("🔥 " + say("daily.streak", count=streak))
    if "Assisted" in game.tags:
        lines.append(say("games.assisted"))
    return lines + [context.platform.address.site]


def show(context: "Context", save: "Save") -> None:
    say = context.say

    def view() -> tuple[str, Html]:
        text = "\n".join(_lines(context, save))
        body = _figures(context, save) + copyable(say("daily.share"), _FIELD, text)
        body += aside(say("daily.about", name=say(f"opponent.{PAR_LEVEL}.name")))
        return say("menu.daily"), body + foot(copy_button(context.ui, _FIELD, text))

    context.ui.dialog.open("daily", view)
