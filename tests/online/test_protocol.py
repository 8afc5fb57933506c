"""Two devices and their relays, with no screens: faults on the way, clocks, and a seat that does not keep the rules."""

import json

import pytest

from tests.support.simulations.online import (
    DAY_MS,
    Device,
    World,
    claim,
    play_moves,
    publish,
    same,
    signed,
    until_turn_of,
)
from web.net.connection import LONGEST_PAUSE_MS
from web.net.reader import BURST_EVENTS
from web.online.clock_sync import GRACE_MS
from web.online.messages import Message
from web.online.terms import GUEST, HOST, WATCHER


@pytest.fixture(params=[1, 2], ids=["protocol 1", "protocol 2"])
def world(request):
    return World(protocol=request.param)


@pytest.mark.parametrize(
    "entries",
    [["m."], ["R0"], ["T"], ["C"], ["B0"], ["B1"], ["X0"], ["J0000000000"], ["mAAAA"], ["m.", "m."], [""], ["?"]],
)
def test_a_seat_can_add_nothing_for_the_other_and_nothing_illegal(world, entries):
    ana, bor = world.pair()
    play_moves([ana, bor], 4)
    until_turn_of(ana, bor)
    before = ana.game.record()
    publish(bor, claim(bor, bor.session.match.log + entries))
    assert ana.game.record() == before


def test_the_same_means_do_add_a_seats_own_move(world):
    ana, bor = world.pair(first=GUEST)
    publish(bor, claim(bor, [*bor.session.match.log, "m."]))
    assert list(map(str, ana.game.moves)) == ["."]


def test_a_move_that_has_arrived_cannot_be_rewritten_or_dropped(world):
    ana, bor = world.pair(first=GUEST)
    start = bor.session.match.log
    bor.move(-2)
    world.wait(1)
    before = ana.game.record()
    for log in ([], start, [*start, "m."], [*start, "X1"], [*start, "R1"], [*start, "m.", "R1"]):
        publish(bor, claim(bor, log))
        assert ana.game.record() == before


def test_a_watcher_believes_a_seats_moves_only_with_that_seats_signature(world):
    ana, bor = world.pair()
    watcher = Device(world).open(ana.link(WATCHER))
    world.wait(1)
    publish(bor, claim(bor, [*bor.session.match.log, "m.", "m."]))
    assert watcher.game.moves == []
    play_moves([ana, bor], 3)
    assert same(ana, watcher) and len(watcher.game.moves) == 3


def test_a_watchers_key_cannot_move(world):
    ana, bor = world.pair()
    watcher = Device(world).open(ana.link(WATCHER))
    publish(watcher, Message(signed(watcher, HOST, [*ana.session.match.log, "m."]), None).text())
    assert bor.game.moves == []


def test_a_message_from_one_game_does_nothing_in_its_rematch(world):
    ana, bor = world.pair()
    bor.resign()
    resignation = claim(bor, bor.session.match.log)
    world.wait(1)
    for device in (ana, bor):
        device.run(device.session.rematch)
    world.wait(5)
    publish(bor, resignation)
    assert ana.session.ticket.round == 1 and not ana.game.over


def test_a_newer_version_is_reported_and_changes_nothing(world):
    ana, bor = world.pair(first=GUEST)
    publish(bor, claim(bor, [*bor.session.match.log, "m."]).replace(f'"v": {world.protocol}', '"v": 3'))
    assert ana.session.room.newer and ana.game.moves == []
    play_moves([bor], 1)
    assert not ana.session.room.newer and same(ana, bor)


def test_a_flood_is_cut_off_and_fills_no_storage(world):
    ana, bor = world.pair()
    relay, stored = next(iter(world.internet)), sum(map(len, ana.storage.items.values()))
    checked, check = [], ana.network.is_signed_event
    ana.network.is_signed_event = lambda event: checked.append(event) or check(event)
    wait, world.wait = world.wait, lambda seconds: None
    for count in range(2000):
        publish(bor, claim(bor, bor.session.match.log, (0, 0, 0, 0, 16 * count, 0)))
    world.wait = wait
    world.wait(1)
    assert 0 < len(checked) < 2 * BURST_EVENTS
    assert sum(map(len, ana.storage.items.values())) < stored + 100
    relay.stored = []
    play_moves([ana, bor], 4)
    assert same(ana, bor)


def test_both_resigning_at_once_gives_one_result(world):
    ana, bor = world.pair()
    play_moves([ana, bor], 4)
    ana.resign()
    bor.resign()
    world.wait(10)
    assert same(ana, bor) and ana.game.over
    assert [(len(one.games.friends.all()[0].won), len(one.games.friends.all()[0].lost)) for one in (ana, bor)] == [
        (1, 0),
        (0, 1),
    ]


def test_a_resignation_stands_against_the_move_that_it_crosses(world):
    ana, bor = world.pair()
    ana.move()
    bor.resign()
    world.wait(10)
    assert same(ana, bor) and ana.game.resigned == 1


def test_a_resignation_made_while_online_play_was_off_goes_out_later(world):
    ana, bor = world.pair()
    ana.run(ana.games.switch, False)
    ana.resign()
    ana.run(ana.games.switch, True)
    world.wait(10)
    assert bor.game.resigned == 0


def test_two_who_join_at_once_agree_on_which_of_them_it_was(world):
    ana = Device(world)
    link = ana.invite("Ana")
    bor, cene = Device(world).join(link, "Bor"), Device(world).join(link, "Cene")
    world.wait(10)
    assert same(ana, bor, cene) and sorted([bor.session.seat_is_taken, cene.session.seat_is_taken]) == [False, True]


def test_a_second_tab_follows_and_does_not_make_its_player_seem_away(world):
    ana, bor = world.pair()
    tab = Device(world, ana)
    tab.hide(True)
    world.wait(10)
    for _ in range(6):
        play_moves([ana, bor], 1, pause=5)
        assert bor.session.other_is_here
    assert same(ana, bor, tab) and len(ana.store.games.keys()) == 1


def test_closing_the_page_says_so_at_once_and_being_killed_shows_later(world):
    ana, bor = world.pair("300+0")
    play_moves([ana, bor], 2)
    bor.platform.events.fire("pagehide")
    bor.hide(True)
    world.wait(1)
    assert not ana.session.other_is_here
    bor = bor.reload()
    world.wait(5)
    assert ana.session.other_is_here
    bor.kill()
    world.wait(70)
    assert not ana.session.other_is_here


def test_pauses_between_tries_grow_and_waking_ends_them(world):
    ana, bor = world.pair()
    bor.kill()
    relay = next(iter(world.internet))
    for one in world.internet:
        one.stop()
    before = relay.connections
    world.wait(600)
    assert 600_000 / LONGEST_PAUSE_MS < relay.connections - before < 40
    relay.up = True
    ana.platform.events.fire("online")
    world.wait(0.2)
    assert not ana.session.is_cut_off


def test_a_relay_that_answers_and_then_hangs_up_is_not_hammered(world):
    watcher = Device(world).open(world.pair()[0].link(WATCHER))
    relay = next(iter(world.internet))
    before = relay.connections
    for _ in range(600):
        world.wait(0.5)
        for socket in [socket for socket in relay.sockets if socket in watcher.network.sockets]:
            socket.drop()
    assert 10 < relay.connections - before < 25


@pytest.mark.parametrize("fault", ["silent", "error: the disk is full", "rate-limited: slow down"])
def test_a_move_is_not_called_sent_while_no_relay_takes_it(world, fault):
    ana, bor = world.pair()
    for relay in world.internet:
        relay.silent, relay.objection = fault == "silent", lambda event: fault
    ana.move()
    world.wait(60)
    assert ana.session.delivery == ("slow" if fault.startswith("rate") else "kept") and bor.game.moves == []
    relay.silent, relay.objection = False, lambda event: ""
    world.wait(120)
    assert same(ana, bor) and ana.session.delivery == "seen"


def test_a_seat_whose_date_is_ahead_does_not_hide_the_others_move(world):
    ana, bor = Device(world, date_off=DAY_MS), Device(world)
    bor.join(ana.invite("Ana"), "Bor")
    world.wait(10)
    play_moves([ana, bor], 12)
    until_turn_of(bor, ana)
    ana.kill()
    play_moves([bor], 1)
    bor.kill()
    ana = Device(world, ana)
    world.wait(1)
    assert same(ana, bor)


@pytest.mark.parametrize("vague", [False, True])
@pytest.mark.parametrize("days", [-1, 1])
def test_a_date_that_is_a_day_wrong_is_corrected_for_strict_relays(world, days, vague):
    ana, bor = Device(world), Device(world, date_off=days * DAY_MS)
    for relay in world.internet:
        relay.vague = vague
        relay.objection = lambda event: (
            "invalid: date" * (abs(event["created_at"] - ana.platform.time.now() / 1000) > 900)
        )
    bor.join(ana.invite("Ana", "60+0"), "Bor")
    world.wait(10)
    play_moves([ana, bor], 8)
    assert same(ana, bor) and len(ana.game.moves) == 8 and ana.game.time_left(1) > 50_000


def test_delay_on_the_network_is_charged_to_nobody(world):
    ana, bor = world.pair("60+0")
    for relay in world.internet:
        relay.delay = lambda: 2000
    for _ in range(10):
        while not (mover := next((one for one in (ana, bor) if one.play.may_move), None)):
            world.wait(0.01)
        world.wait(1)
        mover.move()
    world.wait(5)
    assert same(ana, bor) and 111_000 <= ana.game.time_left(0) + ana.game.time_left(1) <= 112_000


def test_a_move_made_in_time_stands_though_it_arrives_after_the_clock_shows_zero(world):
    ana, bor = world.pair("20+0")
    play_moves([ana, bor], 2)
    until_turn_of(ana, bor)
    world.wait(ana.play.clock.left(0) / 1000 - 1)
    ana.network.unplug()
    ana.run(ana.play.move, ".")
    world.wait(GRACE_MS / 2000)
    assert bor.play.clock.has_run_out and bor.session.claim_in > 0
    bor.run(bor.session.claim)
    ana.network.plugged = True
    ana.platform.events.fire("online")
    world.wait(0.5)
    assert same(ana, bor) and not bor.game.over


def test_a_claim_stands_against_a_move_that_comes_after_the_grace(world):
    ana, bor = world.pair("20+0")
    play_moves([ana, bor], 2)
    until_turn_of(ana, bor)
    ana.network.unplug()
    ana.move(0)
    world.wait(25 + GRACE_MS / 1000)
    bor.run(bor.session.claim)
    ana.network.plugged = True
    world.wait(60)
    assert same(ana, bor) and ana.game.out_of_time == 0


def test_the_others_time_does_not_run_before_my_move_has_left(world):
    ana, bor = world.pair("20+0")
    ana.run(ana.play.move, ".")
    world.wait(1)
    bor.run(bor.play.move, ".")
    world.wait(1)
    bor.kill()
    ana.network.unplug()
    ana.run(ana.play.move, ".")
    world.wait(600)
    ana.network.plugged = True
    ana.platform.events.fire("online")
    world.wait(GRACE_MS / 1000 + 10)
    assert 9000 < ana.session.claim_in < 11_000


@pytest.mark.parametrize("after_my_move", [False, True])
def test_a_claim_that_cannot_be_true_is_refused(world, after_my_move):
    ana, bor = world.pair("300+0")
    play_moves([ana, bor], 2)
    until_turn_of(ana, bor)
    false = claim(bor, [*bor.session.match.log, "C"])
    bor.kill()
    if after_my_move:
        ana.move()
    publish(bor, false)
    assert not ana.game.over


def test_a_seat_can_give_itself_neither_time_nor_a_clock_that_never_runs_out(world):
    ana, bor = world.pair("30+0")
    play_moves([ana, bor], 2)
    until_turn_of(bor, ana)
    log = bor.session.match.log
    bor.kill()
    publish(bor, claim(bor, [*log, "m.301"]))
    assert ana.session.match.log == log
    for used in range(80):
        publish(bor, claim(bor, log, used=used))
    assert ana.session.claim_in == 0


def test_a_clock_runs_out_in_a_hidden_tab_and_through_a_reload(world):
    ana, bor = world.pair("30+0")
    play_moves([ana, bor], 2)
    until_turn_of(ana, bor)
    left = ana.play.clock.left(0)
    ana.kill()
    world.wait(10)
    ana = Device(world, ana)
    ana.hide(True)
    world.wait(left / 1000 - 11)
    assert not bor.game.over
    world.wait(2)
    assert same(ana, bor) and bor.game.out_of_time == 0


@pytest.mark.parametrize(("date_off", "is_watched"), [(0, False), (0, True), (DAY_MS, True)])
def test_my_clock_goes_on_from_where_it_was_on_my_other_device(world, date_off, is_watched):
    ana, bor = world.pair("60+0")
    play_moves([ana, bor], 2)
    until_turn_of(ana, bor)
    link = ana.link()
    world.wait(20)
    ana.kill()
    if not is_watched:
        bor.network.unplug()
    world.wait(20)
    phone = Device(world, date_off=date_off).open(link)
    world.wait(2)
    # Protocol 1 has only the devices' dates to go by. Where they differ, the turn starts from its last reading.
    is_known = world.protocol == 2 or not date_off
    assert (abs(phone.play.clock.left(0) - bor.play.clock.left(0)) < 2500) == is_known and not phone.game.over


def test_a_move_that_the_relays_say_ok_to_and_drop_is_not_sent_and_gives_no_claim(world):
    ana, bor = world.pair("20+0")
    play_moves([ana, bor], 2)
    until_turn_of(ana, bor)
    for relay in world.relays:
        relay.shadows = True
    while ana.play.may_move:
        ana.run(ana.play.move, ana.game.position.legal_moves()[-1])
    world.wait(120)
    assert ana.session.delivery == "kept" and ana.session.claim_in is None


def test_a_reload_stores_nothing_that_the_relays_have(world):
    ana, bor = world.pair()
    play_moves([ana, bor], 5)
    world.wait(60)
    bor.kill()
    ana.hide(True)
    world.wait(120)
    writes = [relay.writes for relay in world.relays]
    ana.kill()
    Device(world, ana).hide(True)
    world.wait(120)
    assert [relay.writes for relay in world.relays] == writes


@pytest.mark.parametrize("pace", [2, 3, 4.5, 10, 60])
def test_a_player_sends_under_twenty_messages_a_minute(world, pace):
    ana, bor = world.pair("3600+2")
    before = [len(device.network.events) for device in (ana, bor)]
    play_moves([ana, bor], 30, pace)
    for device, count in zip((ana, bor), before):
        assert (len(device.network.events) - count) / (30 * pace / 60) < 20


def test_a_player_who_waits_alone_falls_silent(world):
    ana, bor = world.pair()
    play_moves([ana], 1, pause=10)
    bor.kill()
    world.wait(100)
    before = len(ana.network.events)
    world.wait(3600)
    assert len(ana.network.events) == before


@pytest.mark.parametrize(
    "damage", [{"log": "m. m. m."}, {"log": 5}, {"proofs": [1, 2]}, {"marks": None}, {"sent": "x"}]
)
def test_a_damaged_save_is_restored_from_the_relays(world, damage):
    ana, bor = world.pair()
    play_moves([ana, bor], 6)
    ana.kill()
    key = next(key for key in ana.storage.items if ".game." in key)
    fields = json.loads(ana.storage.items[key])
    fields["parts"]["online"].update(damage)
    ana.storage.items[key] = json.dumps(fields)
    ana = Device(world, ana)
    world.wait(5)
    assert same(ana, bor)
