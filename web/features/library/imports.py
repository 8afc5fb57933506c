"""Files and text coming in: records, links and backups. Each is accounted for."""

from game import PatchworkError
from game.reader import MAX_FILE, find_games
from game.records.links import stated_length
from web.features.library import by_link
from web.store import backup
from web.store.importer import KNOWN, NEW, REFUSED, GameImporter
from web.store.save import Save
from web.ui.html import NOTHING, Action, Html, html, join
from web.ui.slices import Slices
from web.ui.widgets import button, foot, paragraph, progress, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.reader import Found
    from web.app.context import Context
    from web.platform.files import Upload

_MOST_MESSAGE = 6000
_LINKS = (
    ("#join=", "online_link"),
    ("#seat=", "online_link"),
    ("#watch=", "online_link"),
    ("#device=", "device_link"),
    ("#club=", "club_link"),
    ("#screen=", "club_link"),
    ("#puzzle=", "puzzle_link"),
)


def _other_link(upload: "Upload") -> "tuple[str, str] | None":
    """The route and the text of a link that is no game. An installed app on an iPhone gets one only by pasting."""
    start = upload.content(_MOST_MESSAGE) if upload.fields is None else b""
    text = "".join([chr(byte) for byte in start if 0x20 <= byte < 0x7F])
    if '[Circle "' in text or '[Position "' in text:
        # A record may mention a link in a comment.
        return None
    for fragment, route in _LINKS:
        if fragment in text:
            rest = text.partition(fragment)[2]
            # The other links' readers pass over the words that follow.
            return route, fragment + (rest[: stated_length(rest)] if route == "puzzle_link" else rest)
    return None


class _FileReport:
    """What came of one file."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.counts = {NEW: 0, KNOWN: 0, REFUSED: 0}
        self.total = 0
        """How many games it holds, where that is known beforehand."""
        self.errors: list[PatchworkError] = []
        self.legacy = self.rest_refused = self.rest_new = False
        self.only: Found | None = None
        """The game, if it holds just one."""

    @property
    def done(self) -> int:
        return sum(self.counts.values())

    @property
    def amiss(self) -> bool:
        return bool(self.errors or self.counts[REFUSED] or self.legacy or self.rest_refused)


class FileImporter:
    def __init__(self, context: "Context") -> None:
        self._context, self._files, self._dialog = context, context.platform.files(), context.ui.dialog
        self._text = ""
        self._waiting: list[object] = []
        self._reports: list[_FileReport] = []
        self._busy = False
        self._slices = Slices(context.platform)

    def show(self) -> None:
        self._dialog.open("import", self._view)

    def _view(self) -> tuple[str, Html]:
        say = self._context.say
        form = html(
            '<label class="button file">{}<input id="picker" type="file" name="picker" multiple></label>'
            '<label class="field"><span>{}</span><textarea id="pasted" {}>{}</textarea></label>',
            *(say("import.file"), say("import.paste"), Action(self._edit), self._text),
        )
        go = button(say("import.go"), self._bring_text, "", "primary wide", bool(self._text.strip()))
        return say("import.title"), paragraph(say("import.help")) + form + row(go)

    def _edit(self, text: str) -> None:
        self._text = text

    def _bring_text(self) -> None:
        self.bring([self._files.from_text(self._text)])

    def bring(self, blobs: "list[object]") -> None:
        """What comes while others are being read waits its turn, and joins their report."""
        self._waiting += blobs
        self._context.ui.notices.dismiss("error")
        if not self._busy:
            self._busy, self._reports = True, []
            self._next()

    def _next(self) -> None:
        if not self._waiting:
            self._busy = False
            self._finish()
            return
        blob = self._waiting.pop(0)
        report = _FileReport(self._files.name_of(blob))
        self._reports.append(report)

        def refuse(error: PatchworkError) -> None:
            report.errors.append(error)
            self._next()

        def read(upload: "Upload") -> None:
            link = _other_link(upload) if len(self._reports) == 1 and not self._waiting else None
            if link:
                self._busy, self._text = False, ""
                self._context.go(*link)
                return
            self._slices.start(self._take_in(report, upload), self._next)
            if self._busy:
                self._dialog.open("imported", self._reports_view)

        if self._files.is_longer(blob, backup.MOST_BYTES):
            refuse(backup.too_long())
        else:
            self._files.read(blob, read, lambda: refuse(PatchworkError("file", "the file could not be read")))

    def _take_in(self, report: _FileReport, upload: "Upload") -> "Iterator[None]":
        try:
            if upload.fields is None:
                yield from self._take_records(report, upload.content(MAX_FILE))
                return
            report.total = upload.game_count
            for outcome in backup.restore(self._context.store, upload):
                if outcome in report.counts:
                    report.counts[outcome] += 1
                report.rest_new = report.rest_new or outcome == backup.ENTRY_NEW
                report.rest_refused = report.rest_refused or outcome == backup.ENTRY_REFUSED
                yield None
        except PatchworkError as error:
            report.errors.append(error)

    def _take_records(self, report: _FileReport, content: bytes) -> "Iterator[None]":
        if backup.looks_like_one(content[:100]):
            raise backup.damaged()
        importer, held = GameImporter(self._context.store.games, True), []
        for found in find_games(content):
            # The first waits for the second: a game that comes alone is opened, which takes it in.
            held.append(found)
            while len(held) > 1:
                self._add(report, importer, held.pop(0))
            yield None
        if not report.done and not report.errors and len(self._reports) == 1 and not self._waiting:
            report.only = held[0]
        else:
            self._add(report, importer, held[0])

    def _add(self, report: _FileReport, importer: GameImporter, found: "Found") -> None:
        report.legacy = report.legacy or found.legacy
        if found.error:
            report.errors.append(found.error)
        elif found.game:
            today = self._context.platform.time.today()
            save = Save(found.game) if found.reader is None else by_link.as_save(found.game, found.reader, today)
            report.counts[importer.add(save)[1]] += 1

    def _open_only(self, report: _FileReport, found: "Found") -> None:
        context = self._context
        report.legacy = found.legacy
        if found.error:
            report.errors.append(found.error)
        elif found.game and found.reader is not None:
            by_link.receive(context, found.game, found.reader)
        elif found.game and found.kind == "position":
            context.go("analyse_position", found.game.position.text())
        elif found.game:
            save, outcome = context.store.add(Save(found.game))
            report.counts[outcome] += 1
            context.open_game(save)

    def _finish(self) -> None:
        context, report = self._context, self._reports[0]
        if len(self._reports) == 1 and report.only:
            self._open_only(report, report.only)
        elif report.only:
            self._add(report, GameImporter(context.store.games), report.only)
        if len(self._reports) > 1 or (report.done and report.errors) or len(report.errors) > 1:
            self._dialog.open("imported", self._reports_view)
        elif report.errors:
            if self._dialog.name == "imported":
                self.show()
            context.show_error(report.errors[0])
        else:
            self._text = ""
            if report.done or not report.only:
                context.ui.notices.tell("import", self._words(report), lasting=report.amiss)
            is_position = report.only and report.only.kind == "position"
            if not is_position and (self._dialog.name in ("import", "imported") or not context.playing):
                context.go("games")

    def _words(self, report: _FileReport) -> str:
        say, counts, errors = self._context.say, report.counts, report.errors
        if counts[REFUSED]:
            lines = [say("import.refused", kept=counts[NEW] + counts[KNOWN], total=report.done)]
        elif counts[NEW]:
            lines = [say("import.added", count=counts[NEW])]
        elif report.rest_new or report.rest_refused:
            lines = []
        else:
            lines = [] if errors and not counts[KNOWN] else [say("import.known" if counts[KNOWN] else "import.empty")]
        if report.rest_new and not report.rest_refused:
            lines.append(say("import.rest_added"))
        if errors and (report.done or len(errors) > 1):
            lines.append(say("import.bad", number=len(errors)))
        lines += [self._context.ui.words.explain(error) for error in errors[:1]]
        return " ".join(lines + [say("import.legacy")] * report.legacy + [say("import.rest")] * report.rest_refused)

    def _reports_view(self) -> tuple[str, Html]:
        say, items = self._context.say, []
        for report in self._reports:
            if self._busy and report is self._reports[-1]:
                outcome = progress(say("import.reading", number=report.done), report.done, report.total)
            else:
                outcome = paragraph(self._words(report))
            kind = "amiss" * report.amiss
            items.append(
                html('<li class="{}"><h3><bdi>{}</bdi></h3>{}</li>', kind, report.name or say("import.text"), outcome)
            )
        games = (
            NOTHING
            if self._busy
            else foot(button(say("menu.games"), self._context.link("games"), "games", "primary wide"))
        )
        return say("import.title"), html('<ul class="accounts" aria-live="polite">{}</ul>', join(items)) + games
