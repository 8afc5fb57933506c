import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from game import Game, PatchworkError, shuffled_circle
from game.env import ACTIONS, action_mask, action_of, env, move_of, observation
from tests.support.games import CIRCLE, random_game


# PettingZoo says these of every environment with a mask, but for its own, which it lists by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array", "ignore:Observation space for each agent")
def test_it_passes_pettingzoos_own_tests():
    api_test(env(), num_cycles=200)
    seed_test(env, num_cycles=100)


@pytest.mark.parametrize("seed", range(4))
def test_the_mask_numbers_each_legal_move_once(seed):
    for position in random_game(seed).positions:
        actions, legal = np.flatnonzero(action_mask(position)), position.legal_moves()
        assert [move_of(position, action) for action in actions] == legal
        assert [action_of(position, move) for move in legal] == list(actions)


def test_the_numbering_and_the_observation_are_as_documented():
    game = Game.from_record(f"{CIRCLE} BAAA")
    assert (ACTIONS, action_of(game.position, "."), action_of(game.position, "DCEB")) == (2026, 2025, 9 * 81 + 38)
    seen = observation(game.position, 1)
    assert list(np.flatnonzero(seen[:162])) == [81 + 1, 81 + 9, 81 + 10]
    assert list(seen[162:185]) == [5, 0, 0, 0, 0, 4, 0, 3, 0, 0, 1, 0, 1, 1, 1, 0, 1, 1, 3, 3, 1, 0, 3]
    assert list(seen[335:]) == [1, 2, 1, 0, 2, 0, 0, 0, 0, 0]


def test_an_episode_is_the_game_and_rewards_its_winner():
    game, table, rewards = random_game(1), env("ansi", leather=random_game(1).leather), {}
    table.reset(seed=1)
    moves = iter(zip(game.positions, game.moves))
    for agent in table.agent_iter():
        _, rewards[agent], ended, _, _ = table.last()
        table.step(None if ended else action_of(*next(moves)))
    assert rewards == {f"player_{game.winner}": 1, f"player_{1 - game.winner}": -1}
    assert table.render() == str(game)


def test_a_seed_fixes_the_circles_that_follow_and_a_position_can_be_given():
    def circles(table):
        return [table.reset(seed=seed) or table.unwrapped.game.circle for seed in (np.int64(5), None, None)]

    found = circles(env())
    assert (found, found[0], len(set(found))) == (circles(env()), shuffled_circle(5), 3)
    table, position = env("svg"), random_game(2, 9).position
    table.reset(options={"position": position.text()})
    assert (table.unwrapped.game.position, table.agent_selection) == (position, f"player_{position.turn}")
    assert table.render().startswith("<svg")


def test_an_illegal_move_loses_and_a_number_that_is_no_move_is_an_error():
    table = env()
    table.reset(seed=0)
    for action in (ACTIONS, -1, None, 1.5):
        with pytest.raises(PatchworkError):
            table.step(action)
    table.step(2000)
    assert (table.rewards, table.infos["player_0"]["illegal"]) == (
        {"player_0": -1, "player_1": 1},
        "no leather is owed",
    )
