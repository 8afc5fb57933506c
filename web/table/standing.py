"""Who is ahead, and the sum that says so."""

from game.rules.position import BONUS_POINTS, EMPTY_PENALTY
from game.rules.track import LAST_SPACE, incomes_left
from web.table.figures import lead_words, portrait
from web.table.points import outlook, short_of_seven
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import aside, icon, paragraph
from web.ui.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.table.screen import Screen

    Line = tuple[str, str, list[str] | list[Html]]  # the icon, the name, and each player's figure


def _product(count: int, each: int) -> Html:
    return html("<small>{} × {}</small> {}", count, signed(each), signed(count * each))


def _sum_table(screen: "Screen", so_far: "list[Line]", totals: list[int]) -> Html:
    """Both scores, line by line. ``so_far`` holds the lines that only an unfinished game has."""
    position, say = screen.position, screen.say
    lines: list[Line] = [("cost", say("end.buttons"), [signed(side.buttons) for side in position.players])]
    lines += so_far
    lines += [
        ("seven", say("end.bonus"), [f"+{BONUS_POINTS}" if position.bonus == player else "0" for player in range(2)]),
        ("empty", say("end.empty"), [_product(side.empty, -EMPTY_PENALTY) for side in position.players]),
        ("score", say("end.total"), [signed(points) for points in totals]),
    ]
    line = '<tr><th scope="row"><span>{}{}</span></th><td>{}</td><td>{}</td></tr>'
    return html(
        '<table class="score-sheet"><thead><tr><td></td>{}</tr></thead><tbody>{}</tbody></table>',
        join(
            [
                html('<th scope="col" class="p{}">{}<bdi>{}</bdi></th>', x, portrait(screen, x), screen.label(x))
                for x in range(2)
            ]
        ),
        join([html(line, icon(art), name, *pair) for art, name, pair in lines]),
    )


def view(screen: "Screen") -> tuple[str, Html]:
    position, say = screen.position, screen.say
    sides, totals = position.players, [outlook(position, x) for x in range(2)]
    if position.over:
        return lead_words(screen), _sum_table(screen, [], totals)
    to_come: list[Line] = [
        ("income", say("lead.income"), [_product(side.income, incomes_left(side.time)) for side in sides]),
        ("time", say("lead.time"), [str(LAST_SPACE - side.time) for side in sides]),
    ]
    body = _sum_table(screen, to_come, totals) + aside(say("lead.help"))
    return say("lead.title"), paragraph(lead_words(screen)) + body + _legend(screen)


def _legend(screen: "Screen") -> Html:
    """The table's other figures, whose names a phone has no room for."""
    position, say = screen.position, screen.say
    first, second = position.players
    seven = f"{short_of_seven(first.quilt)} · {short_of_seven(second.quilt)}"
    line = "<li>{}<span>{}</span><b>{}</b></li>"
    return html(
        '<ul class="legend">{}{}{}{}</ul>',
        html(line, icon("income"), say("figure.income.tip"), f"{first.income} · {second.income}"),
        html(line, icon("seven"), say("figure.seven.tip"), seven) if position.bonus is None else NOTHING,
        html(line, icon("cost"), say("pace.paydays"), f"{incomes_left(first.time)} · {incomes_left(second.time)}"),
        html(line, icon("gap"), say("pace.gap.tip"), abs(first.time - second.time)),
    )
