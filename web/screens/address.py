"""The address's options and fragment, and the game that they open."""

from game import Game, PatchworkError, Position
from game.errors import quoted
from game.levels import LEVEL_NAMES
from game.records.fingerprint import fingerprint
from game.records.record import SIDES
from web.screens.page import SETUP_OPTIONS, Page
from web.store.save import Save

_ONLINE = ("#join", "#seat", "#watch")
_VALUES = {
    "opponent": ("human", "computer"),
    "level": LEVEL_NAMES,
    "first": ("computer", "human"),
    "leather": ("20", "26"),
    "theme": ("light", "dark", "auto"),
}


def follow(page: Page, record: "str | None") -> None:
    """``record`` is the one that an embedding page gave."""
    page.platform.events.on_window("hashchange", lambda: _follow_fragment(page))
    asked = page.platform.address.options()
    page.readonly = asked.get("readonly", "0") not in ("0", "false")
    given = record is not None
    try:
        if record is not None:
            open_record(page, Game.from_record(record))
        given = given or _follow_fragment(page)
        _check({name: asked[name] for name in asked if not (given and name in SETUP_OPTIONS)})
        if not given:
            _follow_options(page, asked)
    except PatchworkError as error:
        page.complain(error)
    connecting = page.platform.address.fragment.partition("=")[0] in _ONLINE
    if page.table.screen.kind == "idle" and not (page.readonly or page.ui.dialog.name or connecting):
        page.go.home()


def _move_number(asked: dict[str, str]) -> "int | None":
    at = asked.get("at", "0")
    return int(at) if 0 < len(at) < 9 and not at.strip("0123456789") else None


def _check(asked: dict[str, str]) -> None:
    """An unknown `lang` is no error: a site may pass on its own, and the page then chooses as it would."""
    for name, value in asked.items():
        if name in _VALUES and value not in _VALUES[name]:
            raise PatchworkError("bad_option", "", name=name, found=quoted(value), allowed=", ".join(_VALUES[name]))
    if _move_number(asked) is None:
        raise PatchworkError("bad_option", "", name="at", found=quoted(asked["at"]), allowed="0, 1, 2…")
    if "circle" in asked:
        Position.start(asked["circle"])


def _follow_fragment(page: Page) -> bool:
    fragment = page.platform.address.fragment
    name = fragment.partition("=")[0]
    if name in _ONLINE:
        page.platform.loop.patiently(lambda: page.go.online_link(fragment))
        return True
    if name not in ("#record", "#game", "#play", "#position") or (name == "#play" and page.readonly):
        return False
    page.platform.loop.patiently(lambda: _open_link(page))
    return True


def _open_link(page: Page) -> None:
    from game.records.finding import find_games

    for found in find_games(page.platform.address.fragment):
        if found.error:
            page.complain(found.error)
        elif found.game and found.kind == "position":
            # The analysis board looks after the address, so that a reload comes back to it.
            page.go.analyse_position(found.game.position.text())
            return
        elif found.game and found.reader is not None and not page.readonly:
            from web.screens import by_link

            by_link.receive(page, found.game, found.reader)
        elif found.game:
            open_record(page, found.game)
        break
    if not page.readonly:
        page.platform.address.forget((), True)


def open_record(page: Page, game: Game, exact: bool = False) -> None:
    store, save = page.store, None
    if page.readonly:
        page.go.step_through(game, _move_number(page.platform.address.options()) or 0)
        return
    if page.platform.host.framed and not exact:
        # A frame gets the same record at every load, and the player may since have undone it or begun another game.
        mark = f"{game.tags.get('Id') or fingerprint(game.record())} {len(game.moves)}"
        save = store.current() if store.mark("given") == mark else None
        store.set_mark("given", mark)
    page.open_game(save or store.add(Save(game), exact)[0])


def _follow_options(page: Page, asked: dict[str, str]) -> None:
    # boot.js chooses the home screen before the first paint: for a bare address, unless a game is being reloaded.
    if page.platform.dom.attribute(":root", "data-view") == "home":
        return
    if "opponent" in asked and not page.readonly:
        page.resume(_begun_since(page, asked) or _matching(page, asked) or _new(page, asked))
        return
    save = page.store.current()
    if page.readonly and not save:
        raise PatchworkError("nothing_to_show", "")
    if save and page.readonly:
        page.go.step_through(save.game, _move_number(asked) or 0)
    elif save:
        page.resume(save)
        if "circle" in asked and Position.start(asked["circle"]).circle != save.game.positions[0].circle:
            page.go.new_game()


def _begun_since(page: Page, asked: dict[str, str]) -> "Save | None":
    """A frame's options stay whatever the player starts. So they choose the game only when they have changed."""
    if not page.platform.host.framed:
        return None
    mark = "&".join([asked.get(name, "") for name in SETUP_OPTIONS])
    save = page.store.current() if page.store.mark("asked") == mark else None
    page.store.set_mark("asked", mark)
    return save if save and not save.game.over else None


def _levels(asked: dict[str, str]) -> str:
    level = asked.get("level", "3") if asked["opponent"] == "computer" else "0"
    return level + "0" if asked.get("first") == "computer" else "0" + level


def _matching(page: Page, asked: dict[str, str]) -> "Save | None":
    levels, start = _levels(asked), Position.start(asked["circle"]).circle if "circle" in asked else ""

    def wanted(sides: str, leather: str, circle: str) -> bool:
        if asked["opponent"] == "computer" and "level" not in asked:
            sides = "".join(["0" if digit == "0" else "3" for digit in sides])
        seats = sides == levels or ("first" not in asked and sides == levels[1] + levels[0])
        return seats and leather == asked.get("leather", leather) and circle == (start or circle)

    return page.store.games.latest_unfinished(wanted)


def _new(page: Page, asked: dict[str, str]) -> Save:
    tags = {side + "Level": digit for side, digit in zip(SIDES, _levels(asked)) if digit != "0"}
    circle = asked.get("circle") or page.plays.random_circle()
    return page.plays.begin(Game(circle, int(asked.get("leather", "20")), tags))
