"""Games going out as files: one record, a backup of all, and those that the browser would not save."""

from game import PatchworkError
from web.store import backup
from web.table.names import name_of, title_of
from web.ui.html import NOTHING, Html, do, html, join
from web.ui.share_dialogs import file_name, give_file
from web.ui.slices import Slices
from web.ui.widgets import button, paragraph, progress, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game import Game
    from web.app.context import Context


def _give(context: "Context", name: str, kind: str, text: str) -> None:
    draft = context.platform.files().draft(name, kind)
    draft.write(text)
    give_file(context.ui, draft)


def export_game(context: "Context", game: "Game", title: str = "") -> None:
    words = context.ui.words
    title = title or f"{name_of(words, game, 0)} {name_of(words, game, 1)} {game.tags.get('Date', '')}"
    _give(context, file_name(title, "patchwork"), "application/octet-stream", game.record())


def export_table(context: "Context") -> None:
    screen = context.table.screen if context.table.screen.steps else context.table.base
    title = context.playing.active_play.save.title if context.playing and screen is context.playing else ""
    export_game(context, screen.whole_game(), title)


def export_saved(context: "Context", key: str) -> None:
    """What cannot be read goes out as it is stored."""
    try:
        save = context.store.games.open(key)
    except PatchworkError:
        _give(context, file_name(key, "json"), "application/json", context.store.games.text(key) or "")
        return
    if save:
        export_game(context, save.game, save.title)


def show_unsaved(context: "Context") -> None:
    say, backup_writer = context.say, BackupWriter(context)

    def view() -> tuple[str, Html]:
        if not context.store.has_unsaved:
            return say("storage.saved"), paragraph(say("storage.saved.help"))
        items = [
            html(
                '<li><div class="game"><b><bdi>{}</bdi></b></div>{}</li>',
                title_of(context.ui.words, save),
                row(button(say("share.record"), do(export_saved, context, save.key), "save")),
            )
            for save in context.store.games.unsaved
        ]
        body = paragraph(say("unsaved.why"))
        if items:
            body += paragraph(say("unsaved.games")) + html('<ul class="games">{}</ul>', join(items))
        if context.store.unsaved_collections:
            body += paragraph(say("unsaved.rest"))
        room = button(say("unsaved.make_room"), context.link("games"), "games", "wide")
        return say("storage.unsaved"), body + backup_writer.progress() + row(backup_writer.button(), room)

    context.ui.notices.dismiss("unsaved")
    context.ui.dialog.open("unsaved", view)


class BackupWriter:
    def __init__(self, context: "Context") -> None:
        self._context, self._slices = context, Slices(context.platform)
        self._done = self._total = 0

    def button(self) -> Html:
        return button(self._context.say("games.backup"), self.start, "save", "wide", not self._total)

    def progress(self) -> Html:
        return progress(self._context.say("games.backing_up"), self._done, self._total) if self._total else NOTHING

    def start(self) -> None:
        context, keys = self._context, self._context.store.games.keys()
        name = file_name("backup " + context.platform.time.today(), "json")
        draft, secret = context.platform.files().draft(name, "application/json"), [False]
        self._done, self._total = 0, len(keys) + 3

        def steps() -> "Iterator[None]":
            for piece in backup.pieces(context.store, keys):
                draft.write(piece)
                secret[0] = secret[0] or backup.holds_a_secret(piece)
                self._done = min(self._done + 1, self._total)
                yield None

        def done() -> None:
            self._total = 0
            give_file(context.ui, draft)
            if secret[0]:
                context.ui.notices.tell("backup", context.say("games.backup_secret"), lasting=True)

        self._slices.start(steps(), done)
