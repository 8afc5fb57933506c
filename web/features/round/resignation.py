"""Resigning, which is asked about first."""

from web.ui.html import Html
from web.ui.widgets import button, paragraph, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.round import Round


def ask_to_resign(playing: "Round") -> None:
    dialog, say, player = playing.ui.dialog, playing.say, playing.seat()

    def resign() -> None:
        dialog.close()
        playing.active_play.resign(player)

    def view() -> tuple[str, Html]:
        keep = button(say("resign.no"), dialog.close, "", "wide first")
        give_up = button(say("menu.resign"), resign, "flag", "primary wide")
        question = playing.say_of(player, "resign.ask", other=playing.name(1 - player))
        return say("menu.resign"), paragraph(question) + row(keep, give_up)

    dialog.open("resign", view)
