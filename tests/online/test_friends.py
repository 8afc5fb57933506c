"""Friends, their record and challenges, and following many games."""

import pytest

from game import PatchworkError
from tests.support.simulations.online import Device, World, play_moves
from web.online import friends
from web.online.farewells import go_on_by_link
from web.online.online_games import MOST_GAMES
from web.online.terms import GUEST
from web.online.tickets import Ticket
from web.store import collections


@pytest.fixture(params=[1, 2], ids=["protocol 1", "protocol 2"])
def world(request):
    return World(protocol=request.param)


def rows(device):
    return [(row.state, row.name) for row in device.games.active.rows()]


def record(device):
    (friend,) = device.games.friends.all()
    return len(friend.won), len(friend.lost)


def two_to_one(world):
    ana, bor = world.pair()
    for loser in (bor, bor, ana):
        loser.resign()
        world.wait(1)
        for device in (ana, bor):
            device.run(device.session.rematch)
        world.wait(5)
    return ana, bor


def test_each_rematch_counts_in_the_record(world):
    assert [record(device) for device in two_to_one(world)] == [(2, 1), (1, 2)]


def test_a_record_of_short_ids_is_repaired_from_the_saved_games():
    world = World(protocol=1)
    for device, right in zip(two_to_one(world), [(3, 1), (2, 2)]):
        stored, (friend,) = device.store.collection(collections.FRIENDS), device.games.friends.all()
        # One game is no longer saved, and stays as it was counted.
        stored.put(friend.mark, friend.as_json() | {"won": "abcdef", "lost": friend.lost[0][:6]})
        device = device.reload()
        world.wait(1)
        assert record(device) == right


def test_a_friend_past_the_limit_erases_nobody_and_is_announced(world, monkeypatch):
    monkeypatch.setattr(friends, "MOST_FRIENDS", 26)
    ana = Device(world)
    for number in range(27):
        guest = Device(world).join(ana.invite("Ana"), f"Guest {number}")
        world.wait(2)
        guest.kill()
        assert ("friends_full" in ana.news) == (number == 26)
    assert {friend.name for friend in ana.games.friends.all()} == {f"Guest {number}" for number in range(26)}


def test_a_challenge_is_listed_until_it_is_answered_and_uses_protocol_2(world):
    ana, bor = world.pair()
    bor.resign()
    world.wait(5)
    bor.kill()
    ana.invite("Ana", friend=ana.games.friends.all()[0].mark)
    world.wait(5)
    bor = Device(world, bor)
    world.wait(5)
    (ticket,) = bor.games.challenges.waiting().values()
    assert (rows(ana), rows(bor), ticket.terms.protocol) == ([("invited", "Bor")], [("challenge", "Ana")], 2)
    bor.run(bor.games.decline, ticket)
    world.wait(5)
    bor = bor.reload()
    world.wait(5)
    assert ana.session.history.called_off == GUEST and rows(ana) == rows(bor) == []


def test_a_friend_who_gave_no_lasting_key_is_challenged_in_protocol_1():
    world = World(protocol=1)
    ana, bor = Device(world), Device(world)
    bor.join(ana.invite("Ana"), "Bor")
    bor.session.room.cards.write = lambda key: ""
    world.wait(5)
    mark = ana.games.friends.all()[0].mark
    assert Ticket.parse(ana.invite("Ana", friend=mark)).terms.protocol == 1
    world.wait(5)
    assert len(bor.games.challenges.waiting()) == 1
    assert Ticket.parse(ana.invite("Ana", friend=mark, hints="both")).terms.protocol == 2
    assert not ana.session.is_challenge


@pytest.mark.parametrize("days", [0, 10])
def test_a_rematch_offered_after_i_left_is_listed_when_i_return(world, days):
    ana, bor = world.pair()
    bor.resign()
    world.wait(5)
    bor.invite("Bor")
    bor.run(bor.session.call_off)
    world.wait(5)
    for device in (ana, bor):
        device.kill()
    world.wait(86_400 * days)
    ana = Device(world, ana)
    ana.run(ana.session.rematch)
    world.wait(5)
    bor = Device(world, bor)
    world.wait(5)
    assert rows(bor) == [("rematch", "Ana")]


def test_every_game_is_followed_up_to_the_limit_and_then_no_more_are_begun():
    world = World()
    ana, bor = world.pair(first=GUEST)
    for _ in range(MOST_GAMES - 1):
        ana.invite("Ana")
    with pytest.raises(PatchworkError, match=str(MOST_GAMES)):
        ana.invite("Ana")
    world.wait(5)
    ana = ana.reload()
    world.wait(5)
    play_moves([bor], 1)
    assert rows(ana)[0] == ("my_turn", "Bor") and len(ana.games.sessions) == MOST_GAMES
    assert max(len(socket.filters) for socket in ana.network.sockets) <= 2


def test_going_on_by_link_reaches_the_other_player_late_rather_than_never(world):
    ana, bor = world.pair("60+0")
    play_moves([ana, bor], 2)
    ana.network.unplug()
    ana.run(go_on_by_link, ana.play, ana.store)
    world.wait(5)
    ana = ana.reload()
    world.wait(5)
    assert bor.play.save.by_link and bor.play.clock is None and "by_link" in bor.news
    assert ana.games.active.games() == bor.games.active.games() == []
