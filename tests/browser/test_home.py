"""The home screen, before Python starts and after."""

import datetime
import threading

import pytest
from playwright.sync_api import expect

from game import Game, computer_move, shuffled_circle
from tests.support.access import AXE, RUN_AXE
from tests.support.games import sensible_game
from tests.support.history import keep, played_out
from tests.support.sizes import assert_fits
from tests.support.table import FRIENDS, PHONE
from tests.support.tabs import Browser

_LOOKS = """[...document.querySelectorAll('#cover :is(h1, p, button, .display)')]
    .map(part => [part.id, part.querySelector('span')?.innerText ?? part.innerText, part.dataset.flag,
        part.querySelector('use')?.getAttribute('href'), part.getBoundingClientRect().toJSON()])"""
_FRAME = """[...document.querySelectorAll('#cover :is(h1, .display, #best use, #home > div, #home > div > [id])')]
    .map(part => [part.id, part.getAttribute('href'), part.getBoundingClientRect().toJSON()])"""


def as_a_regular(table):
    """Stores a won game, and four in progress."""
    tab = Browser().open()
    keep(tab, played_out(True, {"SecondLevel": "2"}))
    for seed in range(4):
        tab.context.store.make_current(keep(tab, sensible_game(seed, 4, {"First": "Ana", "Second": "Bo" * 12})))
    table.page.evaluate("items => Object.assign(localStorage, items)", tab.browser.storage.items)
    return table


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
    expect(page.get_by_role("button", name="Spielen Gegen den Computer")).to_be_visible()
    expect(page.locator("#fabrics #patch-F")).to_be_attached()
    assert page.locator(".display").bounding_box()["height"] > 300
    before = page.evaluate(_LOOKS)
    release()
    table.ready()
    expect(page.get_by_role("button", name="Spielen Gegen den Computer")).to_have_attribute("data-do", "_play")
    assert page.evaluate(_LOOKS) == before


def test_a_press_before_python_is_kept_and_the_last_one_counts(before_python):
    table, release = before_python(**PHONE)
    for name in ("play", "play", "daily"):
        table.page.locator("#home-" + name).tap()
    release()
    expect(table.status).to_have_text("Your turn")
    assert ("Daily" in table.game().tags, len(table.saved()), table.sheet.count()) == (True, 1, 0)


def test_a_first_game_needs_no_second_download_and_what_does_shows_that_it_waits(visit, server):
    held = threading.Event()
    server.interfere = lambda handler: "/extras." in handler.path and not held.wait(120)
    table = visit()
    table.button("Play Against", exact=False).click()
    table.button("I play casually", exact=False).click()
    table.by_mouse(computer_move(table.game().position, 1))
    expect(table.status).to_have_text("Your turn")
    table.button("Rules").click()
    expect(table.page.locator("html")).to_have_attribute("data-fetching", "")
    held.set()
    expect(table.sheet).to_have_attribute("data-name", "rules")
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


@pytest.mark.parametrize("size", [(390, 664), pytest.param((1366, 768), marks=pytest.mark.long)])
def test_a_regulars_quilt_is_painted_before_python_and_nothing_jumps(visit, before_python, size):
    table, release = before_python(as_a_regular(visit(viewport={"width": size[0], "height": size[1]})))
    before = table.page.evaluate(_FRAME)
    assert table.page.locator("#best use").count() > 8
    expect(table.page.locator(".sample")).to_be_hidden()
    release()
    expect(table.ready().button("Next to beat: Milo")).to_be_visible()
    expect(table.page.locator("#home-games button")).to_have_count(3)
    assert table.page.evaluate(_FRAME) == before
    assert_fits(table)


@pytest.mark.long
def test_the_daily_challenge_goes_by_utc_and_has_the_same_par_in_the_browser_as_in_python(visit):
    table = visit(timezone_id="Pacific/Auckland")
    table.page.clock.set_fixed_time(datetime.datetime(2027, 3, 1, 23, tzinfo=datetime.UTC))
    table.button("Daily challenge").click()
    game = Game(shuffled_circle(20270301))
    while not game.over:
        game.play(computer_move(game.position, 4 if game.position.turn else 3, seed=20270301))
    par = f"Par {game.position.scores[0]}".replace("-", "−")
    expect(table.page.locator("#caption")).to_contain_text(par, timeout=90_000)
    assert table.game().circle == game.circle


@pytest.mark.long
def test_the_keyboard_alone_gets_from_home_to_a_named_game(visit):
    table = visit()
    keys = table.page.keyboard
    for key in ("Tab", "Tab", "Enter"):
        keys.press(key)
    table.sheet.get_by_role("radio", name="Computer").press("ArrowLeft")
    table.page.get_by_label("Your name").press_sequentially("Ana")
    keys.press("Enter")
    expect(table.status).to_contain_text("Ana")
    assert table.game().tags["First"] == "Ana"
    assert table.page.evaluate("!!document.activeElement.closest('#table')")


@pytest.mark.long
@pytest.mark.parametrize(("lang", "theme"), [("fr", "light"), ("de", "dark"), ("sl", "light"), ("es", "dark")])
def test_the_first_question_and_a_regulars_home_fit_and_are_accessible(visit, lang, theme):
    table = visit(f"?lang={lang}&theme={theme}", **PHONE)

    def check():
        assert_fits(table, ord(lang[1]))
        table.page.evaluate(AXE)
        assert table.page.evaluate(RUN_AXE) == []

    table.page.locator("#home-play").tap()
    expect(table.sheet).to_have_attribute("data-name", "welcome")
    check()
    expect(as_a_regular(table).reload().page.locator("#home-games button")).to_have_count(3)
    table.page.evaluate("() => patchworkBoot.fetchExtras()")
    check()
