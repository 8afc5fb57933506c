"""Protocol 2: each seat's own key, the circle that neither player picks, and games that a program arranges."""

import pytest

from game import shuffled_circle
from game.rules.clock import TimeControl
from tests.support.simulations.online import Device, World, claim, play_moves, publish, same, signed, until_turn_of
from web.online.arranged import SeatSecret, read_result, signed_result, stranger_ticket, table_ticket
from web.online.history import join_entry
from web.online.messages import Message
from web.online.terms import GUEST, HOST, WATCHER

NAMES = ("Calm Otter", "Brisk Wren")


@pytest.fixture
def world():
    return World()


def strangers(world, patience=60):
    """Two who have exchanged their offers, and the ticket that each makes of them."""
    devices = Device(world), Device(world)
    seats = [SeatSecret(device.network) for device in devices]
    offers, control = (seats[0].offer, seats[1].offer), TimeControl(300, 5)
    tickets = [stranger_ticket(devices[0].network, seat, offers, NAMES, control, patience=patience) for seat in seats]
    return devices, tickets


def come_back_in_another_browser(world, ana, name="Bor"):
    again = Device(world).join(ana.link(GUEST), name)
    world.wait(5)
    again.run(again.session.take_seat)
    world.wait(5)
    return again


def test_nobody_can_move_before_both_have_drawn_the_circle(world):
    ana = Device(world)
    link = ana.invite("Ana")
    world.wait(5)
    assert not ana.play.may_move
    ana.kill()
    bor = Device(world).join(link, "Bor")
    world.wait(60)
    assert bor.session.is_seated and not bor.session.history.is_dealt and not bor.session.may_act
    bor.kill()
    ana = Device(world, ana)
    world.wait(5)
    play_moves([ana], 1)
    bor = Device(world, bor)
    world.wait(5)
    assert same(ana, bor) and bor.play.may_move


def test_the_circle_depends_on_the_guest_as_well_as_the_host():
    circles = set()
    for guests in range(1, 5):
        world = World()
        link = Device(world).invite("Ana")
        bor = [Device(world) for _ in range(guests)][-1].join(link, "Bor")
        world.wait(5)
        circles.add(bor.game.circle)
    assert len(circles) == 4


def test_the_host_cannot_deal_any_share_but_the_one_in_the_link(world):
    ana = Device(world)
    link = ana.invite("Ana")
    ana.network.unplug()
    bor = Device(world).join(link, "Bor")
    world.wait(5)
    joined = bor.session.room.own_message().own
    for share, is_dealt in (("0" * 32, False), (ana.session.room.keys.share, True)):
        publish(ana, Message(signed(ana, HOST, [*joined.log, "D" + share]), joined).text())
        assert bor.session.history.is_dealt == is_dealt


def test_the_host_cannot_move_for_the_guest_with_any_key_that_it_has(world):
    ana, bor = world.pair(first=GUEST)
    watcher = Device(world).open(ana.link(WATCHER))
    keys, log = ana.session.room.keys, [*ana.session.match.log, "m."]
    for signing in (keys.signing, keys.invitation_signing):
        forged = signed(ana, GUEST, log, signing=signing)
        publish(ana, Message(forged, signed(ana, HOST, log)).text(), keys.invitation_signing)
        publish(ana, Message(signed(ana, HOST, log), forged).text())
    assert bor.game.moves == watcher.game.moves == []


def test_the_host_cannot_move_for_the_guest_by_letting_a_key_of_its_own_in(world):
    ana, bor = world.pair(first=GUEST)
    ana.network.unplug()
    puppet, log = "e" * 64, [*ana.session.match.log, "m."]
    own = signed(ana, HOST, log, answers=["+" + ana.network.public_key(puppet)])
    publish(ana, Message(own, signed(ana, GUEST, log, signing=puppet)).text())
    assert bor.game.moves == [] and bor.session.doubted_key
    bor.run(bor.session.answer_key, bor.session.doubted_key, False)
    assert bor.game.moves == [] and not bor.session.doubted_key and bor.play.may_move


def test_the_host_cannot_replace_a_game_with_one_against_a_guest_of_its_own(world):
    ana, bor = world.pair()
    play_moves([ana, bor], 2)
    before, puppet = bor.game.record(), "e" * 64
    joined = join_entry(("0" * 12, "Bor"), ana.network.public_key(puppet), "0" * 32)
    log = [joined, ana.session.match.log[1]] + ["m."] * 6
    publish(ana, Message(signed(ana, HOST, log), signed(ana, GUEST, log, signing=puppet)).text())
    assert bor.game.record() == before and bor.session.is_seated


@pytest.mark.parametrize("name", ["Bor", "bor", "", "Cene"])
def test_a_second_person_never_gets_the_seat_unless_the_host_agrees(world, name):
    ana, bor = world.pair(first=GUEST)
    other = come_back_in_another_browser(world, ana, name)
    assert other.session.is_knocking and not other.play.may_move and ana.session.knock[1] == name
    ana.run(ana.session.answer_key, ana.session.knock[0], False)
    world.wait(5)
    assert other.session.was_turned_away and not other.play.may_move and not ana.session.knock
    assert bor.play.may_move and not bor.session.doubted_key


def test_a_guest_gets_back_in_from_another_browser_even_after_a_rematch(world):
    ana, bor = world.pair()
    watcher = Device(world).open(ana.link(WATCHER))
    for _ in range(2):
        ana.resign()
        world.wait(1)
        for device in (ana, bor):
            device.run(device.session.rematch)
        world.wait(5)
        bor.kill()
        bor = come_back_in_another_browser(world, ana)
        ana.run(ana.session.answer_key, ana.session.knock[0], True)
        world.wait(5)
        play_moves([ana, bor], 6)
        assert same(ana, bor, watcher) and len(ana.game.moves) == 6
    assert bor.session.ticket.round == 2 and len(ana.games.friends.all()) == 1


def test_the_guests_first_browser_follows_the_second_once_the_guest_says_so(world):
    ana, bor = world.pair(first=GUEST)
    phone = come_back_in_another_browser(world, ana)
    ana.run(ana.session.answer_key, ana.session.knock[0], True)
    world.wait(5)
    play_moves([ana, phone], 3)
    assert bor.game.moves == []
    bor.run(bor.session.answer_key, bor.session.doubted_key, True)
    world.wait(1)
    until_turn_of(bor, ana)
    play_moves([bor], 1)
    assert same(ana, bor, phone)


@pytest.mark.parametrize("buttons", [-3, 4])
def test_a_head_start_and_hints_stay_with_their_player_in_the_rematch(world, buttons):
    ana, bor = world.pair(head_start=buttons, hints="guest")
    for _ in range(2):
        guest, host = [bor.game.position.players[device.play.people[0]].buttons for device in (bor, ana)]
        until_turn_of(bor, ana)
        assert guest - host == buttons and bor.play.may_help and not ana.play.may_help and same(ana, bor)
        ana.resign()
        world.wait(1)
        for device in (ana, bor):
            device.run(device.session.rematch)
        world.wait(5)


def test_two_strangers_play_from_one_exchange_and_learn_no_lasting_key(world):
    (ana, bor), tickets = strangers(world)
    for device, ticket in zip((ana, bor), tickets):
        device.open(ticket)
    world.wait(2)
    play_moves([ana, bor], 99)
    assert same(ana, bor) and ana.game.over and (ana.game.tags["Second"], ana.game.tags["First"]) == NAMES
    assert ana.games.friends.all() == [] and ana.session.room.cards.theirs is None
    ana.run(ana.session.befriend, "Ana")
    world.wait(5)
    assert ana.games.friends.all() == bor.games.friends.all() == []
    bor.run(bor.session.befriend, "Bor")
    world.wait(5)
    assert [friend.name for device in (ana, bor) for friend in device.games.friends.all()] == ["Bor", "Ana"]
    ana.invite("Ana", friend=ana.games.friends.all()[0].mark)
    world.wait(5)
    assert len(bor.games.challenges.waiting()) == 1


def test_a_stranger_cannot_bring_a_name_of_their_own_into_the_game(world):
    (ana, bor), tickets = strangers(world)
    ana.open(tickets[0])
    world.wait(1)
    bor.network.unplug()
    keys = bor.open(tickets[1]).session.room.keys
    publish(bor, claim(bor, [join_entry((tickets[1].guest[0], "Rude words"), keys.public, keys.share)]))
    assert ana.session.match.log == [] and "Rude" not in ana.game.record()


@pytest.mark.parametrize(("comes", "moves"), [(False, 0), (True, 0), (True, 1), (True, 2)])
def test_a_game_in_which_somebody_never_moves_is_called_off_by_itself(world, comes, moves):
    (ana, bor), tickets = strangers(world)
    ana.open(tickets[0])
    if comes:
        bor.open(tickets[1])
    world.wait(50)
    play_moves([ana, bor], moves)
    bor.kill()
    world.wait(50 if comes and moves else 0)
    assert not ana.session.history.over
    world.wait(15)
    assert (ana.session.history.called_off is not None) == (moves < 2) and not ana.game.over


def test_a_clubs_table_has_its_circle_its_watchers_and_a_result_that_they_can_check(world):
    ana, bor, member = Device(world), Device(world), Device(world)
    seats = [SeatSecret(device.network) for device in (ana, bor)]
    facts = member.network, "7" * 64, (seats[0].key, seats[1].key), ("Ana", "Bor"), 12345, None
    for device, seat in zip((ana, bor, member), [*seats, None]):
        device.open(table_ticket(*facts, seat))
    world.wait(2)
    assert ana.play.may_move and ana.game.circle == shuffled_circle(12345)
    play_moves([ana, bor], 6)
    assert signed_result(ana.network, ana.play.save) == ""
    forged = Message(signed(ana, HOST, [*ana.session.match.log, "R1"]), ana.session.match.proofs[GUEST]).text()
    assert read_result(member.network, table_ticket(*facts), [forged, "junk"]) is None
    bor.resign()
    alone = signed_result(bor.network, bor.play.save)
    world.wait(2)
    for texts, signers in (([alone], [1]), ([signed_result(ana.network, ana.play.save)], [0, 1])):
        game, found = read_result(member.network, table_ticket(*facts), texts)
        assert (game.record(), found) == (ana.game.record(), signers)
    assert same(ana, bor, member) and not ana.session.may_rematch
