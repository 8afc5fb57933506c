"""The coach's reasons in the player's language."""

from game import PATCHES
from web.table.narration import slot, with_pictures
from web.ui.html import NOTHING, Html, html, join

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.coach.findings import Reason
    from web.ui.words import Words

    Say = Callable[..., str]


def reason_sentences(say: "Say", reasons: "list[Reason]") -> str:
    """With a `slot` for each patch."""
    clauses = [say("why." + reason.kind, letter=slot(reason.patch), count=reason.count) for reason in reasons]
    return " ".join([say("why.points", clause=clause, count=one.points) for clause, one in zip(clauses, reasons)])


def spelled_out(say: "Say", text: str) -> str:
    """For where no picture can go, such as a comment: each `slot` becomes the patch's letter and size."""
    for letter, patch in PATCHES.items():
        if slot(letter) in text:
            text = text.replace(slot(letter), say("why.patch", letter=letter, count=patch.size))
    return text


def reasons_text(say: "Say", reasons: "list[Reason]") -> str:
    return spelled_out(say, reason_sentences(say, reasons))


def reasons_list(say: "Say", reasons: "list[Reason]") -> Html:
    return html('<ul class="reasons">{}</ul>', join([html("<li>{}</li>", reasons_text(say, [one])) for one in reasons]))


def reason_items(words: "Words", reasons: "list[Reason]") -> Html:
    items = [html("<li>{}</li>", with_pictures(words, reason_sentences(words.say, [reason]))) for reason in reasons]
    return html('<ul class="reasons">{}</ul>', join(items)) if items else NOTHING
