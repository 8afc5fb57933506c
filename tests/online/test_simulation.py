"""Whole games while the relays lose, repeat, reorder and delay, and the players do all that players do."""

import pytest

from tests.support.simulations.online import DAY_MS, Device, World
from web.online.terms import WATCHER

SETTLING_SECONDS = 700


def make_unreliable(world):
    """One relay carries the game, however badly. The others may ban the players, or drop all that they accept."""
    chance = world.random.random
    loss, slowness = world.random.choice([0, 0.2, 0.5]), world.random.choice([50, 1000, 6000])
    for number, relay in enumerate(world.relays):
        relay.delay = lambda: int(slowness * chance() ** 3)
        relay.copies = lambda: 0 if chance() < loss else 1 + (chance() < 0.2)
        relay.keeps = lambda: chance() >= loss
        relay.objection = lambda event: "rate-limited: slow down" * (chance() < loss / 5)
        relay.draw_habits(world.random, may_be_useless=number > 0)
    if world.protocol == 1:
        world.relays[0].private_kinds = ()


def make_reliable(world, devices):
    """Their rules stay, but they lose nothing more."""
    for relay in world.relays:
        relay.up, relay.silent = True, False
        relay.delay, relay.copies, relay.keeps = lambda: 20, lambda: 1, lambda: True
    world.relays[0].objection = lambda event: ""
    for device in devices:
        device.network.plugged = True


def mishap(world, devices):
    choice = world.random.choice
    at, relay = world.random.randrange(len(devices)), choice(list(world.internet))
    device, kind = devices[at], choice(["relay", "silence", "reload", "unplug", "hide", "device", "tab"] + 3 * ["mend"])
    if kind == "relay":
        relay.stop(forget=choice([False, True]))
    elif kind == "silence":
        relay.silent = True
    elif kind == "reload":
        devices[at] = device.reload()
    elif kind == "unplug":
        device.network.unplug()
    elif kind == "hide":
        device.hide(not device.platform.device.hidden)
    elif kind == "device" and len(devices) < 3:
        devices.append(Device(world, date_off=choice([0, DAY_MS, -DAY_MS])).open(device.link()))
    elif kind == "tab" and len(devices) < 3:
        devices.append(Device(world, device))
    else:
        relay.up, relay.silent = True, False
        for one in devices:
            one.network.plugged = True


def act(device, chance):
    session = device.session
    if session.match.is_asking(1 - session.role) and chance() < 0.5:
        device.run(session.answer, chance() < 0.7)
    elif session.claim_in == 0:
        device.run(session.claim)
    elif chance() < 0.01:
        device.run(session.ask_to_take_back)
    elif chance() < 0.002 and session.may_act and session.history.has_begun:
        device.resign()
    elif device.play.may_move:
        device.move()


def simulate(seed):
    """Gives the reason why the game ended, and whether two devices of one seat moved differently."""
    world = World(seed, relays=2 + seed % 2, protocol=1 if seed % 5 == 0 else 2)
    choice, chance = world.random.choice, world.random.random
    make_unreliable(world)
    devices = [Device(world), Device(world, date_off=choice([0, 0, DAY_MS, -DAY_MS]))]
    devices[1].join(devices[0].invite("Ana", choice(["", "", "", "25+0", "300+5"]), choice([0, 1])), "Bor")
    watcher = Device(world).open(devices[0].link(WATCHER)) if chance() < 0.1 else None
    for step in range(3000):
        if all(device.game.over for device in devices):
            break
        if chance() < 0.04:
            mishap(world, devices)
        for device in devices[:]:
            act(device, chance)
        world.wait(choice([0.05, 0.5, 1, 3]) + step // 300 * 10)
    make_reliable(world, devices)
    # A device whose game only seemed to be over plays on.
    for _ in range(40):
        world.wait(SETTLING_SECONDS)
        if all(device.game.over for device in devices):
            break
        for _ in range(60):
            for device in devices:
                act(device, chance)
                world.wait(1)
    assert devices[0].game.over, seed
    assert {device.game.record() for device in devices} == {devices[0].store.current().game.record()}, seed
    assert len({tuple(device.session.match.log) for device in devices}) == 1, seed
    if watcher:
        assert watcher.game.record() == devices[0].game.record(), seed
    return devices[0].game.outcome.reason, any("forked" in device.news for device in devices)


def test_both_sides_end_with_the_same_record():
    ends = [simulate(seed) for seed in [*range(40), 1200]]
    assert {"score", "resignation", "time"} <= {reason for reason, _ in ends}
    assert any(forked for _, forked in ends)


@pytest.mark.long
@pytest.mark.parametrize("first", range(1000, 2000, 250))
def test_a_thousand_games_end_with_the_same_record(first):
    for seed in range(first, first + 250):
        simulate(seed)
