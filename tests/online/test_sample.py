"""Version 1 of the links, the messages and the save, as two browsers wrote them. A browser test reads the events."""

import json

import pytest

from game import PatchworkError
from game.rules.clock import TimeControl
from tests.support.games import ROOT
from web.online.match import Match
from web.online.messages import read_fields, read_message
from web.online.terms import GUEST, HOST, SEATS, WATCHER
from web.online.tickets import Ticket, ticket_of
from web.store.save import decode

SAMPLE = json.loads((ROOT / "tests/formats/samples/online-1.json").read_text("utf-8"))


def ticket(name):
    return Ticket.parse(SAMPLE["links"][name].partition("=")[2])


@pytest.mark.parametrize(
    ("name", "role"), [("host", HOST), ("invitation", GUEST), ("guest", GUEST), ("watch", WATCHER)]
)
def test_each_link_reads_and_is_written_as_it_was(name, role):
    read = ticket(name)
    assert (read.role, read.terms.host[1], read.terms.control) == (role, "Ana", TimeControl(300, 5))
    assert read.fragment() == SAMPLE["links"][name]


def test_a_link_of_a_later_version_says_so():
    read = ticket("invitation")
    read.terms.protocol = 3
    text = read.text()
    with pytest.raises(PatchworkError) as raised:
        Ticket.parse(text)
    assert raised.value.code == "link_newer"


def test_the_last_messages_give_the_whole_game():
    match = Match(ticket("watch"))
    for role in SEATS:
        match.take(read_message(read_fields(SAMPLE["messages"][role], 1), role))
    assert match.history.game.record() == SAMPLE["record"]


def test_the_save_gives_the_whole_game():
    save = decode(SAMPLE["save"])
    match = Match(ticket_of(save))
    match.take_stored(save.parts["online"])
    assert match.history.game.record() == save.game.record() == SAMPLE["record"]
