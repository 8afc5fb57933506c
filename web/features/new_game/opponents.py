"""The computer's characters, as they are chosen: the six levels, and the one that matches the player."""

from game.levels import TABLE, dial_for, dial_rating, nearest_level
from web.ui.faces import MATCH, opponent_face
from web.ui.html import NOTHING, Html, html
from web.ui.widgets import choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.app.context import Context
    from web.services.ratings import Ratings


def match_tags(ratings: "Ratings", side: str) -> dict[str, str]:
    """They set the computer to the strength of the player's latest results."""
    ratings.finish()
    dial = dial_for(ratings.form.points)
    return {side + "Level": str(nearest_level(dial)), side + "Dial": str(dial)}


def rating_of(ratings: "Ratings", level: str) -> "int | None":
    """None while the player's games are still being read."""
    if level != MATCH:
        return TABLE[int(level)].rating
    return dial_rating(dial_for(ratings.form.points)) if ratings.is_ready() else None


class OpponentPicker:
    def __init__(self, context: "Context", beaten: list[int]) -> None:
        self._context, self._beaten = context, [str(level) for level in beaten]

    def view(self, name: str, levels: "tuple[str, ...]", chosen: str, choose: "Callable[[str], object]") -> Html:
        faces: list[tuple[str, str | Html]] = [(level, self._face(level)) for level in levels]
        picker = choices(self._context.say("new." + name), name, faces, chosen, choose)
        return html('<div class="opponents">{}{}</div>', picker, self._about(chosen))

    def _face(self, level: str) -> Html:
        say = self._context.say
        rank = say("new.match") if level == MATCH else say("new.level.number", level=level)
        beaten = html(' <i role="img" aria-label="{}"></i>', say("new.beaten")) if level in self._beaten else NOTHING
        return html(
            "{}<b>{}</b> <small>{}</small>{}", opponent_face(level), say(f"opponent.{level}.name"), rank, beaten
        )

    def _about(self, level: str) -> Html:
        say, rating = self._context.say, rating_of(self._context.ratings, level)
        rated = html(" <small>{}</small>", say("new.rated", rating=rating)) if rating else NOTHING
        return html('<p aria-live="polite">{}{}</p>', say(f"opponent.{level}.style"), rated)
