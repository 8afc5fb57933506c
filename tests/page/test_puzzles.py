import pytest

from tests.support.puzzles import PUZZLES, first_of
from tests.support.tabs import FRIENDS, Browser

KIND_NAMES = {"choice": "Choice", "fit": "Fit", "seven": "7×7", "endgame": "Endgame"}


def open_puzzle(tab, puzzle):
    return tab.menu("Puzzles").choose(KIND_NAMES[puzzle.kind]).press(f"Puzzle {PUZZLES.index(puzzle) + 1}")


def solving(puzzle):
    return open_puzzle(Browser().open(FRIENDS), puzzle)


def make(tab, *moves):
    for move in moves:
        tab.platform.loop.run(tab.context.table.screen.play, move)
    return tab


def on_table(tab):
    return PUZZLES[int(tab.status.split()[1]) - 1]


def solved_count(tab):
    return int(tab.menu("Puzzles").choose("All").sheet.partition("Solved: ")[2].split()[0])


def test_the_key_for_passing_does_nothing_in_a_fit():
    tab = solving(first_of("fit"))
    before = tab.context.table.screen.game.position
    assert tab.key("p").context.table.screen.game.position == before
    assert "Position" in tab.context.table.screen.game.record()


def test_a_reload_comes_back_to_the_puzzle_half_solved():
    puzzle = first_of("fit")
    tab = make(solving(puzzle), puzzle.solution[0]).reload()
    assert (on_table(tab), tab.context.table.screen.game.moves) == (puzzle, puzzle.solution[:1])
    assert "Solved!" in make(tab, *puzzle.solution[1:]).text("note")
    assert solved_count(tab.reload()) == 1


def test_the_defence_goes_on_after_a_reload():
    puzzle = next(
        p
        for p in PUZZLES
        if p.kind == "endgame" and p.game().position.after(p.solution[0]).turn == 1 - p.game().position.turn
    )
    tab = make(solving(puzzle), puzzle.solution[0]).reload().think()
    assert len(tab.context.table.screen.game.moves) > len(puzzle.game().moves) + 1


def test_a_wrong_choice_says_why_and_the_right_one_may_be_sewn_anywhere():
    puzzle = next(p for p in PUZZLES if p.kind == "choice" and p.solution[0].patch)
    rival = puzzle.rivals[0]
    tab = make(solving(puzzle), rival.move)
    assert f"loses about {rival.loss} points" in tab.text("note")
    assert f"about {rival.reasons[0].points} points." in tab.text("note")
    elsewhere = [m for m in puzzle.game().position.legal_moves() if m.patch == puzzle.solution[0].patch][-1]
    assert "Solved!" in make(tab.press("Try again"), elsewhere).text("note")


@pytest.mark.parametrize(
    "then",
    [
        lambda tab: tab,
        lambda tab: tab.press("Try again"),
        lambda tab: tab.reload(),
        lambda tab: open_puzzle(tab, on_table(tab)),
    ],
)
def test_a_solution_that_was_shown_does_not_count_that_day(then):
    puzzle = first_of("seven")
    tab = then(solving(puzzle).press("Solution"))
    assert "That is the solution" in make(tab, *puzzle.solution).text("note")
    assert solved_count(tab) == 0
    tab.platform.time.today = lambda: "2099-01-01"
    assert solved_count(make(open_puzzle(tab, puzzle), *puzzle.solution)) == 1


def test_a_solved_puzzle_stays_solved_whatever_is_done_with_it():
    puzzle = first_of("choice")
    tab = make(solving(puzzle), puzzle.solution[0]).press("Try again")
    assert solved_count(make(tab, puzzle.rivals[0].move).press("Solution").reload()) == 1


def test_progress_from_the_first_release_is_kept():
    browser = Browser()
    browser.storage.items["patchwork.puzzles"] = f"{PUZZLES[0].id} {PUZZLES[119].id}"
    assert solved_count(browser.open(FRIENDS)) == 2


def test_the_next_puzzle_gets_harder_with_success_and_easier_with_failure():
    tab, levels = solving(first_of("choice")), []
    for right in [True] * 6 + [False] + [True]:
        puzzle = on_table(tab)
        levels.append(puzzle.difficulty)
        if not right:
            make(tab, puzzle.rivals[0].move).press("Try again")
        make(tab, puzzle.solution[0]).press("Next puzzle")
    assert levels == [1, 1, 1, 2, 2, 2, 3, 2]


def test_with_no_kind_chosen_the_kinds_take_turns():
    tab = Browser().open(FRIENDS).menu("Puzzles").press("One for my level")
    kinds = []
    for _ in range(3):
        kinds.append(on_table(tab).kind)
        make(tab, *on_table(tab).solution).press("Next puzzle")
    assert [*kinds, on_table(tab).kind] == list(KIND_NAMES)
