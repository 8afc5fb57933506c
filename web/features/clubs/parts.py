"""Pieces that several of a club's views share."""

from game.rules.clock import TimeControl
from web.app.context import Context
from web.clubs.club import Club
from web.clubs.games import FORFEIT, NOBODY, SCORE, ClubGame, Result
from web.net.shared_pool import OFF
from web.services.time_controls import describe
from web.ui.faces import seeded_face
from web.ui.html import NOTHING, Html, html, join
from web.ui.words import signed


def banner(words: str) -> Html:
    faces = join([seeded_face(seed) for seed in ("thimble", "bobbin", "needle", "pin", "calico")])
    return html('<div class="club-banner"><div>{}</div><b><bdi>{}</bdi></b></div>', faces, words)


def warning(words: str) -> Html:
    return html('<p class="warning" role="alert">{}</p>', words)


def heading(words: str) -> Html:
    return html("<h3>{}</h3>", words)


def clock_words(context: Context, clock: str) -> str:
    return describe(context.ui.words, TimeControl.parse(clock) if clock else None)


def trust(context: Context) -> Html:
    """What a member, an organiser, a relay and a cheat can do."""
    say, topics = context.say, ("member", "organiser", "relay", "cheat")
    items = [html("<dt>{}</dt><dd>{}</dd>", say("clubs.who." + one), say("clubs.can." + one)) for one in topics]
    return html('<dl class="club-trust">{}</dl>', join(items))


def connection_state(context: Context, club: Club) -> Html:
    """Nothing, while what is shown is up to date and all has been sent."""
    connection = club.connection
    if context.relays.obstacle == OFF:
        state = "off"
    elif connection.is_outdated:
        state = "outdated"
    elif connection.obstacle or not connection.caught_up:
        state = connection.obstacle or "connecting"
    else:
        return NOTHING
    return html('<p class="club-state {}" role="status">{}</p>', state, context.say("clubs.state." + state))


def result_words(context: Context, game: ClubGame, result: Result) -> str:
    if result.winner == NOBODY:
        return context.say("clubs.result.nobody")
    name, winner = game.names[result.winner], result.winner
    if result.how == SCORE:
        return context.say("clubs.result.score", name=name, high=result.scores[winner], low=result.scores[1 - winner])
    return context.say("clubs.result." + result.how, name=name)


def sides(context: Context, game: ClubGame, result: "Result | None") -> Html:
    """The two players, one above the other, each with their score."""
    lines = []
    for seat in range(2):
        has_won = bool(result and result.winner == seat)
        if result and result.how == SCORE:
            figure = signed(result.scores[seat])
        elif result:
            figure = context.say("clubs.won" if has_won else "clubs.missing" if result.how == FORFEIT else "clubs.lost")
        else:
            figure = ""
        line = '<p class="p{}{}">{}<bdi>{}</bdi> <b>{}</b></p>'
        lines.append(
            html(line, seat, " won" if has_won else "", seeded_face(game.names[seat]), game.names[seat], figure)
        )
    return html('<div class="sides">{}</div>', join(lines))
