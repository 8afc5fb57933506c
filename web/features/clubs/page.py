"""A club's page: what waits for this member, and then the event, the members, or the rest."""

from web.clubs.board import MOST_MEMBERS
from web.features.clubs import agenda, members, more
from web.features.clubs.entrance import Entrance
from web.features.clubs.event import EventTab
from web.features.clubs.parts import connection_state, warning
from web.features.clubs.sheets import Sheets
from web.ui.html import NOTHING, Html, do, html
from web.ui.widgets import button, choices, foot, paragraph

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.loop import Action

DIALOG = "club"
_EVENT, _MEMBERS, _MORE = "event", "members", "more"


class ClubPage:
    def __init__(self, sheets: Sheets, project: "Action", entrance: Entrance) -> None:
        self._sheets, self._say, self._project, self._entrance = sheets, sheets.say, project, entrance
        self.club = sheets.club
        self._screen = sheets.context.table.screen
        self._event = EventTab(sheets, project)
        self._tab, self._stage = _MEMBERS, (0, 0, False)
        self._link, self._fragment = self.club.link, self.club.link.fragment()

    @property
    def is_on_same_screen(self) -> bool:
        return self._sheets.context.table.screen is self._screen

    @property
    def fragment(self) -> str:
        if self._link is not self.club.link:
            self._link, self._fragment = self.club.link, self.club.link.fragment()
        return self._fragment

    def show(self) -> None:
        self._sheets.context.ui.dialog.open(DIALOG, self._view)
        anchor, self._sheets.anchor = self._sheets.anchor, ""
        if anchor:
            self._reveal(anchor)

    def _reveal(self, selector: str) -> None:
        context = self._sheets.context
        context.ui.after_drawing(lambda: context.platform.dom.reveal(selector))

    def _follow_event(self) -> None:
        """A new event turns to its tab, and a new round to the top, where this member's table is."""
        tournament = self.club.state.tournament
        stage = (tournament.number, len(tournament.rounds), tournament.is_over) if tournament else self._stage
        if tournament and stage != self._stage:
            if tournament.number != self._stage[0] and not tournament.is_over:
                self._tab = _EVENT
            self._stage = stage
            self._reveal("#choices-club-tab")

    def _view(self) -> tuple[str, Html]:
        sheets, club, say = self._sheets, self.club, self._say
        if not club.is_member or club.state.me not in club.state.members:
            return club.link.name, self._outside()
        self._follow_event()
        tabs: list[tuple[str, str | Html]] = [(tab, say("clubs.tab." + tab)) for tab in (_EVENT, _MEMBERS, _MORE)]
        top = connection_state(sheets.context, club) + (warning(say("clubs.unsaved")) if club.is_unsaved else NOTHING)
        if self._tab == _EVENT:
            body, actions = self._event.view(), self._event.actions()
        elif self._tab == _MEMBERS:
            body, actions = members.view(sheets), self._members_actions()
        else:
            body, actions = more.view(sheets, self._project, self._entrance.show_list), NOTHING
        sending = html('<p class="club-sending" role="status">{}</p>', say("clubs.sending") if club.is_sending else "")
        return club.link.name, html(
            '{}<div id="club-top">{}</div><div id="club-{}" class="club-tab">{}</div>{}',
            choices(say("clubs.tabs"), "club-tab", tabs, self._tab, self._choose),
            *(top + agenda.view(sheets), self._tab, body),
            html('<div id="club-foot" class="row foot">{}{}</div>', sending, actions),
        )

    def _members_actions(self) -> Html:
        """Once there are people enough, an organiser's next step is an event."""
        sheets, tournament = self._sheets, self.club.state.tournament
        may_start = self.club.organiser and len(sheets.state.members) > 1 and (not tournament or tournament.is_over)
        invite = button(self._say("clubs.invite"), sheets.invite, "share", "wide" if may_start else "primary wide")
        return invite + (self._event.actions() if may_start else NOTHING)

    def _outside(self) -> Html:
        sheets, club, say = self._sheets, self.club, self._say
        forget = button(say("clubs.forget"), do(more.leave, sheets, self._entrance.show_list), "", "wide")
        if not club.is_member:
            return paragraph(say("clubs.shut_out" if club.is_shut_out else "clubs.removed")) + foot(forget)
        if club.state.is_full:
            return paragraph(say("clubs.full", limit=MOST_MEMBERS)) + foot(forget)
        again = button(say("clubs.join"), do(self._entrance.offer_to_join, club.link), "", "primary wide")
        return paragraph(say("clubs.left")) + foot(forget, again)

    def _choose(self, tab: str) -> None:
        self._tab = tab
