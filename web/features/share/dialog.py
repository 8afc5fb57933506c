"""The share dialog: a link, the embed code, and the way to files and pictures."""

from game import PatchworkError
from game.records.links import pack
from web.app.router import Feature
from web.features.share import picture
from web.table.drawing import small_quilt
from web.ui.html import Html, do, escape, html, join
from web.ui.share_dialogs import copy_button, offer_link
from web.ui.widgets import button, copyable, row, tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


class ShareDialog(Feature):
    def __init__(self, context: "Context") -> None:
        self._context = context

    def show(self) -> None:
        self._context.ui.dialog.open("share", self._view)

    def _view(self) -> tuple[str, Html]:
        say, screen = self._context.say, self._context.table.screen
        game = screen.game.copy(screen.shown)
        quilts = [small_quilt(game, player, "patch") for player in range(2)]
        pictures = [self._picture(player, screen.label(player), quilts[player]) for player in range(2)]
        pictures.append(self._picture(None, say("picture.whole"), join(quilts)))
        link = row(button(say("share.link"), self._link, "link", "primary wide"))
        more = [
            button(say("share.record"), self._context.link("export_record"), "save"),
            button(say("share.embed"), self._embed, "games"),
        ]
        return say("menu.share"), link + html("<h3>{}</h3>{}", say("share.pictures"), join(pictures)) + tiles(more)

    def _picture(self, player: "int | None", name: str, preview: Html) -> Html:
        kinds = [button(kind.upper(), do(picture.save, self._context, player, kind)) for kind in ("png", "svg")]
        template = '<div class="picture" role="group" aria-label="{}"><span>{}</span><bdi>{}</bdi>{}</div>'
        return html(template, name, preview, name, join(kinds))

    def _link(self) -> None:
        context, screen = self._context, self._context.table.screen
        try:
            address = f"{context.platform.address.site}?readonly&at={screen.shown}#game={pack(screen.whole_game())}"
        except PatchworkError as error:
            context.show_error(error)
            return
        offer_link(context.ui, context.say("share.link"), context.say("share.link.help"), address)

    def _embed(self) -> None:
        context, say, screen = self._context, self._context.say, self._context.table.screen
        script = f'<script async src="{context.platform.address.site.rpartition("/")[0]}/embed.js"></script>'
        record = escape(screen.whole_game().record().strip()).replace("\n", "&#10;")
        codes = (
            ("play", f'{script}\n<patchwork-game opponent="computer"></patchwork-game>'),
            ("game", f'{script}\n<patchwork-game readonly at="{screen.shown}" game="{record}"></patchwork-game>'),
        )
        parts = [
            copyable(say("share.embed." + name), "code-" + name, code)
            + row(copy_button(context.ui, "code-" + name, code, "wide"))
            for name, code in codes
        ]
        context.ui.dialog.open("embed", lambda: (say("share.embed"), join(parts)))
