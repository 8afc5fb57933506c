"""Each player's figures, and the time track."""

from game import Position
from game.track import incomes_left
from web.saves import SIDES, level_of
from web.widgets import icon
from web.words import escape, say, signed, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.mode import Mode


def spool(player: int) -> str:
    mark = '<circle cx="12" cy="12" r="3"/>' if player else '<path d="M12 8l4 4-4 4-4-4z"/>'
    return f'<svg class="spool p{player}" viewBox="0 0 24 24" aria-hidden="true"><use href="#spool"/>{mark}</svg>'


def outlook(position: Position, player: int) -> int:
    """The score with the income still to come."""
    return position.scores[player] + position.players[player].income * incomes_left(position.players[player].time)


def plate(mode: "Mode", player: int) -> str:
    position = mode.position
    me = position.players[player]
    figures = [
        f'<div class="{art}" title="{text("figure." + art + ".tip")}">'
        f"<dt>{icon(art)}<span>{text('figure.' + art)}</span></dt>"
        f"<dd>{signed(value)}</dd></div>"
        for art, value in (
            ("cost", me.buttons),
            ("income", me.income),
            ("empty", me.empty),
            ("score", outlook(position, player)),
        )
    ]
    tile = (
        f'<span class="tile" role="img" aria-label="{text("bonus.held")}">7×7</span>'
        if position.bonus == player
        else ""
    )
    robot = level_of(mode.game, player) and mode.game.tags.get(SIDES[player])
    level = f"<small>{text('name.level', level=level_of(mode.game, player))}</small>" if robot else ""
    return f"<h2>{spool(player)}<bdi>{escape(mode.name(player))}</bdi>{level}{tile}</h2><dl>{''.join(figures)}</dl>"


def track_words(mode: "Mode") -> str:
    position = mode.position
    words = [say("track.token", name=mode.name(player), space=position.players[player].time) for player in range(2)]
    if position.leather:
        words.append(say("track.leather", space=position.leather[0]))
    return " ".join(words + ([say("bonus.free")] if position.bonus is None else []))


def pieces(mode: "Mode", landing: "int | None") -> str:
    position = mode.position
    html = "".join([f'<i id="leather-{space}" class="leather" data-n="{space}"></i>' for space in position.leather])
    shared = position.players[0].time == position.players[1].time
    top = position.turn if position.turn is not None else 1 - (position.first_home or 0)
    for player in range(2):
        kind = "token" + ((" top" if player == top else " under") if shared else "")
        html += f'<i id="token-{player}" class="{kind}" data-n="{position.players[player].time}">{spool(player)}</i>'
    if landing is not None:
        html += f'<i id="landing" class="landing p{position.turn}" data-n="{landing}"></i>'
    tile = '<span class="tile">7×7</span>' if position.bonus is None else ""
    return f'<div role="img" aria-label="{escape(track_words(mode))}">{html}{tile}</div>'
