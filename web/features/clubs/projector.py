"""The view for a projector: the standings, and every table's quilts as they are sewn."""

from game.rules.track import LAST_SPACE
from web.app.context import Context
from web.clubs.club import Club
from web.clubs.games import ClubGame, Result
from web.clubs.live_games import LiveGames
from web.features.clubs import standings
from web.features.clubs.parts import connection_state, sides
from web.table.drawing import small_quilt
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import paragraph

DIALOG = "club-screen"
_MOST_TABLES, _ROWS_IN_A_COLUMN, _MOST_ROWS = 16, 16, 32


class Projector:
    def __init__(self, context: Context, club: Club) -> None:
        self._context, self._say, self.club = context, context.say, club
        self._live = LiveGames(club.pool)
        self._link, self.fragment = club.link, club.link.for_screen(club.pool.network).fragment()
        self._quilts: dict[str, tuple[object, Html]] = {}

    def show(self) -> None:
        self._context.ui.dialog.open(DIALOG, self._view)

    def follow(self) -> None:
        club = self.club
        if self._link is not club.link:
            self._link, self.fragment = club.link, club.link.for_screen(club.pool.network).fragment()
        club.connection.is_in_view = True
        self._live.follow([] if club.is_shut_out else [game for _, game, _ in self._tables()])

    def close(self) -> None:
        self._live.follow([])
        if not self.club.seat:
            self.club.close()

    def _tables(self) -> "list[tuple[str, ClubGame, Result | None]]":
        """With their numbers. Between events they are the friendly games."""
        state = self.club.state
        current = state.tournament.current if state.tournament else None
        if current:
            return [(str(one.number), one.game, one.result) for one in current.pairings]
        return [("", game, None) for game in state.friendly_games()[:_MOST_TABLES]]

    def _view(self) -> tuple[str, Html]:
        context, say, club, tournament = self._context, self._say, self.club, self.club.state.tournament
        if club.is_shut_out:
            return club.link.name, paragraph(say("clubs.shut_out"))
        if tournament and tournament.rounds:
            title, terms = standings.title(context, tournament), standings.terms(context, tournament)
            headings, rows = standings.event_headings(context, tournament), standings.event_rows(tournament, "")
        else:
            title, terms = say("clubs.standings"), say("clubs.no_event") if club.connection.caught_up else ""
            headings, rows = [say("clubs.column.won"), say("clubs.column.lost")], standings.club_rows(club)
        rows = rows[:_MOST_ROWS]
        height = len(rows) if len(rows) <= _ROWS_IN_A_COLUMN else (len(rows) + 1) // 2
        columns = [
            standings.table(context, headings, rows[at : at + height]) for at in range(0, len(rows), height or 1)
        ]
        return club.link.name, html(
            '{}<div class="club-stage"><h3>{}</h3><p>{}</p></div>'
            '<div class="club-wall"><div class="ranks" data-n="{}">{}</div>{}</div>',
            *(connection_state(context, club), title, terms, height, join(columns), self._live_tables()),
        )

    def _live_tables(self) -> Html:
        tables, tournament = self._tables(), self.club.state.tournament
        if not tables:
            return NOTHING
        across = next(count for count in range(1, 5) if count * (count + 1) >= len(tables))
        self._quilts = {game.secret: self._drawn(game) for _, game, _ in tables}
        cards = [
            html(
                "<li><i>{}</i>{}{}</li>",
                *(number, sides(self._context, game, result), self._quilts[game.secret][1]),
            )
            for number, game, result in tables
        ]
        byes = (
            [tournament.players[key].name for key in tournament.current.byes]
            if tournament and tournament.current
            else []
        )
        return html(
            '<div class="live"><div><ul data-n="{}">{}</ul></div>{}</div>',
            *(across, join(cards)),
            paragraph(self._say("clubs.byes", names=", ".join(byes))) if byes else NOTHING,
        )

    def _drawn(self, table: ClubGame) -> tuple[object, Html]:
        """The two quilts and how far the game has got, after the moves that they show."""
        game, tournament = self._live.game(table), self.club.state.tournament
        if tournament and tournament.current and not tournament.is_online(table):
            return None, html('<p class="live-box">{}</p>', self._say("clubs.at_box"))
        known = self._quilts.get(table.secret)
        if known and known[0] == game.position:
            return known
        spaces = min([player.time for player in game.position.players])
        bar = html('<progress max="{}" value="{}" aria-hidden="true"></progress>', LAST_SPACE, spaces)
        return game.position, html(
            '<div class="live-quilts">{}{}</div>{}', small_quilt(game, 0), small_quilt(game, 1), bar
        )
