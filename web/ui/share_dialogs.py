"""Handing something to the player: a link, a text to copy, or a file."""

from web.ui.html import NOTHING, Html, do, html, trusted
from web.ui.widgets import button, copyable, paragraph, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.files import FileWriter
    from web.ui.ui import Ui

_FIELD = "copyable"


def file_name(title: str, extension: str) -> str:
    """Letters and digits of any script, and nothing that a file system or a shell reads as more."""
    kept = [
        c if c.isalpha() or c.isdigit() or "\u00c0" <= c < "\u2000" or "\u3040" <= c < "\ud7a4" else " "
        for c in title[:60]
    ]
    return "-".join(["patchwork"] + "".join(kept).split()) + "." + extension


def copy(ui: "Ui", field: str, text: str) -> None:
    """``field`` is the id of the element that shows the text."""

    def done(copied: bool) -> None:
        ui.notices.tell("copy", ui.say("copied" if copied else "copy.by_hand"))

    ui.platform.files().copy(field, text, done)


def copy_button(ui: "Ui", field: str, text: str, kind: str = "primary wide first") -> Html:
    def copy_text() -> None:
        copy(ui, field, text)

    return button(ui.say("copy"), copy_text, "", kind)


def offer_text(ui: "Ui", title: str, label: str, text: str, advice: str = "") -> None:
    body = (
        (paragraph(advice) if advice else NOTHING) + copyable(label, _FIELD, text) + row(copy_button(ui, _FIELD, text))
    )
    ui.dialog.open("text", lambda: (title, body))


def offer_link(ui: "Ui", title: str, advice: str, address: str) -> None:
    say, files, code = ui.say, ui.platform.files(), [""]

    def hand_over() -> None:
        files.share_link(address, do(copy, ui, _FIELD, address))

    def view() -> tuple[str, Html]:
        if files.shares():
            actions = button(say("share.system"), hand_over, "share", "primary wide first")
            actions += copy_button(ui, _FIELD, address, "wide")
        else:
            actions = copy_button(ui, _FIELD, address)
        body = paragraph(advice) + copyable(say("link.label"), _FIELD, address) + row(actions)
        if code[-1]:
            body += html('<div class="qr" role="img" aria-label="{}">{}</div>', say("link.qr"), trusted(code[-1]))
        return title, body

    ui.dialog.open("link", view)
    files.qr_code(address, code.append)


def give_file(ui: "Ui", draft: "FileWriter") -> None:
    files = ui.platform.files()
    if files.downloads():
        files.download(draft)
    else:
        offer_text(ui, ui.say("games.export"), draft.name, draft.text(), ui.say("export.by_copy"))
