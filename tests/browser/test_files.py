"""The browser's own reader and parser, which the page has in place of Python's libraries."""

import html
from email.message import EmailMessage

from playwright.sync_api import expect

from tests.support.games import CIRCLE
from tests.support.table import FRIENDS


def drop(table, content):
    script = """(bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], 'game.txt'));
        document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
    }"""
    table.page.evaluate(script, list(content))


def record(name, moves):
    return f'[Circle "{CIRCLE}"]\n[First "{name}"]\n\n{moves}\n'


def test_the_page_reads_web_pages_and_says_what_it_cannot_read(visit):
    table = visit(FRIENDS)
    lines = html.escape(record("Živa & Bo", "BAAA DAAB")).splitlines()
    drop(table, ('<img src="/nowhere.png">' + "".join(f"<div>{line}</div>" for line in lines)).encode("utf-16"))
    expect(table.notice.last).to_have_text("1 game imported.")
    assert (table.game().tags["First"], table.moves()) == ("Živa & Bo", "BAAA DAAB")

    drop(table, record("Zoë", "CAAA").encode("cp1252"))
    expect(table.notice.last).to_contain_text("names may be wrong")
    assert (table.game().tags["First"], table.moves()) == ("Zo\ufffd", "CAAA")

    mail = EmailMessage()
    mail.set_content(record("Živa", "DAAA"), cte="quoted-printable")
    drop(table, mail.as_bytes())
    expect(table.notice.last).to_contain_text("saved email")
    drop(table, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    expect(table.notice.last).to_contain_text("not UTF-8 text")
