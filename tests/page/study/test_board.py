"""The analysis board and its position editor."""

import json
import random
from urllib.parse import quote

import pytest

from game import Game, Move, Position
from game.rules.quilt import block, cells
from tests.support.fakes.dom import FakeInput
from tests.support.games import CIRCLE, random_game, sensible_game
from tests.support.tabs import FRIENDS, Browser, fragment
from web.features.study.position_draft import PositionDraft

START = Position.start(CIRCLE)


def board_at(position=START, browser=None):
    return (browser or Browser()).open("#position=" + quote(position.text()))


def make(tab, *moves):
    for move in moves:
        tab.platform.loop.run(tab.context.table.screen.play, Move.parse(move))
    return tab


def go(tab, route):
    tab.platform.loop.run(tab.context.go, route)
    return tab.wait()


def written(tab):
    return " ".join(tab.call("record").partition("\n\n")[2].split())


def same_as(moves):
    return " ".join(Game.from_record(f'[Circle "{CIRCLE}"]\n\n{moves}').record().partition("\n\n")[2].split())


def with_a_variation(browser=None):
    return make(make(board_at(browser=browser), "BAAA", ".").key("Home"), "CAAA")


def test_an_address_opens_the_board_at_its_position_and_leaving_forgets_it():
    position = sensible_game(1, 20).position
    tab = board_at(position)
    assert (tab.game.position, tab.game.moves, tab.text("caption")) == (position, [], "Analysis")
    assert tab.press("Leave").platform.address.fragment == ""


def test_a_position_that_breaks_the_rules_is_refused_with_its_cause():
    tab = Browser().open("#position=" + quote(START.text().replace("BCD", "BBD")))
    assert "Patch B stands twice" in tab.notice


def test_the_engines_lines_can_be_followed_and_switched_off():
    tab = board_at().think()
    assert len(tab.dom.find("#note .line")) == 3
    assert "Chance of winning" in tab.text("note")
    tab._fire("click", FakeInput(tab.dom.find("#note .chip")[1]))
    assert len(tab.game.moves) == 2
    tab.choose("The coach’s lines")
    assert not tab.workers.answer()
    assert not tab.reload().think().dom.find("#note .line")


def test_variations_are_added_marked_commented_promoted_and_deleted():
    tab = with_a_variation().press("Variations").choose("!?").fill("Comment", "Quick ")
    assert tab.dom.find("textarea")[0].text.startswith("Quick")
    assert written(tab) == same_as("BAAA (CAAA!? {Quick}) .")
    assert written(tab.press("Make main line")) == same_as("CAAA!? {Quick} (BAAA .)")
    assert written(tab.press("Delete from here")) == same_as("BAAA .")
    assert written(tab.press("Undo")) == same_as("CAAA!? {Quick} (BAAA .)")


def test_a_shared_analysis_opens_where_its_variation_branches_off():
    tab = with_a_variation().press("More", "Share the analysis", "Link to this position")
    reader = Browser().open(tab.offered_text())
    assert (reader.call("record"), reader.status) == (tab.call("record"), "Move 1 of 2")
    assert reader.offers("Player 1 buys patch C.")


def test_a_deletion_cannot_be_undone_over_later_work():
    tab = with_a_variation().press("Variations", "Delete from here").fill("Comment", "Later")
    assert not tab.offers("Undo")


def test_an_analysis_survives_a_reload_and_a_new_visit_and_goes_into_a_backup():
    tab = with_a_variation()
    record = tab.call("record")
    assert (tab.reload().call("record"), tab.text("caption")) == (record, "Variation")
    assert tab.browser.open(FRIENDS).menu("Analysis").call("record") == record
    backup = tab.browser.open(FRIENDS).play(".").back_up()
    other = Browser().open(FRIENDS).bring(backup.text() if hasattr(backup, "text") else backup)
    assert other.menu("Analysis").call("record") == record


@pytest.mark.parametrize("deaf", [False, True])
def test_two_tabs_on_one_analysis_lose_nothing(deaf):
    browser = Browser()
    first, second = board_at(browser=browser), board_at(browser=browser)
    first.platform.deaf = second.platform.deaf = deaf
    make(first, "BAAA").wait(), make(second, "CAAA").wait(), make(first, ".").wait()
    assert sorted(written(first).replace("(", "").replace(")", "").split()) == [".", "BAAA", "CAAA"]
    assert first.call("record") == second.reload().call("record")


def test_an_analysis_made_on_full_storage_raises_the_alarm_and_is_saved_when_there_is_room():
    tab = board_at()
    tab.browser.storage.fill()
    assert (make(tab, "BAAA").text("caption"), "could not be saved" in tab.notice) == ("Not saved", True)
    tab.press("Not saved", "Back up all")
    assert ("notes, puzzles or friends are not saved" in tab.sheet, "BAAA" in tab.files.downloaded[0].text()) == (
        True,
        True,
    )
    tab.browser.storage.fill(leaving=10_000)
    assert not tab.press("Close").wait(5000).offers("Not saved")
    assert written(tab.browser.open(FRIENDS).menu("Analysis")) == "BAAA"


def test_an_analysis_extended_on_a_second_browser_comes_back_from_its_backup():
    here = with_a_variation()
    there = Browser(seed=1).open(FRIENDS).bring(here.browser.open(FRIENDS).back_up()).menu("Analysis")
    make(there, ".")
    here.bring(there.browser.open(FRIENDS).back_up())
    assert "Nothing new" not in here.notice
    assert written(here.reload()) == same_as("BAAA (CAAA .) .")


def analysing(tab, at):
    tab.platform.loop.run(tab.context.table.go_to_move, at)
    return tab.wait().press("Analyse")


@pytest.mark.parametrize("released", [False, True])
def test_analysing_a_game_again_after_more_moves_finds_my_notes(released):
    tab = Browser().open(FRIENDS).play("BAAA")
    if released:
        record = tab.call("record").replace("BAAA", "BAAA {Cheap}")
        tab.browser.storage.put("patchwork.kept.analyses", json.dumps({"5f1c2a90": [record, "BAAA", 1]}))
    else:
        analysing(tab, 1).press("Variations").fill("Comment", "Cheap").press("Close").key("Escape").key("Escape")
    assert written(analysing(tab.wait().play("."), 2)) == same_as("BAAA {Cheap} .")


def test_a_kept_analysis_can_be_deleted_and_put_back():
    tab = with_a_variation().press("More", "My analyses", "Delete")
    assert "CAAA" not in str(tab.browser.storage.items)
    assert "CAAA" in str(tab.press("Undo").browser.storage.items)


def test_a_variation_past_a_records_limit_is_refused_and_nothing_is_lost():
    tab = board_at()
    tab.context.table.screen.tree.size = 3000
    record = tab.call("record")
    assert make(tab, ".").call("record") == record
    assert "3000" in tab.notice.replace(",", "")


def test_the_board_works_while_leather_is_owed():
    game = sensible_game(1)
    tab = board_at(next(now for now in game.positions if now.owed)).think()
    assert tab.context.table.hand.letter == "h"
    assert tab.press(f"Player {tab.game.position.turn + 1} sews the leather.").game.moves[0].patch == "h"
    assert tab.key("ArrowLeft").key("ArrowRight").context.table.screen.shown == 1, "stepping passes over the leather"
    assert tab.press("Previous", "Leather").context.table.hand.letter == "h"
    assert tab.press("Variations").sheet.startswith("Variations")
    assert tab.press("Close").key("Escape").context.table.screen.kind != "analysis"


def test_back_and_escape_go_up_one_step_also_after_a_reload():
    game = sensible_game(1, 4)
    game.resign(0)
    tab = Browser().open(fragment(game)).press("Review", "Close").think().press("Previous", "Explore")
    assert make(tab, ".").key("Escape").status == "Move 4 of 4"
    assert tab.press("Explore").reload().back().status == "Move 4 of 4"
    assert tab.back().context.table.screen is tab.context.playing


def test_analysing_the_game_in_progress_counts_as_assistance():
    tab = Browser().open(FRIENDS).play("BAAA", ".")
    tab.platform.loop.run(tab.context.table.go_to_move, 1)
    assert "Assisted" not in tab.browser.saves()[0].game.tags
    tab.wait().press("Analyse")
    assert tab.browser.saves()[0].game.tags["Assisted"] == "yes"


def stroke(tab, *squares):
    [canvas] = tab.dom.find("#canvas")
    for kind, (column, row) in zip(["pointerdown"] + ["pointermove"] * len(squares), squares):
        tab._fire(kind, FakeInput(canvas, place=(40 * column + 20, 40 * row + 20)))
    return tab._fire("pointerup", FakeInput(canvas))


def editing(tab=None):
    return (tab or board_at()).press("More", "Set up a position")


def copy_table(tab, position):
    for player in position.players:
        for square in cells(player.quilt):
            stroke(tab, square)
        tab.fill("Buttons", str(player.buttons)).fill("Income", str(player.income)).fill("Space", str(player.time))
        tab.press("Next")
    return tap_patches(tab, position.circle).press("Next")


def test_a_real_table_is_copied_and_played_on_against_a_level():
    position = next(
        now for now in sensible_game(3).positions[24:] if not now.owed and now.players[0].time != now.players[1].time
    )
    tab = copy_table(editing(), position)
    assert "Everything adds up" in tab.sheet
    tab.press("Play from here").choose("3").press("Start")
    assert tab.game.position == position
    assert tab.game.tags[("SecondLevel", "FirstLevel")[position.turn]] == "3"
    assert tab.status == "Your turn"


def test_a_stroke_covers_all_that_it_crosses_or_bares_it():
    tab = stroke(editing(), (0, 0), (8, 0))
    assert tab.context.table.screen.editor.draft.quilts[0] == block(9, 1)
    stroke(tab, (8, 0), (3, 0))._fire("pointermove", FakeInput(place=(0, 0)))
    assert tab.context.table.screen.editor.draft.quilts[0] == block(3, 1)


def test_the_editor_says_what_does_not_agree():
    tab = stroke(editing(), (0, 0), (2, 0)).fill("Income", "2").choose("Check")
    assert "both quilts: 3. The patches and leather that are gone cover 0" in tab.sheet
    assert "Both incomes together: 2" in tab.sheet
    assert tab.offers("Analyse")
    for text in ("54", "x", "-1", "²"):
        assert "must be on a space from 0 to 53" in tab.choose("Player 2").fill("Space", text).sheet
        assert not tab.choose("Check").offers("Analyse")
    assert "seven parts" in tab.fill("Or paste", "nonsense").sheet
    assert tab.fill("Or paste", START.text()).offers("Analyse")


def test_a_half_copied_table_survives_a_reload_and_a_closed_dialog():
    tab = stroke(editing().press("Next"), (0, 0), (2, 0)).fill("Buttons", "17").reload()
    assert tab.dom.find("#number-1-0")[0].attributes["value"] == "17"
    position = editing(tab.press("Close")).choose("Check").press("Analyse").game.position
    assert (position.players[1].quilt, position.players[1].buttons) == (block(3, 1), 17)


@pytest.mark.parametrize("seed", range(4))
def test_any_position_of_a_game_passes_through_the_editor_unchanged_and_adds_up(seed):
    for position in random_game(seed).positions:
        draft = PositionDraft(START)
        draft.restore(json.loads(json.dumps(PositionDraft(position).fields())))
        assert (draft.position(), draft.faults(), draft.tallies()) == (position, [], [])


def test_a_damaged_draft_changes_nothing_or_gives_a_draft():
    chance, junk = random.Random(0), [None, 7, "x", [], {}, [None, None], ["1", "-5"], [[1], [2]], 1e999]
    for _ in range(200):
        draft, fields = PositionDraft(START), PositionDraft(START).fields()
        fields[chance.randrange(len(fields))] = chance.choice(junk)
        draft.restore(chance.choice([fields, fields, chance.choice(junk)]))
        assert draft.faults() or Position.from_text(draft.position().text()) == draft.position()


def test_line_breaks_in_a_comment_stay():
    tab = with_a_variation().press("Variations").fill("Comment", "Quick.\n\nAnd cheap.").reload()
    assert tab.game.notes[1].variations[0][0][1].comment == "Quick.\n\nAnd cheap."
    assert "Quick.\n\nAnd cheap." in tab.context.table.screen.note().markup


def test_a_comment_before_a_variations_first_move_can_be_edited_and_removed():
    tab = Browser().open(fragment(f'[Circle "{CIRCLE}"]\n\nBAAA ({{Rather than that,}} CAAA {{is quick}} .) DAAB'))
    make(analysing(tab, 0), "CAAA").press("Variations").fill("Comment before", "Or")
    assert written(tab) == same_as("BAAA ({Or} CAAA {is quick} .) DAAB")
    assert written(tab.fill("Comment before", "").fill("Comment", "")) == same_as("BAAA (CAAA .) DAAB")
    assert written(tab.fill("Comment before", "Try")) == same_as("BAAA ({Try} CAAA .) DAAB")


@pytest.mark.parametrize("way", ["dropped", "in the form"])
@pytest.mark.parametrize("position", [START, sensible_game(1, 20).position])
def test_a_positions_text_opens_that_position_and_imports_no_game(way, position):
    tab = Browser().open()
    if way == "dropped":
        tab.bring(position.text() + "\n")
    else:
        go(tab, "import").fill("Or paste", position.text()).press("Import the text")
    assert (tab.game.position, tab.text("caption"), tab.sheet, tab.browser.saves()) == (
        position,
        "Analysis",
        "",
        [],
    )


def tap_patches(tab, letters):
    for letter in letters:
        tab._fire("click", FakeInput(tab.dom.find(f'#sheet [data-patch="{letter}"]')[0]))
    return tab


@pytest.mark.parametrize(("taps", "circle"), [("DgB", "DgB"), ("DgBg", "DB"), ("", START.circle), (CIRCLE, CIRCLE)])
def test_the_patches_that_are_tapped_are_the_ones_left(taps, circle):
    tab = editing().choose("Patches")
    assert not tab.dom.find("#sheet .order")
    assert len(tap_patches(tab, taps).dom.find("#sheet .order")) == (len(circle) if taps else 0)
    assert tab.choose("Check").press("Analyse").game.position.circle == circle


def test_a_position_from_a_game_begins_with_its_own_patches_and_says_so():
    position = sensible_game(1, 20).position
    tab = editing(board_at(position)).choose("Patches")
    assert (len(tab.dom.find("#sheet .order")), "numbered patches" in tab.sheet) == (len(position.circle), True)


@pytest.mark.parametrize("from_home", [False, True])
def test_a_reload_in_a_replay_lands_in_the_same_game(from_home):
    tab = Browser().open(fragment(sensible_game(1, 9)))
    tab.wait(1000).call("load", sensible_game(2, 4).record())
    if from_home:
        go(tab, "home")
    go(tab, "games").press("Replay", index=1).key("ArrowRight")
    assert tab.reload().status == "Move 1 of 9"
    assert tab.context.table.screen.game.moves == sensible_game(1, 9).moves


def puzzle_link_of_the_variation():
    tab = make(with_a_variation().press("More", "Publish as a puzzle"), ".")
    return tab.press("Done").fill("Your question", "What now?").press("Link").offered_text()


@pytest.mark.parametrize("message", ["{}", "Try <{}>. Good luck!", "{}\nfrom Ana"])
def test_the_position_on_the_board_is_published_as_a_puzzle_whose_link_can_be_pasted(message):
    tab = Browser().open().bring(message.format(puzzle_link_of_the_variation()))
    assert (tab.text("note"), tab.context.table.screen.position) == ("What now?", START.after(Move.parse("CAAA")))


def test_a_record_that_mentions_a_link_is_imported_as_a_game():
    tab = Browser().open().bring(f'[Circle "{CIRCLE}"]\n\nBAAA {{See https://a.example/#puzzle=abc}}')
    assert tab.moves == "BAAA"
