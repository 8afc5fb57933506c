"""A reviewed game as a whole: its story in a dialog, and a tally for the table's panel."""

from game.coach.story import Sentence, what_decided
from game.coach.summary import largest_mistakes
from web.features.study import mistakes, verdict
from web.features.study.practice import Practice
from web.features.study.replay import Replay
from web.features.study.trend import Trend
from web.table.narration import slot, with_pictures
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import button, choices, foot, progress, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.coach.summary import Account, Summary
    from web.features.study.review_job import ReviewedGame
    from web.ui.words import Words

DIALOG = "summary"


def in_words(words: "Words", sentence: Sentence) -> str:
    """With a `slot` for its patch."""
    values: dict[str, object] = dict(sentence.figures)
    values.update({"number": sentence.number, "letter": slot(sentence.patch), "count": sentence.count})
    if "points" in values:
        values["points"] = words.say("story.points", count=values["points"])
    if sentence.result:
        values["result"] = in_words(words, sentence.result)
    return words.say("story." + sentence.kind, **values)


def still_working(review: "ReviewedGame") -> Html:
    done, total = len(review.job.done), len(review.game.moves)
    return progress(review.say("review.working", number=done + 1, total=total), done, total)


def tally(review: "ReviewedGame", summary: "Summary") -> Html:
    """Each player's mistakes and accuracy, and the way to the moves that mattered most."""
    say, items = review.say, []
    for player, account in enumerate(summary.accounts):
        parts = [say("review.tally", count=account.mistakes)]
        if account.accuracy is not None:
            parts.append(say("review.accuracy", percent=review.ui.words.percent(account.accuracy / 100)))
        template = '<li class="p{}"><bdi>{}</bdi> <span>{}</span></li>'
        items.append(html(template, player, review.label(player), ", ".join(parts)))
    moments = [
        button(
            say("review.moment", number=index + 1),
            do(review.table.go_to_move, index + 1),
            kind=f"small moment p{review.game.positions[index].turn}",
        )
        for index in summary.turning_points or largest_mistakes(review.job.done)
    ]
    listed = html("<p>{}</p>{}", say("review.moments"), row(*moments)) if moments else NOTHING
    return html('<ul class="tally">{}</ul>{}', join(items), listed)


class StoryDialog:
    """It speaks to one player. Where two people played, or none, it starts with the loser and offers the other."""

    def __init__(self, review: "ReviewedGame") -> None:
        self._review, self._say = review, review.say
        self._practice = Practice(review.context)
        self._players = self._practice.learners(review.game) or [0, 1]
        self._mine = len(self._practice.own_seats(review.game)) == 1
        self.player = self._players[-1] if self._players[0] == review.game.winner else self._players[0]

    def show(self) -> None:
        self._review.ui.dialog.open(DIALOG, lambda: (self._say("story.title"), self._body()))

    def _body(self) -> Html:
        review, summary = self._review, self._review.job.summary
        moves = button(self._say("story.moves"), do(self._go_to_move, 1), "list", "wide")
        if not summary:
            # The first sentence needs no search, so there is something to read at once.
            story = self._sentences([what_decided(review.game, self.player)], "story")
            return self._whose() + story + html('<div class="working">{}</div>', still_working(review)) + foot(moves)
        account = summary.accounts[self.player]
        story = self._sentences(list(account.told), "story") + row(self._practise(account))
        well = self._section("story.well", self._sentences(account.praise, "went-well"))
        games = self._practice.habits() if self._mine else []
        trend = self._section("trend.title", Trend(games).view(review.ui.words) if len(games) > 1 else NOTHING)
        retry = button(self._say("mistake.learn"), self._retry, "again", "wide") if account.mistakes else NOTHING
        share = button(self._say("review.share"), self._share, "share", "wide")
        return self._whose() + story + well + trend + html('<div class="onward">{}</div>', retry + share) + foot(moves)

    def _whose(self) -> Html:
        if len(self._players) == 1:
            return NOTHING
        names: list[tuple[str, str | Html]] = [
            (str(player), html("<bdi>{}</bdi>", self._review.name(player))) for player in self._players
        ]
        return choices(self._say("story.whose"), "whose", names, str(self.player), self._choose)

    def _choose(self, player: str) -> None:
        self.player = int(player)

    def _section(self, heading: str, content: Html) -> Html:
        return html("<h3>{}</h3>{}", self._say(heading), content) if content else NOTHING

    def _sentences(self, sentences: list[Sentence], kind: str) -> Html:
        words, items = self._review.ui.words, []
        for sentence in sentences:
            name, go = self._say("story.show.move", number=sentence.number), do(self._go_to_move, sentence.number)
            show = button(self._say("story.show"), go, "", "small", name=name) if sentence.number else NOTHING
            items.append(html("<li><p>{}</p>{}</li>", with_pictures(words, in_words(words, sentence)), show))
        return html('<ul class="sentences {}">{}</ul>', kind, join(items)) if items else NOTHING

    def _practise(self, account: "Account") -> Html:
        link = self._review.context.link
        if account.habit:
            return button(
                self._say("practise." + account.habit), link("practise", account.habit), "learn", "primary wide"
            )
        return button(self._say("story.puzzle"), link("puzzles"), "puzzle", "primary wide")

    def _go_to_move(self, number: int) -> None:
        self._review.ui.dialog.close()
        self._review.table.go_to_move(number)

    def _retry(self) -> None:
        review = self._review
        mistakes.start(review.context, self._practice.mistakes_in(review.game, review.job, self.player), review)

    def _share(self) -> None:
        # The table shows it as its readers will see it.
        review, context = self._review, self._review.context
        context.table.show(Replay(context, verdict.annotated(review, review.job.done), 0, True, review))
        context.go("share")
