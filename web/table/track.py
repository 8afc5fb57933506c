"""The pieces on the time track. The style sheet slides the track so that it begins at the rear token."""

from web.table.figures import spool
from web.ui.html import Html, html, join

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Position
    from web.table.screen import Screen


def rear(position: "Position") -> int:
    return min([player.time for player in position.players])


def track_words(screen: "Screen") -> str:
    position, say = screen.position, screen.say
    words = [screen.say_of(player, "track.token", space=position.players[player].time) for player in range(2)]
    if position.leather:
        words.append(say("track.leather", space=position.leather[0]))
    return " ".join(words + ([say("bonus.free")] if position.bonus is None else []))


def pieces(screen: "Screen", landing: "int | None") -> Html:
    """``landing`` is the space where the held patch would take the mover's token."""
    position = screen.position
    parts = [html('<i id="leather-{}" class="leather" data-n="{}"></i>', space, space) for space in position.leather]
    shared = position.players[0].time == position.players[1].time
    top = position.turn if position.turn is not None else 1 - (position.first_home or 0)
    for player, me in enumerate(position.players):
        kind = f"token p{player}" + ((" top" if player == top else " under") if shared else "")
        parts.append(html('<i id="token-{}" class="{}" data-n="{}">{}</i>', player, kind, me.time, spool(player)))
    if landing is not None:
        mover = position.turn or 0
        parts.append(html('<i id="landing" class="landing p{}" data-n="{}">{}</i>', mover, landing, spool(mover)))
    return html('<div role="img" aria-label="{}">{}</div>', track_words(screen), join(parts))


def overview(position: "Position") -> Html:
    """The whole track, thin, with a frame round the part that is shown large."""
    marks = [("window", rear(position))] + [("leather", space) for space in position.leather]
    marks += [(f"dot p{index}", player.time) for index, player in enumerate(position.players)]
    return join([html('<i class="{}" data-n="{}"></i>', kind, space) for kind, space in marks])
