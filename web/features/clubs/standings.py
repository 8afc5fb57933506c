"""An event's standings and the club's own table, on the page and as a file."""

from game.tournament.standings import TIE_BREAKS, standings_csv
from web.app.context import Context
from web.clubs.club import Club
from web.clubs.tournament import Tournament
from web.features.clubs.parts import clock_words
from web.ui.faces import seeded_face
from web.ui.html import Html, html, join
from web.ui.share_dialogs import file_name, give_file
from web.ui.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    Row = tuple[int, str, list[int], str]  # a place, a name, figures, and a class


def title(context: Context, tournament: Tournament) -> str:
    if tournament.is_decided:
        names = [tournament.players[row.player].name for row in tournament.standings() if row.place == 1]
        if len(names) == 1:
            return context.say("clubs.winner", name=names[0])
        return context.say("clubs.winners", names=", ".join(names)) if len(names) < 4 else context.say("clubs.over")
    return context.say("clubs.round_of", round=max(1, len(tournament.rounds)), rounds=tournament.planned_rounds)


def terms(context: Context, tournament: Tournament) -> str:
    return context.say("clubs.system." + tournament.system) + " · " + clock_words(context, tournament.clock)


def event_headings(context: Context, tournament: Tournament) -> list[str]:
    return [context.say("clubs.column." + name) for name in ("points",) + TIE_BREAKS[tournament.system]]


def event_rows(tournament: Tournament, me: str) -> "list[Row]":
    rows = []
    for row in tournament.standings():
        player = tournament.players[row.player]
        kind = "own" if player.key == me else "" if player.plays else "out"
        rows.append((row.place, player.name, [row.points] + row.tie_breaks, kind))
    return rows


def club_rows(club: Club) -> "list[Row]":
    ranking = club.state.ranking()
    records = [[one.won, one.lost] for one in ranking]
    return [(records.index(record) + 1, one.name, record, "") for one, record in zip(ranking, records)]


def table(context: Context, headings: list[str], rows: "list[Row]") -> Html:
    head = join([html('<th scope="col"><span>{}</span></th>', heading) for heading in headings])
    lines = [
        html(
            '<tr class="{}"><td>{}</td><th scope="row"><span>{}<bdi>{}</bdi></span></th>{}</tr>',
            *(kind, place, seeded_face(name), name, join([html("<td>{}</td>", signed(figure)) for figure in figures])),
        )
        for place, name, figures, kind in rows
    ]
    template = (
        '<table class="standings"><thead><tr><td></td><th scope="col">{}</th>{}</tr></thead><tbody>{}</tbody></table>'
    )
    return html(template, context.say("clubs.column.name"), head, join(lines))


def tie_breaks(context: Context, tournament: Tournament) -> Html:
    say, names = context.say, ("points",) + TIE_BREAKS[tournament.system]
    meanings = [say("clubs.means." + (tournament.system if name == "points" else name)) for name in names]
    items = [html("<li><b>{}</b> {}</li>", *pair) for pair in zip(event_headings(context, tournament), meanings)]
    return html('<p class="quiet">{}</p><ul class="quiet tie-breaks">{}</ul>', say("clubs.tie_breaks"), join(items))


def save(context: Context, club: Club, tournament: Tournament) -> None:
    """Where a comma is the decimal sign, spreadsheets expect a semicolon."""
    headings = [context.say("clubs.column.place"), context.say("clubs.column.name")]
    names = {key: player.name for key, player in tournament.players.items()}
    separator = ";" if "," in context.ui.words.decimal(0.5) else ","
    name = file_name(f"{club.link.name} {context.platform.time.today()}", "csv")
    draft = context.platform.files().draft(name, "text/csv")
    draft.write(standings_csv(tournament.standings(), names, headings + event_headings(context, tournament), separator))
    give_file(context.ui, draft)
