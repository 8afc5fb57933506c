"""A reviewed game as a whole: each player's accuracy and losses, how they add up to the result, and what to do next."""

from game.coach.summary import KINDS, largest_mistakes
from web.features.study import mistakes, verdict
from web.features.study.practice import Practice
from web.features.study.replay import Replay
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import aside, button, paragraph, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.coach.summary import Account, Summary
    from web.features.study.review_job import ReviewedGame


def _accuracy(review: "ReviewedGame", account: "Account") -> str:
    return "–" if account.accuracy is None else review.ui.words.percent(account.accuracy / 100)


def _moments(review: "ReviewedGame", summary: "Summary") -> Html:
    findings, say = review.job.done, review.say
    indexes = summary.turning_points or largest_mistakes(findings)
    heading = "review.moments" if summary.turning_points else "review.largest" if indexes else "review.flawless"
    buttons = [
        button(
            html(
                "{} <small>{}</small>", say("review.moment", number=at + 1), review.ui.words.decimal(-findings[at].loss)
            ),
            do(review.table.go_to_move, at + 1),
            kind=f"small moment p{review.game.positions[at].turn}",
        )
        for at in indexes
    ]
    return paragraph(say(heading)) + (row(*buttons) if buttons else NOTHING)


def in_short(review: "ReviewedGame", summary: "Summary") -> Html:
    """For the table's panel."""
    items = []
    for player, account in enumerate(summary.accounts):
        accuracy = _accuracy(review, account)
        tally = review.say("review.tally", accuracy=accuracy, number=account.mistakes, lost=account.total)
        items.append(html('<li class="p{}"><bdi>{}</bdi> <span>{}</span></li>', player, review.label(player), tally))
    return html('<ul class="tally">{}</ul>', join(items)) + _moments(review, summary) + _learning(review, "small wide")


def _learning(review: "ReviewedGame", kind: str) -> Html:
    """A button for each person who has mistakes to learn from."""
    practice, say = Practice(review.context), review.say
    people = practice.learners(review.game)
    buttons = []
    for player in people:
        own = practice.mistakes_in(review.game, review.job, player)
        label = say("mistake.learn") if len(people) == 1 else say("mistake.learn.name", name=review.name(player))
        if own:
            buttons.append(button(label, do(mistakes.start, review.context, own, review), "learn", kind))
    return row(*buttons) if buttons else NOTHING


def _table(review: "ReviewedGame", summary: "Summary") -> Html:
    say, accounts = review.say, summary.accounts
    lines = [
        (say("review.accuracy"), [_accuracy(review, account) for account in accounts]),
        (say("review.mistakes"), [str(account.mistakes) for account in accounts]),
    ]
    lines += [(say("lost." + kind), [str(account.lost[kind]) for account in accounts]) for kind in KINDS]
    lines.append((say("review.lost"), [str(account.total) for account in accounts]))
    return html(
        '<table class="account"><thead><tr><td></td>{}</tr></thead><tbody>{}</tbody></table>',
        join([html('<th scope="col" class="p{}"><bdi>{}</bdi></th>', side, review.label(side)) for side in range(2)]),
        join([html('<tr><th scope="row">{}</th><td>{}</td><td>{}</td></tr>', name, *pair) for name, pair in lines]),
    )


def _sum(review: "ReviewedGame", summary: "Summary") -> Html:
    """From the side of whoever ends ahead."""
    say, leader = review.say, int(summary.end < 0)
    sign = -1 if leader else 1
    lines = (
        (say("sum.start"), sign * summary.start),
        (review.say_of(1 - leader, "sum.losses"), summary.accounts[1 - leader].total),
        (review.say_of(leader, "sum.losses"), -summary.accounts[leader].total),
        (say("sum.unforeseen"), sign * summary.unforeseen),
        (say("sum.end" if review.game.position.over else "sum.so_far"), sign * summary.end),
    )
    rows = [
        html('<tr><th scope="row">{}</th><td>{}</td></tr>', name, f"{points:+}".replace("-", "−") if points else "0")
        for name, points in lines
    ]
    heading = review.say_of(leader, "sum.title")
    return html('<h3>{}</h3><table class="account sum"><tbody>{}</tbody></table>', heading, join(rows))


def show(review: "ReviewedGame") -> None:
    summary, say, context = review.job.summary, review.say, review.context

    def share() -> None:
        # The table shows it as its readers will see it.
        context.table.show(Replay(context, verdict.annotated(review, review.job.done), 0, True, review))
        context.go("share")

    def view() -> tuple[str, Html]:
        assert summary
        body = _table(review, summary) + _moments(review, summary) + _learning(review, "primary wide")
        body += _sum(review, summary) + aside(say("sum.help"))
        more = button(say("practice.title"), do(mistakes.show_kept, context), "chart", "wide")
        return say("review.summary"), body + row(button(say("review.share"), share, "share", "wide"), more)

    review.ui.dialog.open("summary", view)
