"""The words and the buttons under the offer. They are the mode's, except while a patch is held."""

from web.table import narration
from web.table.hand import obstacle
from web.widgets import button, paragraph, tool
from web.words import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App


def sewing_obstacle(app: "App") -> str:
    """Why the held patch cannot be sewn where it is. Empty if it can."""
    mode, hand = app.mode, app.hand
    if not mode.may_move():
        return "waiting"
    fits = hand.fits(mode.position.players[mode.seat()].quilt)
    return obstacle(mode.position, hand.letter) or ("" if fits else "overlap")


def _engine_note(app: "App") -> str:
    for thinker in (app.strong, app.quick):
        if thinker.busy and thinker.state == "failed":
            return paragraph("engine.failed") + button(text("trouble.retry"), "offline.retry_engine")
    if app.strong.busy and app.strong.state == "asking":
        return paragraph("engine.asking") + button(text("engine.download"), "offline.allow_engine")
    if app.strong.busy and app.strong.state == "loading":
        label = text("engine.loading")
        return f'<p>{label}</p><progress max="100" value="{app.strong.percent}" aria-label="{label}"></progress>'
    return ""


def note(app: "App") -> tuple[str, "int | None"]:
    """The HTML, and the space where the held patch would take the token."""
    mode, hand, landing = app.mode, app.hand, None
    engine, lesson = _engine_note(app), mode.lesson()
    if engine:
        return f'<div class="engine">{engine}</div>', None
    if not hand.letter:
        html = mode.note()
    elif why := sewing_obstacle(app):
        html = f'<p class="warning">{text("held." + why)}</p>'
    else:
        html, landing = narration.preview(mode.position, hand.move)
        html = paragraph("held.leather") + html if hand.letter == "h" else html
    return f'<div class="lesson">{lesson}</div>{html}' if lesson else html, landing


def controls(app: "App") -> str:
    if not app.hand.letter:
        return app.mode.controls()
    if app.hand.letter == "h":
        html = tool("undo", "table.actions.undo", "undo")
        html += tool("hint", "coach.hints.ask", "hint") if app.mode.kind == "play" else ""
    else:
        html = tool("hand.back", "table.actions.put_back", "close")
        html += tool("hand.turn", "table.actions.turn", "turn") + tool("hand.flip", "table.actions.flip", "flip")
    html += tool("hand.fit", "table.actions.next_fit", "fit")
    return html + button(text("hand.sew"), "table.actions.sew", "", "sew", "primary wide", not sewing_obstacle(app))
