"""The address's options and fragment, and the game that they open."""

from game import Game, PatchworkError, Position
from game.errors import quoted
from game.levels import LEVEL_NAMES
from game.records.record import SIDES
from web.app.context import SETUP_OPTIONS, Context
from web.store.save import Save

_ONLINE = ("#join", "#seat", "#watch")
_LINK_ROUTES = {"#device": "device_link", "#puzzle": "puzzle_link", "#club": "club_link", "#screen": "club_link"}
_VALUES = {
    "opponent": ("human", "computer"),
    "level": LEVEL_NAMES,
    "first": ("computer", "human"),
    "leather": ("20", "26"),
    "theme": ("light", "dark", "auto"),
}


def follow(context: Context, record: "str | None") -> None:
    """``record`` is the one that an embedding page gave."""
    context.platform.events.on_window("hashchange", lambda: _follow_fragment(context))
    asked = context.platform.address.options()
    context.readonly = asked.get("readonly", "0") not in ("0", "false")
    given = record is not None
    try:
        if record is not None:
            context.router.start("record", record)
        given = given or _follow_fragment(context)
        _check({name: asked[name] for name in asked if not (given and name in SETUP_OPTIONS)})
        if not given:
            _follow_options(context, asked)
    except PatchworkError as error:
        context.show_error(error)
    connecting = context.platform.address.fragment.partition("=")[0] in _ONLINE
    if context.table.screen.kind == "idle" and not (context.readonly or context.ui.dialog.name or connecting):
        context.go("home")


def move_number(asked: dict[str, str]) -> "int | None":
    at = asked.get("at", "0")
    return int(at) if 0 < len(at) < 9 and not at.strip("0123456789") else None


def _check(asked: dict[str, str]) -> None:
    """An unknown `lang` is no error: a site may pass on its own, and the page then chooses as it would."""
    for name, value in asked.items():
        if name in _VALUES and value not in _VALUES[name]:
            raise PatchworkError("bad_option", "", name=name, found=quoted(value), allowed=", ".join(_VALUES[name]))
    if move_number(asked) is None:
        raise PatchworkError("bad_option", "", name="at", found=quoted(asked["at"]), allowed="0, 1, 2…")
    if "circle" in asked:
        Position.start(asked["circle"])


def _follow_fragment(context: Context) -> bool:
    fragment = context.platform.address.fragment
    name = fragment.partition("=")[0]
    if name == "#device":
        # It is a key to everything, so it leaves the address and the history before anything is downloaded.
        context.platform.address.forget((), True)
    if name in _LINK_ROUTES or name in _ONLINE:
        context.router.start(_LINK_ROUTES.get(name, "online_link"), fragment)
        return True
    if name not in ("#record", "#game", "#play", "#position") or (name == "#play" and context.readonly):
        return False
    context.router.start("game_link")
    return True


def _follow_options(context: Context, asked: dict[str, str]) -> None:
    # boot.js chooses the home screen before the first paint: for a bare address, unless a game is being reloaded.
    if context.platform.dom.attribute(":root", "data-view") == "home":
        return
    if "opponent" in asked and not context.readonly:
        context.resume(_begun_since(context, asked) or _matching(context, asked) or _new(context, asked))
        return
    save = context.store.current()
    if context.readonly and not save:
        raise PatchworkError("nothing_to_show", "")
    if save and context.readonly:
        context.router.start("readonly_replay", save.game, move_number(asked) or 0)
    elif save:
        context.resume(save)
        if "circle" in asked and Position.start(asked["circle"]).circle != save.game.positions[0].circle:
            context.go("new_game")


def _begun_since(context: Context, asked: dict[str, str]) -> "Save | None":
    """A frame's options stay whatever the player starts. So they choose the game only when they have changed."""
    if not context.platform.host.framed:
        return None
    mark = "&".join([asked.get(name, "") for name in SETUP_OPTIONS])
    save = context.store.current() if context.store.mark("asked") == mark else None
    context.store.set_mark("asked", mark)
    return save if save and not save.game.over else None


def _levels(asked: dict[str, str]) -> str:
    level = asked.get("level", "3") if asked["opponent"] == "computer" else "0"
    return level + "0" if asked.get("first") == "computer" else "0" + level


def _matching(context: Context, asked: dict[str, str]) -> "Save | None":
    levels, start = _levels(asked), Position.start(asked["circle"]).circle if "circle" in asked else ""

    def wanted(sides: str, leather: str, circle: str) -> bool:
        if asked["opponent"] == "computer" and "level" not in asked:
            sides = "".join(["0" if digit == "0" else "3" for digit in sides])
        seats = sides == levels or ("first" not in asked and sides == levels[1] + levels[0])
        return seats and leather == asked.get("leather", leather) and circle == (start or circle)

    return context.store.games.latest_unfinished(wanted)


def _new(context: Context, asked: dict[str, str]) -> Save:
    tags = {side + "Level": digit for side, digit in zip(SIDES, _levels(asked)) if digit != "0"}
    circle = asked.get("circle") or context.plays.random_circle()
    return context.plays.begin(Game(circle, int(asked.get("leather", "20")), tags))
