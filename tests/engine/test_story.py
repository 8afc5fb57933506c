"""The three sentences of a review, and the habit that they name."""

import random
import re
from functools import cache

import pytest

from game import PATCHES, Game, JudgedMove, Move, Review
from game.coach.findings import Finding, Option, Reason
from game.coach.judge import finished, judge
from game.coach.sentences import STORY, in_english
from game.coach.shapes import short_of_seven, small_gaps
from game.coach.story import what_decided
from game.coach.summary import Account
from game.rules.quilt import block, square
from tests.support.games import CIRCLE, all_but, position, random_game, sensible_game
from tests.support.texts import CATALOGUES
from tools.stories.checker import Checker
from tools.stories.games import play


def quickly_reviewed(game):
    turns = enumerate(zip(game.positions, game.moves), 1)
    return Review(
        game, [JudgedMove(n, now.turn, move, finished(judge(now, move, work=20))) for n, (now, move) in turns]
    )


@cache
def example(name):
    if name in ("resigned", "out of time", "unfinished", "not begun"):
        game = sensible_game(4, 0 if name == "not begun" else 14)
        game.resign(1) if name == "resigned" else game.run_out_of_time(0) if name == "out of time" else None
    elif name == "from a position":
        whole = sensible_game(6)
        game = Game.from_position(whole.positions[30])
        for move in whole.moves[30:]:
            game.play(move)
    else:
        game = random_game(1) if name == "random" else play(2, name)
    return game, quickly_reviewed(game)


PLANTED = ["income", "packing", "passing", "seven"]
EXAMPLES = [*PLANTED, "random", "resigned", "out of time", "unfinished", "not begun", "from a position"]


def sentences(account):
    return account.story + [in_english(sentence) for sentence in account.praise]


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_player_gets_three_sentences_and_all_that_is_said_is_true(name):
    game, whole = example(name)
    for player, account in enumerate(whole.players):
        assert len(account.story) == 3
        assert [words for words in sentences(account) if not Checker(game, player, whole.moves).is_true(words)] == []


def test_the_checker_refuses_a_changed_figure_and_the_other_players_story():
    for name in PLANTED:
        game, whole = example(name)
        story, checker = whole.players[0].story, Checker(game, 0, whole.moves)
        assert not checker.is_true(whole.players[1].story[0])
        for figure in re.finditer(r"(?<![×\d])\d+(?!×)", story[0]):
            assert not checker.is_true(f"{story[0][: figure.start()]}{int(figure[0]) + 1}{story[0][figure.end() :]}")
    assert not checker.is_true("You played well.")


@pytest.mark.parametrize("habit", PLANTED)
def test_the_advice_names_a_planted_habit(habit):
    assert example(habit)[1].players[0].habit == habit


@pytest.mark.parametrize("seed", range(40))
def test_what_decided_a_game_agrees_with_its_result_sheet(seed):
    chance = random.Random(seed)
    game = sensible_game(seed) if seed % 4 else random_game(seed)
    player = chance.randrange(2)
    assert Checker(game, player, []).is_true(in_english(what_decided(game, player)))


def test_a_level_score_is_put_down_to_who_finished_first():
    game = Game.from_position(position({"time": 52, "buttons": 4}, {"time": 53, "buttons": 5}, "", first_home=1))
    game.play(".")
    assert in_english(what_decided(game, 0)).endswith("because your opponent reached the end first.")


def with_losses(game, player, losses):
    """The player's first purchases lose these, each as (choice, placement, reasons). No other move loses anything."""
    losses, findings = list(losses), []
    for now, move in zip(game.positions, game.moves):
        choice, placement, why = losses.pop(0) if losses and now.turn == player and move.patch else (0, 0, [])
        options = [Option(Move.parse(".") if choice else move, 0.0), Option(move, -choice)]
        played = Option(move, -choice - placement)
        findings.append(Finding(options, False, 0.5, choice, placement, played=played, reasons=why))
    return Account(game, findings, player)


def test_one_lost_race_for_the_bonus_counts_once_and_a_race_that_was_won_not_at_all():
    game = next(game for game in map(sensible_game, range(20)) if game.position.bonus is not None)
    winner, thrown_away = game.position.bonus, [(0, 9, [Reason("seven_missed", 7)])] * 3
    assert with_losses(game, 1 - winner, thrown_away).lost == {"buying": 0, "passing": 0, "packing": 20, "seven": 7}
    assert with_losses(game, winner, thrown_away).lost == {"buying": 0, "passing": 0, "packing": 27, "seven": 0}


def test_an_account_counts_small_losses_too_but_they_make_no_habit():
    game = sensible_game(1)
    account = with_losses(game, game.winner, [(0.6, 0, [])] * 10)
    assert (account.mistakes, account.total, account.habit) == (0, 6, None)
    assert with_losses(game, 0, []).accuracy == 100 > account.accuracy
    assert Account(Game(CIRCLE), [], 0).accuracy is None


@pytest.mark.parametrize(("later", "told"), [(0.52, "The game turned at move 1"), (0.7, "No single move")])
def test_a_game_has_turned_unless_the_loser_is_clearly_ahead_again(later, told):
    game = Game.from_record(f"{CIRCLE} BAAA . .")
    game.resign(0)
    findings = []
    for now, move, chance in zip(game.positions, game.moves, (0.75, later, 0.3)):
        loss, played = 0 if findings else 5, Option(move, 0.0, 0.7 if now.turn else 0.3)
        findings.append(Finding([Option(Move.parse("."), 0.0)], False, chance, loss, 0, loss / 15, played=played))
    assert Account(game, findings, 0).story[1].startswith(told)


@pytest.mark.parametrize(("mine", "theirs", "named"), [(15, 16, False), (11, 16, True), (6, 4, True)])
def test_nobody_with_a_good_income_is_told_to_buy_more(mine, theirs, named):
    richest = max(CIRCLE, key=lambda letter: PATCHES[letter].income)
    sides = {"time": 30, "buttons": 20, "income": mine}, {"time": 31, "income": theirs}
    game = Game.from_position(position(*sides, richest))
    game.play(".")
    options = [Option(game.positions[0].legal_moves()[0], 6.0), Option(game.moves[0], 0.0)]
    assert options[0].move.patch == richest
    found = Finding(options, False, 0.5, 6.0, played=options[1])
    assert (Account(game, [found], 0).habit == "income") == named


def test_small_gaps_and_the_squares_short_of_a_seven_by_seven():
    assert small_gaps(all_but((0, 0), (8, 0), (0, 1), (4, 4), (5, 5))) == 4
    assert small_gaps(all_but(*[(x, 3) for x in range(5)])) == 0
    assert [short_of_seven(quilt) for quilt in (0, block(7, 7) ^ square(3, 3), all_but((0, 0)))] == [49, 1, 0]


def test_the_page_tells_each_story_in_the_same_words():
    page = CATALOGUES["en"]
    for kind, words in STORY.items():
        expected = words.replace("{s}", "s").replace("{", "{{").replace("}", "}}")
        assert (page.get(f"story.{kind}") or page[f"story.{kind}_other"]) == expected
