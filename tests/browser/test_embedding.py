import pytest
from playwright.sync_api import expect

from tests.support.games import CIRCLE
from tests.support.table import FRIENDS, inside

LISTEN = """window.heard = [];
for (const kind of ['ready', 'move', 'change', 'gameover'])
    addEventListener(kind, event => event instanceof CustomEvent && heard.push([kind, event.detail]))"""
FRIENDLY = f'<patchwork-game opponent="human" circle="{CIRCLE}"></patchwork-game>'


def call(page, code, index=0):
    return page.evaluate(f"document.querySelectorAll('patchwork-game')[{index}].{code}.catch(error => error.code)")


def test_a_game_against_the_computer_on_another_origin_disturbs_nothing(embed, server):
    page = embed(
        f'<input autofocus><patchwork-game opponent="computer" circle="{CIRCLE}"></patchwork-game>',
        script=LISTEN,
        service_workers="allow",
        viewport={"width": 320, "height": 800},
    )
    history, table = page.evaluate("history.length"), inside(page)
    page.keyboard.type("p1")
    expect(page.locator("input")).to_have_value("p1")
    table.by_mouse("BAAA")
    expect(table.status).to_have_text("Your turn")
    table.menu("Resign")
    table.button("Resign").click()
    expect(table.sheet).to_contain_text("wins")
    assert call(page, "play('.')") == "game_over"
    heard, game = page.evaluate("heard"), table.game()
    assert [kind for kind, _ in heard] == ["ready"] + ["move"] * len(game.moves) + ["gameover"]
    assert (heard[1][1] | {"record": ""}, heard[-1][1]["winner"]) == (
        {"move": "BAAA", "number": 1, "player": 0, "record": ""},
        1,
    )
    assert page.evaluate("[history.length, scrollY, document.styleSheets.length]") == [history, 0, 0]
    assert table.frame.evaluate(
        "[document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]"
    ) == [0, 0]
    assert not any("pyodide" in path or "sw.js" in path for path in server.requests)


@pytest.mark.parametrize(("width", "height"), [(360, 560), (667, 331)])
def test_an_embed_fits_a_phones_screen(embed, width, height):
    page = embed(f'<div style="height:2000px"></div>{FRIENDLY}', viewport={"width": width, "height": height})
    assert page.locator("patchwork-game").bounding_box()["height"] == height


def test_pages_that_differ_by_a_query_save_apart_but_not_by_an_advertisers(embed):
    page = embed(FRIENDLY, "127.0.0.1")
    call(page, "play('BAAA')")
    for query, moves in (("?p=2", ""), ("?utm_source=mail&fbclid=1", "BAAA\n")):
        page.goto(page.url.partition("?")[0] + query)
        page.evaluate("customElements.whenDefined('patchwork-game').then(() => 0)")
        assert call(page, "record()").partition("\n\n")[2] == moves


@pytest.mark.long
def test_level_4_plays_in_an_embed(embed):
    expect(
        inside(embed('<patchwork-game opponent="computer" level="4" first="computer"></patchwork-game>')).status
    ).to_have_text("Your turn")


def test_an_embed_with_no_game_offers_no_tutorial_and_leaves_the_focus_alone(embed):
    page = embed("<input autofocus><patchwork-game></patchwork-game>")
    table = inside(page)
    expect(table.button("Start")).to_be_visible()
    expect(table.sheet).not_to_contain_text("Learn")
    expect(page.locator("input").first).to_be_focused()


def test_an_embed_loads_only_when_near_or_called(embed, server):
    page = embed(f'<div style="height:5000px"></div>{FRIENDLY}<div style="height:5000px"></div>{FRIENDLY}')
    assert CIRCLE in call(page, "record()", 1)
    expect(page.locator("iframe")).to_have_count(1)
    page.locator("patchwork-game").first.scroll_into_view_if_needed()
    expect(page.locator("iframe")).to_have_count(2)


def test_two_embeds_save_apart_and_one_can_be_told_not_to(embed):
    page = embed(FRIENDLY * 2 + FRIENDLY.replace(" opp", ' save="off" opp'), "127.0.0.1")
    for index, move in enumerate(("BAAA", "CAAA", "DAAA")):
        call(page, f"play('{move}')", index)
    page.reload()
    page.evaluate("customElements.whenDefined('patchwork-game').then(() => 0)")
    assert [call(page, "record()", index).partition("\n\n")[2] for index in range(3)] == ["BAAA\n", "CAAA\n", ""]


def test_a_host_reaches_only_its_own_game(embed, visit):
    own = visit(FRIENDS)
    own.play("BAAA")
    named = FRIENDLY.replace(" opp", ' save="x" opp')
    # Other ports of one address share the visitor's storage in every browser.
    first = embed(named, "127.0.0.1", beside=own)
    call(first, "play('CAAA')")
    assert call(embed(named, "127.0.0.1", beside=own), "record()").partition("\n\n")[2] == ""
    assert (call(first, "record()").split()[-1], len(own.saved())) == ("CAAA", 3)


def test_messages_from_anyone_else_are_ignored(embed):
    page = embed(FRIENDLY * 2, script=LISTEN, viewport={"width": 400, "height": 1700})
    one = inside(page)
    call(page, "record()", 1)
    one.frame.evaluate("""postMessage('{"patchwork": "call", "id": 1, "method": "play", "argument": "."}', '*')""")
    page.evaluate("""postMessage('{"patchwork": "gameover"}', '*')""")
    call(page, "play('BAAA')")
    assert (one.moves(), [kind for kind, _ in page.evaluate("heard")]) == ("BAAA", ["ready", "ready", "move"])


def test_a_read_only_embed_steps_through_its_record(embed):
    page = embed(f'<patchwork-game readonly at="1" lang="de" game="{CIRCLE} BAAA DAAB"></patchwork-game>')
    table = inside(page)
    table.button("Weiter").click()
    expect(table.status).to_have_text("Zug 2 von 2")
    assert call(page, "play('.')") == "read_only"


def test_a_sandboxed_iframe_with_no_storage_plays_on_and_says_so(embed, server):
    page = embed(
        '<iframe sandbox="allow-scripts" width="900" height="660"'
        f' src="{server.url}?opponent=computer&first=computer"></iframe>'
    )
    table = inside(page)
    expect(table.notice).to_contain_text("cannot save")
    expect(table.status).to_have_text("Your turn")


@pytest.mark.long
def test_the_example_page_and_the_copied_code_work(embed, visit, server):
    expect(inside(visit("example.html", wait=False).page).status).to_have_text("Your turn")
    table = visit(FRIENDS)
    table.play("BAAA")
    table.menu("Share")
    table.button("Embed code").click()
    expect(inside(embed(table.sheet.get_by_role("textbox").last.input_value())).status).to_have_text("Move 1 of 1")
