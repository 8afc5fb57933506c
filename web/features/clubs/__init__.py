"""Clubs as a person meets them: the list, a club's page, its event, and the view for a projector."""

from game import PatchworkError
from web.app.context import Context
from web.app.router import Feature
from web.clubs.club import Club
from web.clubs.links import ClubLink
from web.clubs.memberships import Memberships
from web.clubs.open_clubs import OpenClubs
from web.features.clubs import page, projector
from web.features.clubs.entrance import Entrance
from web.features.clubs.news import News
from web.features.clubs.plugin import ClubPlugin
from web.features.clubs.sheets import Sheets
from web.net.pool import RelayPool
from web.net.shared_pool import ABSENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SHARED_DIALOGS = ("link", "text")
_SHOWN_SCREEN = "clubs-screen"
"""The mark by which a projector comes back after a reload, with nobody there to press its button."""


class Clubs(Feature):
    """A frame shows only a screen's link, so no page that embeds this one can come by a member's key."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._clubs: OpenClubs | None = None
        self._news: News | None = None
        self._entrance = Entrance(context, self._with_clubs, self._show_club)
        self._page: page.ClubPage | None = None
        self._projector: projector.Projector | None = None
        self._last_dialog = self._fragment = ""
        self._plugin = ClubPlugin(context, self._show_club)
        self.plugins = (self._plugin,)

    def show(self) -> None:
        if not self._context.is_restricted:
            self._entrance.show_list()

    def follow(self) -> None:
        """For a visit while an event or a game is on."""
        if not (self._context.is_restricted or self._context.relays.obstacle):
            self._context.relays.load(lambda pool: self._clubs_on(pool).open_busy())

    def open_link(self, text: str) -> None:
        """Nothing is contacted until the person agrees, unless they have done so before."""
        context = self._context
        if text == self._fragment:
            return
        if context.table.screen.kind == "idle" and not context.is_restricted:
            context.go("home")
        try:
            link = ClubLink.parse(text)
        except PatchworkError as error:
            context.show_error(error)
            return
        own = None if context.is_restricted else Memberships(context.store).find(link.id)
        is_known = bool(own and (own.link.organisers == link.organisers or own.link.renewals > link.renewals))
        is_on = context.store.settings.online
        if context.relays.obstacle == ABSENT:
            context.ui.notices.tell("error", context.say("clubs.absent"), lasting=True)
        elif link.pass_key and is_on and (is_known or context.store.mark(_SHOWN_SCREEN) == link.organisers):
            self._show_screen(link, is_known)
        elif link.pass_key:
            self._entrance.offer_screen(link, lambda: self._show_screen(link, is_known))
        elif self._context.is_restricted:
            context.ui.notices.tell("error", context.say("clubs.framed"), lasting=True)
        elif is_known and is_on:
            self._entrance.open(link.id)
        else:
            self._entrance.offer_to_join(own.link if own and is_known else link)

    def before_draw(self) -> None:
        self._go_up()
        shown = self._projector.club if self._projector else self._page.club if self._page else None
        self._keep_address()
        if not (self._clubs and self._news):
            return
        self._clubs.follow()
        if self._projector:
            self._projector.follow()
        is_seen = not self._context.platform.device.is_hidden()
        for club in self._clubs.all():
            club.connection.is_in_view = club is shown and is_seen
            if club.connection.is_in_view and club.is_member and not self._projector:
                club.say_here()
            self._plugin.follow(club)
        self._news.follow(shown)

    def _go_up(self) -> None:
        """Closing one of a club's other dialogs leads back to its page."""
        dialog, last = self._context.ui.dialog, self._last_dialog
        if self._projector and dialog.name != projector.DIALOG:
            self._projector.close()
            self._projector = None
        if self._page and not self._page.club.is_open:
            self._page = None
            if _belongs_to_page(dialog.name):
                self._entrance.show_list()
        if self._page and not dialog.name and last != page.DIALOG and self._page.is_on_same_screen:
            self._page.show()
        elif not _belongs_to_page(dialog.name):
            self._page = None
        self._last_dialog = dialog.name

    def _keep_address(self) -> None:
        """While a club is shown, the address is its link, so that a reload comes back to it."""
        address = self._context.platform.address
        wanted = self._projector.fragment if self._projector else self._page.fragment if self._page else ""
        wanted = wanted or self._entrance.fragment
        kept, self._fragment = self._fragment, wanted
        if self._context.platform.host.framed or not (wanted or kept):
            return
        # Any other fragment is a link that has just been followed, and that the page has yet to hear of.
        if wanted and (wanted != kept or not address.fragment):
            address.replace(address.whole.partition("#")[0] + wanted)
        elif not wanted and address.fragment == kept:
            address.forget((), True)

    def _clubs_on(self, pool: RelayPool) -> OpenClubs:
        if not self._clubs:
            self._clubs = OpenClubs(pool, self._context.store)
            self._news = News(self._context, self._clubs, self._show_club)
        return self._clubs

    def _with_clubs(self, action: "Callable[[OpenClubs], object]", lost: "Callable[[], object]") -> None:
        """It may have to wait for the signing library."""
        self._context.relays.load(lambda pool: action(self._clubs_on(pool)), lost)

    def _show_club(self, club: Club) -> None:
        assert self._clubs
        sheets = Sheets(self._context, self._clubs, club, self._plugin.note)
        self._page = page.ClubPage(sheets, lambda: self._project(club), self._entrance)
        self._page.show()

    def _show_screen(self, link: ClubLink, is_member: bool) -> None:
        def show(clubs: OpenClubs) -> None:
            self._context.store.set_mark(_SHOWN_SCREEN, link.organisers)
            self._page = None
            self._project((clubs.open(link.id) if is_member else None) or clubs.screen(link))

        self._entrance.connect(show)

    def _project(self, club: Club) -> None:
        if self._projector:
            self._projector.close()
        self._projector = projector.Projector(self._context, club)
        self._projector.show()


def _belongs_to_page(dialog: str) -> bool:
    return dialog == page.DIALOG or dialog.startswith(page.DIALOG + "-") or dialog in _SHARED_DIALOGS


create = Clubs
