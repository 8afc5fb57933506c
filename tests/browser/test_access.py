import re

import pytest
from playwright.sync_api import expect

from game import Game, Move
from game.rules.move import LINES
from tests.support.access import AXE, RUN_AXE
from tests.support.games import CIRCLE, ROOT
from tests.support.scenes.relay_screens import RELAY_SCREENS, served_with_a_relay
from tests.support.scenes.screens import SAMPLE, SCREENS, screens
from tests.support.table import FRIENDS


def test_a_whole_game_by_keyboard_alone(visit):
    table = visit()
    press = table.page.keyboard.press

    def by_keys(move):
        if move.patch is None:
            press("p")
            return
        if move.patch != "h":
            press(str(table.game().position.offer.index(move.patch) + 1))
        table.orient(move, lambda: press("r"), lambda: press("f"))
        column, row = (int(part.get_attribute("data-n")) for part in table.page.locator(".marks [data-n]").all())
        for steps, keys in ((move.column - column, ("Left", "Right")), (move.row - row, ("Up", "Down"))):
            for _ in range(abs(steps)):
                press("Arrow" + keys[steps > 0])
        expect(table.page.locator(":focus-visible")).to_have_count(1)
        press("Enter")

    table.page.locator("#home-play").press("Enter")
    table.button("I play casually", exact=False).press("Enter")
    table.play_out(by_keys)
    expect(table.button("Play again")).to_be_focused()


@pytest.mark.long
def test_a_whole_game_by_roles_names_and_announcements(visit):
    table = visit(FRIENDS)
    page, said = table.page, table.page.get_by_role("log").get_by_role("paragraph").last
    game = Game(CIRCLE)

    def activate(name):
        page.get_by_role("button", name=name).first.dispatch_event("click")

    while not game.over:
        offer = [move.patch for move in game.position.legal_moves() if move.patch]
        mover = f"Player {game.position.turn + 1}"
        if offer:
            if not game.position.owed:
                activate(re.compile(rf"^Patch {offer[0]}\. Cost"))
                expect(said).to_contain_text(re.compile(rf"Holding patch {offer[0]}\. Width \d, height \d\. Row 1"))
            activate("Next fit")
            squares = re.findall(r"([A-I]) ([A-I])", said.text_content())
            game.play(Move.covering(offer[0], sum(1 << 10 * LINES.index(y) + LINES.index(x) for x, y in squares)))
            activate(re.compile("^Sew$"))
            square = page.get_by_role("grid", name=mover).get_by_role("gridcell", name=" ".join(squares[0]) + ":")
            expect(square).to_have_accessible_name(re.compile("leather" if offer[0] == "h" else f"patch {offer[0]}"))
        else:
            game.play(".")
            activate("Pass: move")
        expect(said).to_contain_text(re.compile(f"^{mover} (buys|passes|sews)"))
        expect(page.get_by_role("log").get_by_text(said.text_content(), exact=True)).to_have_count(1)
    expect(said).to_contain_text(f"Player {game.winner + 1} wins")


def test_a_quilt_is_explored_with_the_arrow_keys(visit):
    table = visit(FRIENDS)
    grid = table.page.get_by_role("grid", name="Player 2")
    for key in ("ArrowUp", "ArrowUp", "ArrowLeft"):
        grid.press(key)
    expect(table.page.locator("#" + grid.get_attribute("aria-activedescendant"))).to_have_accessible_name("D D: empty")


@pytest.mark.parametrize(
    ("scheme", "size", "names"),
    [("light", (390, 664), SAMPLE), pytest.param("dark", (1366, 768), SCREENS, marks=pytest.mark.long)],
    ids=["a sample", "all"],
)
def test_axe_finds_nothing_on_any_screen(visit, scheme, size, names):
    table = visit(color_scheme=scheme, viewport={"width": size[0], "height": size[1]})
    table.page.evaluate(AXE)
    faults = {name: table.page.evaluate(RUN_AXE) for name in screens(table, names)}
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.long
def test_axe_finds_nothing_on_the_screens_that_need_a_relay(visit, site):
    with served_with_a_relay(site) as address:
        table = visit(address, viewport={"width": 390, "height": 664})
        table.page.evaluate(AXE)
        faults = {name: table.page.evaluate(RUN_AXE) for name in screens(table, RELAY_SCREENS, RELAY_SCREENS)}
        table.page.close()
    assert {name: found for name, found in faults.items() if found} == {}


def test_reduced_motion_stills_the_table_and_sound_has_a_switch(visit):
    listen = """const start = AudioBufferSourceNode.prototype.start; window.heard = [];
        AudioBufferSourceNode.prototype.start = function () { heard.push(this.buffer.duration); start.call(this) };
        Object.defineProperty(BaseAudioContext.prototype, 'currentTime', {value: 0})"""
    play = "move => patchwork.play(move).then(() => document.getAnimations().length > 0)"
    table = visit(FRIENDS, script=listen, reduced_motion="no-preference")
    table.status.click()
    assert table.page.evaluate(play, "BAAA")
    table.page.wait_for_function("() => heard.length == 2 && heard.every(seconds => seconds > 0.1)")
    table.menu("Settings")
    table.sheet.get_by_role("switch", name="Sound").uncheck()
    table.page.emulate_media(reduced_motion="reduce")
    table.reload().status.click()
    table.page.evaluate("() => { patchworkBoot.playSound = (context, name) => heard.push(name) }")
    assert (table.page.evaluate(play, "CAAA"), table.page.evaluate("heard")) == (False, [])


@pytest.mark.parametrize(
    "name", ["Indigo", *[pytest.param(name, marks=pytest.mark.long) for name in ("Orchard", "Plain")]]
)
def test_a_set_of_fabrics_is_chosen_and_remembered(visit, name):
    table = visit(FRIENDS)
    table.menu("Settings")
    table.sheet.get_by_role("radio", name=name).check()
    ground = re.search(r'id="fabric-B".*?fill="(#\w+)"', (ROOT / f"web/art/fabrics-{name.lower()}.svg").read_text())[1]
    for _ in range(2):
        expect(table.page.locator("#fabric-B > path").first).to_have_attribute("fill", ground)
        table.reload()
