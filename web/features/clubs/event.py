"""The event on a club's page: a round's tables, the standings, and the organiser's next step."""

from web.clubs.organiser import Organiser
from web.clubs.tournament import Pairing, Round, Tournament
from web.features.clubs import event_forms, members, standings
from web.features.clubs.parts import banner, heading, sides
from web.features.clubs.result_form import ResultForm
from web.features.clubs.sheets import Sheets
from web.ui.faces import seeded_face
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import aside, button, paragraph, stepper, tiles, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.loop import Action


class EventTab:
    def __init__(self, sheets: Sheets, project: "Action") -> None:
        self._sheets, self._say, self._club, self._project = sheets, sheets.say, sheets.club, project
        self._form: event_forms.NewEvent | None = None
        self._chosen = (0, 0, 0)
        """The round that was turned to, after the event's number and the count of its rounds at the time."""

    def view(self) -> Html:
        context, say, tournament = self._sheets.context, self._say, self._club.state.tournament
        if not (tournament and tournament.rounds):
            if not self._club.connection.caught_up:
                return NOTHING
            about = say("clubs.no_event.organiser" if self._club.organiser else "clubs.no_event.member")
            return banner(say("clubs.no_event")) + paragraph(about)
        head = html(
            '<div class="club-event{}"><h3>{}</h3><p>{}</p></div>',
            *(" fabric" if tournament.is_decided else "", standings.title(context, tournament)),
            standings.terms(context, tournament),
        )
        rows = standings.event_rows(tournament, self._club.state.me)
        table = heading(say("clubs.standings")) + standings.table(
            context, standings.event_headings(context, tournament), rows
        )
        tables = self._round(tournament)
        body = table + tables if tournament.is_decided else tables + table
        return head + body + self._tools(tournament) + standings.tie_breaks(context, tournament)

    def actions(self) -> Html:
        say, organiser, tournament = self._say, self._club.organiser, self._club.state.tournament
        if not organiser:
            return NOTHING
        # Another organiser may have gone further than this device has heard.
        is_informed = self._club.connection.caught_up
        if not tournament or tournament.is_over:
            return button(say("clubs.new_event"), self._ask_for_event, "plus", "primary wide", is_informed)
        waiting = len(tournament.current.unfinished) if tournament.current else 0
        if waiting:
            return aside(say("clubs.tables_left", number=waiting))
        if not tournament.has_next_round:
            return button(say("clubs.finish"), organiser.finish, "flag", "primary wide", is_informed)
        number = len(tournament.rounds) + 1
        start = do(organiser.start_round, number)
        return button(say("clubs.start_round", round=number), start, "play", "primary wide", is_informed)

    def _ask_for_event(self) -> None:
        """The form keeps what was chosen, in case it was closed by mistake."""
        self._form = self._form or event_forms.NewEvent(self._sheets)
        self._form.show()

    def _round(self, tournament: Tournament) -> Html:
        say, count = self._say, len(tournament.rounds)
        event, counted, chosen = self._chosen
        number = chosen if (event, counted) == (tournament.number, count) else count
        steps = [
            stepper(say(key), do(self._turn_to, tournament.number, count, to), picture, 1 <= to <= count)
            for key, picture, to in (("clubs.earlier", "back", number - 1), ("clubs.later", "next", number + 1))
        ]
        shown = tournament.rounds[number - 1]
        head = heading(say("clubs.tables_of", round=number) if count > 1 else say("clubs.tables"))
        rows = [self._table(tournament, one) for one in shown.pairings] + self._byes(tournament, shown)
        template = '<div class="club-round">{}{}</div><ul class="club-tables">{}</ul>'
        return html(template, head, join(steps) if count > 1 else NOTHING, join(rows))

    def _turn_to(self, event: int, count: int, number: int) -> None:
        self._chosen = event, count, max(1, min(count, number))

    def _table(self, tournament: Tournament, pairing: Pairing) -> Html:
        sheets, say, game = self._sheets, self._say, pairing.game
        tools = NOTHING
        if tournament.is_online(game) and not (pairing.result or pairing.reports or sheets.state.me in game.keys):
            tools += tool(say("clubs.watch.table", table=pairing.number), do(sheets.play, game), "eye")
        if self._club.organiser:
            tools += tool(say("clubs.rule", table=pairing.number), ResultForm(sheets, pairing, True).show, "rename")
        remark = _remark(pairing)
        return html(
            '<li id="club-table-{}"><i>{}</i>{}{}{}</li>',
            *(pairing.number, pairing.number, sides(sheets.context, game, pairing.result), tools),
            html("<small>{}</small>", say(remark)) if remark else NOTHING,
        )

    def _byes(self, tournament: Tournament, shown: Round) -> list[Html]:
        line = '<li><i></i><div class="sides"><p>{}<bdi>{}</bdi> <b>{}</b></p></div></li>'
        names = [tournament.players[key].name for key in shown.byes]
        return [html(line, seeded_face(name), name, self._say("clubs.bye")) for name in names]

    def _tools(self, tournament: Tournament) -> Html:
        sheets, say, club = self._sheets, self._say, self._club
        found = [] if tournament.is_over else self._own_part(tournament)
        if club.organiser and not tournament.is_over:
            found += self._organisers_tools(club.organiser, tournament)
        found.append(button(say("clubs.screen"), self._project, "eye"))
        found.append(button(say("clubs.csv"), do(standings.save, sheets.context, club, tournament), "save"))
        return tiles(found)

    def _own_part(self, tournament: Tournament) -> list[Html]:
        say, club = self._say, self._club
        if tournament.is_decided:
            return []
        if not club.wants_to_play:
            return [button(say("clubs.join_in"), do(club.wish, True), "plus")] if tournament.has_next_round else []
        ask = do(self._sheets.ask, say("clubs.stop"), say("clubs.stop.help"), do(club.wish, False))
        return [button(say("clubs.stop"), ask, "close")]

    def _organisers_tools(self, organiser: Organiser, tournament: Tournament) -> list[Html]:
        sheets, say = self._sheets, self._say
        found = [button(say("clubs.players"), event_forms.Players(sheets).show, "friend")]
        if members.is_only_organiser(sheets):
            found.append(button(say("clubs.stand_in"), do(members.ask_for_stand_in, sheets, sheets.close), "warning"))
        if not tournament.is_decided:
            ask = do(sheets.ask, say("clubs.end_early"), say("clubs.end_early.help"), organiser.finish)
            found.append(button(say("clubs.end_early"), ask, "flag"))
        return found


def _remark(pairing: Pairing) -> str:
    if pairing.result:
        return "clubs.ruled" if pairing.is_ruled else ""
    return ("", "clubs.unconfirmed", "clubs.disputed")[len(pairing.reports)]
