"""Who is in the club and who is here, with their results, and what can be done with one of them."""

from web.clubs.board import MOST_ORGANISERS
from web.clubs.games import ClubGame
from web.clubs.state import Member
from web.features.clubs.parts import heading, sides
from web.features.clubs.sheets import Sheets
from web.services.time_controls import ClockChoice
from web.ui.faces import seeded_face
from web.ui.html import NOTHING, Html, do, html, join, when
from web.ui.widgets import aside, button, foot, paragraph, row, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.loop import Action


def view(sheets: Sheets) -> Html:
    say, state = sheets.say, sheets.state
    body = html('<ul class="club-members">{}</ul>', join([_line(sheets, one) for one in state.ranking()]))
    if len(state.members) > 1:
        body += aside(say("clubs.members.help"))
    elif sheets.club.connection.caught_up:
        body += paragraph(say("clubs.alone")) + sheets.code()
    games = [_going_on(sheets, game) for game in state.friendly_games() if state.me not in game.keys]
    if games:
        return heading(say("clubs.going_on")) + html('<ul class="club-tables">{}</ul>', join(games)) + body
    return body


def is_only_organiser(sheets: Sheets) -> bool:
    """Whether there are other members, of whom none could take over."""
    others = [one for one in sheets.state.members.values() if one.key != sheets.state.me]
    return bool(others) and not any([one.organises for one in others])


def ask_for_stand_in(sheets: Sheets, then: "Action") -> None:
    say, state = sheets.say, sheets.state

    def choose(key: str) -> None:
        _appoint(sheets, key)
        then()

    def question() -> tuple[str, Html]:
        others = [one for one in state.ranking() if one.key != state.me]
        names = [button(seeded_face(one.name) + html("<bdi>{}</bdi>", one.name), do(choose, one.key)) for one in others]
        body = paragraph(say("clubs.stand_in.help")) + html('<div class="tiles club-faces">{}</div>', join(names))
        return say("clubs.stand_in"), body + foot(button(say("clubs.stand_in.none"), then, "", "wide"))

    sheets.open("stand-in", question)


def _line(sheets: Sheets, member: Member) -> Html:
    say, is_me = sheets.say, member.key == sheets.state.me
    is_here = is_me or member.is_here(sheets.context.platform.time.now() // 1000)
    facts = [say("clubs.you" if is_me else "clubs.here")] * is_here + [say("clubs.organiser")] * member.organises
    content = html(
        '{}<span><b><bdi>{}</bdi></b> <small><i class="presence{}"></i>{}</small></span> <em>{}</em>',
        *(seeded_face(member.name), member.name, when(is_here, " on"), " · ".join(facts) or say("clubs.not_here")),
        say("clubs.record", won=member.won, lost=member.lost),
    )
    if is_me:
        return html("<li><div>{}</div></li>", content)
    return html(
        '<li><button type="button" class="button bare" {}>{}</button></li>', do(_show, sheets, member.key), content
    )


def _going_on(sheets: Sheets, game: ClubGame) -> Html:
    watch = tool(sheets.say("clubs.watch", one=game.names[0], other=game.names[1]), do(sheets.play, game), "eye")
    return html("<li>{}{}</li>", sides(sheets.context, game, None), watch)


def _show(sheets: Sheets, key: str) -> None:
    say, club, name = sheets.say, sheets.club, sheets.state.members[key].name
    clock = ClockChoice(sheets.context.ui.words)

    def offer() -> None:
        if clock.tag is not None:
            club.offer(key, clock.tag)
            sheets.close()

    def sheet() -> tuple[str, Html]:
        member = sheets.state.members.get(key)
        if not member:
            return name, paragraph(say("clubs.gone", name=name))
        record = say("clubs.record", won=member.won, lost=member.lost)
        body = (
            html('<p class="club-member">{}{}</p>', seeded_face(name), record) + clock.view() + _powers(sheets, member)
        )
        return name, body + foot(button(say("clubs.offer"), offer, "play", "primary wide", clock.tag is not None))

    sheets.open("member", sheet)


def _powers(sheets: Sheets, member: Member) -> Html:
    say, organiser, name = sheets.say, sheets.club.organiser, member.name
    if not organiser:
        return NOTHING
    ask = do(sheets.ask, say("clubs.appoint"), say("clubs.appoint.help", name=name), do(_appoint, sheets, member.key))
    remove = do(sheets.ask, say("clubs.remove"), say("clubs.remove.help", name=name), do(_remove, sheets, member.key))
    appoint = NOTHING if member.organises else button(say("clubs.appoint"), ask, "", "wide small")
    return row(appoint, button(say("clubs.remove"), remove, "", "wide small"))


def _appoint(sheets: Sheets, key: str) -> None:
    organiser = sheets.club.organiser
    if organiser and organiser.may_appoint:
        organiser.appoint(key)
    elif organiser:
        sheets.context.ui.notices.tell(
            "club-limit", sheets.say("clubs.appoint.full", limit=MOST_ORGANISERS), lasting=True
        )


def _remove(sheets: Sheets, key: str) -> None:
    """With the old link they could go on reading, and come back under another name."""
    if sheets.club.organiser:
        sheets.club.organiser.remove(key)
        sheets.club.renew_link()
