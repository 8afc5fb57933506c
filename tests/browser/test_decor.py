"""Faces, typefaces and sounds come late, and move nothing."""

import re

from playwright.sync_api import expect

from tests.support.table import COMPUTER, PHONE

DECOR = re.compile(r"/(faces|font-\w+|sound-\w+)\.")
NOTE_READY = "addEventListener('patchwork-ready', () => window.readyAt = performance.now())"
FETCHED = "performance.getEntriesByType('resource').map(entry => [entry.name, entry.startTime - readyAt])"
BOXES = """[...document.querySelectorAll('#table :is(button, p, bdi, b)')].map(
    element => JSON.stringify(element.getBoundingClientRect()))"""


def test_decor_waits_until_the_page_takes_input_and_the_typefaces_for_a_click(visit):
    table = visit(COMPUTER, script=NOTE_READY, **PHONE)
    page = table.page
    expect(page.locator("#moves p")).to_be_attached()
    before = page.evaluate(BOXES)
    expect(page.locator("#face-3")).to_be_attached()
    page.wait_for_function(f"() => {FETCHED}.filter(([name]) => name.includes('/font-')).length == 3")
    fetched = {found[1]: since for name, since in page.evaluate(FETCHED) if (found := DECOR.search(name))}
    assert set(fetched) == {"faces", "font-text", "font-bold", "font-heading"} and min(fetched.values()) > 0
    assert (page.evaluate("document.fonts.size"), page.evaluate(BOXES)) == (0, before)
    page.wait_for_function("() => (document.body.click(), document.fonts.size == 3)", polling=200)


def test_without_its_decor_the_game_goes_on(visit, server, errors):
    server.site = {path: content for path, content in server.site.items() if not DECOR.search(path)}
    table = visit(COMPUTER, **PHONE)
    with table.page.expect_response(re.compile("sound-button")):
        table.press("pass_turn", "tap")
    expect(table.status).to_have_text("Your turn")
    table.page.close()  # Or a late request would log its 404 after the list is cleared.
    assert all("404" in error for error in errors)
    errors.clear()
