"""Patchwork as a PettingZoo environment. It needs the extra ``rl``. docs/python/bots.md gives its arrays."""

import functools
import secrets
from typing import Any, ClassVar

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"game.env needs {error.name}: install patchwork-game with the extra rl, as in pip install '.[rl]'",
        name=error.name,
    ) from error

from game.chance import SeededRandom
from game.drawing.pictures import svg
from game.errors import IllegalMoveError, PatchworkError, whole, wrong_argument
from game.game import Game
from game.rules.circle import OFFER_SIZE, shuffled_circle
from game.rules.move import PASS, Move, as_move
from game.rules.patches import LEATHER, LETTERS, ORIENTATIONS, PATCHES
from game.rules.position import Position, check_position
from game.rules.quilt import SIDE, STRIDE, places
from game.rules.track import LAST_SPACE, leather_spaces

__all__ = ["ACTIONS", "action_mask", "action_of", "env", "move_of", "observation", "raw_env"]

_SQUARES = SIDE * SIDE
_TURNS = len(ORIENTATIONS)
_FIRST_LEATHER = OFFER_SIZE * _TURNS * _SQUARES
_PASS = _FIRST_LEATHER + _SQUARES
ACTIONS = _PASS + 1

_RENDER_MODES = ["ansi", "human", "svg"]
_LEATHER_SPACES = (20, 26, 32, 38, 44, 50)
_MOST_BUTTONS, _MOST_INCOME = 9999, 999
_FACTS = {
    letter: np.array([number, patch.cost, patch.time, patch.income, patch.size], np.int16).tobytes()
    for number, (letter, patch) in enumerate(PATCHES.items(), 1)
}
_NO_PATCH = bytes(len(_FACTS["A"]))
_HIGHEST = (
    [1] * 2 * _SQUARES
    + [_MOST_BUTTONS, _MOST_INCOME, LAST_SPACE, 1, 1] * 2
    + [1] * (2 + len(_LEATHER_SPACES))
    + [len(LETTERS), 10, 6, 3, 8] * len(LETTERS)
)

# A quilt's bits become an array in one step: as bytes, unpacked, and then picked out from between the rows' walls.
_BYTES = 12
_BITS = np.array(
    [
        8 * _BYTES * plane + STRIDE * (at // SIDE) + at % SIDE
        for plane in range(_PASS // _SQUARES)
        for at in range(_SQUARES)
    ]
)


def _planes(quilts: list[int]) -> NDArray[np.uint8]:
    packed = np.frombuffer(b"".join([quilt.to_bytes(_BYTES, "little") for quilt in quilts]), np.uint8)
    return np.unpackbits(packed, bitorder="little").take(_BITS[: _SQUARES * len(quilts)])


def action_mask(position: Position) -> NDArray[np.int8]:
    """1 for each legal move, once: of the orientations that cover the same squares, only the first."""
    check_position(position)
    mask = np.zeros(ACTIONS, np.int8)
    if position.turn is None:
        return mask
    mover, found = position.players[position.turn], [0] * (OFFER_SIZE * _TURNS + 1)
    if position.owed:
        found[-1] = places(mover.quilt, PATCHES[LEATHER].shape("A"))
    else:
        for place, letter in enumerate(position.offer):
            for shape in PATCHES[letter].shapes if PATCHES[letter].cost <= mover.buttons else ():
                found[_TURNS * place + ORIENTATIONS.index(shape.orientation)] = places(mover.quilt, shape)
    mask[:_PASS], mask[_PASS] = _planes(found), not position.owed
    return mask


def observation(position: Position, player: int) -> NDArray[np.int16]:
    """The position as that player sees it: their own figures first."""
    check_position(position)
    if player not in (0, 1):
        raise wrong_argument("player", "0 or 1", player)
    figures: list[int] = []
    for index in (player, 1 - player):
        each = position.players[index]
        figures += [each.buttons, each.income, each.time, position.bonus == index, position.first_home == index]
    figures += [position.turn == player, position.owed] + [space in position.leather for space in _LEATHER_SPACES]
    circle = b"".join([_FACTS[letter] for letter in position.circle]) + _NO_PATCH * (
        len(LETTERS) - len(position.circle)
    )
    quilts = _planes([position.players[player].quilt, position.players[1 - player].quilt])
    return np.concatenate([quilts, np.array(figures, np.int16), np.frombuffer(circle, np.int16)])


def move_of(position: Position, action: int) -> Move:
    """The move that has this number here. It may still be illegal."""
    check_position(position)
    action = whole("action", action)
    if not 0 <= action < ACTIONS:
        raise wrong_argument("action", f"from 0 to {ACTIONS - 1}", action)
    if action == _PASS:
        return PASS
    plane, square = divmod(action, _SQUARES)
    place, turn = divmod(plane, _TURNS)
    letter = LEATHER if action >= _FIRST_LEATHER else position.offer[place : place + 1]
    if not letter:
        raise IllegalMoveError("not_on_offer", f"only {len(position.offer)} patches are on offer", offer=position.offer)
    return _move(letter, square, turn)


@functools.cache
def _move(letter: str, square: int, turn: int) -> Move:
    return Move(letter, square % SIDE, square // SIDE, ORIENTATIONS[turn])


def action_of(position: Position, move: Move | str) -> int:
    """The number of a legal move here."""
    check_position(position)
    move = as_move(move)
    position.after(move)
    if move.patch is None:
        return _PASS
    place = OFFER_SIZE if position.owed else position.offer.index(move.patch)
    return (_TURNS * place + ORIENTATIONS.index(move.orientation)) * _SQUARES + SIDE * move.row + move.column


class raw_env(AECEnv):  # type: ignore[misc]
    """The environment with no wrapper. Its ``game`` is the `Game` so far."""

    metadata: ClassVar = {"name": "patchwork_v0", "render_modes": _RENDER_MODES, "is_parallelizable": False}

    def __init__(self, render_mode: str | None = None, leather: int = 20) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise wrong_argument("render_mode", "ansi, human, svg or None", render_mode)
        leather_spaces(leather)
        self.render_mode, self._leather = render_mode, leather
        self.possible_agents = ["player_0", "player_1"]
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, np.array(_HIGHEST, np.int16), dtype=np.int16),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._chance = SeededRandom(secrets.randbits(64))

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives ``shuffled_circle(seed)``, and fixes the circles of later resets that have none.

        The option ``position``, a `Position` or its text, begins there instead.
        """
        if seed is not None:
            self._chance = SeededRandom(whole("seed", seed))
        start = (options or {}).get("position")
        if start is None:
            game = Game(shuffled_circle(self._chance.below(1 << 48) if seed is None else seed), self._leather)
        else:
            game = Game.from_position(Position.from_text(start) if isinstance(start, str) else start)
        if game.position.turn is None:
            raise PatchworkError("game_over", "an episode cannot begin where the game is over")
        self.game = game
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[game.position.turn]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        position, player = self.game.position, self.possible_agents.index(agent)
        moving = position.turn == player and not self.game.over
        mask = action_mask(position) if moving else np.zeros(ACTIONS, np.int8)
        return {"observation": observation(position, player), "action_mask": mask}

    def step(self, action: int) -> None:
        """As in PettingZoo's own board games, an illegal move loses. Its agent's info then has ``illegal``."""
        agent, game = self.agent_selection, self.game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        mover = self.possible_agents.index(agent)
        try:
            game.play(move_of(game.position, action))
        except IllegalMoveError as error:
            game.resign(mover)
            self.infos[agent]["illegal"] = error.message
        if game.over:
            for player, each in enumerate(self.possible_agents):
                self.rewards[each] = 1 if player == game.winner else -1
                self.terminations[each] = True
                self.infos[each]["score"] = game.position.scores[player]
            self._accumulate_rewards()
        self.agent_selection = self.possible_agents[1 - mover if game.over else game.position.turn or 0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game, end="\n\n")
        return str(self.game) if self.render_mode == "ansi" else svg(self.game) if self.render_mode == "svg" else None

    def close(self) -> None:
        """It holds nothing open."""


def env(render_mode: str | None = None, leather: int = 20) -> AECEnv:
    """A PettingZoo AEC environment for two agents. The winner gets 1 and the loser -1, at the end."""
    return OrderEnforcingWrapper(raw_env(render_mode, leather))
