"""Blunders and good moves whose true loss is known, spread over the game."""

import random
from collections.abc import Iterator

from game import Game, Move, Position, computer_move, shuffled_circle
from tools.benchmarks.blunders import KINDS, QUARTERS, Case, is_of_kind, quarter_of
from tools.referee.losses import Referee

_PLACES_TRIED = 10
_MOST_GAMES = 180


def _game_so_far(seed: int, quarter: int, chance: random.Random) -> Game | None:
    """A game at level 3, 4 or 5, stopped in this quarter at a position that has more than one move."""
    game, level = Game(shuffled_circle(seed), chance.choice((20, 26))), chance.choice((3, 4, 5))
    while not game.over:
        game.play(computer_move(game.position, level, seed))
    stops = [i for i, p in enumerate(game.positions[:-1]) if quarter_of(p) == quarter and len(p.legal_moves()) > 1]
    if not stops:
        return None
    stop = chance.choice(stops)
    while len(game.moves) > stop:
        game.undo()
    return game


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


def _cases_in(game: Game, kinds: list[str], chance: random.Random) -> Iterator[Case]:
    """At most one of each kind."""
    referee = Referee(game.position, chance.getrandbits(32))
    contenders = referee.contenders()
    best = contenders[0]
    for kind in kinds:
        for move in _suspects(kind, game.position, contenders, chance):
            if is_of_kind(kind, referee.guess(best) - referee.guess(move), slack=0.5):
                loss = 0.0 if move == best else round(referee.measure(best) - referee.measure(move), 2)
                if is_of_kind(kind, loss):
                    played = " ".join(map(str, game.moves))
                    yield Case(kind, game.circle, game.leather, played, str(move), str(best), loss, referee.exact)
                    break


def mine_quarter(first_seed: int, quarter: int) -> list[Case]:
    """This quarter's share of each kind, or as much of it as `_MOST_GAMES` games hold."""
    wanted = {kind: shares[quarter] for kind, shares in KINDS.items()}
    cases = []
    for seed in range(first_seed + quarter, first_seed + QUARTERS * _MOST_GAMES, QUARTERS):
        chance = random.Random(seed)
        game = _game_so_far(seed, quarter, chance)
        for case in _cases_in(game, [kind for kind in wanted if wanted[kind]], chance) if game else ():
            cases.append(case)
            wanted[case.kind] -= 1
        print(f"quarter {quarter + 1}, seed {seed}: still wanted {wanted}", flush=True)
        if not any(wanted.values()):
            break
    return cases
