"""My games. They are read and drawn a few at a time, so that a long list never freezes the page."""

from game import PatchworkError
from game.records.record import plain
from web.browser import Timer, attempt, find, window
from web.library.replay import replay as start_replay
from web.library.replay import up_to
from web.mode import Mode, name_of
from web.play.address import complain, open_game
from web.play.live import Live
from web.saves import read_fields
from web.shelf import GAME
from web.table.drawing import small_quilt
from web.widgets import button, field, paragraph, row, tool
from web.words import date, escape, say, signed, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app import App
    from web.saves import Save

_PAGE = 8
_READ_AT_ONCE = 40


class Listing:
    games: "list[tuple[int, str]]" = []  # noqa: RUF012
    """When each was last played, and its key: the latest first."""
    fields: "dict[str, dict[str, Any]]" = {}  # noqa: RUF012
    items: dict[str, str] = {}  # noqa: RUF012
    page = 0
    complete = False
    persistent = True
    deleted = "", ""
    timer = Timer()


def _title(save: "Save") -> str:
    return save.title or say("games.versus", first=name_of(save.game, 0), second=name_of(save.game, 1))


def _item(app: "App", key: str) -> str:
    actions = tool("games.export", "library.files.export_saved", "save", True, key)
    actions += tool("games.delete", "library.listing.delete", "delete", True, key)
    try:
        save = app.shelf.open(key)
    except PatchworkError as error:
        return f'<div class="about"><h3>{text("error." + error.code)}</h3></div><div class="row">{actions}</div>'
    if not save:
        return ""
    game = save.game
    if game.winner is None:
        state = text("games.unfinished", number=len(game.moves) + 1)
    else:
        scores = "\u00a0:\u00a0".join([signed(score) for score in game.position.scores])
        state = text("status.wins", name=name_of(game, game.winner)) + f" ({scores})"
    notes = [date(save.updated), state] + [text("games.assisted")] * ("Assisted" in game.tags)
    notes += [text("start.opponent.link")] * (save.seat is not None)
    opening = button(text("games.open" if game.over else "games.resume"), "library.listing.resume", key, "", "primary")
    opening += tool("games.replay", "library.listing.replay", "play", True, key)
    opening += tool("games.rename", "library.listing.ask_name", "rename", True, key)
    about = (
        f'<div class="about"><h3><bdi>{escape(_title(save))}</bdi></h3><p class="quiet">{" · ".join(notes)}</p></div>'
    )
    return (
        f'<div class="swatches">{small_quilt(game, 0)}{small_quilt(game, 1)}'
        f'</div>{about}<div class="row">{opening}{actions}</div>'
    )


def _shown_keys() -> list[str]:
    return [key for _, key in Listing.games[Listing.page * _PAGE : (Listing.page + 1) * _PAGE]]


def _view() -> tuple[str, str]:
    top = row(
        button(text("stats.title"), "library.statistics.show", "", "chart", "wide", Listing.complete),
        button(text("import.title"), "library.listing.ask_import", "", "plus", "wide"),
        button(text("games.backup"), "library.files.export_all", "", "save", "wide"),
    )
    if not Listing.persistent:
        top += f'<p class="quiet">{text("games.fragile")}</p>'
    if not Listing.games:
        return text("menu.games"), top + paragraph("games.none" if Listing.complete else "loading")
    items = "".join([f"<li>{Listing.items.get(key, '')}</li>" for key in _shown_keys()])
    page, last, pages = Listing.page, (len(Listing.games) - 1) // _PAGE, ""
    if last:
        pages = row(
            button(text("games.newer"), "library.listing.turn_to", page - 1, "back", "wide", page > 0),
            f"<span>{page + 1} / {last + 1}</span>",
            button(text("games.older"), "library.listing.turn_to", page + 1, "next", "wide", page < last),
        )
    return text("menu.games"), f'{top}<ul class="games">{items}</ul>{pages}'


def show(app: "App", _: str = "") -> None:
    def answered(granted: bool) -> None:
        Listing.persistent = granted
        if app.sheet.name == "games":
            app.sheet.draw()

    Listing.games, Listing.complete, Listing.page = [], False, 0
    asking = attempt(window, "navigator.storage.persist")
    # Firefox asks the player, who may never answer, so it counts as refused until then.
    Listing.persistent = False
    if asking:
        asking.then(answered, window.Boolean)
    app.sheet.open("games", _view)
    reread(app)


def reread(app: "App", _: str = "") -> None:
    keys = app.shelf.keys()
    found: list[tuple[int, str]] = []
    Listing.fields, Listing.items = {}, {}

    def read() -> None:
        for key in keys[len(found) : len(found) + _READ_AT_ONCE]:
            try:
                fields = read_fields(app.shelf.raw(key) or "")
                Listing.fields[key] = dict(fields, record=fields["record"].partition("\n\n")[0])
                found.append((-fields["updated"], key))
            except PatchworkError:
                found.append((-(1 << 50), key))
        if len(found) < len(keys):
            Listing.timer.start(0, read)
            return
        Listing.games, Listing.complete = sorted(found), True
        turn_to(app, str(Listing.page))

    read()


def turn_to(app: "App", page: str) -> None:
    Listing.page = max(0, min(int(page), (len(Listing.games) - 1) // _PAGE))
    missing = [key for key in _shown_keys() if key not in Listing.items]
    if app.sheet.name == "games":
        if missing:
            Listing.items[missing[0]] = _item(app, missing[0])
            Listing.timer.start(0, lambda: turn_to(app, page))
        app.sheet.draw()


def _open(app: "App", key: str) -> "Save | None":
    try:
        return app.shelf.open(key)
    except PatchworkError as error:
        complain(app, error)
        return None


def resume(app: "App", key: str) -> None:
    save = _open(app, key)
    if save:
        open_game(app, save)


def replay(app: "App", key: str) -> None:
    save = _open(app, key)
    if save:
        start_replay(app, save, 0)


def ask_name(app: "App", key: str) -> None:
    save = _open(app, key)
    if save:
        box = field(text("games.name"), "title", save.title, escape(_title(save)), "", 80).replace(
            "<input", '<input class="first"'
        )
        body = box + row(button(text("games.keep_name"), "library.listing.rename", key, "", "primary wide"))
        app.sheet.open("rename", lambda: (text("games.rename"), body))


def rename(app: "App", key: str) -> None:
    save = _open(app, key)
    if save:
        save.title = plain(find("#field-title").value).strip()[:80]
        app.shelf.write(save, False)
    show(app)


def delete(app: "App", key: str) -> None:
    Listing.deleted = key, app.shelf.raw(key) or ""
    app.shelf.delete(key)
    if isinstance(app.home, Live) and app.home.save.key == key:
        app.enter(Mode(app, up_to(app.home.game, 0)))
        show(app)
    app.notices.tell("deleted", say("games.deleted"), button(text("undo"), "library.listing.undelete"))
    reread(app)


def undelete(app: "App", _: str) -> None:
    key, stored = Listing.deleted
    while app.shelf.raw(key) is not None:
        key += "0"
    app.shelf.storage.set(GAME + key, stored)
    app.notices.dismiss("deleted")
    reread(app)


def ask_import(app: "App", _: str) -> None:
    def view() -> tuple[str, str]:
        picker = '<input id="picker" type="file" name="picker" multiple data-change="library.files.chosen">'
        box = f'<label class="field"><span>{text("import.paste")}</span><textarea id="pasted"></textarea></label>'
        go = button(text("import.go"), "library.files.typed", "", "", "primary wide")
        return text(
            "import.title"
        ), f'{paragraph("import.help")}<label class="button file">{text("import.file")}{picker}</label>{box}{row(go)}'

    app.sheet.open("import", view)
