"""The share sheet: links, QR codes, the embed code, and the way to files and pictures."""

from web.browser import attempt, boot, find, plain_object, site_address, window
from web.widgets import button, copyable, paragraph, row
from web.words import escape, say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App
    from web.browser import Js


def _view(app: "App") -> tuple[str, str]:
    tiles = [
        button(text("share.link"), "library.sharing.link", "", "share"),
        button(text("share.record"), "library.files.export_current", "", "save"),
        button(text("share.embed"), "library.sharing.embed", "", "games"),
    ]
    pictures = ""
    for player in range(2):
        kinds = [
            button(kind.upper(), "library.picture.save", f"{player}.{kind}", "save", "wide") for kind in ("png", "svg")
        ]
        legend = text("share.picture", name=app.mode.name(player))
        pictures += f'<fieldset class="choices"><legend>{legend}</legend>{row(*kinds)}</fieldset>'
    return text("menu.share"), f'<div class="tiles">{"".join(tiles)}</div>{pictures}'


def show(app: "App", _: str) -> None:
    app.sheet.open("share", lambda: _view(app))


def encoded(record: str) -> str:
    """Percent-encoded, with the marks that a messenger would take for the end of a link."""
    value = str(window.encodeURIComponent(record))
    for mark in ".!'()*~_":
        value = value.replace(mark, "%%%02X" % ord(mark))  # noqa: UP031
    return value


def link(app: "App", _: str) -> None:
    address = f"{site_address()}?readonly&at={app.mode.shown}#record={encoded(app.mode.game.record())}"
    offer_link(app, "share.link", "share.link.help", address)


def embed(app: "App", _: str) -> None:
    script = f'<script async src="{site_address().rpartition("/")[0]}/embed.js"></script>'
    record = escape(app.mode.game.record().strip()).replace("\n", "&#10;")
    codes = {
        "play": f'{script}\n<patchwork-game opponent="computer"></patchwork-game>',
        "game": f'{script}\n<patchwork-game readonly at="{app.mode.shown}" game="{record}"></patchwork-game>',
    }
    parts = "".join(
        [
            copyable(text("share.embed." + name), codes[name]).replace('id="copyable"', f'id="code-{name}"')
            + row(button(text("copy"), "library.sharing.copy", "code-" + name, "", "wide"))
            for name in ("play", "game")
        ]
    )
    app.sheet.open("embed", lambda: (text("share.embed"), parts))


def offer_link(app: "App", title: str, advice: str, address: str) -> None:
    code = [""]

    def view() -> tuple[str, str]:
        actions = button(text("copy"), "library.sharing.copy", "copyable", "", "primary wide first")
        if hasattr(window.navigator, "share"):
            actions += button(text("share.system"), "library.sharing.hand_over", "", "share", "wide")
        qr = f'<div class="qr" role="img" aria-label="{text("link.qr")}">{code[0]}</div>' if code[0] else ""
        return text(title), paragraph(advice) + copyable(text("link.label"), address) + row(actions) + qr

    def drawn(library: "Js") -> None:
        # A link too long for any QR code simply gets none.
        code[0] = attempt(library, "renderSVG", address, plain_object({"border": 3})) or ""
        if app.sheet.name == "link":
            app.sheet.draw()

    app.sheet.open("link", view)
    boot.importAsset("qr.js").then(drawn, window.Boolean)


def copy(app: "App", field: str) -> None:
    box = find("#" + field)
    box.select()
    promise = attempt(window, "navigator.clipboard.writeText", box.value)

    def by_hand(error: object = None) -> None:
        app.notices.tell("copy", say("copied" if attempt(window, "document.execCommand", "copy") else "copy.by_hand"))

    promise.then(lambda *nothing: app.notices.tell("copy", say("copied")), by_hand) if promise else by_hand()


def hand_over(app: "App", _: str) -> None:
    attempt(attempt(window, "navigator.share", plain_object({"url": find("#copyable").value})), "catch", window.Boolean)
