"""A fair game for anyone: Match me, a head start, and help for one player only. The new-game form shows these."""

from game import Game
from game.levels import TABLE, dial_for, dial_rating, nearest_level
from game.records.record import SIDES
from game.rules.head_start import FIRST_MOVE, MOST_BUTTONS, evening, head_start_of, with_head_start
from web.app.new_game_options import MATCH
from web.services.ratings import rating_text
from web.ui.html import NOTHING, Html, do, html
from web.ui.widgets import aside, button, choices, field, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app.context import Context

_HELP = ("both", "me", "them", "none")
_RATING_DIGITS = 4


class Fairness:
    def __init__(self, context: "Context") -> None:
        self._context, self._my_ratings = context, context.ratings
        self._buttons = 0
        """My head start, or if it is negative my opponent's."""
        self._help = "both"
        self._ratings = {"me": "", "them": ""}
        """As typed, for a game between people."""

    def level_note(self, level: str) -> Html:
        say, ratings = self._context.say, self._my_ratings
        words = [say("level." + level)]
        if level != MATCH:
            words.append(say("rating.level", rating=TABLE[int(level)].rating))
        elif ratings.is_ready():
            words.append(say("rating.match", rating=dial_rating(self._dial())))
        if ratings.is_ready() and ratings.rating:
            words.append(say("rating.mine", rating=rating_text(ratings.rating)))
        return aside(" ".join(words))

    def options(self, opponent: str, level: str, first: str) -> Html:
        """``first`` is me, them or random."""
        say, buttons, people = self._context.say, self._buttons, opponent != "computer"
        amount = say("fair.mine" if buttons > 0 else "fair.theirs", count=abs(buttons)) if buttons else say("fair.none")
        stepper = html(
            '<fieldset class="choices head-start"><legend>{}</legend><div>{}<output>{}</output>{}</div></fieldset>',
            say("fair.head_start"),
            button("\u2212", do(self._give, buttons - 1), "", "repeats", buttons > -MOST_BUTTONS, say("fair.less")),
            amount,
            button("+", do(self._give, buttons + 1), "", "repeats", buttons < MOST_BUTTONS, say("fair.more")),
        )
        ratings = row(self._rating_field("me"), self._rating_field("them")) if people else NOTHING
        gap = self._typed_gap() if people else self._gap(level)
        if gap is not None:
            even = evening(gap + {"me": -FIRST_MOVE, "them": FIRST_MOVE}.get(first, 0))
            label = say("fair.even.mine" if even > 0 else "fair.even.theirs", count=abs(even))
            ratings += row(button(label, do(self._give, even), "", "wide")) if even else aside(say("fair.even"))
        if opponent != "human":
            return stepper + ratings
        helped: list[tuple[str, str | Html]] = [(who, say("fair.help." + who)) for who in _HELP]
        return stepper + ratings + choices(say("fair.help"), "help", helped, self._help, self._set_help)

    def game(self, values: dict[str, str], circle: str, me: int, tags: dict[str, str]) -> Game:
        """For `NewGameOptions.begin`. A head start is for one game, so this uses it up."""
        buttons, self._buttons = self._buttons, 0
        tags.update(self.tags(values["opponent"], values["level"], me))
        return Game(with_head_start(circle, int(values["leather"]), -buttons if me else buttons), tags=tags)

    def tags(self, opponent: str, level: str, me: int) -> dict[str, str]:
        """Those that say who the computer is, and who has no help."""
        mine, theirs = SIDES[me], SIDES[1 - me]
        if opponent == "human":
            without = {"both": (), "me": (theirs,), "them": (mine,), "none": SIDES}[self._help]
            return {side + "Help": "no" for side in without}
        if opponent != "computer":
            return {}
        return self._matching(theirs) if level == MATCH else {theirs + "Level": level}

    def rematch(self, old: Game, circle: "str | None") -> Game:
        """The same two with sides changed, on a fresh circle or the same one. Each keeps any head start."""
        tags = {"Clock": old.tags["Clock"]} if "Clock" in old.tags else {}
        for player in range(2):
            for name in ("", "Level", "Help"):
                if SIDES[player] + name in old.tags:
                    tags[SIDES[1 - player] + name] = old.tags[SIDES[player] + name]
            if SIDES[player] + "Dial" in old.tags:
                tags.update(self._matching(SIDES[1 - player]))
        buttons = head_start_of(old.setup.start)
        if not circle and not buttons:
            return Game(old.setup, tags=tags)
        return Game(with_head_start(circle or old.circle, old.leather, -(buttons or 0)), tags=tags)

    def _dial(self) -> int:
        return dial_for(self._my_ratings.form.points)

    def _matching(self, side: str) -> dict[str, str]:
        self._my_ratings.finish()
        dial = self._dial()
        return {side + "Level": str(nearest_level(dial)), side + "Dial": str(dial)}

    def _gap(self, level: str) -> "float | None":
        """How much higher the computer is rated than I am, if I have played it."""
        ratings = self._my_ratings
        if not ratings.is_ready() or not ratings.rating:
            return None
        if level == MATCH:
            return dial_rating(self._dial()) - ratings.form.points
        return TABLE[int(level)].rating - ratings.rating.points

    def _typed_gap(self) -> "int | None":
        mine, theirs = [self._ratings[who].strip() for who in ("me", "them")]
        return int(theirs) - int(mine) if mine and theirs and all([c in "0123456789" for c in mine + theirs]) else None

    def _rating_field(self, who: str) -> Html:
        return field(
            self._context.say("fair.rating." + who),
            who + "-rating",
            self._ratings[who],
            self._typist(who),
            _RATING_DIGITS,
        )

    def _typist(self, who: str) -> "Callable[[str], None]":
        def type_rating(text: str) -> None:
            self._ratings[who] = text

        return type_rating

    def _give(self, buttons: int) -> None:
        self._buttons = buttons

    def _set_help(self, who: str) -> None:
        if who in _HELP:
            self._help = who
