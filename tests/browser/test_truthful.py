"""What only a real browser shows of saving, updates, and the order of words on the screen."""

from playwright.sync_api import expect

from game import Game
from game.site.hosting import hosted
from tests.support.games import CIRCLE
from tests.support.table import FRIENDS

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def test_play_says_whether_it_saved_and_the_browser_asks_before_unsaved_work_is_closed(visit):
    page, asked = visit(FRIENDS).page, []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.locator("#status").click()
    assert page.evaluate("patchwork.play('.')") == {"saved": True}
    page.reload()
    page.wait_for_function("window.patchwork")
    assert asked == []
    page.locator("#status").click()
    page.evaluate(f"void ({FULL})")
    assert page.evaluate("patchwork.play('.')") == {"saved": False}
    page.reload()
    assert asked == ["beforeunload"]


def test_a_page_left_open_across_a_deploy_offers_to_reload(visit, server, site, errors):
    server.interfere = lambda handler: "/extras." in handler.path and not handler.send_error(404)
    page = visit(FRIENDS).page
    server.site = dict(hosted(site, [], "https://quilts.example/"))
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_text("There is a new version")).to_be_visible()
    server.interfere = lambda handler: False
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    page.get_by_role("button", name="Menu").click()
    expect(page.locator("dialog[open]")).to_be_visible()
    errors.clear()


def test_a_name_with_an_override_leaves_the_pages_words_in_order(visit):
    page = visit(FRIENDS).page
    page.evaluate("text => patchwork.load(text)", Game(CIRCLE, 20, {"First": "\u202eAna", "Second": "Bo"}).record())
    lefts = page.evaluate(
        """() => {
            const text = document.getElementById("status").firstChild, range = new Range();
            const letters = [...text.data].flatMap((letter, at) => (/[a-z]/i.test(letter) ? [at] : []));
            return letters.map((at) => {
                range.setStart(text, at);
                range.setEnd(text, at + 1);
                return range.getBoundingClientRect().left;
            });
        }"""
    )
    assert len(lefts) > 5 and lefts == sorted(lefts)


def test_taps_that_are_ignored_do_not_keep_the_shield_up(visit):
    page = visit(FRIENDS).page
    page.get_by_role("button", name="Menu").click()
    expect(page.locator("dialog[open]")).to_be_visible()
    # In the page's own time: a tap every 250 ms on the shield, which must be down by the third.
    raised = page.evaluate(
        """async () => {
            const shield = document.getElementById("shield");
            const pause = (ms) => new Promise((done) => setTimeout(done, ms));
            while (!shield.hidden) await pause(20);
            const close = document.querySelector("dialog header button");
            close.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
            const seen = [];
            for (let tap = 0; tap < 3; tap++) {
                seen.push(!shield.hidden);
                if (!shield.hidden) shield.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
                await pause(250);
            }
            return seen;
        }"""
    )
    assert raised[0] and not raised[2]
