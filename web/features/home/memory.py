"""The parts of the home screen that are the player's own: rating, next opponent, best quilt and games in progress."""

from game import PatchworkError
from web.ui.faces import opponent_face, seeded_face
from web.ui.html import NOTHING, Html, do, html, join, when
from web.ui.widgets import button, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.services.home_guide import GameRow, HomeGuide
    from web.store.save import Save

_LINK = '<button type="button" class="button bare" {}>{}<span>{}</span></button>'


def standing(context: "Context", guide: "HomeGuide", chosen_level: str) -> Html:
    """The line under the name. A stranger gets the motto there."""
    say, link = context.say, context.link
    if context.store.has_unsaved:
        return button(say("storage.unsaved"), link("unsaved"), "warning", "alarm")
    if not guide.finished:
        return html("<p>{}</p>", say("home.motto"))
    line, level = NOTHING, guide.next_to_beat(chosen_level)
    if guide.rating:
        rating = say("home.rating.about" if guide.provisional else "home.rating", rating=guide.rating)
        line = html(_LINK, link("statistics"), icon("chart"), rating)
    if not level:
        return line + html("<p>{}</p>", say("home.next.none", name=say(f"opponent.{max(guide.beaten)}.name")))
    words = say("home.next", name=say(f"opponent.{level}.name"))
    return line + html(_LINK, link("new_game", str(level)), opponent_face(level), words)


def best_quilt(context: "Context", guide: "HomeGuide") -> Html:
    """It lies over the cover's own, in the same frame."""
    if not guide.best_quilt:
        return NOTHING
    return html(
        '<svg viewBox="-26 -22 236 236" aria-hidden="true"><g transform="rotate(-4 90 90)">{}</g></svg><p>{}</p>',
        join([html('<use href="#patch-{}" transform="{}"/>', letter, where) for letter, where in guide.best_quilt]),
        context.say("home.best", score=guide.best_score),
    )


def other_games(context: "Context", guide: "HomeGuide", last: "Save | None") -> Html:
    """All but ``last``, which the large button continues."""
    shown = () if not last else (last.key,) if last.game.over else (last.key, last.game.tags.get("Id"))
    buttons = join([_game(context, row) for row in guide.games if row.key not in shown])
    template = '<div id="home-games" role="group" aria-label="{}">{}</div>'
    return html(template, context.say("home.games"), buttons) if buttons else NOTHING


def _game(context: "Context", row: "GameRow") -> Html:
    return html(
        '<button type="button" class="button{}" {}>{}<span><bdi>{}</bdi> <small>{}</small></span></button>',
        when(row.waits, " waits"),
        context.link("open_online", row.key) if row.online else do(_open, context, row.key),
        opponent_face(row.opponent) if row.opponent else seeded_face(row.name),
        row.name,
        row.state,
    )


def _open(context: "Context", key: str) -> None:
    try:
        save = context.store.games.open(key)
    except PatchworkError as error:
        context.show_error(error)
        return
    if save:
        context.open_game(save)
    else:
        context.ui.notices.tell("error", context.say("home.games.gone"))
