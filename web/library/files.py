"""Files going out, and files and text coming in."""

from game import Game, PatchworkError
from game.records.record import MAX_RECORD
from web.browser import Timer, boot, document, find, plain_object, today, window
from web.library import backup
from web.mode import name_of
from web.play.address import complain, decoded, open_game
from web.saves import Save
from web.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from web.app import App
    from web.browser import Js


def file_name(title: str, extension: str) -> str:
    """Letters and digits of any script, and nothing that a file system or a shell reads as more."""
    kept = [
        c if c.isalpha() or c.isdigit() or "\u00c0" <= c < "\u2000" or "\u3040" <= c < "\ud7a4" else " "
        for c in title[:60]
    ]
    return "-".join(["patchwork"] + "".join(kept).split()) + "." + extension


def as_file(content: "Js", name: str, kind: str) -> "Js":
    return window.File.new(window.Array.of(content), name, plain_object({"type": kind}))


def download(file: "Js") -> None:
    link = document.createElement("a")
    address = link.href = window.URL.createObjectURL(file)
    link.download = file.name
    link.click()
    Timer().start(60_000, lambda: window.URL.revokeObjectURL(address))


def export_game(game: Game, title: str = "") -> None:
    name = file_name(title or f"{name_of(game, 0)} {name_of(game, 1)} {game.tags.get('Date', '')}", "patchwork")
    download(as_file(game.record(), name, "application/octet-stream"))


def export_current(app: "App", _: str) -> None:
    export_game((app.mode if app.mode.kind in ("replay", "review") else app.home).game)


def export_saved(app: "App", key: str) -> None:
    try:
        save = app.shelf.open(key)
    except PatchworkError:
        download(as_file(app.shelf.raw(key), file_name(key, "json"), "application/json"))
        return
    if save:
        export_game(save.game, save.title)


def export_all(app: "App", _: str) -> None:
    download(as_file(backup.write(app.shelf), file_name("backup " + today(), "json"), "application/json"))


def chosen(app: "App", _: str) -> None:
    picker = find("#picker")
    receive(app, picker.files, "")
    picker.value = ""


def typed(app: "App", _: str) -> None:
    _import(app, find("#pasted").value, True)


def receive(app: "App", files: "Js", words: str) -> None:
    """Files that were chosen, dropped or pasted, or else text."""
    chosen_files = list(files)
    for file in chosen_files:
        _read_file(app, file, len(chosen_files) == 1)
    if not chosen_files and words:
        _import(app, words, True)


def _read_file(app: "App", file: "Js", alone: bool) -> None:
    def unreadable(error: object) -> None:
        app.notices.tell("error", say("error.file"), lasting=True)

    def arrived(content: str) -> None:
        if content.lstrip().startswith("{"):
            _import(app, content, alone)
        else:
            # A record is read from its bytes, because it may be UTF-16.
            boot.readFile(file, MAX_RECORD).then(lambda digits: _import(app, bytes.fromhex(digits), alone), unreadable)

    if not 0 <= file.size <= backup.MOST_BYTES:
        complain(app, backup.too_long())
    else:
        file.text().then(arrived, unreadable)


def _import(app: "App", content: "str | bytes", alone: bool) -> None:
    app.notices.dismiss("error")
    try:
        if isinstance(content, str):
            if content.lstrip().startswith("{"):
                _restore(app, backup.restore(app.shelf, content), [])
                return
            if content.lstrip().startswith("http") and "#play=" in content:
                from web.library.letters import receive

                receive(app, content.partition("#play=")[2].strip())
                return
            if content.lstrip().startswith("http") and "#record=" in content:
                content = decoded(content.partition("#record=")[2].strip())
        save, new = app.shelf.add(Save(Game.from_record(content)))
    except PatchworkError as error:
        complain(app, error)
        return
    if alone:
        open_game(app, save)
    _report(app, [new])


def _restore(app: "App", games: "Iterator[bool]", results: list[bool]) -> None:
    """One game at a time, so that a long backup does not freeze the page."""
    for new in games:
        results.append(new)
        Timer().start(0, lambda: _restore(app, games, results))
        return
    _report(app, results)


def _report(app: "App", results: list[bool]) -> None:
    app.notices.tell("import", say("import.added", count=sum(results)) if any(results) else say("import.known"))
    if app.sheet.name in ("games", "import"):
        app.run("library.listing.show")
