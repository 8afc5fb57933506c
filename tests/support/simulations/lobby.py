"""Devices with a lobby and nothing more."""

from tests.support.simulations.net import NetDevice
from web.lobby.lobby import Lobby
from web.lobby.paces import LIVE


class Seeker(NetDevice):
    def __init__(self, world, beside=None, date_off=0):
        super().__init__(world, beside, date_off)
        self.games = beside.games if beside else []
        """The Id of each game found, and when."""
        self.lobby = Lobby(self.pool, self.store, self._found)
        self.began_at = None

    def _found(self, ticket, pace):
        self.games.append((ticket.game_id, self.world.clock.ms))
        self.platform.later(self.lobby.close)

    def look(self, pace=LIVE, other=None):
        self.began_at = self.world.clock.ms
        self.run(self.lobby.start, pace, 1234, other)
        return self

    def come_back(self):
        again = Seeker(self.world, self)
        again.run(again.lobby.resume)
        return again

    @property
    def game(self):
        assert len(self.games) <= 1
        return self.games[0][0] if self.games else None


def arrivals(world, count, seconds):
    """Seekers who arrive at random. Gives them in that order, a minute after the last."""
    seekers, times = [], sorted(world.random.uniform(0, seconds) for _ in range(count))
    for before, at in zip([0, *times], times):
        world.wait(at - before)
        seekers.append(Seeker(world, date_off=world.random.choice([0, 0, 0, -40_000, 200_000])).look())
    world.wait(60)
    return seekers


def waits(seekers):
    """For each who was paired, the seconds from when they and their partner were both there."""
    by_game = {}
    for seeker in seekers:
        by_game.setdefault(seeker.game, []).append(seeker)
    pairs = [pair for game, pair in by_game.items() if game]
    assert {len(pair) for pair in pairs} == {2}
    return sorted((one.games[0][1] - max(both.began_at for both in pair)) / 1000 for pair in pairs for one in pair)
