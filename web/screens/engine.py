"""What the table says while the computer's engine is not yet there."""

from web.ui.html import NOTHING, Html
from web.ui.widgets import button, paragraph, progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.play.thinkers import Thinkers
    from web.screens.page import Page


def delay(page: "Page", thinkers: "Thinkers") -> Html:
    say = page.say
    if thinkers.failed:
        return paragraph(say("engine.failed")) + button(say("trouble.retry"), thinkers.retry)
    if thinkers.asking:
        return paragraph(say("engine.asking")) + button(say("engine.download"), page.go.allow_engine)
    return NOTHING if thinkers.percent is None else progress(say("engine.loading"), thinkers.percent, 100)
