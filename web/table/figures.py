"""Each player's figures, and the time track."""

from game.records.record import SIDES
from game.rules.track import incomes_left
from web.store.save import level_of
from web.table.points import lead, short_of_seven
from web.ui.html import NOTHING, Html, do, html, join, trusted
from web.ui.widgets import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.table.screen import Screen


def spool(player: int) -> Html:
    mark = '<circle cx="12" cy="12" r="3"/>' if player else '<path d="M12 8l4 4-4 4-4-4z"/>'
    use = '<use href="#spool"/>'
    return trusted(f'<svg class="spool p{player}" viewBox="0 0 24 24" aria-hidden="true">{use}{mark}</svg>')


def _figure(art: str, label: str, value: int, tip: str) -> Html:
    template = '<span class="{}" title="{}">{}<span class="word">{} </span><b>{}</b></span> '
    return html(template, art, tip, icon(art), label, value)


def plate(screen: "Screen", player: int, beside_name: Html) -> Html:
    position, say = screen.position, screen.say
    me, level, ahead = position.players[player], level_of(screen.game, player), lead(position, player)
    values = [("cost", me.buttons), ("income", me.income), ("empty", me.empty)]
    if position.bonus is None:
        values.append(("seven", short_of_seven(me.quilt)))
    stock = [_figure(art, say("figure." + art), value, say(f"figure.{art}.tip")) for art, value in values]
    if position.bonus == player:
        stock.append(html('<span class="tile" role="img" aria-label="{}">7×7</span>', say("bonus.held")))
    who = spool(player) + html("<bdi>{}</bdi> ", screen.label(player))
    if level and screen.game.tags.get(SIDES[player]):
        who += html("<small>{}</small> ", say("name.level", level=level))
    if ahead > 0:
        who += html('<span class="lead"><i></i>{}<span class="word"> {}</span></span> ', ahead, say("lead.ahead"))
    return html(
        '<button type="button" class="standing" {} title="{}"><span class="who">{}{}</span> '
        '<span class="stock">{}</span></button>',
        *(do(screen.table.show_standing), say("lead.title"), who, beside_name, join(stock)),
    )


def lead_words(screen: "Screen") -> str:
    ahead = lead(screen.position, 0)
    return screen.say_of(int(ahead < 0), "lead.by", points=abs(ahead)) if ahead else screen.say("lead.level")


def pace(screen: "Screen") -> Html:
    """Beside the track: the paydays ahead of the player in front, and the spaces between the tokens."""
    me, other = screen.position.players[screen.seat()], screen.position.players[1 - screen.seat()]
    paydays = screen.say("pace.paydays")
    gap = _figure("gap", screen.say("pace.gap"), abs(me.time - other.time), screen.say("pace.gap.tip"))
    return _figure("payday", paydays, incomes_left(me.time), paydays) + gap


def track_words(screen: "Screen") -> str:
    position, say = screen.position, screen.say
    words = [screen.say_of(player, "track.token", space=position.players[player].time) for player in range(2)]
    if position.leather:
        words.append(say("track.leather", space=position.leather[0]))
    return " ".join(words + ([say("bonus.free")] if position.bonus is None else []))


def pieces(screen: "Screen", landing: "int | None") -> Html:
    position = screen.position
    parts = [html('<i id="leather-{}" class="leather" data-n="{}"></i>', space, space) for space in position.leather]
    shared = position.players[0].time == position.players[1].time
    top = position.turn if position.turn is not None else 1 - (position.first_home or 0)
    for player, me in enumerate(position.players):
        kind = "token" + ((" top" if player == top else " under") if shared else "")
        parts.append(html('<i id="token-{}" class="{}" data-n="{}">{}</i>', player, kind, me.time, spool(player)))
    mark = '<i id="landing" class="landing p{}" data-n="{}"></i>'
    parts.append(NOTHING if landing is None else html(mark, position.turn or 0, landing))
    return html('<div role="img" aria-label="{}">{}</div>', track_words(screen), join(parts))
