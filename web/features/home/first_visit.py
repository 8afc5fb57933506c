"""The one question of a first visit. Its answer chooses the opponent, and begins the game."""

from web.app.new_game_options import NewGameOptions
from web.ui.faces import opponent_face
from web.ui.html import Html, do, html, join

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context

_ANSWERS = (("new", "1"), ("casual", "2"), ("expert", "4"))


def ask(context: "Context") -> None:
    say = context.say

    def view() -> tuple[str, Html]:
        buttons = [
            html(
                '<button type="button" class="button" {}>{}<span><b>{}</b> <small>{}</small></span></button>',
                do(_begin, context, level, answer),
                opponent_face(level),
                say("welcome." + answer),
                say(f"welcome.{answer}.then", name=say(f"opponent.{level}.name")),
            )
            for answer, level in _ANSWERS
        ]
        return say("welcome.title"), html('<div class="answers">{}</div>', join(buttons))

    context.ui.dialog.open("welcome", view)


def _begin(context: "Context", level: str, answer: str) -> None:
    options = NewGameOptions(context)
    options.values["level"] = level
    context.store.settings.expert = context.store.settings.expert or answer == "expert"
    options.remember()
    save = options.begin()
    if answer == "new":
        # The game is already on the table, so it is there even if the lesson cannot be downloaded.
        context.go("first_lesson", lambda: context.open_game(save))
