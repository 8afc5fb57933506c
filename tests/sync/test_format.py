"""What devices write for each other. The sample is frozen: every later release must read it."""

import json
import random

import pytest

from game import PatchworkError
from tests.support.samples import mangled, sample
from tests.support.simulations.devices import World
from web.store.collections import ANALYSES, FRIENDS
from web.sync.group import link_fragment, read_link

SAMPLE = json.loads(sample("sync-1.json"))
ODD = [None, True, -1, 1 << 70, 1.5, "", "é", "a.b.c", "games/", [], [[]], {}, {"a": None}, [1, 2], {"games": [{}]}]


def device_that_read(slots):
    world = World(seed=7)
    for slot, text in slots.items():
        world.slots[read_link(SAMPLE["link"])[0], slot] = text
    device = world.device("new", read_link(SAMPLE["link"])[0])
    world.wait()
    return device


def test_version_1_opens_whole():
    device = device_that_read(SAMPLE["slots"])
    assert read_link(SAMPLE["link"])[1] == "Živa"
    assert [one.name for one in device.syncer.group.others()] == ["Telefon ☎"]
    assert device.identities() == {f"game{number}" for number in range(1, 30)}
    assert device.save_of("game1").title == "Nedelja 🧵"
    assert device.store.collection(FRIENDS).all() == {"ab12": {"name": "Ana", "won": "abcdef"}}
    assert (device.store.collection(ANALYSES).all(), device.store.collection(ANALYSES).stored_keys()) == ({}, ["gone"])


def test_a_notice_of_version_1_unlinks_a_device_that_it_does_not_name():
    assert device_that_read({"a.key": SAMPLE["notice"]}).syncer.group is None


def _spoiled(value, chance):
    """With one part, at any depth, replaced by something odd."""
    keys = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    if not keys or chance.random() < 0.1:
        return chance.choice(ODD)
    key = "items" if "items" in keys and chance.random() < 0.6 else chance.choice(keys)
    value[key] = _spoiled(value[key], chance)
    return value


@pytest.mark.parametrize("seed", range(6))
def test_a_damaged_head_harms_nothing(seed):
    chance, device = random.Random(seed), device_that_read(SAMPLE["slots"])
    device.begin("mine")
    ((slot, head),) = [(slot, text) for slot, text in SAMPLE["slots"].items() if "." not in slot]
    for number in range(60):
        fields = json.loads(head)
        fields["serial"] += number + 1
        for row in fields["items"]:
            if isinstance(row, list):
                row[2] = {f"other{number}": 1}
        text = json.dumps(_spoiled(fields, chance)) if number % 3 else mangled(json.dumps(fields), chance)
        for mailbox in device.world.mailboxes:
            mailbox.deliver(slot, text)
        device.world.wait()
    assert device.identities() >= {"mine", "game1", "game21"}
    assert device.syncer.session.reader.is_idle


@pytest.mark.parametrize("around", ["{}", "Here: <https://a.example/{}>.", "https://a.example/?utm=1{}&x=1"])
def test_a_link_is_read_as_people_send_it(around):
    assert read_link(around.format(link_fragment("ab" * 32, "李 🧵"))) == ("ab" * 32, "李 🧵")


@pytest.mark.parametrize(
    ("text", "code"),
    [("#device=", "device_link"), ("#device=1" + "ab" * 30, "device_link"), ("#device=2ab", "device_link_newer")],
)
def test_a_link_that_is_cut_short_or_newer_is_refused_for_that(text, code):
    with pytest.raises(PatchworkError) as refusal:
        read_link(text)
    assert refusal.value.code == code
