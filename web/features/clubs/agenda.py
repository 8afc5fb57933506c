"""What waits for this member: their table, their friendly games, and offers."""

from web.clubs.games import ClubGame
from web.clubs.state import Offer
from web.clubs.tournament import Pairing, Tournament
from web.features.clubs.parts import clock_words, result_words
from web.features.clubs.result_form import ResultForm
from web.features.clubs.sheets import Sheets
from web.ui.faces import seeded_face
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import button, row


def view(sheets: Sheets) -> Html:
    state, tournament = sheets.state, sheets.state.tournament
    cards = [_in_event(sheets, tournament)] if tournament and tournament.current else []
    cards += [_friendly(sheets, game) for game in sheets.club.own_friendly_games]
    return join(cards + [_offer(sheets, one) for one in state.offers() if state.me in (one.sender, one.receiver)])


def _card(name: str, title: str, about: str, *actions: Html) -> Html:
    template = '<section class="club-card">{}<p><b>{}</b> <small>{}</small></p>{}</section>'
    return html(template, seeded_face(name), title, about, row(*actions) if actions else NOTHING)


def _in_event(sheets: Sheets, tournament: Tournament) -> Html:
    say, club, me, pairing = sheets.say, sheets.club, sheets.state.me, sheets.club.own_pairing
    if pairing and not pairing.result:
        return _table(sheets, tournament, pairing)
    if not tournament.has_next_round and not (pairing or me in tournament.players):
        return NOTHING
    own = sheets.state.members[me].name
    following = say("clubs.next_soon") if tournament.has_next_round and club.wants_to_play else ""
    if pairing and pairing.result:
        return _card(own, result_words(sheets.context, pairing.game, pairing.result), following)
    if tournament.current and me in tournament.current.byes:
        return _card(own, say("clubs.bye.own"), say("clubs.bye." + tournament.system))
    if not club.wants_to_play:
        return NOTHING
    if me in tournament.playing:
        return _card(own, say("clubs.no_table"), following)
    return _card(own, say("clubs.asked_in"), say("clubs.asked_in.help"))


def _table(sheets: Sheets, tournament: Tournament, pairing: Pairing) -> Html:
    say, game = sheets.say, pairing.game
    seat = game.keys.index(sheets.state.me)
    key, name = game.keys[1 - seat], game.names[1 - seat]
    own, theirs = pairing.reports.get(seat), pairing.reports.get(1 - seat)
    score = ResultForm(sheets, pairing, False).show
    if theirs and not own:
        agree = button(say("clubs.agree"), do(sheets.club.report, pairing, theirs), "", "primary wide")
        title = result_words(sheets.context, game, theirs)
        return _card(name, title, say("clubs.says", name=name), button(say("clubs.disagree"), score, "", "wide"), agree)
    if own:
        about = say("clubs.disputed.own" if theirs else "clubs.awaits", name=name)
        change = button(say("clubs.score.change"), score, "", "wide")
        return _card(name, result_words(sheets.context, game, own), about, change)
    about = say("clubs.place", round=pairing.round_number, table=pairing.number) + " · "
    about += say("clubs.they_start", name=name) if seat else say("clubs.you_start")
    if not tournament.players[key].has_device:
        box = button(say("clubs.box"), score, "", "primary wide")
        return _card(name, say("clubs.you_play", name=name), about, box)
    play = button(say("clubs.play"), do(sheets.play, game), "play", "primary wide")
    return _card(name, say("clubs.you_play", name=name), about, button(say("clubs.box"), score), play)


def _friendly(sheets: Sheets, game: ClubGame) -> Html:
    say, other = sheets.say, 1 - game.keys.index(sheets.state.me)
    ask = do(sheets.ask, say("clubs.drop"), say("clubs.drop.help"), do(sheets.club.drop_game, game))
    play = button(say("clubs.play"), do(sheets.play, game), "play", "primary wide")
    title, about = say("clubs.friendly", name=game.names[other]), clock_words(sheets.context, game.clock)
    return _card(game.names[other], title, about, button(say("clubs.drop"), ask), play)


def _offer(sheets: Sheets, offer: Offer) -> Html:
    say, club, members = sheets.say, sheets.club, sheets.state.members
    about = clock_words(sheets.context, offer.clock)
    name = members[offer.receiver if offer.sender == sheets.state.me else offer.sender].name
    if offer.sender == sheets.state.me:
        withdraw = button(say("clubs.offer.withdraw"), club.withdraw_offer, "", "wide")
        return _card(name, say("clubs.offer.waiting", name=name), about, withdraw)
    decline = button(say("clubs.offer.decline"), do(club.decline, offer))
    accept = button(say("clubs.offer.accept"), do(_accept, sheets, offer), "play", "primary wide")
    return _card(name, say("clubs.offer.made", name=name), about, decline, accept)


def _accept(sheets: Sheets, offer: Offer) -> None:
    sheets.club.accept(offer)
    for game in sheets.club.own_friendly_games:
        if game.id == offer.id:
            sheets.play(game)
