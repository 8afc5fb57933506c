"""The home screen, before Python starts and after."""

import threading

import pytest
from playwright.sync_api import expect

from game import computer_move
from tests.support.table import FRIENDS, PHONE

_LOOKS = """[...document.querySelectorAll('#cover :is(h1, p, button, .display)')]
    .map(part => [part.id, part.querySelector('span')?.innerText ?? part.innerText, part.dataset.flag,
        part.querySelector('use')?.getAttribute('href'), part.getBoundingClientRect().toJSON()])"""


@pytest.fixture
def before_python(visit, server):
    """Opens the page with the interpreter held back. Gives the table, and what lets Python start."""
    held = threading.Event()

    def open_page(beside=None, **options):
        server.interfere = lambda handler: ".wasm" in handler.path and not held.wait(120)
        table = visit("about:blank", beside, wait=False, **options)
        table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
        table.page.goto(server.url, wait_until="commit")
        expect(table.page.locator("#home-play")).to_be_visible()
        return table, held.set

    yield open_page
    held.set()


def test_it_paints_before_python_in_the_readers_language_and_nothing_jumps(before_python):
    table, release = before_python(locale="de-AT", **PHONE)
    page = table.page
    expect(page.get_by_role("button", name="Spielen Gegen den Computer, Stufe 2")).to_be_visible()
    expect(page.locator("#fabrics #patch-F")).to_be_attached()
    assert page.locator(".display").bounding_box()["height"] > 300
    before = page.evaluate(_LOOKS)
    release()
    table.ready()
    expect(page.get_by_role("button", name="Spielen Gegen den Computer, Stufe 2")).to_have_attribute("data-do", "_play")
    assert page.evaluate(_LOOKS) == before


def test_a_press_before_python_is_kept_and_the_last_one_counts(before_python):
    table, release = before_python(**PHONE)
    for name in ("play", "play", "tutorial"):
        table.page.locator("#home-" + name).tap()
    release()
    expect(table.status).to_have_text("Lesson 1 of 8")
    assert table.saved() == {}
    expect(table.reload().status).to_have_text("Lesson 1 of 8")


def test_a_first_game_needs_no_second_download_and_what_does_shows_that_it_waits(visit, server):
    held = threading.Event()
    server.interfere = lambda handler: "/extras." in handler.path and not held.wait(120)
    table = visit()
    table.button("Play Against", exact=False).click()
    table.by_mouse(computer_move(table.game().position, 1))
    expect(table.status).to_have_text("Your turn")
    table.button("Rules").click()
    expect(table.page.locator("html")).to_have_attribute("data-fetching", "")
    held.set()
    expect(table.sheet).to_contain_text("Whose turn")
    expect(table.page.locator("html")).not_to_have_attribute("data-fetching", "")


def test_a_later_visit_offers_to_continue_and_a_reload_stays_where_it_is(visit, before_python):
    first = visit(FRIENDS)
    first.play("BAAA")
    table, release = before_python(first)
    before = table.page.evaluate(_LOOKS)
    release()
    assert table.ready().page.evaluate(_LOOKS) == before
    table.reload().button("Continue", exact=False).click()
    assert table.reload().moves() == "BAAA"
    expect(table.status).to_be_visible()
    table.menu("Home")
    expect(table.reload().button("Continue", exact=False)).to_be_visible()


@pytest.mark.long
def test_the_keyboard_alone_gets_from_home_to_a_named_game(visit):
    table = visit()
    keys = table.page.keyboard
    for key in ("Tab", "Tab", "Enter"):
        keys.press(key)
    table.page.get_by_label("Your name").press_sequentially("Ana")
    keys.press("Enter")
    expect(table.status).to_have_text("Your turn")
    assert table.game().tags["First"] == "Ana"
    assert table.page.evaluate("!!document.activeElement.closest('#table')")
