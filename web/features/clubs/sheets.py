"""What each of a club's dialogs is handed."""

from web.app.context import Context
from web.clubs.club import Club
from web.clubs.games import ClubGame
from web.clubs.open_clubs import OpenClubs
from web.ui.html import NOTHING, Html, html, trusted
from web.ui.share_dialogs import offer_link
from web.ui.widgets import button, foot, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.loop import Action
    from web.ui.dialog import View


def open_game(context: Context, club: Club, game: ClubGame) -> None:
    """To play it, or else to watch."""
    context.ui.dialog.close()
    context.router.start("online_ticket", game.ticket(club.pool.network, club.seat))


class Sheets:
    def __init__(
        self, context: Context, clubs: OpenClubs, club: Club, opened: "Callable[[Club, ClubGame], object]"
    ) -> None:
        self.context, self.say, self.clubs, self.club, self._opened = context, context.say, clubs, club, opened
        self.state = club.state
        self.anchor = ""
        """What the club's page scrolls to when it is next shown."""
        self._codes: dict[str, str] = {}

    def open(self, name: str, view: "View", submit: "Action | None" = None) -> None:
        self.context.ui.dialog.open("club-" + name, view, submit)

    def close(self) -> None:
        """It leads back to the club's page."""
        self.context.ui.dialog.close()

    def finish(self, action: "Action") -> "Action":
        """The action, followed by `close`."""

        def confirm() -> None:
            self.close()
            action()

        return confirm

    def ask(self, title: str, question: str, action: "Action") -> None:
        """The title is also the word on the button that agrees."""

        def view() -> tuple[str, Html]:
            cancel = button(self.say("clubs.cancel"), self.close, "", "wide first")
            return title, paragraph(question) + foot(cancel, button(title, self.finish(action), "", "primary wide"))

        self.open("question", view)

    def play(self, game: ClubGame) -> None:
        self._opened(self.club, game)
        open_game(self.context, self.club, game)

    def invite(self) -> None:
        offer_link(self.context.ui, self.say("clubs.invite"), self.say("clubs.invite.help"), self._address())

    def code(self) -> Html:
        """The link's QR code, once it has been drawn."""
        address = self._address()
        if address not in self._codes:
            self._codes = {address: ""}
            self.context.platform.files().qr_code(address, lambda svg: self._codes.update({address: svg}))
        svg = self._codes[address]
        return (
            html('<div class="qr" role="img" aria-label="{}">{}</div>', self.say("link.qr"), trusted(svg))
            if svg
            else NOTHING
        )

    def _address(self) -> str:
        return self.context.platform.address.site + self.club.link.fragment()
