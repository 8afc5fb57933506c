"""The share dialog: a link, the embed code, and the way to files and pictures."""

from game import PatchworkError
from game.records.links import pack
from web.screens.giving import copy_button, offer_link
from web.ui.html import Html, do, escape, html, join
from web.ui.widgets import button, copyable, row, tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.screens.page import Page


class Sharing:
    def __init__(self, page: "Page") -> None:
        self._page = page

    def show(self) -> None:
        self._page.ui.dialog.open("share", self._view)

    def _view(self) -> tuple[str, Html]:
        say, go = self._page.say, self._page.go
        ways = [
            button(say("share.link"), self._link, "share"),
            button(say("share.record"), go.export_record, "save"),
            button(say("share.embed"), self._embed, "games"),
        ]
        name = self._page.table.screen.name
        subjects: list[tuple[int | None, str]] = [
            (0, say("share.picture", name=name(0))),
            (1, say("share.picture", name=name(1))),
        ]
        pictures = [
            html(
                '<fieldset class="choices"><legend>{}</legend>{}</fieldset>',
                legend,
                row(*[button(kind.upper(), do(go.picture, player, kind), "save", "wide") for kind in ("png", "svg")]),
            )
            for player, legend in subjects + [(None, say("picture.whole"))]
        ]
        return say("menu.share"), tiles(ways) + join(pictures)

    def _link(self) -> None:
        page, screen = self._page, self._page.table.screen
        try:
            address = f"{page.platform.address.site}?readonly&at={screen.shown}#game={pack(screen.whole_game())}"
        except PatchworkError as error:
            page.complain(error)
            return
        offer_link(page, page.say("share.link"), page.say("share.link.help"), address)

    def _embed(self) -> None:
        page, say, screen = self._page, self._page.say, self._page.table.screen
        script = f'<script async src="{page.platform.address.site.rpartition("/")[0]}/embed.js"></script>'
        record = escape(screen.whole_game().record().strip()).replace("\n", "&#10;")
        codes = (
            ("play", f'{script}\n<patchwork-game opponent="computer"></patchwork-game>'),
            ("game", f'{script}\n<patchwork-game readonly at="{screen.shown}" game="{record}"></patchwork-game>'),
        )
        parts = [
            copyable(say("share.embed." + name), "code-" + name, code)
            + row(copy_button(page, "code-" + name, code, "wide"))
            for name, code in codes
        ]
        page.ui.dialog.open("embed", lambda: (say("share.embed"), join(parts)))
