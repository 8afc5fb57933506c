"""The relay pool against each habit of the public relays."""

import json
import random

import pytest

from tests.support.fakes.relay import FINAL_REFUSALS
from tests.support.simulations.net import DAY_MS, NetDevice, World
from web.net import check
from web.net.channel import EPHEMERAL, MOST_TEXT, REPLACEABLE, STORED, Channel
from web.net.post import BACKGROUND, URGENT, Post
from web.net.reader import BURST_EVENTS
from web.net.subscription import REFUSED, SLOW, UNREACHABLE

ANA, BOR = "a" * 64, "b" * 64


def channel(device, number=0, is_open=False, **options):
    authors = None if is_open else [device.network.public_key(secret) for secret in (ANA, BOR)]
    return Channel(f"{number:064x}", "c" * 64, authors, **options)


def listen(device, *where, **options):
    heard = []
    subscription = device.pool.listen(channel(device, *where, **options), heard.append)
    subscription.heard, subscription.texts = heard, lambda: [event.text for event in heard]
    return subscription


def say(device, subscription, text, kind=STORED, secret=ANA, **options):
    return device.pool.post(Post(subscription.channel, secret, text, kind, **options))


def two(relays=2, **options):
    world = World(relays=relays)
    ana, bor = NetDevice(world), NetDevice(world)
    mine, theirs = listen(ana, **options), listen(bor, **options)
    return world, ana, mine, theirs


def junk(device, tag, number):
    network = device.network
    content = network.encrypt("c" * 64, f"junk {number}")
    event = {"kind": STORED, "created_at": number, "tags": [["z", tag], ["d", tag]], "content": content}
    return json.loads(network.sign_event(network.random(32), json.dumps(event)))


def test_nothing_is_contacted_unless_something_listens_or_is_posted():
    world = World()
    device = NetDevice(world)
    world.wait(100)
    assert not any(relay.connections for relay in world.relays)
    subscription = listen(device)
    world.wait(1)
    assert subscription.caught_up
    subscription.close()
    world.wait(1)
    assert not any(relay.sockets for relay in world.relays)


def test_a_message_is_heard_once_by_others_and_not_by_its_writer():
    world, ana, mine, theirs = two(5)
    post = say(ana, mine, "Žiga 🧵")
    world.wait(60)
    assert theirs.texts() == ["Žiga 🧵"] and mine.heard == [] and post.sent
    assert [relay.writes for relay in world.relays] == [1] * 5


def test_only_a_channels_authors_are_heard():
    world, ana, mine, theirs = two(is_open=True, allows=lambda author: author.startswith("x"))
    closed = listen(ana, 1)
    say(ana, mine, "not allowed")
    say(NetDevice(world), closed, "no author", secret="d" * 64)
    world.wait(5)
    assert theirs.heard == closed.heard == [] and len(world.relays[0].stored) == 2


def test_an_ephemeral_message_is_not_kept_and_a_replaceable_one_replaces_its_slots_last():
    world, ana, mine, theirs = two()
    world.wait(1)
    for text, kind, slot in [("now", EPHEMERAL, ""), ("old", REPLACEABLE, "a"), ("other", REPLACEABLE, "b")]:
        say(ana, mine, text, kind, slot=slot)
    world.wait(0.5)
    say(ana, mine, "new", REPLACEABLE, slot="a")
    world.wait(1)
    late, picky = listen(NetDevice(world)), listen(NetDevice(world), slots=["b"])
    world.wait(1)
    assert theirs.texts() == ["now", "old", "other", "new"]
    assert sorted(late.texts()) == ["new", "other"] and picky.texts() == ["other"]


def test_the_largest_text_fits_an_event_and_a_larger_one_is_refused_at_once():
    _, ana, mine, _ = two()
    with pytest.raises(ValueError, match="bytes"):
        say(ana, mine, "é" * (MOST_TEXT // 2 + 1))
    # NIP-44 pads to 32 KiB and adds 67 bytes; base 64 makes four of three.
    assert MOST_TEXT <= 32_768 and (32_768 + 67) * 4 / 3 + 1000 < 65_536


@pytest.mark.parametrize("habit", [{"shadows": True}, {"keeps": lambda: False}])
def test_a_message_is_sent_only_once_a_relay_gives_it_back(habit):
    world, ana, mine, _ = two()
    for relay in world.relays:
        vars(relay).update(habit)
    post = say(ana, mine, "move", priority=URGENT)
    world.wait(3600)
    assert not post.sent and mine.obstacle == REFUSED and world.relays[0].writes < 25
    world.relays[1].behave()
    world.wait(301)
    assert post.sent and mine.obstacle == ""


@pytest.mark.parametrize("reason", FINAL_REFUSALS)
def test_a_relay_that_bans_us_gets_one_write_even_over_a_reload(reason):
    world = World()
    world.relays[0].ban(reason)
    ana = NetDevice(world)
    for _ in range(2):
        posts = [say(ana, listen(ana, number), "move", priority=URGENT) for number in range(5)]
        world.wait(1800)
        assert all(post.sent for post in posts) and world.relays[0].writes == 1
        ana = ana.reload()


def test_a_relay_that_refuses_the_old_kind_still_carries_the_new():
    world, ana, old, _ = two(1, legacy=True)
    world.relays[0].be_strict()
    refused = say(ana, old, "old")
    world.wait(5)
    taken = say(ana, listen(ana, 1), "new")
    world.wait(600)
    assert (refused.sent, old.obstacle, taken.sent, world.relays[0].refused) == (False, REFUSED, True, 1)


@pytest.mark.parametrize("by_notice", [False, True])
def test_hundreds_of_channels_fit_a_relay_with_few_subscriptions(by_notice):
    world = World(relays=1)
    relay, ana, bor = world.relays[0], NetDevice(world), NetDevice(world)
    mine = [listen(ana, number, newest_only=True) for number in range(150)]
    for turn in range(4):
        for subscription in mine[: 10 if turn else None]:
            say(ana, subscription, f"turn {turn}")
        world.wait(30)
    relay.be_strict()
    relay.most_subscriptions, relay.refuses_by_notice, relay.most_page = 4, by_notice, 25
    theirs = [listen(bor, number, newest_only=True) for number in range(150)]
    clubs = [listen(bor, number, True) for number in (200, 201)]
    world.wait(30)
    assert all(one.caught_up for one in theirs + clubs) and relay.connections == 2
    assert [max(one.texts()) for one in theirs] == ["turn 3"] * 10 + ["turn 0"] * 140


def test_a_refused_subscription_is_not_repeated_and_the_others_go_on():
    world, ana, mine, theirs = two(1)
    relay = world.relays[0]
    relay.refuses_request = lambda wanted: "auth-required: private" * (78 in wanted.get("kinds", ()))
    old = listen(ana, 1, legacy=True)
    say(ana, mine, "move")
    world.wait(10)
    asked = relay.requests
    world.wait(60)
    assert theirs.texts() == ["move"] and old.obstacle == REFUSED and (relay.connections, relay.requests) == (2, asked)


def test_an_idle_hour_makes_no_reconnection_but_a_dead_socket_is_noticed():
    world, _, mine, _ = two(1)
    relay = world.relays[0]
    relay.be_strict()
    world.wait(3600)
    assert relay.connections == 2
    relay.silent = True
    world.wait(110)
    assert mine.obstacle == UNREACHABLE and not mine.caught_up


def test_a_reload_sends_only_what_a_relay_lacks():
    world, ana, mine, _ = two(3)
    say(ana, mine, "move")
    world.wait(60)
    world.relays[2].stored = []
    ana = ana.reload()
    post = say(ana, listen(ana), "move")
    world.wait(60)
    assert post.sent and [relay.writes for relay in world.relays] == [1, 1, 2]


def test_a_refresh_finds_what_a_relay_did_not_pass_on_and_restores_what_it_lost():
    world, ana, mine, theirs = two(1)
    world.wait(1)
    relay = world.relays[0]
    relay.copies = lambda: 0
    say(ana, mine, "move")
    world.wait(1)
    relay.stored = []
    for subscription in (mine, theirs):
        assert theirs.heard == []
        subscription.refresh()
        world.wait(1)
    assert theirs.texts() == ["move"]


@pytest.mark.parametrize("rate", [(6, 6), (10, 2 / 3)])
def test_a_rate_is_learned_and_seldom_broken_again(rate):
    world, ana, mine, _ = two(1)
    relay = world.relays[0]
    relay.rate = rate
    for number in range(1800):
        say(ana, mine, str(number), priority=URGENT)
        world.wait(2)
        assert number != 30 or mine.obstacle == SLOW
    assert relay.refused < 25 and relay.writes - relay.refused > 0.7 * 60 * rate[1]


def test_background_work_never_makes_a_move_wait():
    world, ana, mine, theirs = two(1)
    world.relays[0].be_strict()
    store = listen(ana, 1)
    pieces = [say(ana, store, "piece", REPLACEABLE, slot=str(number), priority=BACKGROUND) for number in range(20)]
    for number in range(20):
        world.wait(25)
        say(ana, mine, str(number), priority=URGENT)
        world.wait(0.1)
        assert theirs.texts()[-1] == str(number)
    assert all(piece.sent for piece in pieces) and not world.relays[0].refused


def test_a_message_goes_at_once_to_the_one_relay_that_two_sites_share():
    world = World(relays=5)
    ana, urls = NetDevice(world), list(world.internet.relays)
    every, world.internet.relays = world.internet.relays, {urls[4]: world.relays[4]}
    bor, world.internet.relays = NetDevice(world), every
    mine, theirs = listen(ana), listen(bor)
    say(bor, theirs, "hello", secret=BOR)
    for number in range(10):
        world.wait(1)
        say(ana, mine, str(number), priority=URGENT)
        world.wait(0.1)
        assert theirs.texts()[-1] == str(number)


def test_a_flood_in_an_open_channel_costs_bounded_work_and_stops_no_other():
    world, ana, mine, theirs = two(1)
    relay, lobby = world.relays[0], listen(ana, 1, True, most_events=100)
    world.wait(1)
    checked, is_signed = [], ana.network.is_signed_event
    ana.network.is_signed_event = lambda event: checked.append(event) or is_signed(event)
    for number in range(900):
        relay.publish(junk(ana, lobby.channel.tag, number))
    world.wait(0.1)
    say(ana, mine, "move", priority=URGENT)
    world.wait(0.1)
    assert theirs.texts() == ["move"]
    say(NetDevice(world), lobby, "real")
    world.wait(15)
    assert "real" in lobby.texts() and len(checked) < BURST_EVENTS + 160 and relay.connections == 3


@pytest.mark.parametrize("vague", [False, True])
@pytest.mark.parametrize("days", [-1, 1])
def test_a_date_that_is_a_day_wrong_is_corrected_for_strict_relays(days, vague):
    world = World(relays=1)
    world.relays[0].date_window, world.relays[0].vague = 900, vague
    ana = NetDevice(world, date_off=days * DAY_MS)
    post = say(ana, listen(ana), "move")
    world.wait(5)
    assert post.sent


@pytest.mark.parametrize("seed", range(30))
def test_the_last_word_arrives_through_any_habits_if_one_relay_works(seed):
    world, ana, mine, theirs = two(3, newest_only=True)
    chance = random.Random(seed)
    for number, relay in enumerate(world.relays):
        relay.draw_habits(chance, may_be_useless=number > 0)
    for number in range(20):
        post = say(ana, mine, f"{number:02}", priority=URGENT)
        world.wait(chance.choice([0.01, 1, 10]))
    world.wait(300)
    late = listen(NetDevice(world), newest_only=True)
    world.wait(5)
    assert post.sent and max(theirs.texts()) == max(late.texts()) == "19"


@pytest.mark.parametrize(
    ("habit", "verdict"),
    [
        ({}, check.GOOD),
        ({"closes_lookups": True}, check.GOOD),
        ({"rate": (6, 6)}, check.SLOW),
        ({"objection": lambda event: "blocked: kind" * (event["kind"] == EPHEMERAL)}, check.PARTLY),
        ({"up": False}, check.UNREACHABLE),
        ({"silent": True}, check.SILENT),
        ({"objection": lambda event: "pow: 28 bits"}, check.REFUSED),
        ({"refuses_request": lambda wanted: "auth-required: log in"}, check.REFUSED),
        ({"date_window": 60}, check.WRONG_DATE),
        ({"shadows": True}, check.FORGETS),
        ({"keeps": lambda: False}, check.FORGETS),
        ({"copies": lambda: 0}, check.HOLDS_BACK),
    ],
)
def test_the_check_names_each_habit(habit, verdict):
    world = World(relays=1)
    vars(world.relays[0]).update(habit)
    device = NetDevice(world, date_off=3_600_000)
    trial = check.RelayCheck(device.pool, device.pool.urls[0])
    world.wait(30)
    assert trial.verdict == verdict and not world.relays[0].sockets


def test_a_check_that_passes_ends_a_remembered_ban():
    world, ana, mine, _ = two(1)
    world.relays[0].ban()
    post = say(ana, mine, "move")
    world.wait(5)
    world.relays[0].behave()
    check.RelayCheck(ana.pool, ana.pool.urls[0])
    world.wait(5)
    assert post.sent


def test_a_person_keeps_one_key():
    world = World()
    ana = NetDevice(world)
    first = ana.pool.identity.public
    ana = ana.reload()
    identity = ana.pool.identity
    assert identity.public == first == ana.network.public_key(identity.secret)
    assert NetDevice(world).pool.identity.public != first
