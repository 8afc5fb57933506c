"""The coach's reasons in the player's language."""

from web.table.drawing import picture
from web.ui.html import NOTHING, Html, html, join

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.coach.findings import Reason

    Say = Callable[..., str]


def sentence(say: "Say", reason: "Reason") -> str:
    clause = say("why." + reason.kind, letter=reason.patch, count=reason.count)
    return say("why.points", clause=clause, count=reason.points)


def reasons_text(say: "Say", reasons: "list[Reason]") -> str:
    return " ".join([sentence(say, reason) for reason in reasons])


def reasons_list(say: "Say", reasons: "list[Reason]") -> Html:
    """Each beside a picture of the patch that it names."""
    items = [
        html("<li><span>{}</span>{}</li>", sentence(say, reason), picture(reason.patch, 3) if reason.patch else NOTHING)
        for reason in reasons
    ]
    return html('<ul class="reasons">{}</ul>', join(items)) if items else NOTHING
