"""Games going out as files: one record, a backup of all, and those that the browser would not save."""

from game import PatchworkError
from web.screens.giving import file_name, give_file
from web.store import backup
from web.table.names import name_of, title_of
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.slices import Slices
from web.ui.widgets import button, paragraph, progress, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game import Game
    from web.screens.page import Page


def _give(page: "Page", name: str, kind: str, text: str) -> None:
    draft = page.platform.files().draft(name, kind)
    draft.write(text)
    give_file(page, draft)


def export_game(page: "Page", game: "Game", title: str = "") -> None:
    words = page.ui.words
    title = title or f"{name_of(words, game, 0)} {name_of(words, game, 1)} {game.tags.get('Date', '')}"
    _give(page, file_name(title, "patchwork"), "application/octet-stream", game.record())


def export_table(page: "Page") -> None:
    screen = page.table.screen if page.table.screen.steps else page.table.base
    title = page.playing.play_of.save.title if page.playing and screen is page.playing else ""
    export_game(page, screen.whole_game(), title)


def export_saved(page: "Page", key: str) -> None:
    """What cannot be read goes out as it is stored."""
    try:
        save = page.store.games.open(key)
    except PatchworkError:
        _give(page, file_name(key, "json"), "application/json", page.store.games.text(key) or "")
        return
    if save:
        export_game(page, save.game, save.title)


def show_unsaved(page: "Page") -> None:
    say = page.say

    def view() -> tuple[str, Html]:
        unsaved = page.store.games.unsaved
        if not unsaved:
            return say("storage.saved"), paragraph(say("storage.saved.help"))
        items = [
            html(
                '<li><div class="about"><h3><bdi>{}</bdi></h3></div>{}</li>',
                title_of(page.ui.words, save),
                row(button(say("share.record"), do(export_saved, page, save.key), "save")),
            )
            for save in unsaved
        ]
        games = html('<ul class="games">{}</ul>', join(items))
        room = row(button(say("menu.games"), page.go.games, "games", "wide"))
        return say("storage.unsaved"), paragraph(say("storage.unsaved.help")) + games + room

    page.ui.notices.dismiss("unsaved")
    page.ui.dialog.open("unsaved", view)


class BackingUp:
    def __init__(self, page: "Page") -> None:
        self._page, self._slices = page, Slices(page.platform)
        self._done = self._total = 0

    def button(self) -> Html:
        return button(self._page.say("games.backup"), self.start, "save", "wide", not self._total)

    def progress(self) -> Html:
        return progress(self._page.say("games.backing_up"), self._done, self._total) if self._total else NOTHING

    def start(self) -> None:
        page, keys = self._page, self._page.store.games.keys()
        name = file_name("backup " + page.platform.time.today(), "json")
        draft, holds_seat = page.platform.files().draft(name, "application/json"), [False]
        self._done, self._total = 0, len(keys) + 2

        def steps() -> "Iterator[None]":
            for piece in backup.pieces(page.store, keys):
                draft.write(piece)
                holds_seat[0] = holds_seat[0] or backup.holds_a_seat(piece)
                self._done += 1
                yield None

        def done() -> None:
            self._total = 0
            give_file(page, draft)
            if holds_seat[0]:
                page.ui.notices.tell("backup", page.say("games.backup_secret"), lasting=True)

        self._slices.start(steps(), done)
