"""The words and the buttons under the offer. They are the screen's, except while a patch is held."""

from web.table.preview import preview
from web.ui.html import NOTHING, Html, html
from web.ui.widgets import button, paragraph, stepper, tool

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
        advice = screen.say("held.plan") if screen.plan and why not in ("overlap", "room") else ""
        words = html('<p class="warning">{} <span>{}</span></p>', screen.say("held." + why), advice)
    else:
        words, landing = preview(table.ui.words, screen.position, hand.move, table.ui.settings.expert)
        words = paragraph(screen.say("held.leather")) + words if hand.letter == "h" else words
    lesson = screen.lesson()
    boxed = html('<div class="lesson">{}</div>', lesson) if lesson else NOTHING
    leads = screen.teaches or lesson.actions or screen.suggested()
    return boxed + words if leads else words + boxed, landing


def controls(table: "Table") -> Html:
    say = table.ui.say
    if not table.hand.letter:
        return table.screen.controls()
    if table.hand.letter == "h":
        tools = table.screen.leather_controls()
    else:
        tools = tool(say("hand.back"), table.put_back, "close")
        tools += stepper(say("hand.turn"), table.turn, "turn") + stepper(say("hand.flip"), table.flip, "flip")
    tools += stepper(say("hand.fit"), table.next_fit, "fit")
    # A newcomer meets Pin only with a patch that cannot be sewn now.
    if (
        table.screen.plan
        and table.hand.letter != "h"
        and (table.ui.settings.expert or table.on_its_pin or not table.may_buy)
    ):
        name = "unpin" if table.on_its_pin else "pin"
        tools += tool(say("plan." + name), table.toggle_pin, name, table.on_its_pin or table.hand.fits(table.quilt))
    return tools + button(say("hand.sew"), table.sew, "sew", "primary wide", not table.sewing_obstacle())
