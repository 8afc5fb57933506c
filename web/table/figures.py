"""Each player's figures, and the time track."""

from game import Position
from game.records.record import SIDES
from game.track import incomes_left
from web.store.save import level_of
from web.ui.html import NOTHING, Html, html, join, trusted, when
from web.ui.widgets import icon
from web.ui.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.table.screen import Screen


def spool(player: int) -> Html:
    mark = '<circle cx="12" cy="12" r="3"/>' if player else '<path d="M12 8l4 4-4 4-4-4z"/>'
    use = '<use href="#spool"/>'
    return trusted(f'<svg class="spool p{player}" viewBox="0 0 24 24" aria-hidden="true">{use}{mark}</svg>')


def outlook(position: Position, player: int) -> int:
    """The score with the income still to come."""
    return position.scores[player] + position.players[player].income * incomes_left(position.players[player].time)


def plate(screen: "Screen", player: int, beside_name: Html) -> Html:
    position, say = screen.position, screen.say
    me, level = position.players[player], level_of(screen.game, player)
    values = (("cost", me.buttons), ("income", me.income), ("empty", me.empty), ("score", outlook(position, player)))
    figure = '<div class="{}" title="{}"><dt>{}<span>{}</span></dt><dd>{}</dd></div>'
    figures = [
        html(figure, art, say(f"figure.{art}.tip"), icon(art), say("figure." + art), signed(value))
        for art, value in values
    ]
    heading = spool(player) + html("<bdi>{}</bdi>", screen.name(player))
    if level and screen.game.tags.get(SIDES[player]):
        heading += html("<small>{}</small>", say("name.level", level=level))
    if position.bonus == player:
        heading += html('<span class="tile" role="img" aria-label="{}">7×7</span>', say("bonus.held"))
    return html("<h2>{}{}</h2><dl>{}</dl>", heading, beside_name, join(figures))


def track_words(screen: "Screen") -> str:
    position, say = screen.position, screen.say
    words = [say("track.token", name=screen.name(player), space=position.players[player].time) for player in range(2)]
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
    parts.append(when(position.bonus is None, '<span class="tile">7×7</span>'))
    return html('<div role="img" aria-label="{}">{}</div>', track_words(screen), join(parts))
