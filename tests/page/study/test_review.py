"""Replays, the review, and learning from mistakes."""

import json
import re

import pytest

from game import Game, Move
from game.coach.findings import Finding, Option, Reason
from game.coach.habits import HABITS
from game.reader import read_link
from game.records.links import pack
from tests.support.games import CIRCLE, ROOT, sensible_game
from tests.support.tabs import FRIENDS, Browser, fragment
from tests.support.texts import CATALOGUES
from web.features.study.trend import Trend
from web.store import collections

BLUNDER = "aDUMEJHPKRegTCLBNSfFZXbGOVYQWdcIA aAGA UACA . EAEA"
COMMENTED = f'[Circle "{CIRCLE}"]\n\n{{Hello}} BAAA? {{<b>Slow</b>}} (CAAA {{Quick}} . (DAAA)) . .'


def on_table(tab):
    return " ".join(map(str, tab.context.table.screen.game.moves))


def note(tab):
    return tab.text("note")


def resigned(record, **tags):
    game = Game.from_record(record)
    game.tags.update(tags)
    game.resign(0)
    return game


def reviewing(game):
    return Browser().open(fragment(game)).press("Review", "Close")


def line(text):
    first, _, rest = text.partition(" ")
    return Move.parse(first), rest


def teach(tab, position, played, loss, best="CAAA DAAA ."):
    """Fixes what the coach finds, so that a test does not hang on a search's answer."""
    better, mine = line(best), line(played)
    options = [Option(better[0], 2.0, 0.6, better[1]), Option(Move.parse("."), -9.0)]
    why = [Reason("misses", 4, "C")] if loss > 4 else []
    found = Finding(
        options, False, 0.6, loss, 0.0, loss / 20, played=Option(mine[0], 2.0 - loss, 0.3, mine[1]), reasons=why
    )
    tab.context.findings.keep(position, mine[0], found)


def with_one_mistake(browser=None):
    """A game of mine against level 1, in which my first move lost six points."""
    tab = (browser or Browser()).open(f"?opponent=computer&level=1&circle={CIRCLE}")
    tab.play("BAAA").menu("Resign").press("Resign")
    teach(tab, tab.game.positions[0], "BAAA . .", 6.0)
    return tab.wait(5000).press("Review").think()


def test_a_replay_steps_by_buttons_and_keys_and_survives_a_reload():
    tab = Browser().open(FRIENDS).play("BAAA", ".", "DAIB").menu("Moves")
    tab.context.platform.loop.run(tab.context.table.go_to_move, 1)
    assert tab.status == "Move 1 of 3"
    assert tab.press("Next").key("ArrowRight").press("Next").status == "Move 3 of 3"
    assert tab.press("Start").press("Next").reload().status == "Move 1 of 3"
    assert tab.press("Play on from here").moves == "BAAA"
    assert tab.game.tags["Assisted"] == "yes"


def test_a_commented_game_shows_its_words_as_text_and_its_variations_can_be_entered():
    tab = Browser().open("?readonly#game=" + pack(Game.from_record(COMMENTED)))
    assert "Hello" in note(tab)
    assert "? <b>Slow</b>" in note(tab.press("Next"))
    assert "Quick" in note(tab.press("Player 1 buys patch C."))
    tab.press("Next").press("Player 2 buys patch D.")
    assert (tab.status, on_table(tab)) == ("Variation", "CAAA DAAA")
    assert on_table(tab.key("Escape")) == "CAAA ."
    assert tab.key("Escape").key("Escape").status == "Move 1 of 3"


def test_a_link_to_a_position_leads_on_to_analysis_review_play_and_home():
    link = "?readonly&at=2#game=" + pack(sensible_game(1, 6))
    tab = Browser().open(link)
    assert tab.press("Analyse").text("caption") == "Analysis"
    assert tab.key("Escape").press("Review", "Close").status == "Review"
    assert tab.key("Escape").status == "Move 2 of 6"
    tab.press("Play on from here").choose("A friend here").press("Start")
    assert (len(tab.reload().game.moves), tab.context.readonly) == (2, False)
    tab = Browser().open(link).press("Home")
    assert (tab.context.readonly, tab.platform.address.options(), tab.platform.address.fragment) == (False, {}, "")


def test_a_review_draws_a_rough_graph_of_the_whole_game_before_it_judges_a_move():
    tab = reviewing(resigned(BLUNDER)).key("Home")
    assert not tab.dom.find(".graph polygon")
    worker = next(worker for worker in tab.workers.started if worker.request)
    worker.answer()
    assert len(tab.dom.find(".graph polygon")) == 2
    assert tab.dom.find(".graph .rough")[0].attributes["d"].count("M") == 3
    assert "looking at move 1 of 4" in note(tab)
    tab.key("ArrowRight").key("ArrowRight")
    while "Player 1 passes." not in note(tab):
        assert next(worker for worker in tab.workers.started if worker.request).answer()
    assert len(tab.context.table.screen.job.done) == 2, "the move on the table is judged next"
    assert re.search(r"about \d+ ahead", note(tab))


def test_a_solved_position_is_marked_as_exact():
    game = sensible_game(1)
    tab = reviewing(game).think()
    assert f"{abs(game.position.scores[0] - game.position.scores[1])} ahead" in note(tab)
    assert "about" not in note(tab)


def story(tab):
    return [sentence.text for sentence in tab.dom.find(".story p")]


def test_a_review_opens_with_what_decided_the_game_and_then_tells_the_rest():
    game = sensible_game(2, tags={"First": "Ana", "Second": "Bor"})
    low, high = [str(score).replace("-", "−") for score in sorted(game.position.scores)]
    tab = Browser().open(fragment(game)).press("Review")
    [first] = story(tab)
    assert first.startswith(f"You lost {low} to {high}, and the biggest")
    assert "looking at move 1 of" in tab.sheet
    assert story(tab.think())[0] == first
    assert len(story(tab)) == 3
    assert "was your best: " in tab.sheet
    told = story(tab)
    assert story(tab.reload().think()) == told
    assert story(tab.choose(("Ana", "Bor")[game.winner]))[0].startswith(f"You won {high} to {low}, and the biggest")


@pytest.mark.parametrize("habit", HABITS)
def test_every_habits_button_opens_its_lesson(habit):
    tab, english = with_one_mistake().press("Close"), CATALOGUES["en"]
    tab.context.table.screen.job.summary.accounts[0].habit = habit
    tab.press("Summary", english["practise." + habit])
    assert english[f"course.{habit}.rule"] in tab.sheet
    assert tab.press("Let’s try it").context.table.screen.kind != "review"


def test_a_sentence_leads_to_its_move_and_the_one_main_button_practises_the_habit():
    tab = with_one_mistake()
    assert story(tab.press("Close", "Summary"))[2].startswith("Practise looking ahead")
    [main] = tab.dom.find("#sheet .primary")
    assert (main.name, main.attributes["data-do"], main.attributes["data-arg"]) == (
        "Practise looking ahead",
        "practise",
        "ahead",
    )
    assert (tab.press("Show move 1").status, tab.context.ui.dialog.name) == ("Move 1 of 1", "")
    assert tab.reload().context.ui.dialog.name == ""


def test_a_mistake_says_why_and_either_line_can_be_stepped_through():
    tab = with_one_mistake().press("Go through the moves")
    assert re.search("A mistake, which costs about 6 points. .+ is better", note(tab))
    assert re.search("You will probably go without .+: about 4 points.", note(tab))
    assert [art.attributes["href"][-1] for art in tab.dom.find("#note .inline-patch use")] == ["B", "C", "C"]
    tab.press("After the better move", "Next")
    assert (tab.status, on_table(tab), tab.context.table.screen.shown) == ("After the better move", "CAAA DAAA .", 2)
    tab.press("Back to the review").press("After the move played")
    assert (tab.status, on_table(tab)) == ("After the move played", "BAAA . .")
    assert tab.back().status == "Move 1 of 1"


def test_a_long_line_is_shown_a_row_at_a_time_with_the_move_on_the_table_in_it():
    tab = Browser().open(fragment(resigned(f"{CIRCLE} BAAA")))
    teach(tab, tab.game.positions[0], "BAAA .", 6.0, "CAAA" + " ." * 13)
    tab.press("Review", "Close").key("Home").press("After the better move")
    for number in range(14):
        chips = tab.dom.find("#note .chip")
        assert len(chips) == (6 if number < 12 else 2)
        assert "aria-current" in chips[number % 6].attributes
        tab.key("ArrowRight")


def test_a_loss_with_no_reason_says_so():
    tab = Browser().open(fragment(resigned(f"{CIRCLE} BAAA")))
    teach(tab, tab.game.positions[0], "BAAA .", 3.0)
    assert "No single reason stands out" in note(tab.press("Review", "Close").key("Home"))


def test_a_reload_comes_back_to_the_same_move_of_the_review():
    tab = reviewing(resigned(BLUNDER)).think().press("Previous", "Previous")
    before = note(tab)
    assert (tab.reload().think().status, note(tab)) == ("Move 3 of 4", before)


def test_leaving_a_review_stops_its_work():
    tab = reviewing(resigned(BLUNDER)).press("Leave")
    assert not tab.workers.answer()


def test_no_button_in_the_reviews_panel_starts_a_game():
    tab = with_one_mistake().press("Close")
    for step in ("End", "Home"):
        for index in range(len(tab.key(step).dom.find("#note button"))):
            tab.press(tab.key(step).dom.find("#note button")[index].name)
            while tab.context.table.screen.kind != "review":
                tab.key("Escape")
    assert len(tab.browser.saves()) == 1


def test_a_review_is_shared_with_marks_reasons_and_the_better_line():
    tab = with_one_mistake().press("Share with comments", "Link to this position")
    first = read_link(tab.offered_text().partition("#game=")[2])[0].notes[1]
    assert first.mark == "?"
    assert first.comment.endswith("You will probably go without patch C (3 squares): about 4 points.")
    assert [str(move) for move, _ in first.variations[0]] == ["CAAA", "DAAA", "."]


@pytest.mark.parametrize(
    ("answer", "loss", "expected"),
    [
        ("CAAA", 0, "No move is better"),
        ("CHHA", 1.0, "about as good"),
        ("DAAA", 3.0, "Not yet"),
        ("DAAA", 9.0, "Not yet"),
        ("BAAA", 6.0, "that you played"),
    ],
)
def test_a_mistake_is_put_right_by_any_move_about_as_good_as_the_best(answer, loss, expected):
    tab = with_one_mistake()
    teach(tab, tab.game.positions[0], answer + " .", loss)
    tab.press("Retry my mistakes")
    assert "That cost about 6 points" in note(tab)
    tab.platform.loop.run(tab.context.table.screen.play, Move.parse(answer))
    assert expected in note(tab.think())
    right = int(tab.offers("Next"))
    assert right == (loss <= 1)
    assert f"put right: {right} of 1" in tab.menu("Puzzles").press("Themes", "My mistakes").sheet


def test_a_mistake_whose_answer_was_shown_is_not_put_right_even_after_a_reload():
    tab = with_one_mistake().press("Retry my mistakes", "Solution").reload().think()
    assert (tab.status, len(tab.dom.find(".better"))) == ("Mistake 1 of 1", 1)
    tab.platform.loop.run(tab.context.table.screen.play, Move.parse("CAAA"))
    assert "put right: 0 of 1" in tab.think().menu("Puzzles").press("Themes", "My mistakes").sheet


def test_my_reviewed_games_show_the_habit_that_costs_most_and_each_counts_once():
    tab = Browser().open(f"?opponent=computer&level=1&circle={CIRCLE}")
    for number in range(3):
        tab.context.store.collection(collections.HABITS).put(f"game{number}", {"at": 1, "points": {"packing": 300}})
    while not tab.think().wait(5000).game.over:
        tab.play(str(tab.game.position.legal_moves()[-1]))
    tab.wait(5000).press("Review").think().press("Close", "Leave", "Review").think().reload().think()
    assert "Over your last 4 reviewed games, loose packing cost you the most" in tab.sheet
    assert "It is shrinking: from 300 to" in tab.sheet


def test_a_game_that_stopped_early_keeps_its_mistakes_but_says_nothing_of_my_habits():
    sheet = with_one_mistake().press("Close").menu("Puzzles").press("Themes", "My mistakes").sheet
    assert "put right: 0 of 1" in sheet
    assert "cost you the most" not in sheet


@pytest.mark.parametrize(
    ("points", "direction"),
    [
        ([9, 9, 1], "unknown"),
        ([12, 10, 6, 4], "shrinking"),
        ([4, 6, 10, 12], "growing"),
        ([20, 22, 18, 19], "steady"),
        ([2, 2, 1, 1], "steady"),
        ([90] * 5 + [8] * 10, "steady"),
    ],
)
def test_a_habit_is_shrinking_only_if_the_later_half_of_ten_games_is_clearly_better(points, direction):
    trend = Trend([(1, {"income": lost, "seven": 1}) for lost in points])
    assert (trend.habit, trend.direction) == ("income", direction)


def test_someone_elses_game_leaves_nothing_among_my_mistakes():
    tab = reviewing(resigned(BLUNDER, FirstLevel="2")).think()
    assert "Review a game that you have played" in tab.menu("Puzzles").press("Themes", "My mistakes").sheet


def test_what_the_coach_stored_in_its_first_format_opens_whole():
    browser = Browser()
    stored = json.loads((ROOT / "tests/formats/samples/coach-1.json").read_text())
    browser.storage.items |= {"patchwork.kept." + name: json.dumps(entries) for name, entries in stored.items()}
    tab = browser.open(FRIENDS).menu("Analysis")
    assert (tab.text("caption"), tab.game.notes[1].variations[0][0][1].comment) == ("Variation", "Quick")
    sheet = tab.menu("Puzzles").press("Themes", "My mistakes").sheet
    assert "put right: 1 of 1" in sheet
    assert "loose packing cost you the most: about 9 points" in sheet


def test_damaged_practice_is_passed_over():
    browser = Browser()
    kept = {"a": ["no record", 5.0, 1, 0], "b": 7, "c": [1, 2], "d": [f"{CIRCLE} BAAA", 5.0, 0, 0]}
    browser.storage.items |= {
        "patchwork.kept.mistakes": json.dumps(kept),
        "patchwork.kept.losses": '{"a": [1], "b": "x"}',
    }
    tab = browser.open(FRIENDS).menu("Puzzles").press("Themes", "My mistakes", "Retry my mistakes")
    assert tab.status == "Mistake 2 of 2"
