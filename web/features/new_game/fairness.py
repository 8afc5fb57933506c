"""A fair game for anyone: a head start, and help for one player only."""

from game import Game
from game.records.record import SIDES
from game.rules.head_start import FIRST_MOVE, MOST_BUTTONS, fair_head_start, with_head_start
from web.features.new_game.opponents import match_tags, rating_of
from web.ui.faces import MATCH
from web.ui.html import NOTHING, Html, do, html
from web.ui.widgets import aside, button, choices, field, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context

_HELP = {"human": ("both", "me", "them", "none"), "online": ("none", "them", "both")}
"""Who may have hints. The first is the usual choice."""
_RATING_DIGITS = 4


class Fairness:
    """It lasts for one game, so that a head start is never given unawares."""

    def __init__(self, context: "Context") -> None:
        self._context = context
        self.buttons = 0
        """My head start, or if it is negative my opponent's."""
        self.help = {opponent: options[0] for opponent, options in _HELP.items()}
        self._typed = {"me": "", "them": ""}
        """The ratings, for a game between people."""

    @property
    def summary(self) -> str:
        say, buttons = self._context.say, self.buttons
        return say("fair.mine" if buttons > 0 else "fair.theirs", count=abs(buttons)) if buttons else say("fair.none")

    def head_start_view(self, level: "str | None", first: str) -> Html:
        """``level`` is None against a person, and ``first`` is me, them or random."""
        say, buttons = self._context.say, self.buttons
        view = html(
            '<div class="head-start">{}<output>{}</output>{}</div>',
            button("\u2212", do(self._give, buttons - 1), "", "repeats", buttons > -MOST_BUTTONS, say("fair.less")),
            self.summary,
            button("+", do(self._give, buttons + 1), "", "repeats", buttons < MOST_BUTTONS, say("fair.more")),
        )
        view += aside(say("fair.about" if level else "fair.about.ratings"))
        view += NOTHING if level else row(self._rating_field("me"), self._rating_field("them"))
        gap = self._gap(level) if level else self._typed_gap()
        if gap is None:
            return view
        even = fair_head_start(gap + {"me": -FIRST_MOVE, "them": FIRST_MOVE}.get(first, 0))
        label = say("fair.even.mine" if even > 0 else "fair.even.theirs", count=abs(even))
        return view + (row(button(label, do(self._give, even), "", "wide")) if even else aside(say("fair.even")))

    def help_view(self, opponent: str) -> Html:
        if opponent not in _HELP:
            return NOTHING
        say = self._context.say
        options: list[tuple[str, str | Html]] = [(who, say("fair.help." + who)) for who in _HELP[opponent]]
        legend = say("fair.help" if opponent == "human" else "fair.hints")

        def set_help(who: str) -> None:
            self.help[opponent] = who

        return choices(legend, "help", options, self.help[opponent], set_help)

    def game(self, values: dict[str, str], circle: str, me: int, tags: dict[str, str]) -> Game:
        """For `NewGameOptions.begin`."""
        mine, theirs = SIDES[me], SIDES[1 - me]
        if values["opponent"] == "human":
            without = {"both": (), "me": (theirs,), "them": (mine,), "none": SIDES}[self.help["human"]]
            tags.update({side + "Help": "no" for side in without})
        elif values["opponent"] == "computer" and values["level"] == MATCH:
            tags.update(match_tags(self._context.ratings, theirs))
        return Game(with_head_start(circle, int(values["leather"]), -self.buttons if me else self.buttons), tags=tags)

    def _gap(self, level: str) -> "float | None":
        """How much higher the computer is rated than I am, if I have played it."""
        ratings = self._context.ratings
        theirs = rating_of(ratings, level)
        if theirs is None or not ratings.is_ready() or not ratings.rating:
            return None
        return theirs - (ratings.form if level == MATCH else ratings.rating).points

    def _typed_gap(self) -> "int | None":
        mine, theirs = [self._typed[who].strip() for who in ("me", "them")]
        return int(theirs) - int(mine) if mine and theirs and all([c in "0123456789" for c in mine + theirs]) else None

    def _rating_field(self, who: str) -> Html:
        def type_rating(text: str) -> None:
            self._typed[who] = text

        label = self._context.say("fair.rating." + who)
        return field(label, who + "-rating", self._typed[who], type_rating, _RATING_DIGITS)

    def _give(self, buttons: int) -> None:
        self.buttons = max(-MOST_BUTTONS, min(MOST_BUTTONS, buttons))
