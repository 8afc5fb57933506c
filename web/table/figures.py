"""Each player's plate: a face, a name, buttons and income. An expert gets the other figures too."""

from game.records.record import SIDES
from game.rules.track import incomes_left
from web.table.names import opponent_of
from web.table.points import lead, short_of_seven
from web.ui.faces import MATCH, opponent_face, seeded_face
from web.ui.html import NOTHING, Html, do, html, join, trusted, when
from web.ui.widgets import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.table.screen import Screen

_SQUARES_OF_SEVEN = 49
_SHORT_NAME = 7
"""In letters. A longer one is set smaller beside a phone's quilt."""
_NEAR_SEVEN = 10
"""From this many squares short, everybody is shown the race for the 7x7."""


def spool(player: int) -> Html:
    mark = '<circle cx="12" cy="12" r="3"/>' if player else '<path d="M12 8l4 4-4 4-4-4z"/>'
    use = '<use href="#spool"/>'
    return trusted(f'<svg class="spool p{player}" viewBox="0 0 24 24" aria-hidden="true">{use}{mark}</svg>')


def portrait(screen: "Screen", player: int) -> Html:
    """In a ring of the player's colour. Somebody with no name has their spool for a face."""
    opponent, name = opponent_of(screen.game, player), screen.game.tags.get(SIDES[player])
    face = opponent_face(opponent) if opponent else seeded_face(name) if name else spool(player)
    return html('<span class="hoop p{}" aria-hidden="true">{}</span>', player, face)


def speech(screen: "Screen", player: int, line: str) -> Html:
    """What the computer's character says: "hello", "won" or "lost". A person is given no words."""
    opponent = opponent_of(screen.game, player)
    if not opponent:
        return NOTHING
    template = '<p class="speech">{}<span class="unseen">{}: </span><q>{}</q></p>'
    return html(template, opponent_face(opponent), screen.name(player), screen.say(f"opponent.{opponent}.{line}"))


def _figure(kind: str, art: Html, label: str, value: "int | str", tip: str) -> Html:
    template = '<span class="{}" title="{}">{}<span class="word">{} </span><b>{}</b></span> '
    return html(template, kind, tip, art, label, value)


def _stock(screen: "Screen", player: int) -> Html:
    position, say, expert = screen.position, screen.say, screen.ui.settings.expert
    me = position.players[player]
    values = [("cost", icon("cost"), me.buttons), ("income", icon("income"), me.income)]
    if expert:
        values.append(("empty", icon("empty"), me.empty))
    parts = [_figure(kind, art, say("figure." + kind), n, say(f"figure.{kind}.tip")) for kind, art, n in values]
    if position.bonus == player:
        parts.append(html('<span class="tile" role="img" aria-label="{}">7×7</span>', say("bonus.held")))
    elif position.bonus is None and (expert or me.empty <= 81 - _SQUARES_OF_SEVEN + _NEAR_SEVEN):
        short = short_of_seven(me.quilt)
        if expert:
            parts.append(_figure("seven", icon("seven"), say("figure.seven"), short, say("figure.seven.tip")))
        elif short <= _NEAR_SEVEN:
            parts.append(html('<span class="tile close">{}</span>', say("figure.seven.near", count=short)))
    return join(parts)


def plate(screen: "Screen", player: int, beside_name: Html) -> Html:
    say, opponent = screen.say, opponent_of(screen.game, player)
    name = screen.label(player)
    who = html("<bdi{}>{}</bdi> ", when(len(name) > _SHORT_NAME, ' class="long"'), name)
    if opponent not in ("", MATCH):
        who += html("<small>{}</small> ", say("name.level", level=opponent))
    ahead = lead(screen.position, player) if screen.ui.settings.expert else 0
    badge = '<span class="lead"><i></i>{}<span class="word"> {}</span></span> '
    return html(
        '<button type="button" class="standing" {} title="{}">{}<span class="who">{}{}{}</span> '
        '<span class="stock">{}</span></button>',
        *(do(screen.table.show_standing), say("lead.title"), portrait(screen, player), who),
        *(html(badge, ahead, say("lead.ahead")) if ahead > 0 else NOTHING, beside_name, _stock(screen, player)),
    )


def lead_words(screen: "Screen") -> str:
    ahead = lead(screen.position, 0)
    return screen.say_of(int(ahead < 0), "lead.by", points=abs(ahead)) if ahead else screen.say("lead.level")


def pace(screen: "Screen") -> Html:
    """For an expert, beside the track: the paydays ahead of the player in front, and the gap between the tokens."""
    if not screen.ui.settings.expert:
        return NOTHING
    me, other = screen.position.players[screen.seat()], screen.position.players[1 - screen.seat()]
    paydays = screen.say("pace.paydays")
    gap = _figure("gap", icon("gap"), screen.say("pace.gap"), abs(me.time - other.time), screen.say("pace.gap.tip"))
    return _figure("payday", icon("cost"), paydays, incomes_left(me.time), paydays) + gap
