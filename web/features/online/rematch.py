"""What an online game adds to its result: the rematch, the score over a pair of games, and becoming friends."""

from web.features.online.dialogs import another_opponent_button, block_button
from web.features.online.friends import record_against
from web.online.terms import INVITATION
from web.ui.html import NOTHING, Html, do, html
from web.ui.widgets import aside, button, paragraph, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game
    from web.app.context import Context
    from web.app.round import Round
    from web.online.online_games import OnlineGames
    from web.online.session import Session


class Rematch:
    def __init__(self, context: "Context") -> None:
        self._context, self._say = context, context.say
        self._first_game: tuple[Session | None, Game | None] = None, None

    def lead(self, playing: "Round", games: "OnlineGames", session: "Session") -> str:
        """In the second game on a circle, how the first ended."""
        first = self._first_of_pair(games, session)
        if not first or first.winner is None:
            return ""
        scores, name = first.position.scores, playing.name(1 - first.winner)
        points = abs(scores[0] - scores[1]) if first.position.over else 0
        return self._say("online.pair.lead" if points else "online.pair.won", name=name, points=points)

    def offer(self, session: "Session", other: str) -> str:
        """In words, if one player has asked for a rematch and the other has not."""
        mine, theirs = session.wants_rematch(session.role), session.wants_rematch(1 - session.role)
        return (
            "" if mine == theirs else self._say("online.rematch.offered" if mine else "online.news.again", name=other)
        )

    def view(self, playing: "Round", games: "OnlineGames", session: "Session") -> Html:
        say, context = self._say, self._context
        view = self._both_games(playing, games, session)
        if not session.may_rematch:
            return view + row(button(say("menu.home"), context.link("home"), "home", "wide", not context.readonly))
        other, is_asked = playing.name(session.ticket.player_of(1 - session.role)), session.wants_rematch(session.role)
        if is_asked and session.wants_rematch(1 - session.role):
            following = do(context.open_game, games.latest_round(session.play.save))
            return view + row(button(say("online.rematch.open"), following, "again", "primary wide first"))
        offer = self.offer(session, other)
        view += paragraph(offer) if offer else NOTHING
        again = button(say("online.rematch"), session.rematch, "again", "primary wide first", not is_asked)
        view += row(again, another_opponent_button(context, session, "wide"))
        return view + self._friendship(games, session, other)

    def _friendship(self, games: "OnlineGames", session: "Session", other: str) -> Html:
        say, friend, cards = self._say, games.friends.of(session), session.room.cards
        if friend:
            return aside(
                say("friends.against", name=friend.name or other, record=record_against(self._context, friend))
            )
        if session.ticket.terms.origin == INVITATION:
            return NOTHING
        if cards.own_name is not None:
            return aside(say("friends.asked", name=other))
        me = session.history.person(session.role)
        ask = button(say("friends.ask"), do(session.befriend, games.name or (me[1] if me else "")), "friend", "wide")
        return row(ask, block_button(self._context, session, "wide")) + aside(
            say("friends.asks_you" if cards.theirs else "friends.ask.help", name=other)
        )

    def _first_of_pair(self, games: "OnlineGames", session: "Session") -> "Game | None":
        """Its player 0 is this game's player 1."""
        ticket = session.ticket
        if self._first_game[0] is not session:
            save = games.active.saved(ticket.id_of_round(ticket.round - 1)) if ticket.round % 2 else None
            self._first_game = session, save.game if save else None
        return self._first_game[1]

    def _both_games(self, playing: "Round", games: "OnlineGames", session: "Session") -> Html:
        first, second = self._first_of_pair(games, session), playing.game
        if not first or first.winner is None:
            return NOTHING
        names = {"first": playing.name(0), "second": playing.name(1)}
        won = [(first.winner == 1 - player) + (second.winner == player) for player in range(2)]
        words = self._say("online.pair.games", one=won[0], two=won[1], **names)
        if first.position.over and second.position.over:
            points = [first.position.scores[1 - player] + second.position.scores[player] for player in range(2)]
            words += " " + self._say("online.pair.points", one=points[0], two=points[1])
        return html('<p class="pair">{}</p>', words)
