"""Each fast copy of the rules, move for move against the reference. The search tree's is in test_computer.py."""

import pytest

from game import PATCHES
from game.computer import endgame
from game.computer.casual import figures_after
from game.computer.contact import placements
from game.computer.features import POINT
from game.computer.tree import TIE_BREAK, Tree
from game.rules.track import LAST_SPACE
from tests.support.games import random_game, sensible_game

GAMES = [(make, seed) for make in (random_game, sensible_game) for seed in range(3)]


def figures(player):
    return player.empty, player.buttons, player.income, player.time


def with_leather_sewn(now):
    return now.after(now.legal_moves()[0]) if now.owed else now


@pytest.mark.parametrize(("make", "seed"), GAMES)
def test_the_figures_of_levels_1_to_3_follow_the_rules(make, seed):
    for now in make(seed).positions[:-1]:
        me, rival = figures(now.players[now.turn]), figures(now.players[1 - now.turn])
        for letter, move in {move.patch or ".": move for move in now.legal_moves()}.items():
            after = with_leather_sewn(now.after(move))
            expected = figures(after.players[now.turn]), after.circle, after.leather
            assert figures_after(letter, me, rival, now.circle, now.leather) == expected


@pytest.mark.parametrize(("make", "seed"), GAMES)
def test_the_endgames_steps_follow_the_rules(make, seed):
    def facts(state):
        """It forgets all about a player who is home and owes nothing."""
        sides = [
            side if side[3] < LAST_SPACE or (state[3] and not role) else None for role, side in enumerate(state[:2])
        ]
        return sides, state[2:]

    for now in make(seed).positions[-16:-1]:
        steps = endgame.Solver(now)._steps(endgame._state(now))
        assert {step[3] for step in steps} == {move.patch or "." for move in now.legal_moves()}
        for step in steps:
            after = now.after(endgame.move_of(step))
            again = (after.turn or 0) == now.turn
            assert step[0] == endgame._banked(after) * (1 if again else -1) - endgame._banked(now)
            assert facts(step[2]) == facts(endgame._state(after))
            assert after.over or again == (step[1] > 0)


@pytest.mark.long
@pytest.mark.parametrize(("make", "seed"), GAMES)
def test_the_trainers_rules_and_network_are_the_players(make, seed):
    import numpy as np

    from tools.training import network, rules, search, tables, weights
    from tools.training.positions import node_of
    from tools.training.workspace import workspace

    def sew(node, side, move):
        patch = list(PATCHES).index(move.patch)
        rules.sew(node, side, patch, tables.FIRST_PLACEMENT[patch] + placements(move.patch).index(move.squares))

    game, space = make(seed), workspace(*weights.unpacked(weights.SHIPPED.read_bytes()), search.PLAIN)
    for index, (now, move) in enumerate(zip(game.positions, game.moves)):
        if now.owed:
            continue
        before = node_of(now, now.turn)
        tie_break = 0 if now.first_home is None else TIE_BREAK
        assert POINT * network.fresh_value(space, before, space.sums[0]) - tie_break == Tree(now).node_at(now).value

        node, after = np.zeros_like(before), game.positions[index + 1]
        side, owed = rules.advance(before, now.offer.index(move.patch) if move.patch else 3, node)
        for sewn in [move] * bool(move.patch) + [game.moves[index + 1] for _ in range(after.owed)]:
            sew(node, side, sewn)
        assert owed == (after.leather != now.leather)
        after = game.positions[index + 1 + after.owed]
        expected = node_of(after, now.turn ^ bool(side))
        assert after.over or after.turn == now.turn ^ bool(side)
        # It stops following the race once the 7x7 is won, and the layouts end alike.
        stale = [network.LAYOUT] + [network.RACE, network.RIVAL + network.RACE] * (after.bonus is not None)
        node[stale], end = expected[stale], network.CIRCLE + len(after.circle)
        assert node[:end].tolist() == expected[:end].tolist()
