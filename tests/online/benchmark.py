"""What online play costs on strict relays, in simulated time, so that the figures are the same on any machine.

Usage: python -m tests.online.benchmark
"""

import statistics

from tests.support.simulations.online import Device, World, play_moves

RELAYS, MOVE_SECONDS, LATENCY_MS = 5, 5, 50


def strict_world(seed):
    """Each relay takes six events a minute from an address."""
    world = World(seed, RELAYS)
    for relay in world.relays:
        relay.be_strict()
        relay.delay = lambda: LATENCY_MS
    return world


def total(world, count):
    return sum(getattr(relay, count) for relay in world.relays)


def games_in_one_home(seed, games):
    """A game and its rematches. Gives each move's delay in seconds, and the writes and refusals in a minute."""
    world, delays = strict_world(seed), []
    ana, bor = Device(world), Device(world)
    bor.network.address = ana.network.address
    bor.join(ana.invite("Ana", "600+10"), "Bor")
    world.wait(MOVE_SECONDS)
    start = world.clock.ms
    while not ana.game.over or ana.session.ticket.round < games - 1:
        if ana.game.over:
            for device in (ana, bor):
                device.run(device.session.rematch)
            while ana.game.over or bor.game.over:
                world.wait(MOVE_SECONDS)
        moved_at = world.clock.ms
        play_moves([ana, bor], 1, pause=0)
        while ana.game.moves != bor.game.moves:
            assert world.clock.ms < moved_at + 600_000, "a move never arrived"
            world.wait(0.01)
        delays.append((world.clock.ms - moved_at) / 1000)
        world.wait(max(0, MOVE_SECONDS - delays[-1]))
    minutes = (world.clock.ms - start) / 60_000
    return delays, total(world, "writes") / minutes, total(world, "refused") / minutes


def idle_hour(games=10):
    """Gives the connections and the writes of a page that is left open with its games waiting for the others."""
    world = strict_world(0)
    ana = Device(world)
    for _ in range(games):
        other = Device(world).join(ana.invite("Ana"), "Bor")
        world.wait(30)
        ana.move()
        world.wait(30)
        other.kill()
    world.wait(600)
    assert len(ana.games.sessions) == games
    before = total(world, "connections"), total(world, "writes")
    world.wait(3600)
    return total(world, "connections") - before[0], total(world, "writes") - before[1]


def writes_to_a_relay_that_bans():
    """From each of two players, over a whole game with a reload in the middle."""
    world = strict_world(0)
    world.relays[0].ban()
    ana, bor = world.pair()
    play_moves([ana, bor], 20, MOVE_SECONDS)
    ana, bor = ana.reload(), bor.reload()
    world.wait(MOVE_SECONDS)
    play_moves([ana, bor], 99, MOVE_SECONDS)
    assert ana.game.over
    return world.relays[0].writes / 2


def main():
    evenings = [games_in_one_home(seed, 4) for seed in range(100, 110)]
    delays = sorted(delay for evening in evenings for delay in evening[0])
    writes, refusals = [statistics.mean(evening[at] for evening in evenings) for at in (1, 2)]
    print(f"Two players at one address, a move every {MOVE_SECONDS} s, four games in a row: {len(delays)} moves")
    print(f"  delay: median {statistics.median(delays):.2f} s", end=", ")
    print(f"95% within {delays[len(delays) * 95 // 100]:.2f} s, longest {delays[-1]:.2f} s")
    print(f"  writes a minute, of both players to all relays: {writes:.1f}, of which refused: {refusals:.1f}")
    print("An idle hour with ten games: {} reconnections, {} writes".format(*idle_hour()))
    print(f"Writes from each player to a relay that bans them: {writes_to_a_relay_that_bans():g}")


if __name__ == "__main__":
    main()
