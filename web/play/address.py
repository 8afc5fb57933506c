"""The address's options and fragment, and the game that they open."""

from game import Game, PatchworkError, Position
from game.errors import quoted
from game.levels import LEVEL_NAMES
from game.records.record import MAX_RECORD
from web.browser import attempt, boot, framed, on, python_value, random_circle, site_address, window
from web.play.live import Live, stamped
from web.saves import SIDES, Save
from web.shelf import GAME
from web.widgets import button
from web.words import explain, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App
    from web.browser import Js

SETUP = ["opponent", "level", "first", "circle", "leather"]
_VALUES = {
    "opponent": ("human", "computer"),
    "level": LEVEL_NAMES,
    "first": ("computer", "human"),
    "leather": ("20", "26"),
    "theme": ("light", "dark", "auto"),
}


def options() -> dict[str, str]:
    found: dict[str, str] = python_value(window.Object.fromEntries(window.URLSearchParams.new(window.location.search)))
    return found


def forget(names: list[str], fragment: bool = False) -> None:
    """Takes options out of the address, so that a reload resumes what is on the table now."""
    query = window.URLSearchParams.new(window.location.search)
    for name in names:
        query.delete(name)
    rest = query.toString()
    address = site_address() + ("?" + rest if rest else "") + ("" if fragment else window.location.hash)
    if address != window.location.href:
        attempt(window, "history.replaceState", window.history.state, "", address)


def open_game(app: "App", save: Save) -> None:
    """Puts a game on the table that the address did not choose."""
    if not framed:
        forget(SETUP, True)
    app.enter(Live(app, save))
    app.watcher("change", {"record": save.game.record()})


def follow(app: "App", record: "str | None") -> None:
    on(window, "hashchange", lambda event: _follow_fragment(app))
    on(window, "storage", lambda event: _storage_changed(app, event))
    asked = options()
    app.readonly = asked.get("readonly", "0") not in ("0", "false")
    try:
        if record is not None:
            _open_record(app, record)
        given = record is not None or _follow_fragment(app)
        _check({name: asked[name] for name in asked if not (given and name in SETUP)})
        if not given:
            _follow_options(app, asked)
    except PatchworkError as error:
        complain(app, error)
    if app.mode.kind == "idle":
        app.draw()
        if not app.readonly and not app.sheet.name:
            app.run("play.start.show")


def complain(app: "App", error: PatchworkError) -> None:
    """Says what is wrong. After an illegal move, it offers the game up to there."""
    part = getattr(error, "game", None)
    offer = button(text("import.partly"), "play.address.open_part", part.record()) if part else ""
    app.notices.tell("error", explain(error), offer, True)


def open_part(app: "App", record: str) -> None:
    app.notices.dismiss("error")
    _open_record(app, record, True)


def _move_number(asked: dict[str, str]) -> "int | None":
    at = asked.get("at", "0")
    return int(at) if 0 < len(at) < 9 and not at.strip("0123456789") else None


def _check(asked: dict[str, str]) -> None:
    allowed = dict(_VALUES, lang=tuple(sorted(python_value(boot.release.languages))))
    for name, value in asked.items():
        if name in allowed and (value.lower().split("-")[0] if name == "lang" else value) not in allowed[name]:
            raise PatchworkError("bad_option", "", name=name, found=quoted(value), allowed=", ".join(allowed[name]))
    if _move_number(asked) is None:
        raise PatchworkError("bad_option", "", name="at", found=quoted(asked["at"]), allowed="0, 1, 2…")
    if "circle" in asked:
        Position.start(asked["circle"])


def _follow_fragment(app: "App") -> bool:
    name, _, value = str(window.location.hash).partition("=")
    if name != "#record" and (name != "#play" or app.readonly):
        return False
    if name == "#play" and not boot.whole:
        app.with_extras(lambda: _follow_fragment(app))
        return True
    try:
        if len(value) > 3 * MAX_RECORD:
            raise PatchworkError("record_too_long", "", limit=MAX_RECORD)
        if name == "#play":
            from web.library.letters import receive

            receive(app, value)
        else:
            _open_record(app, decoded(value))
    except PatchworkError as error:
        complain(app, error)
    if not app.readonly:
        forget([], True)
    return True


def decoded(value: str) -> str:
    record: str | None = attempt(window, "decodeURIComponent", value.replace("%00", "%EF%BF%BD"))
    if record is None:
        raise PatchworkError("link_damaged", "")
    return record


def _open_record(app: "App", record: str, exact: bool = False) -> None:
    game = Game.from_record(record)
    if app.readonly:
        _step_through(app, game)
        return
    save = app.shelf.add(Save(game), exact)[0]
    if framed and not exact:
        # A frame gets the same record at every load, and the player may since have undone part of it.
        storage, mark = app.shelf.storage, game.tags["Id"] + " " + str(len(game.moves))
        if storage.get("given") == mark:
            save = app.shelf.open(storage.get("current")) or save
        storage.set("given", mark)
    open_game(app, save)


def _step_through(app: "App", game: Game) -> None:
    from web.library.replay import step_through

    step_through(app, game, _move_number(options()) or 0)


def _follow_options(app: "App", asked: dict[str, str]) -> None:
    shelf = app.shelf
    if "opponent" not in asked or app.readonly:
        save = shelf.open(shelf.storage.get_for_tab("current")) or shelf.open(shelf.storage.get("current"))
        if app.readonly and not save:
            raise PatchworkError("nothing_to_show", "")
        if save and app.readonly:
            _step_through(app, save.game)
        elif save:
            app.enter(Live(app, save))
            if "circle" in asked and Position.start(asked["circle"]).circle != save.game.positions[0].circle:
                app.run("play.start.show")
        return
    level = asked.get("level", "3") if asked["opponent"] == "computer" else "0"
    levels = level + "0" if asked.get("first") == "computer" else "0" + level
    start = Position.start(asked["circle"]).circle if "circle" in asked else ""

    def wanted(has_levels: str, leather: str, circle: str) -> bool:
        if asked["opponent"] == "computer" and "level" not in asked:
            sides = "".join(["0" if digit == "0" else "3" for digit in has_levels.replace("-", "")])
        else:
            sides = has_levels
        seats = sides == levels or ("first" not in asked and sides == levels[1] + levels[0])
        return seats and leather == asked.get("leather", leather) and circle == (start or circle)

    save = shelf.latest_unfinished(wanted)
    if not save:
        tags = {side + "Level": digit for side, digit in zip(SIDES, levels) if digit != "0"}
        circle = asked.get("circle") or random_circle()
        save = stamped(Game(circle, int(asked.get("leather", "20")), tags))
    app.enter(Live(app, save))


def _storage_changed(app: "App", event: "Js") -> None:
    live, key = app.home, event.key
    if isinstance(live, Live) and key is None:
        live.cleared()
    elif isinstance(live, Live) and app.mode is live and key == app.shelf.storage.prefix + GAME + live.save.key:
        live.catch_up()
    if app.sheet.name == "games" and (key is None or GAME in key):
        app.run("library.listing.reread")
