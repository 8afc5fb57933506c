"""Files and text coming in: records, links and backups. Each is accounted for."""

from game import PatchworkError
from game.records.finding import MAX_FILE, find_games
from web.screens import by_link
from web.store import backup
from web.store.arrivals import KNOWN, NEW, REFUSED, Arrivals
from web.store.save import Save
from web.ui.html import NOTHING, Action, Html, html, join
from web.ui.slices import Slices
from web.ui.widgets import button, foot, paragraph, progress, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from game.records.finding import Found
    from web.platform.files import Upload
    from web.screens.page import Page

_MOST_MESSAGE = 2000


def _online_link(upload: "Upload") -> str:
    """An installed app on an iPhone gets a link only by pasting."""
    start = upload.content(_MOST_MESSAGE) if upload.fields is None else b""
    text = "".join([chr(byte) for byte in start if 0x20 <= byte < 0x7F])
    return text if "#join=" in text or "#seat=" in text or "#watch=" in text else ""


class _Account:
    """What came of one file."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.counts = {NEW: 0, KNOWN: 0, REFUSED: 0}
        self.total = 0
        """How many games it holds, where that is known beforehand."""
        self.errors: list[PatchworkError] = []
        self.legacy = self.rest_refused = False
        self.only: Found | None = None
        """The game, if it holds just one."""

    @property
    def done(self) -> int:
        return sum(self.counts.values())

    @property
    def amiss(self) -> bool:
        return bool(self.errors or self.counts[REFUSED] or self.legacy or self.rest_refused)


class Importing:
    def __init__(self, page: "Page") -> None:
        self._page, self._files, self._dialog = page, page.platform.files(), page.ui.dialog
        self._text = ""
        self._waiting: list[object] = []
        self._accounts: list[_Account] = []
        self._busy = False
        self._slices = Slices(page.platform)

    def show(self) -> None:
        self._dialog.open("import", self._view)

    def _view(self) -> tuple[str, Html]:
        say = self._page.say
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
        self._page.ui.notices.dismiss("error")
        if not self._busy:
            self._busy, self._accounts = True, []
            self._next()

    def _next(self) -> None:
        if not self._waiting:
            self._busy = False
            self._report()
            return
        blob = self._waiting.pop(0)
        account = _Account(self._files.name_of(blob))
        self._accounts.append(account)

        def refuse(error: PatchworkError) -> None:
            account.errors.append(error)
            self._next()

        def read(upload: "Upload") -> None:
            link = _online_link(upload) if len(self._accounts) == 1 and not self._waiting else ""
            if link:
                self._busy, self._text = False, ""
                self._page.go.online_link(link)
                return
            self._slices.start(self._take_in(account, upload), self._next)
            if self._busy:
                self._dialog.open("imported", self._accounts_view)

        if self._files.is_longer(blob, backup.MOST_BYTES):
            refuse(backup.too_long())
        else:
            self._files.read(blob, read, lambda: refuse(PatchworkError("file", "the file could not be read")))

    def _take_in(self, account: _Account, upload: "Upload") -> "Iterator[None]":
        try:
            if upload.fields is None:
                yield from self._take_records(account, upload.content(MAX_FILE))
                return
            account.total = upload.game_count
            for outcome in backup.restore(self._page.store, upload):
                if outcome == backup.REST_REFUSED:
                    account.rest_refused = True
                else:
                    account.counts[outcome] += 1
                yield None
        except PatchworkError as error:
            account.errors.append(error)

    def _take_records(self, account: _Account, content: bytes) -> "Iterator[None]":
        if backup.looks_like_one(content[:100]):
            raise backup.damaged()
        arrivals, held = Arrivals(self._page.store.games, True), []
        for found in find_games(content):
            # The first waits for the second: a game that comes alone is opened, which takes it in.
            held.append(found)
            while len(held) > 1:
                self._add(account, arrivals, held.pop(0))
            yield None
        if not account.done and not account.errors and len(self._accounts) == 1 and not self._waiting:
            account.only = held[0]
        else:
            self._add(account, arrivals, held[0])

    def _add(self, account: _Account, arrivals: Arrivals, found: "Found") -> None:
        account.legacy = account.legacy or found.legacy
        if found.error:
            account.errors.append(found.error)
        elif found.game:
            today = self._page.platform.time.today()
            save = Save(found.game) if found.reader is None else by_link.as_save(found.game, found.reader, today)
            account.counts[arrivals.add(save)[1]] += 1

    def _open_only(self, account: _Account, found: "Found") -> None:
        page = self._page
        account.legacy = found.legacy
        if found.error:
            account.errors.append(found.error)
        elif found.game and found.reader is not None:
            by_link.receive(page, found.game, found.reader)
        elif found.game:
            save, outcome = page.store.add(Save(found.game))
            account.counts[outcome] += 1
            page.open_game(save)

    def _report(self) -> None:
        page, account = self._page, self._accounts[0]
        if len(self._accounts) == 1 and account.only:
            self._open_only(account, account.only)
        elif account.only:
            self._add(account, Arrivals(page.store.games), account.only)
        if len(self._accounts) > 1 or (account.done and account.errors) or len(account.errors) > 1:
            self._dialog.open("imported", self._accounts_view)
        elif account.errors:
            if self._dialog.name == "imported":
                self.show()
            page.complain(account.errors[0])
        else:
            self._text = ""
            if account.done or not account.only:
                page.ui.notices.tell("import", self._words(account), lasting=account.amiss)
            if self._dialog.name in ("import", "imported") or not page.playing:
                page.go.games()

    def _words(self, account: _Account) -> str:
        say, counts, errors = self._page.say, account.counts, account.errors
        if counts[REFUSED]:
            lines = [say("import.refused", kept=counts[NEW] + counts[KNOWN], total=account.done)]
        elif counts[NEW]:
            lines = [say("import.added", count=counts[NEW])]
        else:
            lines = [] if errors and not counts[KNOWN] else [say("import.known" if counts[KNOWN] else "import.empty")]
        if errors and (account.done or len(errors) > 1):
            lines.append(say("import.bad", number=len(errors)))
        lines += [self._page.ui.words.explain(error) for error in errors[:1]]
        return " ".join(lines + [say("import.legacy")] * account.legacy + [say("import.rest")] * account.rest_refused)

    def _accounts_view(self) -> tuple[str, Html]:
        say, items = self._page.say, []
        for account in self._accounts:
            if self._busy and account is self._accounts[-1]:
                outcome = progress(say("import.reading", number=account.done), account.done, account.total)
            else:
                outcome = paragraph(self._words(account))
            kind = "amiss" * account.amiss
            items.append(
                html('<li class="{}"><h3><bdi>{}</bdi></h3>{}</li>', kind, account.name or say("import.text"), outcome)
            )
        games = NOTHING if self._busy else foot(button(say("menu.games"), self._page.go.games, "games", "primary wide"))
        return say("import.title"), html('<ul class="accounts" aria-live="polite">{}</ul>', join(items)) + games
