"""What the table tells a strong player, and the plan."""

import itertools
import random

import pytest

from game import PASS, PATCHES, Game
from game.rules.quilt import block
from tests.support.fakes.dom import Element, FakeInput
from tests.support.games import CIRCLE, random_game, sensible_game
from tests.support.tabs import COMPUTER, FRIENDS, fragment
from web.table import ring
from web.table.plan import Plan
from web.table.points import outlook, short_of_seven
from web.table.wheel import Wheel


def pins(tab, player):
    return [pin.attributes["data-pin"] for pin in tab.dom.find(f"#pins-{player} .pin")]


def expert(tab):
    return tab.menu("Settings").choose("Expert view").press("Close")


def names(tab, selector):
    return [element.name for element in tab.dom.find(selector)]


@pytest.mark.parametrize("seed", range(20))
def test_the_outlook_is_the_score_after_passing_to_the_end_but_for_leather(seed):
    game = random_game(seed, seed)
    while game.position.owed:
        game.undo()
    start, leather = game.position, [0, 0]
    while not game.over:
        position = game.position
        leather[position.turn] += bool(position.owed)
        game.play(position.legal_moves()[0] if position.owed else PASS)
    assert [outlook(start, x) + 2 * leather[x] for x in range(2)] == list(game.position.scores)


def test_the_distance_from_the_seven_by_seven_is_that_of_the_fullest_part():
    for position in sensible_game(4).positions + random_game(4).positions:
        quilt = position.players[0].quilt
        windows = [block(7, 7) << 10 * row + column for row in range(3) for column in range(3)]
        assert short_of_seven(quilt) == min((window & ~quilt).bit_count() for window in windows)


def test_an_expert_sees_the_lead_and_has_its_sum_one_touch_away(browser):
    tab = expert(browser.open(COMPUTER))
    assert tab.text("plate-0") == "You Buttons 5 Income 0 Empty 81 To 7×7 49"
    assert tab.text("pace") == "Paydays left 9 Gap 0"
    assert "The scores are level." in tab.press("You").sheet
    tab.press("Close").play("DAAA")
    patch = PATCHES["D"]
    gain = 2 * patch.size + 9 * patch.income - patch.cost - patch.time
    assert (f"{gain} ahead" in tab.text("plate-0"), "ahead" in tab.text("plate-1")) == (True, False)
    assert tab.text("pace") == f"Paydays left 9 Gap {patch.time}"
    assert tab.text("note").startswith("You buy D ")
    sheet = tab.press("You").sheet
    assert f"You are {gain} ahead." in sheet
    assert f"Score −{104 - gain} −104" in sheet


def test_an_experts_preview_gives_the_purse_and_what_the_opponent_can_afford(browser):
    for count in range(0, 30, 3):
        game = sensible_game(2, count)
        buys = [move for move in game.position.legal_moves() if move.patch not in (None, "h")]
        if buys:
            tab = expert(browser.another().open(fragment(game))).press(f"Patch {buys[0].patch}.")
            after, me = game.position.after(buys[0]), game.position.turn
            assert f"{after.players[me].buttons} left" in tab.text("note")
            dear = [x for x in after.offer if PATCHES[x].cost > after.players[1 - me].buttons]
            [label] = [x.attributes["aria-label"] for x in tab.dom.find('.next [role="img"]')]
            assert label.partition("Too expensive: ")[2].rstrip(".") == ", ".join(dear)
            assert len(tab.dom.find(".next .dear")) == len(dear)


def test_the_move_list_says_who_did_what_and_notation_is_a_setting(browser):
    tab = browser.open(FRIENDS).wait(500).play("DAAA", ".")
    patch = PATCHES["D"]
    assert names(tab, "#moves .face") == [f"1 Player 1 −{patch.cost} {patch.time}", "2 Player 2 +3 3"]
    assert names(tab, "#moves button")[1] == "2 Player 2 passes and earns 3 buttons."
    tab.menu("Settings").choose("Show moves").press("Close")
    assert names(tab, "#moves .face")[0].startswith("1 DAAA ")


def test_a_plan_is_made_while_the_computer_thinks_and_outlasts_its_move_and_a_reload(browser):
    tab = browser.open(COMPUTER).wait(500).play("DAAA")
    tab.press("Patch g.", "Turn", "Pin", "Patch f.").key("o").key("k")
    mine, theirs = pins(tab, 0), pins(tab, 1)
    assert [pin[0] for pin in mine + theirs] == ["g", "f"]
    tab.think().reload().wait(500)
    assert (tab.status, pins(tab, 0), pins(tab, 1)) == ("Your turn", mine, theirs)
    assert any("patch g planned" in name for name in names(tab, '[role="gridcell"]'))
    tab.press("Patch g.")
    assert (str(tab.context.table.hand.move), pins(tab, 0)) == (mine[0], [])
    assert pins(tab.press("Put back"), 0) == mine
    assert pins(tab.press("Patch g.", "Unpin"), 0) == []
    assert not tab.press("Clear plan").offers("Clear plan")
    assert pins(tab, 1) == []


def test_a_pin_goes_with_its_patch_and_comes_back_with_an_undo(browser):
    tab = expert(browser.open(FRIENDS)).press("Patch C.", "Pin")
    [pin] = pins(tab, 0)
    tab.press("Patch C.", "Sew")
    assert (tab.moves, pins(tab, 0)) == (pin, [])
    assert pins(tab.press("Undo"), 0) == [pin]


def test_a_patch_over_the_other_quilt_cannot_be_sewn(browser):
    tab = browser.open(FRIENDS).press("Patch C.").key("o").key("Enter")
    assert (tab.moves, tab.offers("Sew")) == ("", False)


def test_new_pins_keep_clear_of_the_others(browser):
    tab = expert(browser.open(FRIENDS)).press("Patch B.", "Pin", "Patch C.", "Pin", "Patch D.", "Pin")
    assert (len(pins(tab, 0)), tab.dom.find(".pin.clash")) == (3, [])


def test_two_people_at_one_screen_each_see_only_their_own_plan(browser):
    tab = browser.open(FRIENDS).wait(500).press("Patch g.", "Pin", "Patch f.").key("o").key("k")
    first = pins(tab, 0), pins(tab, 1)
    assert (pins(tab.play("."), 0), pins(tab, 1), tab.offers("Clear plan")) == ([], [], False)
    second = pins(tab.press("Patch e.", "Pin"), 1)
    assert (pins(tab.play(".").reload().wait(500), 0), pins(tab, 1)) == first
    assert (pins(tab.play("."), 0), pins(tab, 1), len(second)) == ([], second, 1)


def test_a_newcomer_sees_buttons_and_income_and_the_seven_by_seven_only_when_it_is_near(browser):
    whole = sensible_game(2)
    for count in range(0, len(whole.moves), 4):
        game = whole.copy(count)
        tab = browser.another().open(fragment(game))
        for player, me in enumerate(game.position.players):
            short, bonus = short_of_seven(me.quilt), game.position.bonus
            seven = " 7×7" if bonus == player else f" 7×7 in {short}" if bonus is None and short <= 10 else ""
            assert tab.text(f"plate-{player}") == f"Player {player + 1} Buttons {me.buttons} Income {me.income}{seven}"
        assert tab.text("pace") == ""


def test_the_pass_button_says_what_a_pass_does_with_any_payday(browser):
    for count in range(0, 40, 3):
        game = sensible_game(3, count)
        before = game.position
        if not before.owed and not game.over:
            was, then = before.players[before.turn], before.after(PASS).players[before.turn]
            [button] = browser.another().open(fragment(game)).controls("Pass: ")
            figures = [int(word) for word in button.name.split() if word.isdigit()]
            assert figures == [then.time - was.time, then.buttons - was.buttons]


def test_a_sentence_shows_the_patch_and_tells_a_screen_reader_its_shape(browser):
    tab = browser.open(COMPUTER).play("DAAA")
    assert [use.attributes["href"] for use in tab.dom.find("#note .inline-patch use")] == ["#small-D"]
    assert tab.dom.announced[-1].startswith("You buy D (1 by 3, squares: 3, income: 0) for 2 buttons.")


def test_the_opponent_says_hello_until_the_first_move(browser):
    tab = browser.open(COMPUTER + "&level=2")
    assert tab.text("note").startswith("Lola: Tea's ready.")
    assert "Tea" not in tab.play(".").text("note")
    assert browser.another().open(FRIENDS).dom.find(".speech") == []


@pytest.mark.parametrize("count", range(1, 35))
def test_no_two_patches_of_the_ring_overlap_and_it_runs_clockwise_from_the_top(count):
    places = ring.places(count)
    assert (len(places), places[0][1]) == (count, 0)
    assert count < 3 or places[1][0] > places[0][0] > places[-1][0]
    scale = 4 / 3 if count <= ring.MOST_SHOWN_LARGE else 1
    for (x, y), (other_x, other_y) in itertools.combinations(places, 2):
        assert abs(x - other_x) >= scale * ring.PATCH_WIDTH or abs(y - other_y) >= scale * ring.PATCH_HEIGHT


def test_the_ring_holds_the_whole_circle_and_any_patch_can_be_tried_from_it(browser):
    tab = browser.open(FRIENDS).wait(500).play("CAAA").press("The whole circle")
    assert "".join(patch.attributes["data-patch"] for patch in tab.dom.find("[data-patch]")) == tab.game.position.circle
    assert (tab.press("Patch g.").sheet, tab.context.table.hand.letter) == ("", "g")


def test_an_embed_enlarges_the_quilt_of_the_player_to_move(browser):
    game = sensible_game(2, 12)
    tab = browser.open("?embed&readonly", {"game": game.record()})
    for position in game.positions[1:]:
        assert "main" in tab.press("Next").dom.attributes[f"quilt-{position.turn}", "class"]


@pytest.mark.parametrize(("number", "first"), [("1", "Player 1"), ("2", "Player 2"), ("13", "Player 1")])
def test_an_unnamed_players_number_follows_them_as_sides_swap_each_round(browser, number, first):
    assert browser.open(fragment(Game(CIRCLE, tags={"Round": number}))).text("status") == f"{first} to move"


def test_a_stored_plan_keeps_only_what_is_sound():
    plan = Plan()
    plan.read("BAAA . hAAA BIIA junk/CAAA/DAAA")
    assert plan.text() == "BAAA/CAAA"


def test_a_run_of_redos_goes_past_owed_leather(browser):
    game = sensible_game(1, 30)
    assert any(position.owed for position in game.positions)
    tab = browser.open(fragment(game))
    tab.press(*["Undo"] * 30).press(*["Redo"] * 30)
    assert tab.game.moves == game.moves


@pytest.mark.parametrize("key", ["Enter", " ", "p", "Escape", "1", "u"])
def test_the_repeats_of_a_held_key_do_nothing(browser, key):
    tab = browser.open(fragment(f"{CIRCLE} .")).key("2").key(key, repeat=True)
    assert (tab.moves, tab.context.table.hand.letter) == (".", "C")


def test_a_touch_is_dropped_if_another_control_has_come_under_it(browser):
    tab = browser.open(FRIENDS).key("1")
    tab.platform.events.fire("pointerdown", FakeInput(tab.controls("Sew")[0]))
    tab.play("CAAA")
    tab.platform.events.fire("click", FakeInput(tab.controls("Pass")[0], by_key=False))
    assert tab.game.moves == Game.from_record(f"{CIRCLE} CAAA").moves


def flick(chance):
    """A trackpad's events: a short rise, and a long fall."""
    peak = chance.randint(20, 200)
    return [max(1, peak * step // 5) for step in range(1, 6)] + [max(1, int(peak * 0.93**step)) for step in range(70)]


@pytest.mark.parametrize("seed", range(20))
def test_a_flick_turns_once_and_each_notch_turns_once(seed):
    chance, wheel, now = random.Random(seed), Wheel(), 0

    def turns(sizes, least_ms, most_ms):
        nonlocal now
        now += 400
        return sum(wheel.turns(size, now := now + chance.uniform(least_ms, most_ms)) for size in sizes)

    assert turns(flick(chance), 8, 60) == 1
    assert turns([-size for size in flick(chance)], 8, 17) == -1
    assert turns([chance.choice((53, 100, 120))] * 5, 50, 300) == 5


def test_the_wheel_steps_through_a_replay(browser):
    tab = browser.open("?readonly&at=3" + fragment(sensible_game(2, 10)))
    quilt = Element("div", [("class", "quilt")])
    for notch, pixels in enumerate((100, 100, -100, 100)):
        tab.platform.events.fire("wheel", FakeInput(quilt, wheel=pixels, time=90 * notch))
    assert tab.status == "Move 5 of 10"


def test_worth_shows_on_every_patch_and_to_an_expert_for_each_space_of_time(browser):
    tab = browser.open(COMPUTER).wait(500).menu("Patch values")
    assert tab.dom.find("#offer .worth")[0].text == "Worth 2"
    expert(tab)
    expected = []
    for patch in (PATCHES[letter] for letter in CIRCLE):
        points = 2 * patch.size + 9 * patch.income - patch.cost - patch.time
        expected.append(f"{points:+} {points / patch.time:.1f}".replace("+0 ", "0 ").replace("-", "−"))
    assert [badge.text for badge in tab.dom.find("#offer .worth") + tab.dom.find("#circle .worth")] == expected
