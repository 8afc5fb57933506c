"""The rules on one page, with a picture for each and the way to the lessons."""

from web.features.course.pictures import rule_pictures
from web.ui.html import Html, html, join
from web.ui.widgets import aside, button, foot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context

_SECTIONS = ("goal", "turn", "buy", "pass", "income", "leather", "bonus", "end")


def show(context: "Context") -> None:
    say, pictures = context.say, rule_pictures()

    def view() -> tuple[str, Html]:
        template = '<section class="rule"><h3>{}</h3><div class="art" aria-hidden="true">{}</div><p>{}</p></section>'
        sections = [
            html(template, say(f"rules.{name}.title"), pictures[name], say(f"rules.{name}.text")) for name in _SECTIONS
        ]
        body = join(sections) + aside(say("credit"))
        if not context.readonly:
            course = button(say("course.title"), context.link("course"), "", "wide")
            body += foot(course, button(say("tutorial.title"), context.link("tutorial"), "learn", "primary wide"))
        return say("menu.rules"), body

    context.ui.dialog.open("rules", view)
