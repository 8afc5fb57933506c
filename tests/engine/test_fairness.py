import random

import pytest

from game import Game, PatchworkError, computer_move, shuffled_circle
from game.computer import think
from game.levels import MOST_DIAL, TABLE, dial_for, dial_of, dial_rating
from game.rating import Rating, StreakRating, share_of_wins
from game.rules.head_start import MOST_BUTTONS, advantage, fair_head_start, head_start_of, with_head_start
from tests.support.games import CIRCLE, position, sensible_game


def test_a_rating_follows_the_worked_example_of_the_glicko_2_paper():
    games = [(Rating(1400, 30), True), (Rating(1550, 100), False), (Rating(1700, 300), False)]
    after = Rating(1500, 200, 0.06).after(games)
    assert (after.points, after.deviation) == pytest.approx((1464.06, 151.52), abs=0.02)
    assert after.volatility == pytest.approx(0.05999, abs=1e-5)


@pytest.mark.parametrize("seed", range(5))
def test_any_run_of_results_moves_a_rating_the_right_way_and_keeps_it_in_bounds(seed):
    chance, rating = random.Random(seed), Rating()
    for _ in range(300):
        won = chance.random() < seed / 4
        after = rating.rested(chance.choice((0, 0, 1, 500))).after([(Rating(chance.randint(0, 3000), 30), won)])
        assert after.points >= rating.points if won else after.points <= rating.points
        assert 0 < after.deviation <= 500
        rating = after


@pytest.mark.parametrize("strength", range(TABLE[0].rating + 100, TABLE[5].rating - 99, 180))
def test_the_dial_gives_a_player_of_fixed_strength_even_games_within_15(strength):
    chance, shares = random.Random(strength), []
    for _ in range(100):
        form = StreakRating()
        for _ in range(15):
            opponent = dial_rating(dial_for(form.rating.points))
            form.add(Rating(opponent, 30), chance.random() < share_of_wins(strength - opponent))
        shares.append(share_of_wins(strength - dial_rating(dial_for(form.rating.points))))
    assert 0.4 <= sum(shares) / len(shares) <= 0.6


def test_every_setting_of_the_dial_is_stronger_than_the_last_and_is_found_by_its_rating():
    ratings = [dial_rating(dial) for dial in range(MOST_DIAL + 1)]
    assert ratings == sorted(set(ratings))
    assert all(abs(dial_for(rating) - dial) <= 1 for dial, rating in enumerate(ratings))
    assert (dial_for(-500), dial_for(9000)) == (0, MOST_DIAL)


def test_between_two_levels_the_dial_plays_a_move_of_one_or_the_other():
    sources = set()
    for now in sensible_game(3).positions[:-1]:
        *_, last = think(now, seed=5, dial=250)
        sources.add(tuple(last.move == computer_move(now, level, 5) for level in (2, 3)))
    assert sources - {(True, True)} == {(True, False), (False, True)}


@pytest.mark.parametrize("tag", ["", "-1", "501", "2.5", "1 0", "٣", "0" * 5000])
def test_a_dial_tag_that_is_no_setting_is_ignored(tag):
    assert dial_of(tag) is None


def test_a_dial_past_its_end_is_refused():
    with pytest.raises(PatchworkError, match="0 to 500"):
        next(think(position(), dial=501))


@pytest.mark.parametrize("leather", [20, 26])
@pytest.mark.parametrize("buttons", [-MOST_BUTTONS, -1, 0, 7])
def test_a_head_start_is_written_as_a_position_and_read_back(buttons, leather):
    game = Game(with_head_start(shuffled_circle(4), leather, buttons))
    assert ("[Position " in game.record()) == bool(buttons)
    start = Game.from_record(game.record()).position
    assert [player.buttons for player in start.players] == [5 + max(0, buttons), 5 + max(0, -buttons)]
    assert head_start_of(start) == buttons


def test_no_other_position_counts_as_a_head_start():
    leather = Game(CIRCLE).position.leather
    assert head_start_of(sensible_game(1, 3).position) is None
    assert head_start_of(position({"buttons": 9}, {"buttons": 6}, leather=leather)) is None
    assert head_start_of(position({"income": 1}, leather=leather)) is None


def test_the_suggested_head_start_evens_the_gap_as_far_as_it_can():
    for buttons in range(-MOST_BUTTONS, MOST_BUTTONS + 1):
        assert fair_head_start(advantage(buttons) - advantage(0)) == buttons
    assert (fair_head_start(5000), fair_head_start(-5000)) == (MOST_BUTTONS, -MOST_BUTTONS)
