"""Blunders and good moves whose true loss is known, spread over the game."""

import random
from collections.abc import Iterator
from functools import cache

from game import Game, Move, Position, computer_move, shuffled_circle
from game.computer.endgame import spaces_left
from game.computer.search import ROOT_CANDIDATES
from game.computer.tree import Tree, move_of
from tools.benchmarks.blunders import QUARTERS, Case, is_of_kind, quarter_of
from tools.referee.losses import Referee
from tools.referee.playouts import final_leads

_PLACES_TRIED = 8
_MOST_GAMES = 600
_BLUNDERS = ("choice", "placement")
_SHALLOW, _GUESS, _MEASURE = (2, 4), 24, 128
"""A suspected blunder is picked by a few shallow play-outs, and measured by others at the referee's full depth."""
_SOLVED_SPACES = 14

_Found = tuple[str, Move, Move, float, bool]
"""The kind, the move, the best move, the loss, and whether that is exact."""


def _game_so_far(seed: int, quarter: int, chance: random.Random) -> Game | None:
    """A game at level 3, 4 or 5, stopped in this quarter at a position that has more than one move."""
    game, level = Game(shuffled_circle(seed), chance.choice((20, 26))), chance.choice((3, 4, 5))
    while not game.over:
        game.play(computer_move(game.position, level, seed))
    stops = [i for i, p in enumerate(game.positions[:-1]) if quarter_of(p) == quarter and len(p.legal_moves()) > 1]
    return game.copy(chance.choice(stops)) if stops else None


def _suspects(kind: str, position: Position, contenders: list[Move], chance: random.Random) -> list[Move]:
    """The moves that could be of this kind, in random order. A wrong choice is sewn in its own best place."""
    best = contenders[0]
    if kind in ("good", "best"):
        moves = contenders[1:] if kind == "good" else [best]
    elif kind == "choice":
        moves = list({move.patch: move for move in reversed(contenders) if move.patch != best.patch}.values())
    else:
        moves = [move for move in position.legal_moves() if move.patch == best.patch and move != best]
    return chance.sample(moves, min(_PLACES_TRIED, len(moves)) if kind == "placement" else len(moves))


def _against_the_best(position: Position, kinds: list[str], chance: random.Random) -> Iterator[_Found]:
    """At most one of each kind."""
    referee = Referee(position, chance.getrandbits(32))
    contenders = referee.contenders()
    best = contenders[0]
    for kind in kinds:
        for move in _suspects(kind, position, contenders, chance):
            if is_of_kind(kind, referee.guess(best) - referee.guess(move), slack=0.5):
                loss = 0.0 if move == best else round(referee.measure(best) - referee.measure(move), 2)
                if is_of_kind(kind, loss):
                    yield kind, move, best, loss, referee.exact
                    break


def _blunders(position: Position, kinds: list[str], chance: random.Random) -> Iterator[_Found]:
    """At most one of each kind. A move that loses 6 points to any other is a blunder, so the best need not be sure."""
    player = position.turn or 0

    @cache
    def guess(move: Move) -> float:
        return float(final_leads(position.after(move), player, _GUESS, chance.getrandbits(32), _SHALLOW).mean())

    @cache
    def measure(move: Move) -> float:
        return float(final_leads(position.after(move), player, _MEASURE, chance.getrandbits(32)).mean())

    tree = Tree(position)
    root = tree.node_at(position)
    tree.widen(root, 1, ROOT_CANDIDATES)
    contenders = sorted([move_of(root, child) for child in root.children], key=guess, reverse=True)
    best = contenders[0]
    for kind in kinds:
        suspects = _suspects(kind, position, contenders, chance)
        move = next((move for move in suspects if is_of_kind(kind, guess(best) - guess(move) - 1)), None)
        if move and is_of_kind(kind, loss := round(measure(best) - measure(move), 2)):
            yield kind, move, best, loss, False


def mine(first_seed: int, quarter: int, wanted: dict[str, int], used: set[str]) -> Iterator[Case]:
    """So many cases of each kind from this quarter of the game, or as many as `_MOST_GAMES` games hold.

    No case is from a game whose circle has been ``used``.
    """
    wanted = dict(wanted)
    for seed in range(first_seed + quarter, first_seed + QUARTERS * _MOST_GAMES, QUARTERS):
        kinds = [kind for kind in wanted if wanted[kind] > 0]
        if not kinds:
            return
        chance = random.Random(seed)
        game = _game_so_far(seed, quarter, chance)
        if game and game.circle not in used:
            quick = set(kinds) <= set(_BLUNDERS) and spaces_left(game.position) > _SOLVED_SPACES
            search = _blunders if quick else _against_the_best
            for kind, move, best, loss, exact in search(game.position, kinds, chance):
                wanted[kind] -= 1
                played = " ".join(map(str, game.moves))
                yield Case(kind, game.circle, game.leather, played, str(move), str(best), loss, exact)
