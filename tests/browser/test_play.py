import re

import pytest
from playwright.sync_api import expect

from game import Move, computer_move
from tests.support.games import CIRCLE, sensible_game
from tests.support.table import COMPUTER, FRIENDS, PATIENCE_MS, PHONE, fragment


@pytest.mark.long
def test_two_people_play_a_whole_game_with_the_mouse_and_a_rematch(visit, server):
    table = visit(reduced_motion="no-preference")
    asked = []
    table.page.on("request", lambda request: asked.append(request.url))
    table.page.locator("#home-friend").click()
    table.sheet.get_by_role("radio", name="This screen").check()
    table.sheet.get_by_label("Your name").fill("<b>Ana</b>")
    table.sheet.get_by_label("Your friend’s name").fill("{{name}}")
    table.button("More options").click()
    table.sheet.get_by_role("radio", name="From space 26").check()
    table.button("Start").click()
    game = table.play_out(lambda move: table.by_mouse(move, drag=move.row % 2))
    expect(table.sheet.get_by_role("heading", level=2)).to_have_text(("<b>Ana</b>", "{{name}}")[game.winner] + " wins")
    scores = [str(score).replace("-", "−") for score in game.position.scores]
    expect(table.sheet.locator(".total dd")).to_have_text(scores)
    table.button("Swap sides").click()
    again = table.game()
    assert (again.circle, again.leather, again.moves, again.tags["Second"]) == (game.circle, 26, [], "<b>Ana</b>")
    assert again.tags["Id"] != game.tags["Id"]
    assert [url for url in asked if not url.startswith(server.url)] == []


@pytest.mark.long
def test_a_whole_game_by_touch_against_the_computer_needs_no_pyodide(visit, server):
    server.site = {path: content for path, content in server.site.items() if "pyodide" not in path}
    table = visit(**PHONE, script="Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
    table.page.locator("#home-play").tap()
    table.button("I play casually", exact=False).tap()
    assert table.play_out(table.by_touch).tags["SecondLevel"] == "2"
    expect(table.button("Play again")).to_be_visible()


def test_a_finger_drags_the_patch_above_itself_and_nothing_counts_until_it_is_confirmed(visit):
    table = visit(FRIENDS, **PHONE)
    touch = table.page.context.new_cdp_session(table.page)
    card = table.card("D").bounding_box()
    x, y, _ = table.middle_of(Move.parse("DEGA"))
    for kind, points in (
        ("touchStart", [(card["x"] + 30, card["y"] + 30)]),
        ("touchMove", [(x, y + 40)]),
        ("touchMove", [(x, y)]),
    ):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]})
    expect(table.page.locator("#ghost > div")).to_have_attribute("data-n", "4")
    patch = table.page.locator("#ghost use").first.bounding_box()
    assert patch["y"] + patch["height"] < y
    table.page.set_viewport_size({"width": 844, "height": 390})
    touch.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    assert (table.moves(), table.page.evaluate("scrollY")) == ("", 0)
    table.button("Sew").click()
    assert table.moves() == "DEEA"


def test_the_wheel_turns_and_a_right_click_flips(visit):
    table = visit(FRIENDS)
    table.card("B").click()
    x, y, _ = table.middle_of(Move.parse("BAAA"))
    table.page.mouse.move(x, y)
    table.page.mouse.wheel(0, 100)
    expect(table.page.locator("#ghost use").first).to_have_attribute("transform", re.compile(r"rotate\(90\)"))
    table.page.mouse.click(x, y, button="right")
    table.page.mouse.click(x, y)
    assert table.moves() == "BAAA"


def test_a_move_is_previewed_and_a_patch_that_cannot_be_bought_says_why(visit):
    table = visit(FRIENDS)
    table.play("DAAA")
    table.card("E").click()
    expect(table.page.locator("#note")).to_contain_text("move 2 spaces. You go again.")
    expect(table.page.locator("#landing")).to_have_attribute("data-n", "2")
    table.card("g").click()
    expect(table.page.locator("#note")).to_contain_text("isn't for sale yet")
    expect(table.button("Sew")).to_be_disabled()
    table.button("Put back").click()
    expect(table.button("Pass: move 3 spaces, earn 3 buttons")).to_be_enabled()
    table.play("EAAA")
    table.play("HEAA")
    expect(table.card("I")).to_contain_text("Too expensive")


def test_undo_goes_back_to_the_players_decision_and_survives_a_reload(visit):
    table = visit(COMPUTER)
    table.play("BAAA")
    expect(table.status).to_have_text("Your turn")
    played = table.moves()
    table.button("Undo").click()
    assert (table.moves(), table.game().tags["Assisted"]) == ("", "yes")
    table.reload().button("Redo").click()
    assert table.moves() == played


def test_a_reload_resumes_owed_leather(visit):
    game = sensible_game(1)
    owing = next(index for index, position in enumerate(game.positions) if position.owed)
    table = visit(fragment(sensible_game(1, owing - 1)))
    table.play(game.moves[owing - 1])
    table.reload().by_mouse(game.moves[owing])
    assert (table.game().moves, len(table.saved())) == (game.moves[: owing + 1], 1)


@pytest.mark.long
def test_level_6_resumes_after_a_reload_and_drops_a_move_no_longer_wanted(visit):
    table = visit(COMPUTER + "&level=6")
    table.play("BAAA")
    table.reload()
    expect(table.status).to_have_text("Your turn")
    table.button("Undo").click()
    table.play("BAAA")
    table.button("Undo").click()
    table.play("DAAA")
    expect(table.status).to_have_text("Your turn")
    assert table.moves().startswith("DAAA ")


def test_a_failed_worker_is_restarted(visit, errors):
    table = visit(
        COMPUTER,
        script="window.made = []; Worker = class extends Worker { constructor(...a) { made.push(super(...a)) } }",
    )
    table.page.wait_for_function("() => made.length")
    table.page.evaluate("made[0].terminate(); patchwork.play('BAAA'); made[0].dispatchEvent(new Event('error'))")
    expect(table.status).to_have_text("Your turn")
    assert table.page.evaluate("made.length") >= 2


@pytest.mark.long
def test_two_levels_play_each_other_as_they_do_on_cpython(visit):
    table = visit(fragment(f'[Circle "{CIRCLE}"]\n[FirstLevel "3"]\n[SecondLevel "5"]\n[Seed "8"]'))
    # A whole game, and not one step.
    expect(table.button("Play again")).to_be_visible(timeout=5 * PATIENCE_MS)
    game = table.game()
    assert game.moves == [computer_move(position, (3, 5)[position.turn], 8) for position in game.positions[:-1]]


def test_resigning_and_starting_anew_keep_the_old_game(visit):
    table = visit(COMPUTER)
    table.menu("Resign")
    table.button("Resign").click()
    expect(table.sheet).to_contain_text("Milo wins")
    assert table.refusal("play('.')") == "game_over"
    table.button("Play again").click()
    table.button("New game").click()
    table.button("Start").click()
    assert len(table.saved()) == 3


@pytest.mark.long
def test_an_address_resumes_the_game_that_matches_it(visit, server):
    table = visit(FRIENDS)
    table.play("BAAA")
    assert visit("?opponent=computer&first=computer&level=1&unknown=1", table).game().tags["FirstLevel"] == "1"
    assert visit("?opponent=human&leather=26", table).moves() == ""
    assert visit("?opponent=human&leather=20", table).moves() == "BAAA"
    assert len(table.saved()) == 3


@pytest.mark.parametrize(
    ("address", "words", "way"),
    [
        ("?opponent=computer&level=9", "“level”", "Start"),
        ("?opponent=human&circle=AB", "lacks", "Start"),
        ("#record=%E0%A4", "damaged", "Options"),
    ],
)
def test_a_bad_address_gets_a_message_and_a_way_to_start(visit, address, words, way):
    table = visit(address)
    expect(table.notice).to_contain_text(words)
    expect(table.button(way)).to_be_visible()


def test_a_record_in_the_address_wins_over_its_options(visit):
    table = visit("?opponent=computer&level=9" + fragment(f"{CIRCLE} BAAA"))
    table.play(".")
    assert (table.reload().moves(), len(table.saved())) == ("BAAA .", 1)


def test_the_pages_api_rejects_with_stable_codes_and_changes_nothing(visit):
    table = visit(script="addEventListener('patchwork-ready', () => window.heard = typeof patchwork.play)")
    assert table.page.evaluate("async () => [heard, await patchwork.record()]") == ["function", None]
    assert table.refusal("play('.')") == "no_game"
    assert table.refusal(f"load('{CIRCLE} BAAA')") == "accepted"
    calls = ["play('gAAA')", "play('x')", "play(7)", "load('')", f"load('{CIRCLE} gAAA')"]
    calls.append(f"load('[Circle \"{CIRCLE}\"] ' + '.'.repeat(5e6))")
    codes = ["not_on_offer", "bad_move", "bad_argument", "record_empty", "record_illegal_move", "record_too_long"]
    assert ([table.refusal(call) for call in calls], table.moves()) == (codes, "BAAA")
    assert table.refusal("load('.'.repeat(5e6))") == "record_too_long"
    after_prose = f"load('Some words of a long letter.\\n'.repeat(36_000) + '{CIRCLE} BAAA .')"
    assert (table.refusal(after_prose), table.moves()) == ("accepted", "BAAA .")
    computers = f'[Circle "{CIRCLE}"] [FirstLevel "1"]'
    assert table.refusal(f"load('{computers}').then(() => patchwork.play('.'))") == "not_your_turn"


def test_a_read_only_address_only_steps_through_the_game(visit):
    table = visit("?readonly&at=3" + fragment(sensible_game(2, 10)))
    table.page.keyboard.press("ArrowRight")
    expect(table.status).to_have_text("Move 4 of 10")
    assert (table.refusal("play('.')"), table.saved()) == ("read_only", {})


def test_the_back_button_closes_what_is_open(visit):
    table = visit(FRIENDS)
    table.play("BAAA")
    table.button("Rules").click()
    expect(table.sheet).to_contain_text("Uwe Rosenberg")
    table.page.go_back()
    expect(table.sheet).to_have_count(0)
    table.button("1 Player 1 buys B", exact=False).click()
    expect(table.status).to_have_text("Move 1 of 1")
    table.page.go_back()
    expect(table.status).to_have_text("Player 2 to move")


def test_the_table_can_face_the_far_player(visit):
    table = visit(FRIENDS, viewport={"width": 768, "height": 1024})
    table.menu("Settings")
    table.button("At the table", exact=False).click()
    table.sheet.get_by_role("switch", name="Turn the table").check()
    table.button("Close").click()
    table.play("BAAA")
    table.card("D").click()
    table.page.mouse.click(*table.middle_of(Move.parse("DAAA"))[:2])
    assert table.moves() == "BAAA DIGA"


def test_a_mouse_opens_the_ring_from_the_felt(visit):
    table = visit(FRIENDS)
    table.button("The whole circle").click()
    expect(table.sheet.locator("[data-patch]")).to_have_count(33)
