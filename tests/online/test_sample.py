"""Each protocol's links, messages and save, as two browsers wrote them. A browser test reads the events."""

import json

import pytest

from game import PatchworkError
from game.rules.clock import TimeControl
from tests.support.games import ROOT
from web.online.match import Match
from web.online.messages import read_fields, read_message
from web.online.terms import CLUB, GUEST, HOST, LOBBY, SEATS, WATCHER
from web.online.tickets import Ticket, ticket_of
from web.store.save import decode

SAMPLES = {one: json.loads((ROOT / f"tests/formats/samples/online-{one}.json").read_text("utf-8")) for one in (1, 2)}
each_protocol = pytest.mark.parametrize("protocol", SAMPLES)


def ticket(protocol, name):
    return Ticket.parse(SAMPLES[protocol]["links"][name].partition("=")[2])


@each_protocol
@pytest.mark.parametrize(
    ("name", "role"), [("host", HOST), ("invitation", GUEST), ("guest", GUEST), ("watch", WATCHER)]
)
def test_each_link_reads_and_is_written_as_it_was(protocol, name, role):
    read = ticket(protocol, name)
    assert (read.role, read.terms.host[1], read.terms.control) == (role, "Ana", TimeControl(300, 5))
    assert (read.terms.head_start, read.terms.hints) == {1: (0, ""), 2: (3, "guest")}[protocol]
    assert read.fragment() == SAMPLES[protocol]["links"][name]


@pytest.mark.parametrize(("name", "facts"), [("lobby", (LOBBY, HOST, None, 120)), ("club", (CLUB, GUEST, 7, 0))])
def test_an_arranged_games_ticket_reads_and_is_written_as_it_was(name, facts):
    read = Ticket.parse(SAMPLES[2]["arranged"][name])
    assert (read.terms.origin, read.role, read.terms.circle, read.terms.patience) == facts
    assert read.text() == SAMPLES[2]["arranged"][name]


def test_a_link_of_a_later_version_says_so():
    read = ticket(2, "invitation")
    read.terms.protocol = 3
    text = read.text()
    with pytest.raises(PatchworkError) as raised:
        Ticket.parse(text)
    assert raised.value.code == "link_newer"


@each_protocol
def test_the_last_messages_give_the_whole_game(protocol):
    match = Match(ticket(protocol, "watch"))
    for role in SEATS:
        match.take(read_message(read_fields(SAMPLES[protocol]["messages"][role], protocol), role))
    assert match.history.game.record() == SAMPLES[protocol]["record"]


@each_protocol
def test_the_save_gives_the_whole_game(protocol):
    save = decode(SAMPLES[protocol]["save"])
    match = Match(ticket_of(save))
    match.take_stored(save.parts["online"])
    assert match.history.game.record() == save.game.record() == SAMPLES[protocol]["record"]
