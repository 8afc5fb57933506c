"""The words and the buttons under the offer. They are the screen's, except while a patch is held."""

from web.table import narration
from web.ui.html import Html, html
from web.ui.widgets import button, paragraph, tool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.table.table import Table


def note(table: "Table") -> tuple[Html, "int | None"]:
    """The panel, and the space where the held patch would take the token."""
    screen, hand, landing = table.screen, table.hand, None
    delay = table.delay()
    if delay:
        return html('<div class="engine">{}</div>', delay), None
    if not hand.letter:
        words = screen.note()
    elif why := table.sewing_obstacle():
        words = html('<p class="warning">{}</p>', screen.say("held." + why))
    else:
        words, landing = narration.preview(table.ui.words, screen.position, hand.move)
        words = paragraph(screen.say("held.leather")) + words if hand.letter == "h" else words
    lesson = screen.lesson()
    return html('<div class="lesson">{}</div>{}', lesson, words) if lesson else words, landing


def controls(table: "Table") -> Html:
    say = table.ui.say
    if not table.hand.letter:
        return table.screen.controls()
    if table.hand.letter == "h":
        tools = table.screen.leather_controls()
    else:
        tools = tool(say("hand.back"), table.put_back, "close")
        tools += tool(say("hand.turn"), table.turn, "turn") + tool(say("hand.flip"), table.flip, "flip")
    tools += tool(say("hand.fit"), table.next_fit, "fit")
    return tools + button(say("hand.sew"), table.sew, "sew", "primary wide", not table.sewing_obstacle())
