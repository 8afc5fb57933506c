"""The rules, on one page."""

from web.ui.html import html, join
from web.ui.widgets import aside, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context

_SECTIONS = (
    ("goal", "score"),
    ("turn", "time"),
    ("buy", "cost"),
    ("pass", "pass"),
    ("income", "income"),
    ("leather", "leather"),
    ("bonus", "seven"),
    ("end", "flag"),
)


def show(context: "Context") -> None:
    say = context.say
    sections = [
        html("<h3>{}{}</h3><p>{}</p>", icon(picture), say(f"rules.{name}.title"), say(f"rules.{name}.text"))
        for name, picture in _SECTIONS
    ]
    context.ui.dialog.open("rules", lambda: (say("menu.rules"), join(sections) + aside(say("credit"))))
