"""The ways into a club: the list of this person's own, making one, and the pages that its links open."""

from web.app.context import Context
from web.clubs.club import Club
from web.clubs.links import ClubLink
from web.clubs.memberships import MOST_CLUBS, Memberships
from web.clubs.open_clubs import OpenClubs
from web.features.clubs.parts import banner, trust, warning
from web.online.terms import NAME_CHARACTERS, clean_name
from web.store import collections
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import aside, button, field, foot, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.loop import Action

    Task = Callable[[OpenClubs], object]

_LIST, _NEW, _JOIN = "clubs", "clubs-new", "clubs-join"


class Entrance:
    def __init__(
        self, context: Context, with_clubs: "Callable[[Task, Action], object]", show: "Callable[[Club], object]"
    ) -> None:
        self._context, self._say, self._with_clubs, self._show = context, context.say, with_clubs, show
        self._memberships = Memberships(context.store)
        self._club_name = self._own_name = self._problem = self._fragment = ""
        self._task: Task | None = None
        self._explains = False

    @property
    def fragment(self) -> str:
        """Of the link whose page is open, or ""."""
        return self._fragment if self._context.ui.dialog.name == _JOIN else ""

    def connect(self, task: "Task") -> None:
        """Of several that wait, the last is done, and only if the same dialog is still open."""
        context, dialog = self._context, self._context.ui.dialog.name

        def arrived(clubs: OpenClubs) -> None:
            if self._task is task:
                self._task = None
                if context.ui.dialog.name == dialog:
                    task(clubs)

        def lost() -> None:
            self._task = None
            context.ui.tell_unreachable()

        # Each of these dialogs says what the relays see, so going on is a yes to them.
        context.store.settings.allow_relays()
        self._task = task
        self._with_clubs(arrived, lost)

    def open(self, club_id: str) -> None:
        def show(clubs: OpenClubs) -> None:
            club = clubs.open(club_id)
            self._show(club) if club else self.show_list()

        self.connect(show)

    def show_list(self) -> None:
        self._context.ui.dialog.open(_LIST, self._list)

    def offer_to_join(self, link: ClubLink) -> None:
        say, enter = self._say, do(self._join, link)
        self._begin(link.fragment())

        def view() -> tuple[str, Html]:
            body = banner(link.name) + paragraph(say("clubs.join.about")) + self._name_field(True) + self._small_print()
            return say("clubs.join.title"), body + foot(button(say("clubs.join"), enter, "", "primary wide"))

        self._context.ui.dialog.open(_JOIN, view, enter)

    def offer_screen(self, link: ClubLink, show: "Action") -> None:
        say, self._fragment = self._say, link.fragment()

        def view() -> tuple[str, Html]:
            body = banner(link.name) + paragraph(say("clubs.screen.about")) + self._privacy()
            return say("clubs.screen"), body + foot(button(say("clubs.screen.show"), show, "eye", "primary wide first"))

        self._context.ui.dialog.open(_JOIN, view)

    def _list(self) -> tuple[str, Html]:
        say, links = self._say, [one.link for one in self._memberships.all()]
        entries = [button(html("<bdi>{}</bdi>", link.name), do(self.open, link.id), "friend") for link in links]
        body = html('<div class="club-list">{}</div>', join(entries)) if links else banner(say("clubs.motto"))
        body += paragraph(say("clubs.welcome")) if not links else NOTHING
        body += aside(say("clubs.by_link")) + (NOTHING if self._context.store.settings.online else self._privacy())
        make = button(say("clubs.make"), self._offer_to_make, "plus", "wide" if links else "primary wide")
        return say("clubs.title"), body + foot(make)

    def _offer_to_make(self) -> None:
        say, self._club_name = self._say, ""
        self._begin("")

        def view() -> tuple[str, Html]:
            body = field(say("clubs.name"), "club", self._club_name, self._set_club_name, NAME_CHARACTERS, "", True)
            body += self._name_field(False) + self._small_print()
            return say("clubs.make"), body + foot(button(say("clubs.make.go"), self._make, "", "primary wide"))

        self._context.ui.dialog.open(_NEW, view, self._make)

    def _begin(self, fragment: str) -> None:
        known = self._context.store.collection(collections.PROFILE).get("name")
        self._own_name = self._own_name or (clean_name(known) if isinstance(known, str) else "")
        self._fragment, self._problem, self._explains = fragment, "", False

    def _name_field(self, first: bool) -> Html:
        say = self._say
        box = field(say("clubs.own_name"), "member", self._own_name, self._set_own_name, NAME_CHARACTERS, "", first)
        return box + (warning(say(self._problem, limit=MOST_CLUBS)) if self._problem else NOTHING)

    def _privacy(self) -> Html:
        is_on = self._context.store.settings.online
        return aside(self._say("clubs.privacy") + ("" if is_on else " " + self._say("clubs.switches_on")))

    def _small_print(self) -> Html:
        more = button(self._say("clubs.trust"), self._explain, "down", "bare small")
        return self._privacy() + (trust(self._context) if self._explains else more)

    def _explain(self) -> None:
        self._explains = True

    def _set_club_name(self, name: str) -> None:
        self._club_name, self._problem = name, ""

    def _set_own_name(self, name: str) -> None:
        self._own_name, self._problem = name, ""

    def _has_room(self) -> bool:
        self._problem = "" if len(self._memberships.all()) < MOST_CLUBS else "clubs.at_limit"
        return not self._problem

    def _make(self) -> None:
        if not clean_name(self._club_name):
            self._problem = "clubs.name.missing"
        elif self._has_room():
            self.connect(lambda clubs: self._show(clubs.found(self._club_name, self._name())))

    def _join(self, link: ClubLink) -> None:
        if self._memberships.find(link.id) or self._has_room():
            self.connect(lambda clubs: self._show(clubs.join(link, self._name())))

    def _name(self) -> str:
        return clean_name(self._own_name) or self._say("clubs.unnamed")
