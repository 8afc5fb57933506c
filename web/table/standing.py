"""Who is ahead, and the sum that says so."""

from game.rules.position import BONUS_POINTS, EMPTY_PENALTY
from game.rules.track import LAST_SPACE, incomes_left
from web.table.figures import lead_words, spool
from web.table.points import outlook, short_of_seven
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import aside, icon
from web.ui.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.table.screen import Screen

    Line = tuple[str, str, list[str] | list[Html]]  # the icon, the name, and each player's figure


def product(count: int, each: int) -> Html:
    return html("<small>{} × {}</small> {}", count, signed(each), signed(count * each))


def sum_table(screen: "Screen", heads: "list[Html]", so_far: "list[Line]", totals: list[int]) -> Html:
    """Both scores, line by line. ``so_far`` holds the lines that only an unfinished game has."""
    position, say = screen.position, screen.say
    lines: list[Line] = [("cost", say("end.buttons"), [signed(side.buttons) for side in position.players])]
    lines += so_far
    lines += [
        ("seven", say("end.bonus"), [f"+{BONUS_POINTS}" if position.bonus == player else "0" for player in range(2)]),
        ("empty", say("end.empty"), [product(side.empty, -EMPTY_PENALTY) for side in position.players]),
        ("score", say("end.total"), [signed(points) for points in totals]),
    ]
    line = '<tr><th scope="row"><span>{}{}</span></th><td>{}</td><td>{}</td></tr>'
    return html(
        '<table class="result"><thead><tr><td></td>{}</tr></thead><tbody>{}</tbody></table>',
        join([html('<th scope="col">{}<bdi>{}</bdi></th>', heads[x], screen.label(x)) for x in range(2)]),
        join([html(line, icon(art), name, *pair) for art, name, pair in lines]),
    )


def view(screen: "Screen") -> tuple[str, Html]:
    position, say = screen.position, screen.say
    sides, heads, totals = position.players, [spool(0), spool(1)], [outlook(position, x) for x in range(2)]
    if position.over:
        return lead_words(screen), sum_table(screen, heads, [], totals)
    to_come: list[Line] = [
        ("income", say("lead.income"), [product(side.income, incomes_left(side.time)) for side in sides]),
        ("time", say("lead.time"), [str(LAST_SPACE - side.time) for side in sides]),
    ]
    body = sum_table(screen, heads, to_come, totals) + aside(say("lead.help"))
    return lead_words(screen), body + _legend(screen)


def _legend(screen: "Screen") -> Html:
    """The table's other figures, whose names a phone has no room for."""
    position, say = screen.position, screen.say
    first, second = position.players
    seven = f"{short_of_seven(first.quilt)} · {short_of_seven(second.quilt)}"
    line = "<li>{}<span>{}</span><b>{}</b></li>"
    return html(
        '<ul class="legend">{}{}{}</ul>',
        html(line, icon("seven"), say("figure.seven.tip"), seven) if position.bonus is None else NOTHING,
        html(line, icon("payday"), say("pace.paydays"), f"{incomes_left(first.time)} · {incomes_left(second.time)}"),
        html(line, icon("gap"), say("pace.gap.tip"), abs(first.time - second.time)),
    )
