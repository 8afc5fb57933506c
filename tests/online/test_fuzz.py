"""Whatever arrives, nothing is raised, and a game changes only by its other seat's own legal entries."""

import json
import random

import pytest

from game import PatchworkError
from tests.support.simulations.online import World, claim, play_moves, publish
from web.online.messages import MOST_CHARACTERS, Refused, check_signatures, read_fields, read_message
from web.online.terms import GUEST, HOST, WATCHER
from web.online.tickets import Ticket

ODD = [None, True, -1, 0, 1.5, 10**30, "", "x", "\0", "\ud800", "m.", " ", "é" * 99, [], [[]], {}, {"v": 1}, "0" * 128]


def reshaped(value, chance):
    """The same JSON value with one part, at any depth, changed."""
    if isinstance(value, dict | list) and value and chance.random() < 0.85:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        if chance.random() < 0.15:
            del copy[key]
        else:
            copy[key] = reshaped(value[key], chance)
        return copy
    return garbled(value, chance) if isinstance(value, str) and chance.random() < 0.5 else chance.choice(ODD)


def garbled(text, chance):
    start = chance.randrange(len(text) + 1)
    piece = chance.choice(["", "0", "z", " ", '"', "\\", "[" * 3000, "\\u0000", "é", "m.", text[:start]])
    return text[:start] + piece + text[start + chance.choice([0, 1, 1, 5, 9999]) :]


def spoiled(text, chance):
    return garbled(text, chance) if chance.random() < 0.3 else json.dumps(reshaped(json.loads(text), chance))


def game_under_way(seed, clock=""):
    ana, bor = World(seed, protocol=2 - seed // 2 % 2).pair(clock)
    play_moves([ana, bor], seed % 12)
    return ana, bor


def read_checked(text, room):
    message = read_message(read_fields(text, room.protocol), GUEST)
    check_signatures(message, room.keys)
    return message


@pytest.mark.parametrize("seed", range(4))
def test_the_reader_refuses_or_gives_exactly_what_was_signed(seed):
    (ana, bor), chance, refusals = game_under_way(seed + 5), random.Random(seed), set()
    text = claim(bor, bor.session.match.log)
    for _ in range(2500):
        try:
            message = read_checked(spoiled(text, chance), ana.session.room)
        except Refused as refusal:
            refusals.add(refusal.args[0])
        else:
            assert message.own.log == bor.session.match.log
    assert refusals >= {"form", "seat"}


def test_a_message_past_the_size_is_refused_unread():
    ana, bor = game_under_way(0)
    with pytest.raises(Refused, match="size"):
        read_checked(claim(bor, []) + " " * MOST_CHARACTERS, ana.session.room)


@pytest.mark.parametrize("seed", range(12))
def test_well_signed_nonsense_never_changes_what_was_agreed(seed):
    (ana, bor), chance = game_under_way(seed, "3000+5" * (seed % 2)), random.Random(seed)
    bor.kill()
    words = ["m.", "m.5", "m.-1", "mAAAA", "mhAAA", "R0", "R2", "B0", "B1", "T", "C", "X0", "J", "J0000000000", "m", ""]
    words += ["D", "D" + "0" * 32, ana.session.match.log[0]]
    for _ in range(100):
        agreed = ana.session.match.log
        log = agreed[: chance.randrange(len(agreed) + 1) if chance.random() < 0.5 else None]
        log = log + [garbled(word, chance)[:20] if chance.random() < 0.2 else word for word in chance.sample(words, 2)]
        marks = tuple(chance.choice([0, 1, len(log), 10**9]) for _ in range(6))
        publish(bor, claim(bor, log[: len(log) - chance.randrange(2)], marks))
        history = ana.session.history
        assert history.log[: len(agreed)] == agreed and HOST not in history.authors[len(agreed) :]


def test_no_frame_from_a_relay_does_harm():
    (ana, bor), chance = game_under_way(7), random.Random(0)
    relay, before = next(iter(ana.world.internet)), ana.game.record()
    for _ in range(1500):
        for socket in relay.sockets[:]:
            name = chance.choice([*socket.filters, "1"])
            frames = [["EVENT", name, chance.choice(relay.stored)]] * 20 + [["OK", "", False, "invalid: no"]]
            frames += [
                ["OK", name, True, ""],
                ["EOSE", name],
                ["CLOSED", name, "error: no"],
                ["NOTICE", "subscription"],
            ]
            socket.deliver_text(spoiled(json.dumps(chance.choice(frames)), chance))
        ana.world.wait(0.3)
    assert ana.game.record() == before
    play_moves([ana, bor], 2)
    assert len(ana.game.moves) == len(bor.game.moves) == 9


@pytest.mark.parametrize("role", [None, GUEST, WATCHER])
def test_a_changed_link_is_refused_or_is_the_same_ticket(role):
    link, chance = game_under_way(0)[0].link(role), random.Random(0)
    for text in [link[:end] for end in range(len(link))] + [garbled(link, chance) for _ in range(1500)]:
        try:
            assert Ticket.parse(text).text() == link
        except PatchworkError as error:
            assert error.code == "link_damaged"
