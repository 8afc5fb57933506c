"""My games. They are read a few at a time, so that a long list never freezes the page."""

from game import PatchworkError
from game.errors import plain
from web.features.library.exports import BackupWriter, export_saved
from web.store.save import MOST_TITLE, Save, Summary, stamp_of
from web.table.drawing import small_quilt
from web.table.names import result, title_of
from web.ui.html import NOTHING, Html, do, html, join, when
from web.ui.slices import Slices
from web.ui.widgets import aside, button, field, foot, icon, paragraph, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from web.app.context import Context

_PAGE = 8
_UNREADABLE_FIRST = 1 << 50


class _ListedGame:
    """One stored game. Once it is deleted it keeps its row, so that no other game moves under the finger.

    It holds the game only once it is shown: thousands of them would slow every collection of MicroPython's heap.
    """

    text: "str | None" = None
    save: "Save | None" = None
    error: "PatchworkError | None" = None

    def __init__(self, key: str, text: str, binned: str = "") -> None:
        self.key, self.stamp, self.binned = key, stamp_of(text), binned
        try:
            self.rank = 0 if binned else Summary(text, key).updated
        except PatchworkError:
            self.rank = _UNREADABLE_FIRST

    def replay(self, text: str) -> None:
        self.text, self.save, self.error = text, None, None
        try:
            self.save = Summary(text, self.key).open()
        except PatchworkError as error:
            self.error = error


class GameList:
    def __init__(self, context: "Context") -> None:
        self._context, self._store, self._dialog = context, context.store, context.ui.dialog
        self._entries: list[_ListedGame] = []
        self._read_at = -1
        self._complete = False
        self._number = 0
        self._title = self._expanded = ""
        self._slices, self._backup = Slices(context.platform), BackupWriter(context)

    def show(self) -> None:
        self._entries = [entry for entry in self._entries if not entry.binned]
        self._number, self._read_at, self._complete, self._expanded = 0, -1, False, ""
        self._dialog.open("games", self._view)

    def keep_up(self) -> None:
        if self._dialog.name == "games" and self._read_at != self._store.games.changes:
            self._read_at = self._store.games.changes
            self._slices.start(self._read(), lambda: None)

    def _read(self) -> "Iterator[None]":
        games, binned = self._store.games, self._store.bin.names()
        known = {entry.key: entry for entry in self._entries if not entry.binned}
        gone = {entry.binned: entry for entry in self._entries if entry.binned}
        entries = [gone.get(name) or _ListedGame(name, self._store.bin.text(name), name) for name in binned]
        for key in games.keys():  # noqa: SIM118
            text = games.text(key) or ""
            is_same = key in known and known[key].stamp == stamp_of(text) and not games.is_open(key)
            entries.append(known[key] if is_same else _ListedGame(key, text))
            yield None
        # With a key function, MicroPython would call it at every comparison.
        order = sorted([(-entry.rank, entry.key, index) for index, entry in enumerate(entries)])
        self._entries, self._complete = [entries[index] for _, _, index in order], True
        yield from self._replay_page()

    def _replay_page(self) -> "Iterator[None]":
        self._number = max(0, min(self._number, (len(self._entries) - 1) // _PAGE))
        for entry in self._shown():
            text = self._store.bin.text(entry.binned) if entry.binned else self._store.games.text(entry.key) or ""
            if text != entry.text:
                entry.replay(text)
                yield None

    def _shown(self) -> list[_ListedGame]:
        return self._entries[self._number * _PAGE : (self._number + 1) * _PAGE]

    def _turn_to(self, number: int) -> None:
        self._number = number
        self._slices.start(self._replay_page() if self._complete else self._read(), lambda: None)

    def _view(self) -> tuple[str, Html]:
        say, link, body = self._context.say, self._context.link, NOTHING
        if self._entries:
            items = [html('<li class="{}">{}</li>', "gone" * bool(e.binned), self._row(e)) for e in self._shown()]
            body += html('<ul class="games">{}</ul>', join(items)) + self._pager()
        if not self._complete and not self._entries:
            body += paragraph(say("loading"))
        elif all(entry.binned for entry in self._entries):
            body += paragraph(say("games.none"))
        elif not self._store.persistent:
            body += aside(say("games.fragile"))
        tools = foot(
            button(say("stats.title"), link("statistics"), "chart", "wide"),
            button(say("import.title"), link("import"), "restore", "wide"),
            self._backup.button(),
        )
        return say("menu.games"), body + self._backup.progress() + tools

    def _pager(self) -> Html:
        say, number, last = self._context.say, self._number, (len(self._entries) - 1) // _PAGE
        if not last:
            return NOTHING
        return row(
            button(say("games.newer"), do(self._turn_to, number - 1), "back", "wide repeats", number > 0),
            html("<span>{} / {}</span>", number + 1, last + 1),
            button(say("games.older"), do(self._turn_to, number + 1), "next", "wide repeats", number < last),
        )

    def _row(self, entry: _ListedGame) -> Html:
        say, save = self._context.say, entry.save
        if entry.error:
            face = html('<span class="about"><b>{}</b></span>', say("error." + entry.error.code))
        elif save:
            face = html(
                '<span class="swatches">{}{}</span><span class="about"><b><bdi>{}</bdi></b>{}<small>{}</small></span>',
                *(small_quilt(save.game, 0), small_quilt(save.game, 1)),
                *(title_of(self._context.ui.words, save), self._state(save), self._remarks(save)),
            )
        else:
            return NOTHING
        if entry.binned:
            undo = button(say("undo"), do(self._bring_back, entry), "undo", "primary")
            is_linked = self._store.mark("sync.group")
            deleted = html(
                '<span role="status">{}</span>', say("games.deleted.everywhere" if is_linked else "games.deleted")
            )
            return html('<div class="game">{}</div>', face) + row(deleted, undo)
        if not save:
            return html('<div class="game">{}</div>', face) + self._actions(entry, True)
        is_expanded = entry.key == self._expanded
        return html(
            '<button type="button" class="game" {}><span class="unseen">{}: </span>{}</button>'
            '<button type="button" class="button tool bare" aria-expanded="{}" {}>{}<span>{}</span></button>{}',
            *(do(self._resume, entry.key), say("games.open" if save.game.over else "games.resume"), face),
            *(str(is_expanded).lower(), do(self._expand, entry.key), icon("more"), say("games.more")),
            self._actions(entry, is_expanded),
        )

    def _actions(self, entry: _ListedGame, shown: bool) -> Html:
        say, key = self._context.say, entry.key
        replay = button(say("games.replay"), do(self._replay, key), "play")
        rename = button(say("games.rename"), do(self._ask_title, key), "rename")
        export = button(say("games.export"), do(export_saved, self._context, key), "save")
        delete = button(say("games.delete"), do(self._delete, entry), "delete")
        actions = (replay + rename if entry.save else NOTHING) + export + delete
        return html('<div class="row actions"{}>{}</div>', when(not shown, " hidden"), actions)

    def _expand(self, key: str) -> None:
        self._expanded = "" if key == self._expanded else key

    def _state(self, save: Save) -> Html:
        words, game = self._context.ui.words, save.game
        if game.over:
            return html("<span>{}</span>", result(words, save))
        return html('<span class="going">{}</span>', words.say("games.unfinished", number=len(game.moves) + 1))

    def _remarks(self, save: Save) -> str:
        words, game = self._context.ui.words, save.game
        remarks = (
            ("games.assisted", "Assisted" in game.tags),
            ("games.by_link", save.by_link),
            ("games.online", save.remote and not save.by_link),
            ("menu.daily", "Daily" in game.tags),
            ("storage.unsaved", save.key in [unsaved.key for unsaved in self._store.games.unsaved]),
        )
        return " · ".join([words.date(save.updated)] + [words.say(key) for key, holds in remarks if holds])

    def _open(self, key: str) -> "Save | None":
        try:
            return self._store.games.open(key)
        except PatchworkError as error:
            self._context.show_error(error)
            return None

    def _resume(self, key: str) -> None:
        save = self._open(key)
        if save:
            self._context.open_game(save)

    def _replay(self, key: str) -> None:
        save = self._open(key)
        if save:
            self._context.go("replay", save, 0)

    def _ask_title(self, key: str) -> None:
        save, say = self._open(key), self._context.say
        if not save:
            return
        self._title, hint, keep = save.title, title_of(self._context.ui.words, save), do(self._rename, key)

        def edit(title: str) -> None:
            self._title = title

        def view() -> tuple[str, Html]:
            box = field(say("games.name"), "title", self._title, edit, MOST_TITLE, hint, True)
            return say("games.rename"), box + row(button(say("games.keep_name"), keep, "", "primary wide"))

        self._dialog.open("rename", view, keep)

    def _rename(self, key: str) -> None:
        self._store.games.rename(key, plain(self._title).strip()[:MOST_TITLE])
        self._dialog.open("games", self._view)

    def _delete(self, entry: _ListedGame) -> None:
        entry.binned = entry.binned or self._store.bin.delete(entry.key)

    def _bring_back(self, entry: _ListedGame) -> None:
        if self._store.bin.bring_back(entry.binned):
            self._entries[self._entries.index(entry)] = _ListedGame(entry.key, entry.text or "")
        else:
            self._context.ui.notices.tell("error", self._context.say("games.no_room"), lasting=True)
