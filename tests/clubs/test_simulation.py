"""Whole events on simulated relays."""

from collections import Counter
from statistics import quantiles

import pytest

from tests.support.simulations.club import EventfulEvening, Member, seated, until
from tests.support.simulations.online import World
from web.net.subscription import SLOW


@pytest.mark.parametrize("seed", [pytest.param(seed, marks=[pytest.mark.long] * (seed >= 4)) for seed in range(200)])
def test_an_eventful_evening_ends_with_the_right_standings_on_every_device(seed):
    evening = EventfulEvening(seed).play()
    tournament = evening.organiser.tournament
    assert +Counter({row.player: row.points for row in tournament.standings()}) == evening.points()
    until(evening.world, lambda: all(one.standings() == evening.organiser.standings() for one in evening.devices), 600)
    assert len({player.name for player in tournament.players.values()}) == len(tournament.players)


class Table:
    """Two who each think for 20 seconds a move."""

    def __init__(self, pair):
        self.pair, self.world = [one.sit_down() for one in pair], pair[0].world
        self.delays, self._moved_at, self._ready_at = (
            [],
            None,
            self.world.clock.ms + self.world.random.randrange(20_000),
        )

    def step(self):
        now = self.world.clock.ms
        if len({len(one.game.moves) for one in self.pair}) > 1:
            return
        if self._moved_at:
            self.delays.append((now - self._moved_at) / 1000)
            self._moved_at, self._ready_at = None, now + 20_000
        movers = [one for one in self.pair if one.play.may_move]
        if movers and now >= self._ready_at:
            movers[0].move()
            self._moved_at = now


@pytest.mark.long
@pytest.mark.parametrize("addresses", [1, 16])
def test_sixteen_players_finish_a_round_and_those_at_one_address_know_that_it_is_slow(addresses):
    world = World(1, relays=5)
    for relay in world.relays:
        relay.be_strict()
    olga, members = Member(world).found(), [Member(world) for _ in range(16)]
    for number, one in enumerate([olga, *members]):
        one.network.address = number if addresses > 1 else 0
    for one in members:
        world.wait(15)
        one.enter(olga.club.link, "Ana")
    until(world, lambda: len(olga.club.state.members) == 17)
    olga.organise("start_tournament", "swiss", 3, "", [one.key for one in members], [])
    until(world, lambda: all(one.club.own_pairing for one in members))
    before, began = [(relay.writes, relay.refused) for relay in world.relays], world.clock.ms
    tables, told = [Table(seated(members, pairing)) for pairing in olga.tournament.current.pairings], set()
    while olga.tournament.current.unfinished:
        assert world.clock.ms - began < 4 * 3_600_000
        world.wait(1)
        told |= {one for one in members if one.club.connection.obstacle == SLOW}
        for table in tables:
            table.step()
    minutes, delays = (world.clock.ms - began) / 60_000, [delay for table in tables for delay in table.delays]
    writes, refused = (sum(getattr(relay, name) for relay in world.relays) for name in ("writes", "refused"))
    writes, refused = writes - sum(one for one, _ in before), refused - sum(one for _, one in before)
    print(f"\n{addresses} addresses: {minutes:.0f} min, {len(delays)} moves, {len(told)} told that it is slow")
    print(
        f"delay: median {quantiles(delays)[1]:.0f} s, 95% {quantiles(delays, n=20)[-1]:.0f} s, most {max(delays):.0f} s"
    )
    print(f"for each relay and minute: {writes / 5 / minutes:.1f} writes, {refused / 5 / minutes:.1f} refused")
    assert len(told) == (16 if addresses == 1 else 0)
