"""The two engines in real workers. tests/page/test_engine_pool.py has the rules of who thinks about what."""

import pytest
from playwright.sync_api import expect

from game import Game
from tests.support.games import CIRCLE, sensible_game
from tests.support.table import fragment

FRIENDS = f"?opponent=human&circle={CIRCLE}"
# Keeps each worker's last job. While `held` is a list, it holds back Pyodide's word that it is ready.
# A search on MicroPython then never ends, and one on Pyodide is over at once.
WORKERS = """window.held = []; window.workers = []; Worker = class extends Worker {
    constructor(...a) { super(...a); workers.push(this);
        this.addEventListener('message', event => {
            if (this.strong && held && event.data.kind === 'ready') held.push(event), event.stopImmediatePropagation();
        }) }
    postMessage(data) {
        this.strong ||= !!data.plan?.pyodide;
        this.request = data.request &&= JSON.stringify({...JSON.parse(data.request), ms: this.strong ? 1 : 1e8});
        super.postMessage(data) } };
window.worker = strong => workers.findLast(worker => worker.strong === strong);
localStorage['patchwork.settings'] = '{"seconds": "30", "ponder": false}';"""


def test_level_6_and_hints_work_with_pyodide_unreachable_and_say_so(visit, server, errors):
    server.site = {path: content for path, content in server.site.items() if "pyodide" not in path}
    owing = next(index for index, position in enumerate(sensible_game(1).positions) if position.owed)
    table = visit(fragment(sensible_game(1, owing)))
    table.button("Hint").click()
    expect(table.page.locator(".better")).to_be_visible()
    table.button("Sew").click()
    assert (table.game().moves[owing].patch, table.game().tags["Assisted"]) == ("h", "yes")

    table.page.evaluate("text => patchwork.load(text)", Game(CIRCLE, tags={"FirstLevel": "6"}).record())
    expect(table.status).to_have_text("Your turn")
    expect(table.page.locator("#caption")).to_have_text("Not at full strength")
    table.page.close()  # Or a late request would log its 404 after the list is cleared.
    assert all("404" in error for error in errors)
    errors.clear()


def test_pyodide_arriving_in_the_middle_of_a_search_takes_it_over(visit):
    table = visit(fragment(Game(CIRCLE, tags={"SecondLevel": "6"})), script=WORKERS)
    table.page.wait_for_function("() => held.length")
    table.play(".")
    table.page.wait_for_function("() => worker(false).request")
    table.page.evaluate("held = null; worker(true).dispatchEvent(new MessageEvent('message', {data: {kind: 'ready'}}))")
    expect(table.status).to_have_text("Your turn")
    expect(table.page.locator("#caption")).to_have_text("")
    assert not table.page.evaluate("worker(false).request")


@pytest.mark.long
def test_the_overlay_shows_worth_and_holes(visit):
    table = visit(FRIENDS)
    for move in ("BAAA", ".", "DAIB", "."):
        table.play(move)
    table.menu("Patch values")
    expect(table.card("F").locator(".badge")).to_have_text("Worth 6")
    expect(table.page.locator(".hole")).to_have_count(1)
    expect(table.notice.filter(has_text="Rings mark holes")).to_be_visible()
