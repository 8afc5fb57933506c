"""What travels between linked devices, and what it costs."""

import json

import pytest

from tests.support.simulations.devices import DAY, MINUTE, Device, World
from web.store import collections
from web.store.collections import ANALYSES, CHALLENGES, LOSSES
from web.sync import pieces


@pytest.fixture
def world():
    return World()


def test_linking_gives_both_devices_all_of_each_others_games_and_entries(world):
    phone, laptop = world.device("phone"), world.device("laptop")
    for device in (phone, laptop):
        device.add_finished(30, device.name)
        for collection in collections.DECLARED.values():
            device.store.collection(collection).put(device.name, ["Živa 🧵"])
    phone.syncer.link("phone")
    world.wait()
    phone.close()
    laptop.syncer.link("laptop", phone.secret)
    world.wait()
    laptop.close()
    phone.open()
    world.wait()
    assert phone.state() == laptop.state()
    assert (len(phone.identities()), sorted(phone.store.collection(LOSSES).all())) == (60, ["laptop", "phone"])
    assert list(phone.store.collection(CHALLENGES).all()) == ["phone"]


def test_what_was_deleted_before_linking_is_not_deleted_on_the_other_device(world):
    phone, laptop = world.device("phone"), world.device("laptop")
    for device in (phone, laptop):
        device.add_finished(1)
    phone.store.bin.delete(phone.save_of("game0").key)
    phone.syncer.link("phone")
    laptop.syncer.link("laptop", phone.secret)
    world.wait()
    assert phone.identities() == laptop.identities() == {"game0"}


def test_a_game_left_on_one_device_is_the_one_to_continue_on_the_other(world):
    phone, laptop = world.linked("phone", "laptop")
    laptop.store.make_current(laptop.begin("older"))
    world.wait()
    phone.move(phone.begin("a"))
    phone.hide()
    world.wait(200)
    laptop.open()
    assert (laptop.store.current().game.tags["Id"], len(laptop.store.current().game.moves)) == ("a", 1)


def test_an_undo_and_another_move_travel_as_the_same_game(world):
    phone, laptop = world.linked("phone", "laptop")
    save = phone.begin("a")
    save.game.play("BAAA")
    phone.store.games.write(save)
    world.wait()
    save.game.undo()
    save.game.play("CAAA")
    phone.error = phone.platform.time.error = -DAY
    phone.store.games.write(save)
    world.wait(10 * MINUTE)
    assert [str(move) for move in laptop.save_of("a").game.moves] == ["CAAA"]


def test_a_device_that_was_away_does_not_bring_a_deleted_game_back_unless_it_played_on(world):
    phone, laptop = world.linked("phone", "laptop")
    for identity in ("untouched", "renamed", "played"):
        phone.move(phone.begin(identity))
    phone.store.collection(LOSSES).put("a", [1])
    world.wait()
    laptop.connect(False)
    for save in phone.saves():
        phone.store.bin.delete(save.key)
    phone.store.collection(LOSSES).delete("a")
    world.wait()
    laptop.store.games.rename(laptop.save_of("renamed").key, "Sunday")
    laptop.move(laptop.save_of("played"))
    laptop.connect(True)
    world.wait(10 * MINUTE)
    assert phone.identities() == laptop.identities() == {"played"}
    assert laptop.store.collection(LOSSES).all() == {}


def test_a_deletion_that_is_undone_is_undone_everywhere(world):
    phone, laptop = world.linked("phone", "laptop")
    phone.add_finished(1)
    world.wait()
    name = phone.store.bin.delete(phone.save_of("game0").key)
    world.wait()
    assert not laptop.identities()
    phone.store.bin.bring_back(name)
    world.wait()
    assert laptop.identities() == {"game0"}


@pytest.mark.parametrize("damage", [None, "{damaged"])
def test_a_game_that_the_browser_lost_is_fetched_again_and_not_deleted_elsewhere(world, damage):
    phone, laptop = world.linked("phone", "laptop")
    phone.add_finished(1)
    world.wait()
    phone.storage.put("patchwork.game." + phone.save_of("game0").key, damage)
    phone.open()
    world.wait()
    assert laptop.identities() == {"game0"}
    assert laptop.state()[0][0] in phone.state()[0]


def test_the_link_restores_an_erased_browser_with_no_other_device_open(world):
    (phone,) = world.linked("phone")
    phone.add_finished(100)
    world.wait()
    secret, before = phone.secret, phone.state()
    phone.close()
    erased = world.device("phone", secret)
    world.wait()
    assert erased.state() == before


@pytest.mark.parametrize("lost", ["everything", "pieces"])
def test_any_device_restores_what_the_relays_lost(world, lost):
    phone, laptop = world.linked("phone", "laptop")
    phone.add_finished(100)
    world.wait()
    phone.close()
    world.slots = {} if lost == "everything" else {key: text for key, text in world.slots.items() if "." not in key[1]}
    laptop.open()
    tablet = world.device("tablet", laptop.secret)
    world.wait(2 * MINUTE)
    assert len(tablet.identities()) == 100


def test_a_device_with_less_room_takes_the_newest_games_and_deletes_none(world):
    (laptop,) = world.linked("laptop")
    laptop.add_finished(200)
    world.wait()
    phone = world.device("phone")
    phone.storage.fill(leaving=80_000)
    phone.syncer.link("phone", laptop.secret)
    world.wait(10 * MINUTE)
    laptop.add_finished(5, "new")
    world.wait(10 * MINUTE)
    count = len(phone.identities()) - 5
    assert 30 < count < 100
    assert phone.identities() == {f"game{199 - back}" for back in range(count)} | {f"new{n}" for n in range(5)}
    assert (len(phone.syncer.session.reader.lacking()), len(laptop.identities())) == (200 - count, 205)
    assert phone.move(phone.begin("mine"))
    phone.storage.fill(leaving=1_000_000)
    phone.open()
    world.wait(10 * MINUTE)
    assert phone.state() == laptop.state()


def test_what_a_later_release_wrote_is_neither_taken_nor_harmed(world):
    phone, laptop = world.linked("phone", "laptop")
    phone.move(phone.begin("a"))
    world.wait()
    family = phone.save_of("a").key.partition("-")[0]
    rows = [
        ["games/" + family, 1, {"later": 5}, {"games": [{"version": 9}], "deleted": {}}],
        ["losses/a", 2, {"later": 5}, "new"],
        ["quilts/a", 1, {"later": 5}, "new"],
    ]
    head = pieces.write("later", 1, [json.dumps(row) for row in rows], {})
    before = laptop.state()
    world.publish(phone.secret, "later", head)
    world.publish(phone.secret, "latest", json.dumps({"version": 2, "slot": "latest", "serial": 1, "items": 3}))
    world.wait(2 * DAY)
    laptop.open()
    world.wait()
    assert (laptop.state(), world.slots[phone.secret, "later"]) == (before, head)
    assert sum(len(slot.newer) for slot in laptop.syncer.session.index.slots.values()) == 4


def test_an_item_too_large_for_an_event_is_counted_and_holds_nothing_up(world):
    phone, laptop = world.linked("phone", "laptop")
    phone.store.collection(ANALYSES).put("huge", ["x" * 40_000, "", 1])
    phone.store.collection(ANALYSES).put("large", ["x" * 20_000, "", 1])
    world.wait()
    writer = phone.syncer.session.writer
    assert (list(laptop.store.collection(ANALYSES).all()), writer.waiting(), writer.too_large()) == (["large"], [], 1)


@pytest.mark.parametrize("thinking", [3000, 40_000])
def test_a_finished_game_costs_at_most_three_events(world, thinking):
    phone, laptop = world.linked("phone", "laptop")
    for number in range(20):
        before, save = len(world.events), phone.begin(str(number))
        while not save.game.over:
            phone.move(save) if len(save.game.moves) < 8 else (save.game.resign(0), phone.store.games.write(save))
            world.wait(thinking)
        world.wait()
        assert len(world.events) - before <= 3
    assert phone.state() == laptop.state()


def test_a_visit_with_nothing_new_sends_nothing_and_fetches_only_the_heads(world):
    phone, _ = world.linked("phone", "laptop")
    phone.add_finished(200)
    world.wait()
    events, world.fetched = len(world.events), 0
    phone.open()
    world.wait()
    assert (len(world.events), world.fetched < 15_000) == (events, True)


def test_at_six_events_a_minute_the_newest_hundred_games_arrive_within_two_minutes():
    world = World(gap=10_000)
    phone = world.device("phone")
    phone.add_finished(400)
    phone.syncer.link("phone")
    laptop = world.device("laptop", phone.secret)
    world.wait(2 * MINUTE)
    assert laptop.identities() >= {f"game{number}" for number in range(300, 400)}


def test_pieces_that_are_out_of_date_are_used_again(world):
    (phone,) = world.linked("phone")
    phone.add_finished(60)
    for number in range(8):
        for key in phone.store.games.keys():  # noqa: SIM118
            phone.store.games.rename(key, str(number))
        world.wait()
    assert len(world.slots) <= 5


def test_nothing_counts_as_synced_while_the_device_is_offline(world):
    (phone,) = world.linked("phone")
    phone.connect(False)
    synced = phone.syncer.group.synced
    phone.add_finished(2)
    world.wait(10 * MINUTE)
    assert (len(phone.syncer.session.writer.waiting()), phone.syncer.group.synced) == (2, synced)
    phone.connect(True)
    world.wait()
    assert (phone.syncer.session.writer.waiting(), phone.syncer.group.synced > synced) == ([], True)


def test_unlinking_changes_the_key_even_for_a_device_that_is_away(world):
    phone, laptop, lost = world.linked("phone", "laptop", "lost")
    old = phone.secret
    laptop.close()
    assert phone.syncer.unlink(lost.store.author.device)
    world.wait()
    assert lost.syncer.group is None
    world.slots.clear()
    phone.add_finished(1)
    phone.open()
    world.wait()
    laptop.open()
    world.wait()
    assert (laptop.secret == phone.secret != old, laptop.identities(), lost.identities()) == (True, {"game0"}, set())
    assert [[one.name for one in device.syncer.group.others()] for device in (phone, laptop)] == [["laptop"], ["phone"]]
    assert phone.syncer.group.notices == []
    assert not any("games/" in text for (secret, _), text in world.slots.items() if secret == old)


def test_of_two_tabs_only_the_one_last_used_syncs(world):
    phone, laptop = world.linked("phone", "laptop")
    second = Device(world, "phone", phone.storage)
    world.wait()
    assert (phone.syncer.session, bool(second.syncer.session)) == (None, True)
    second.close()
    phone.begin("a")
    world.wait()
    assert laptop.identities() == {"a"}


def test_a_first_sync_grows_no_faster_than_the_games():
    costs = []
    for count in (100, 1000):
        world = World()
        phone = world.device("phone")
        phone.add_finished(count)
        phone.syncer.link("phone")
        world.wait()
        costs.append((len(world.events), sum(map(len, world.events))))
    (few_events, few_bytes), (events, size) = costs
    assert (events <= 10 * few_events, size <= 10.5 * few_bytes) == (True, True)
