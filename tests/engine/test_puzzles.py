"""The lessons and puzzles that ship, the solver's rating, and published puzzles."""

import json
import random
from collections import Counter

import pytest

from game import PATCHES, Game, PatchworkError
from game.coach.worth import worth
from game.computer.contact import placements
from game.computer.endgame import Solver
from game.course import published
from game.course.geometry import small_holes, touching
from game.course.progress import FIRST_RATING, Progress
from game.course.published import Published, read_published
from game.course.puzzle import Puzzle
from game.course.themes import PART_SIZE, STEPS, THEMES
from game.records import links
from game.rules.quilt import ALL_SQUARES, cells
from tests.support.games import ROOT, sensible_game
from tests.support.puzzles import FOLDER, LESSONS, PUBLISHED_LINK, ROWS, first_of, steps_of
from tests.support.samples import mangled, sample
from tools.course.bot import RuleBot

EXERCISES = [step for lesson in LESSONS.values() for step in lesson["steps"]]
WITHDRAWN = {"284f80a1", "035893c1", "631eda2a", "c18970d4"}
SOME_AND_ALL = [
    pytest.param(EXERCISES + ROWS[::8], id="some"),
    pytest.param(ROWS, id="all", marks=pytest.mark.long),
]


def test_there_are_a_thousand_different_puzzles_and_some_on_every_theme():
    assert len({row["id"] for row in ROWS + EXERCISES}) == len(ROWS + EXERCISES)
    assert len(ROWS) >= 1000
    themes = Counter(row.get("theme") for row in ROWS)
    assert min(themes[theme] for theme in THEMES) >= 20


def test_the_index_names_each_puzzle_at_its_place_in_the_parts():
    index = json.loads((FOLDER / "index.json").read_text())
    parts = [json.loads((FOLDER / f"part-{number}.json").read_text()) for number in range(-(-len(ROWS) // PART_SIZE))]
    found = [parts[number // PART_SIZE][number % PART_SIZE] for number in range(len(ROWS))]
    assert index == [[row["id"], row.get("theme", ""), row["rating"]] for row in found]


@pytest.mark.parametrize(("name", "count"), [("puzzle-ids-1.txt", 120), ("puzzle-ids-2.txt", 335)])
def test_every_released_puzzle_keeps_its_id_unless_its_answer_failed_a_later_check(name, count):
    assert len(set(sample(name).split()) & ({row["id"] for row in ROWS} | WITHDRAWN)) == count


@pytest.mark.parametrize("rows", SOME_AND_ALL)
def test_every_puzzle_is_solved_by_its_solution_against_the_best_defence(rows):
    for puzzle in map(Puzzle, rows):
        game = puzzle.game()
        player, solver, verdict = game.position.turn, Solver(game.position), None
        for number, move in enumerate(puzzle.solution):
            assert verdict is None
            assert puzzle.kind != "endgame" or solver.lead(game.position, player, -1, 1) > 0
            game.play(move)
            verdict = puzzle.verdict(puzzle.solution[: number + 1], game.position, player)
        assert verdict is True


@pytest.mark.parametrize("rows", SOME_AND_ALL)
def test_a_choice_leads_every_other_decision_by_four_points_and_has_a_line_for_each(rows):
    for puzzle in [Puzzle(row) for row in rows if row["kind"] == "choice"]:
        now = puzzle.game().position
        decisions = [puzzle.solution[0].patch] + [wrong.move.patch for wrong in puzzle.wrong]
        assert Counter(decisions) == Counter({move.patch for move in now.legal_moves()})
        for wrong in puzzle.wrong:
            game = puzzle.game()
            for move in [wrong.move, *wrong.replies]:
                game.play(move)
            assert (wrong.loss >= 4, puzzle.verdict([wrong.move], now.after(wrong.move), now.turn)) == (True, False)


def buyer_of(letter, position, line):
    for move in line:
        if move.patch == letter:
            return position.turn
        position = position.after(move)
    return None


def is_true(puzzle):
    """Whether the facts in a choice's explanation are those of its position."""
    why, now, answer, wrong = puzzle.why, puzzle.game().position, puzzle.solution[0], puzzle.wrong[0]
    me, after = now.turn, now.after(answer)
    best, other, third = (PATCHES.get(letter) for letter in (answer.patch, wrong.move.patch, why.get("next")))
    space, them, figures = now.players[me].time, after.players[1 - me], (why.get("more"), why.get("less"))
    paydays = len([payday for payday in range(5, 54, 6) if payday > space])
    claims = {
        "worth": lambda: figures == (worth(now, me, best.letter), worth(now, me, other.letter)),
        "income": lambda: figures == (best.income * paydays, other.income * paydays) and best.income > other.income,
        "cheap_income": lambda: best.cost < other.cost and why["more"] == best.income * paydays > 0,
        "squares": lambda: best.size > other.size and other.income and paydays <= 4,
        "time": lambda: figures == (other.time, best.time) and best.time < other.time,
        "passing": lambda: not best and other,
        "leather": lambda: best and after.owed,
        "leather_pass": lambda: not best and after.owed,
        "ahead": lambda: buyer_of(third.letter, now, [wrong.move, *wrong.replies]) == 1 - me,
        "too_dear": lambda: best and third.letter in after.offer and third.cost > them.buttons,
        "no_room": lambda: best and third.letter in after.offer and not third.fits(them.quilt),
        "twice": lambda: after.turn == me == buyer_of(third.letter, after, puzzle.replies),
        "ending": lambda: figures == (best.time, 53 - space) and best.time > 53 - space,
    }
    return bool(claims[why["key"]]())


@pytest.mark.parametrize("rows", SOME_AND_ALL)
def test_every_explanation_is_true_of_its_position(rows):
    assert [row["id"] for row in rows if "why" in row and not is_true(Puzzle(row))] == []


def around(column, row):
    return [(column + 1, row), (column - 1, row), (column, row + 1), (column, row - 1)]


def plain_touching(squares, quilt):
    not_against = set(cells(ALL_SQUARES & ~quilt))
    return sum(neighbour not in not_against for cell in cells(squares) for neighbour in around(*cell))


def plain_small_holes(quilt):
    empty, holes = set(cells(ALL_SQUARES ^ quilt)), set()
    for cell in empty:
        region = {cell}
        for _ in range(2):
            region |= {neighbour for one in region for neighbour in around(*one)} & empty
        holes |= region if len(region) <= 2 else set()
    return holes


def test_touching_edges_and_small_holes_are_counted_as_a_person_would():
    for seed in range(6):
        game = sensible_game(seed)
        for position, move in zip(game.positions, game.moves, strict=False):
            quilt = position.players[position.turn].quilt
            assert touching(move.squares, quilt) == plain_touching(move.squares, quilt)
            assert set(cells(small_holes(quilt))) == plain_small_holes(quilt)


def test_a_question_of_placing_accepts_exactly_the_places_that_it_asks_for():
    for puzzle in [Puzzle(row) for row in ROWS + EXERCISES if row["kind"] == "place"]:
        now = puzzle.game().position
        quilt = now.players[now.turn].quilt
        places = placements(puzzle.solution[0].patch, quilt)
        if puzzle.theme == "packing":
            most = max(touching(squares, quilt) for squares in places)
            asked = {squares for squares in places if touching(squares, quilt) == most}
        else:
            asked = {squares for squares in places if not small_holes(quilt | squares) & ~small_holes(quilt)}
        assert asked == {move.squares for move in puzzle.places}


def test_a_fit_shows_the_patches_that_cover_its_quilt():
    puzzle = first_of("fit")
    start = puzzle.game().position
    assert sum(move.squares for move in puzzle.sewn(start.turn)) == start.players[start.turn].quilt


@pytest.mark.parametrize("theme", THEMES)
def test_a_lesson_has_a_rule_that_gains_and_choices_that_the_rules_so_far_can_answer(theme):
    assert (len(steps_of(theme)), LESSONS[theme]["points"] > 0) == (STEPS, True)
    pupil = RuleBot(*THEMES[THEMES.index(theme) + 1 :])
    for step in [step for step in steps_of(theme) if step.kind == "choice"]:
        moves = [step.solution[0]] + [wrong.move for wrong in step.wrong]
        assert pupil.choose(step.game().position, moves) == step.solution[0]


@pytest.mark.parametrize("theme", THEMES)
def test_a_lesson_asks_real_questions_and_cannot_be_done_by_always_passing(theme):
    steps = steps_of(theme)
    assert sum(bool(step.solution[0].patch) for step in steps[1:]) >= 2
    assert all(len(step.wrong) >= 2 for step in steps if step.kind == "choice")


def test_the_manual_states_each_rule_as_the_page_does():
    guide = " ".join((ROOT / "docs/players/strategy.md").read_text("utf-8").split())
    texts = json.loads((ROOT / "web/features/course/texts/en.json").read_text("utf-8"))
    for theme in THEMES:
        assert f"{texts[f'course.{theme}.rule']} *Gains about {LESSONS[theme]['points']} points.*" in guide


def test_the_rating_and_streak_do_not_depend_on_the_order_in_which_attempts_arrive():
    attempts = [[time, int(time not in (3, 20)), 800 + 20 * time] for time in range(25)]
    here, merged = Progress(attempts), Progress(random.Random(1).sample(attempts, len(attempts)))
    assert (here.rating, here.streak) == (merged.rating, 4)


@pytest.mark.parametrize("strength", [700, 1200, 1800])
def test_the_rating_finds_a_solver_within_sixty_puzzles(strength):
    ratings = []
    for seed in range(10):
        chance, attempts = random.Random(seed), []
        for time in range(60):
            rating = Progress(attempts).rating
            attempts.append([time, int(chance.random() < 1 / (1 + 10 ** ((rating - strength) / 400))), rating])
        ratings.append(Progress(attempts).rating)
    assert abs(sum(ratings) / len(ratings) - strength) < 100


def test_attempts_that_cannot_be_read_are_passed_over():
    assert Progress([None, "x", [], [1, 1], [1, "1", 900], {"a": 1}, [1.5, 1, 900]]).rating == FIRST_RATING
    assert Progress([[1, 1, 10**400]]).rating < 1100


def test_the_frozen_link_still_gives_its_puzzle():
    read = read_published(PUBLISHED_LINK)
    puzzle = read.puzzle()
    assert (read.question, read.explanation) == ("Can you move twice, Žiga?", "The long one takes a single space.")
    assert (puzzle.kind, len(puzzle.game().moves), list(map(str, puzzle.solution))) == ("line", 12, ["NAAB", "."])


@pytest.mark.parametrize(
    "text", ["", "<script>alert(1)</script>", "} { [A:x] {{best}} \\ \" '", "مرحبا 🧵 ž", "[%clk 1]"]
)
@pytest.mark.parametrize("at", [0, 9])
def test_a_published_puzzle_keeps_its_words_and_drops_the_players_names(text, at):
    game = sensible_game(2, 12, {"First": "Ana"})
    link = Published(game.copy(at), game.moves[at : at + 1], text, text, True).link()
    read = read_published(link)
    assert (read.question, read.explanation, read.puzzle().game().position) == (text, text, game.positions[at])
    assert "First" not in links.unpack_record(link)[0].tags


def test_a_puzzle_can_be_published_from_a_position_that_was_set_up():
    source = sensible_game(2, 12)
    link = Published(Game.from_position(source.positions[9]), source.moves[9:], "", "", False).link()
    assert read_published(link).puzzle().game().position == source.positions[9]


def test_the_longest_puzzle_fits_a_link():
    game, words = sensible_game(2), "🧵" * published.MOST_EXPLANATION
    at = len(game.moves) - published.MOST_MOVES
    link = Published(game.copy(at), game.moves[at:], words[: published.MOST_QUESTION], words, False).link()
    assert read_published(link).explanation == words


def forged(tag, question="", moves=20):
    game = sensible_game(2, moves, {"Puzzle": tag} if tag else {})
    game.annotate(10, question)
    return links.pack(game)


@pytest.mark.parametrize(
    ("link", "code"),
    [
        (forged(""), "not_a_puzzle"),
        (forged("fit 10"), "not_a_puzzle"),
        (forged("line 20"), "not_a_puzzle"),
        (forged("line -1"), "not_a_puzzle"),
        (forged("line 0"), "puzzle_too_long"),
        (forged("line 10", "x" * 141), "puzzle_too_long"),
        ("2" * 4001, "puzzle_too_long"),
        (PUBLISHED_LINK[:-3], "link_damaged"),
        ("", "link_damaged"),
    ],
    ids=range(9),
)
def test_a_bad_link_is_refused_with_its_cause(link, code):
    with pytest.raises(PatchworkError) as refusal:
        read_published(link)
    assert refusal.value.code == code


def with_right_check(body):
    """A stranger can mend the length and the checksum of whatever they changed."""
    text = links.VERSION + links.digits.number(len(body)) + body
    return text + links.digits.fixed(int(links.fingerprint(text), 16), 5)


def test_any_link_gives_a_puzzle_that_can_be_solved_or_a_refusal():
    chance, body, opened = random.Random(0), PUBLISHED_LINK[3:-5], 0
    assert with_right_check(body) == PUBLISHED_LINK
    for _ in range(1500):
        try:
            read = read_published(with_right_check(mangled(body, chance, links.DIGITS)))
        except PatchworkError:
            continue
        opened += 1
        puzzle = read_published(read.link()).puzzle()
        game = puzzle.game()
        player = game.position.turn
        for move in puzzle.solution:
            game.play(move)
        assert puzzle.verdict(puzzle.solution, game.position, player) is True
    assert opened > 20
