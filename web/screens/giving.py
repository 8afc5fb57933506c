"""Handing something to the player: a link, a text to copy, or a file."""

from web.ui.html import NOTHING, Html, do, html, trusted
from web.ui.widgets import button, copyable, paragraph, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.files import Draft
    from web.screens.page import Page

_FIELD = "copyable"


def file_name(title: str, extension: str) -> str:
    """Letters and digits of any script, and nothing that a file system or a shell reads as more."""
    kept = [
        c if c.isalpha() or c.isdigit() or "\u00c0" <= c < "\u2000" or "\u3040" <= c < "\ud7a4" else " "
        for c in title[:60]
    ]
    return "-".join(["patchwork"] + "".join(kept).split()) + "." + extension


def copy(page: "Page", field: str, text: str) -> None:
    """``field`` is the id of the element that shows the text."""

    def done(copied: bool) -> None:
        page.ui.notices.tell("copy", page.say("copied" if copied else "copy.by_hand"))

    page.platform.files().copy(field, text, done)


def copy_button(page: "Page", field: str, text: str, kind: str = "primary wide first") -> Html:
    def copy_text() -> None:
        copy(page, field, text)

    return button(page.say("copy"), copy_text, "", kind)


def offer_text(page: "Page", title: str, label: str, text: str, advice: str = "") -> None:
    body = (
        (paragraph(advice) if advice else NOTHING)
        + copyable(label, _FIELD, text)
        + row(copy_button(page, _FIELD, text))
    )
    page.ui.dialog.open("text", lambda: (title, body))


def offer_link(page: "Page", title: str, advice: str, address: str) -> None:
    say, files, code = page.say, page.platform.files(), [""]

    def hand_over() -> None:
        files.share_link(address, do(copy, page, _FIELD, address))

    def view() -> tuple[str, Html]:
        actions = copy_button(page, _FIELD, address)
        if files.shares():
            actions += button(say("share.system"), hand_over, "share", "wide")
        body = paragraph(advice) + copyable(say("link.label"), _FIELD, address) + row(actions)
        if code[-1]:
            body += html('<div class="qr" role="img" aria-label="{}">{}</div>', say("link.qr"), trusted(code[-1]))
        return title, body

    page.ui.dialog.open("link", view)
    files.qr_code(address, code.append)


def give_file(page: "Page", draft: "Draft") -> None:
    files = page.platform.files()
    if files.downloads():
        files.download(draft)
    else:
        offer_text(page, page.say("games.export"), draft.name, draft.text(), page.say("export.by_copy"))
