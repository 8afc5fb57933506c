"""One touch, one action; and plans, made by real input."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from game import PASS, Move
from tests.support.games import sensible_game
from tests.support.scenes.relay_screens import RELAY_SCREENS, served_with_a_relay
from tests.support.scenes.screens import SCREENS
from tests.support.serving import Served
from tests.support.table import FRIENDS, PHONE, Table, fragment
from web.ui.shield import SHIELD_MS

GAPS_MS = (60, 120, 180, 240, 300)

# One control of each kind that can be used now: thirty patches in the circle are one kind, in either player's colour.
CONTROLS = """() => {
    const scope = document.querySelector('dialog[open]') ?? document.body;
    const kinds = new Map();
    for (const one of scope.querySelectorAll('button:not([aria-disabled]), summary, .switch, .choices label')) {
        const field = one.querySelector('input');
        const looks = one.className.replace(/ p[01]\\b/, '');
        const kind = [one.closest('[id]:not(li)').id, one.dataset.do, looks, field?.name].join(' ');
        if (one.checkVisibility({visibilityProperty: true}) && !one.querySelector('[type=radio]:checked')) {
            kinds.set(kind, kinds.get(kind) ?? one);
        }
    }
    return window.kinds = kinds, [...kinds.keys()];
}"""
MIDDLE_OF = """kind => {
    const control = kinds.get(kind);
    control.scrollIntoView({block: 'center'});
    const box = control.getBoundingClientRect();
    window.met = [];
    return [box.left + box.width / 2, box.top + box.height / 2];
}"""
LISTEN = """window.met = []; addEventListener('pointerdown', ({target}) => met.push(
    target.id === 'shield' ? 'shield' : target.closest('.repeats')?.dataset.do ?? 'a control'), true)"""


def tap_twice(table, place, gap_ms, by_mouse=False):
    """With the page's clock stopped, so that a busy machine cannot stretch the gap."""
    page, tap = table.page, table.page.mouse.click if by_mouse else table.page.touchscreen.tap
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    tap(*place)
    page.clock.run_for(gap_ms)
    tap(place[0] + 3, place[1] - 2)
    page.clock.run_for(SHIELD_MS + 1)
    page.clock.resume()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture
def timed(visit):
    def open_page(address="", **options):
        table = visit("about:blank", wait=False, script=LISTEN, **options)
        table.page.clock.install()
        return visit(address, table, LISTEN)

    return open_page


def double_tap_everything(table, names, by_mouse, ways=SCREENS):
    gaps, tried, faults = itertools.cycle(GAPS_MS), set(), []
    for name in names:
        ways[name](table)
        kinds = table.page.evaluate(CONTROLS)
        assert kinds, f"{name} has no control"
        for kind in [kind for kind in kinds if kind not in tried]:
            tried |= set() if kind.startswith(("controls", "sheet", "note")) else {kind}
            ways[name](table)
            table.page.wait_for_function(f"kind => ({CONTROLS})().includes(kind)", arg=kind)
            tap_twice(table, table.page.evaluate(MIDDLE_OF, kind), next(gaps), by_mouse)
            first, second = table.page.evaluate("met")
            repeated = first == second != "a control"
            if first == "shield" or not (second == "shield" or repeated):
                faults.append(f"{name}, {kind}: the taps met {first} and {second}")
    assert faults == []


def test_the_sweep_fails_where_it_finds_no_control(timed):
    table = timed(**PHONE)
    table.page.evaluate("document.body.style.visibility = 'hidden'")
    with pytest.raises(AssertionError, match="has no control"):
        double_tap_everything(table, ["holding"], False)


def test_a_double_tap_on_any_control_of_the_table_is_one_action(timed):
    double_tap_everything(timed(**PHONE), ["holding"], False)


@pytest.mark.long
@pytest.mark.parametrize("half", range(2))
def test_a_double_tap_on_any_control_of_any_screen_is_one_action(timed, half):
    double_tap_everything(timed(**PHONE), list(SCREENS)[half::2], False)


@pytest.mark.long
def test_a_double_tap_on_any_control_that_needs_a_relay_is_one_action(timed, site):
    with served_with_a_relay(site) as address:
        table = timed(address, **PHONE)
        double_tap_everything(table, RELAY_SCREENS, False, RELAY_SCREENS)
        table.page.close()


@pytest.mark.long
def test_a_double_click_on_any_control_of_the_table_is_one_action(timed):
    double_tap_everything(timed(), ["holding", "result"], True)


def test_a_double_tap_makes_one_move_but_turning_and_undoing_stay_quick(timed):
    table = timed(FRIENDS, **PHONE)
    for count, gap in enumerate(GAPS_MS, 1):
        tap_twice(table, middle(table.button("Pass: move", exact=False)), gap)
        assert table.game().moves == [PASS] * count
    tap_twice(table, middle(table.button("Undo")), 60)
    assert table.moves() == ". . ."
    tap_twice(table, middle(table.card("B")), 60)
    tap_twice(table, middle(table.button("Put back")), 300)
    assert (table.moves(), table.page.locator("#ghost").count()) == (". . .", 0)
    table.card("B").tap()
    tap_twice(table, middle(table.button("Turn")), 60)
    expect(table.page.locator("#ghost use").first).to_have_attribute("transform", re.compile(r"rotate\(180\)"))
    tap_twice(table, middle(table.button("Sew")), 300)
    assert [move.patch for move in table.game().moves] == [None, None, None, "B"]


def test_the_pages_api_is_never_held_back(timed):
    table = timed(FRIENDS)
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 5)
    table.page.mouse.click(*middle(table.button("Pass: move", exact=False)))
    table.play(".")
    assert table.moves() == ". ."


def before_leather(by_passing):
    """A game, and the move that then takes leather."""
    for seed in range(50):
        game = sensible_game(seed)
        for index, move in enumerate(game.moves):
            if game.positions[index + 1].owed and (move == PASS) == by_passing:
                return sensible_game(seed, index), move
    raise AssertionError("no such game")


def test_a_double_click_on_the_quilt_does_not_sew_the_leather_too(timed):
    game, move = before_leather(False)
    table = timed(fragment(game))
    table.card(move.patch).click()
    table.orient(move, lambda: table.page.keyboard.press("r"), lambda: table.page.keyboard.press("f"))
    tap_twice(table, table.middle_of(move)[:2], 200, by_mouse=True)
    assert (table.game().moves[-1], table.page.evaluate("met.at(-1)")) == (move, "shield")


def test_after_a_pass_that_takes_leather_enter_sews_it(visit):
    table = visit(fragment(before_leather(True)[0]))
    table.button("Pass: move", exact=False).press("Enter")
    table.page.keyboard.press("Enter")
    assert table.game().moves[-1].patch == "h"


@pytest.mark.parametrize("key", ["Enter", " "])
def test_a_held_key_acts_once(visit, key):
    table = visit(FRIENDS)
    table.page.keyboard.press("1")
    for _ in range(8):
        table.page.keyboard.down(key)
    table.page.keyboard.up(key)
    assert (len(table.game().moves), table.page.locator("#ghost").count()) == (1, 0)


def test_a_click_with_ctrl_flips_and_does_not_sew(visit):
    table = visit(FRIENDS)
    table.card("B").click()
    quilt = table.page.locator(".quilt.main")
    quilt.click(modifiers=["Control"])
    # Only a Mac sends this for it.
    quilt.dispatch_event("contextmenu", {"ctrlKey": True})
    expect(table.page.locator("#ghost use").first).to_have_attribute("transform", re.compile("matrix"))
    assert table.moves() == ""


def pins(table, player):
    return table.page.locator(f"#pins-{player} .pin").evaluate_all("pins => pins.map(pin => pin.dataset.pin)")


def test_a_mouse_pins_on_either_quilt_moves_a_pin_and_sews_it_where_it_lies(visit):
    table = visit(FRIENDS)
    mouse = table.page.mouse
    table.by_mouse("GAAA")
    table.card("H").click()
    table.page.locator("#quilt-1").click()
    table.by_mouse("FAGA")
    assert (pins(table, 0), [pin[0] for pin in pins(table, 1)], table.moves()) == (["FAGA", "GAAA"], ["H"], "")
    table.settle()
    x, y, side = table.middle_of(Move.parse("GAAA"))
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 2 * side, y + side, steps=3)
    mouse.up()
    assert pins(table, 0) == ["FAGA", "GCBA"]
    table.play("DIAA")
    table.play(".")
    table.card("G").click()
    table.button("Sew").click()
    assert table.moves() == "DIAA . GCBA"


def test_a_finger_pins_on_the_small_quilt_and_one_touch_clears_the_plan(visit):
    table = visit(FRIENDS, **PHONE)
    table.card("D").tap()
    table.page.locator(".quilt.other").tap()
    expect(table.button("Sew")).to_be_disabled()
    table.button("Pin").tap()
    [pin] = pins(table, 1)
    table.page.touchscreen.tap(*table.middle_of(Move.parse(pin))[:2])
    expect(table.button("Unpin")).to_be_visible()
    table.button("Put back").tap()
    table.button("Clear plan").tap()
    assert pins(table, 1) == []


def test_a_swipe_across_an_embed_scrolls_the_host_unless_a_patch_is_being_placed(visit, server, request):
    host = Served({})
    request.addfinalizer(host.stop)
    head = f'<!doctype html><meta name="viewport" content="width=device-width"><script src="{server.url}embed.js">'
    host.host({"/": head + '</script><patchwork-game opponent="human"></patchwork-game><p style="height:200vh">'})
    page = visit(host.url, wait=False, **PHONE | {"viewport": {"width": 390, "height": 664}}).page
    table = Table(page, page.locator("iframe").element_handle().content_frame()).ready()
    assert page.locator("iframe").bounding_box()["height"] <= 664
    devtools = page.context.new_cdp_session(page)

    def scrolls(part):
        page.evaluate("scrollTo(0, 0)")
        x, y = middle(table.frame.locator(part).first)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        for step in range(1, 7):
            point = {"x": x, "y": y - 10 * step}
            devtools.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
        # Resting the finger lets the scroll arrive, and leaves no fling.
        page.wait_for_timeout(300)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return page.evaluate("scrollY") > 0

    for part in (".plate", ".note", ".quilt.main", ".quilt.other", ".card", ".scrap"):
        assert scrolls(part), part
        expect(table.frame.locator("#quilt-0.main:not(:has(#ghost))")).to_be_visible()
    table.frame.locator(".card").first.tap()
    expect(table.button("Sew")).to_be_visible()
    assert not scrolls(".quilt.main")


def test_a_finger_swipes_the_ribbon_taps_it_for_the_ring_and_drags_a_patch_out_of_it(visit):
    table = visit(FRIENDS, **PHONE)
    page = table.page
    devtools = page.context.new_cdp_session(page)

    def stroke(letter, across, down):
        x, y = middle(table.card(letter))
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        for step in range(1, 7):
            point = {"x": x + across * step / 6, "y": y + down * step / 6}
            devtools.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
        # Resting the finger leaves no fling.
        page.wait_for_timeout(300)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    stroke("D", -150, 0)
    expect(table.card("G")).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#ghost")).to_have_count(0)
    stroke("F", 0, -150)
    expect(page.locator('#ghost [href="#patch-F"]')).to_be_attached()
    table.card("G").tap()
    expect(table.sheet.locator("[data-patch]")).to_have_count(33)
    table.sheet.locator('[data-patch="g"]').tap()
    expect(page.locator('#ghost [href="#patch-g"]')).to_be_attached()
