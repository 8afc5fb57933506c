"""The rest of a club's page: its links, this member's name, what can go wrong, and leaving."""

from web.features.clubs import members
from web.features.clubs.parts import heading, trust
from web.features.clubs.sheets import Sheets
from web.online.terms import NAME_CHARACTERS
from web.ui.html import Html, do
from web.ui.share_dialogs import offer_link
from web.ui.widgets import aside, button, field, foot, tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.loop import Action


def view(sheets: Sheets, project: "Action", show_list: "Action") -> Html:
    say, club = sheets.say, sheets.club
    found = [
        button(say("clubs.invite"), sheets.invite, "share"),
        button(say("clubs.rename"), do(_ask_name, sheets), "rename"),
        button(say("clubs.screen"), project, "eye"),
        button(say("clubs.screen.link"), do(_offer_screen_link, sheets), "link"),
    ]
    if club.organiser:
        renew = do(sheets.ask, say("clubs.renew"), say("clubs.renew.help"), do(_renew, sheets))
        found.append(button(say("clubs.renew"), renew, "again"))
    is_needed = club.organiser and members.is_only_organiser(sheets)
    question = say("clubs.leave.help") + (" " + say("clubs.leave.organiser") if is_needed else "")
    ask = do(sheets.ask, say("clubs.leave"), question, do(leave, sheets, show_list))
    return (
        tiles(found + [button(say("clubs.leave"), ask, "close")]) + heading(say("clubs.trust")) + trust(sheets.context)
    )


def leave(sheets: Sheets, show_list: "Action") -> None:
    sheets.clubs.leave(sheets.club)
    show_list()


def _renew(sheets: Sheets) -> None:
    sheets.club.renew_link()
    sheets.invite()


def _offer_screen_link(sheets: Sheets) -> None:
    club, context = sheets.club, sheets.context
    address = context.platform.address.site + club.link.for_screen(club.pool.network).fragment()
    offer_link(context.ui, sheets.say("clubs.screen.link"), sheets.say("clubs.screen.link.help"), address)


def _ask_name(sheets: Sheets) -> None:
    say, typed = sheets.say, [str(sheets.state.cards[sheets.state.me].get("name"))]
    save = sheets.finish(lambda: sheets.club.rename(typed[0]))

    def edit(name: str) -> None:
        typed[0] = name

    def form() -> tuple[str, Html]:
        body = field(say("clubs.own_name"), "member", typed[0], edit, NAME_CHARACTERS, "", True)
        tournament = sheets.state.tournament
        if tournament and not tournament.is_over and sheets.state.me in tournament.players:
            body += aside(say("clubs.rename.later"))
        return say("clubs.rename"), body + foot(button(say("clubs.done"), save, "", "primary wide"))

    sheets.open("name", form, save)
