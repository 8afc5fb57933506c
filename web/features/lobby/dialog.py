"""The lobby's dialog: what to look for, how the search is going, and who is waiting."""

from web.app.context import Context
from web.lobby.lobby import Lobby
from web.lobby.names import name_for
from web.lobby.paces import DAYS, LIVE, PACES, Pace
from web.lobby.search import Search
from web.lobby.wish import WAITING, Wish
from web.services.time_controls import describe
from web.ui.faces import seeded_face
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import aside, button, choices, foot, row

NAME = "lobby"
_MOST_LISTED = 8


class LobbyDialog:
    def __init__(self, context: Context) -> None:
        self._context, self._say = context, context.say
        self._lobby: Lobby | None = None
        self._pace = LIVE
        self._starts_on_arrival = self._looks_on_arrival = self._lists_blocked = False

    def show(self) -> None:
        self._starts_on_arrival = self._looks_on_arrival = self._lists_blocked = False
        self._context.ui.dialog.open(NAME, self._view)

    def use(self, lobby: Lobby) -> None:
        """The signing library has arrived."""
        self._lobby = lobby
        if self._context.ui.dialog.name != NAME:
            return
        if self._starts_on_arrival:
            self._start(self._pace)
        elif self._looks_on_arrival:
            lobby.open()

    def _view(self) -> tuple[str, Html]:
        say, lobby = self._say, self._lobby
        if lobby and lobby.search:
            stop = button(say("lobby.stop"), lobby.stop, "", "wide")
            body = self._progress(lobby.search) + self._waiting(lobby) + self._meanwhile() + foot(stop)
        else:
            start = button(say("lobby.start"), do(self._start, self._pace), "", "primary wide first")
            body = self._form() + self._who(lobby) + aside(say("lobby.privacy")) + foot(start)
        return say("lobby.title"), body

    def _form(self) -> Html:
        say, words = self._say, self._context.ui.words
        paces: list[tuple[str, str | Html]] = [
            (LIVE.name, html("<b>{}</b> <small>{}</small>", say("lobby.live"), describe(words, LIVE.control))),
            (DAYS.name, html("<b>{}</b> <small>{}</small>", say("lobby.days"), say("lobby.days.about"))),
        ]
        name = name_for(self._lobby.name) if self._lobby else ""
        me = html('<p class="stranger me">{}<span>{}<b>{}</b></span></p>', seeded_face(name), say("lobby.me"), name)
        return me + choices(say("lobby.pace"), "pace", paces, self._pace.name, self._choose)

    def _who(self, lobby: "Lobby | None") -> Html:
        """Its button is there before the library, so that Start looking does not move under a finger."""
        say = self._say
        look = button(say("lobby.look"), self._look, "eye", "wide bare")
        if not lobby:
            return row(look)
        blocked = lobby.blocked()
        if self._lists_blocked and blocked:
            items = [_person(name, "", button(say("lobby.unblock"), do(lobby.block, name, False))) for name in blocked]
            return html('<ul class="strangers">{}</ul>', join(items))
        look = NOTHING if lobby.boards else look
        unblock = button(say("lobby.blocked.list"), self._list_blocked, "", "wide bare") if blocked else NOTHING
        listed = (self._waiting(lobby) or aside(self._no_one(lobby))) if lobby.boards else NOTHING
        return listed + (row(look, unblock) if look or unblock else NOTHING)

    def _no_one(self, lobby: Lobby) -> str:
        """Nobody is said to be waiting only once the relays have answered."""
        subscriptions = [board.subscription for board in lobby.boards.values()]
        if subscriptions[0].obstacle:
            return self._say("lobby.trouble." + subscriptions[0].obstacle)
        return self._say("lobby.nobody" if all([one.caught_up for one in subscriptions]) else "lobby.connecting")

    def _progress(self, search: Search) -> Html:
        say, lobby, partner = self._say, self._lobby, search.partner
        is_live, name = search.board.pace is LIVE, name_for(search.wish.name)
        assert lobby
        if search.board.subscription.obstacle or not search.board.subscription.caught_up:
            about = self._no_one(lobby)
        elif partner and search.wish.step != WAITING:
            about = say("lobby.asking" if is_live else "lobby.asking.days", name=name_for(partner.name))
        else:
            about = "" if lobby.waiting() else self._no_one(lobby) + " "
            about += say("lobby.stay") if is_live else say("lobby.stands") if search.is_announced else ""
        template = '<div class="searching" role="status">{}<h3>{}</h3><p>{}</p></div>'
        return html(template, seeded_face(name), say("lobby.looking"), about)

    def _waiting(self, lobby: Lobby) -> Html:
        say, waiting = self._say, lobby.waiting()
        if not waiting:
            return NOTHING
        items = join([self._offer(pace, wish) for pace, wish in waiting[:_MOST_LISTED]])
        return html('<h3>{}</h3><ul class="strangers">{}</ul>', say("lobby.waiting"), items)

    def _offer(self, pace: Pace, wish: Wish) -> Html:
        say, name = self._say, name_for(wish.name)
        about = say("lobby.live" if pace is LIVE else "lobby.days")
        if wish.rating:
            about += " · " + say("lobby.rating", rating=wish.rating)
        play = button(say("lobby.take"), do(self._start, pace, wish), name=say("lobby.take.name", name=name))
        blocking = self._context.link("block_stranger", name)
        block = button(say("lobby.block"), blocking, "", "bare", name=say("lobby.block.name", name=name))
        return _person(name, about, block + play)

    def _meanwhile(self) -> Html:
        say, link = self._say, self._context.link
        computer = button(say("lobby.computer"), link("new_game"), "play", "wide")
        puzzle = button(say("menu.puzzles"), link("puzzles"), "puzzle", "wide")
        return html("<h3>{}</h3>", say("lobby.meanwhile")) + row(computer, puzzle)

    def _choose(self, name: str) -> None:
        self._pace = PACES[name]

    def _list_blocked(self) -> None:
        self._lists_blocked = True

    def _switch_on(self) -> None:
        """The dialog says what the relays see, so asking here is a yes to them."""
        self._context.store.settings.allow_relays()

    def _look(self) -> None:
        self._looks_on_arrival = not self._lobby
        self._switch_on()
        if self._lobby:
            self._lobby.open()

    def _start(self, pace: Pace, other: "Wish | None" = None) -> None:
        self._starts_on_arrival, self._pace = not self._lobby, pace
        self._switch_on()
        if self._lobby:
            ratings = self._context.ratings
            rating = ratings.rating if ratings.is_ready() else None
            self._lobby.start(pace, rating.points if rating else 0, other)


def _person(name: str, about: str, actions: Html) -> Html:
    template = '<li class="stranger">{}<span><b>{}</b><small>{}</small></span>{}</li>'
    return html(template, seeded_face(name), name, about, actions)
