"""Links, messages and storage: the frozen sample, damaged copies of it, and the largest that can be made."""

import json
import random

import pytest

from game import PatchworkError
from tests.support.club_tabs import Evening
from tests.support.samples import mangled, sample
from tests.support.simulations.club import Member
from tests.support.simulations.online import World
from web.clubs.board import MOST_MEMBERS
from web.clubs.cards import MOST_LOSSES
from web.clubs.games import SCORE, Result
from web.clubs.links import ClubLink
from web.clubs.memberships import Memberships
from web.clubs.registers import as_message, read_message, write_message
from web.clubs.state import ClubState
from web.net.channel import MOST_TEXT

FROZEN = json.loads(sample("club-1.json"))
LINK = ClubLink.parse(FROZEN["link"])
MESSAGES = [(event["pubkey"], event["text"]) for event in FROZEN["events"]]
STANDINGS = [tuple(row) for row in FROZEN["standings"]]
ODD = (None, True, -1, 0, 1, 999, 1 << 40, 10**30, 1.5, "", "x", "<b>", "\ud800", "0" * 64, [], [[]], [None], {})
MOST_SYNCED = 29_800


def leaves(value):
    if isinstance(value, list | dict):
        return [leaf for item in (value.values() if isinstance(value, dict) else value) for leaf in leaves(item)]
    return [value]


def damaged(value, chance, others):
    """With one part, at any depth, replaced by something odd or by a part that belongs elsewhere."""
    if not (isinstance(value, list | dict) and value) or chance.random() < 0.1:
        return chance.choice(chance.choice([ODD, others]))
    at, copy = chance.choice(list(value) if isinstance(value, dict) else range(len(value))), value.copy()
    copy[at] = damaged(value[at], chance, others)
    return copy


def damaged_message(text, chance):
    if chance.random() < 0.2:
        return read_message(mangled(text, chance))
    registers = json.loads(text)["registers"]
    later = {name: [stamp + chance.randint(1, 9), value] for name, (stamp, value) in registers.items()}
    name = chance.choice(sorted(later))
    moved = mangled(name, chance, "0129af.") if chance.random() < 0.2 else name
    return as_message({moved: damaged(later[name], chance, leaves(registers))})


def take(state, author, message):
    return state.take_board(message) if author == LINK.organisers else state.take_card(author, message)


def test_the_frozen_events_give_a_screen_the_same_standings_and_games():
    world = World(relays=1)
    screen = Member(world)
    network, key = screen.network, LINK.channels(screen.network)[0].key
    for event in FROZEN["events"]:
        fields = {name: event[name] for name in ("created_at", "kind", "tags")}
        network.public_key = lambda secret, event=event: event["pubkey"]
        signed = network.sign_event("", json.dumps(fields | {"content": network.encrypt(key, event["text"])}))
        world.relays[0].publish(json.loads(signed))
    del network.public_key
    assert LINK.for_screen(network).fragment() == FROZEN["screen"]
    screen.look_on(ClubLink.parse(FROZEN["screen"]))
    world.wait(5)
    assert screen.standings() == STANDINGS
    assert screen.tournament.current.pairings[0].game.game_id(network) == FROZEN["table_game"]
    assert [game.game_id(network) for game in screen.club.state.friendly_games()] == [FROZEN["friendly_game"]]


def restored(storage):
    device = Member(World())
    for key, text in storage.items():
        device.storage.put(key, text)
    device.world.wait(1)
    device.club = device.run(device.clubs.open, LINK.id)
    return device


def test_the_frozen_storage_opens_with_no_relay_and_puts_the_board_back_on_empty_ones():
    olga = restored(FROZEN["organisers_storage"])
    assert (olga.club.link.name, olga.standings(), bool(olga.club.organiser)) == ("Tuesday Quilters", STANDINGS, True)
    screen = Member(olga.world).look_on(LINK)
    olga.world.wait(60)
    assert screen.club.state.board.items == olga.club.state.board.items


def test_damaged_storage_opens_as_far_as_it_can():
    chance, opened = random.Random(1), 0
    for _ in range(60):
        storage = dict(FROZEN["organisers_storage"])
        key = chance.choice([key for key in storage if storage[key][:1] in "[{"])
        value = json.loads(storage[key])
        storage[key] = chance.choice([mangled(storage[key], chance), json.dumps(damaged(value, chance, leaves(value)))])
        device = restored(storage)
        device.world.wait(2)
        opened += bool(device.club and device.standings())
    assert opened > 30


def test_a_link_is_found_in_a_message_and_a_damaged_one_is_refused():
    chance, text = random.Random(1), FROZEN["link"]
    assert ClubLink.parse(f"Come! https://a.example/{text[:50]}\n {text[50:]}). See you").fragment() == text
    for good in [text, FROZEN["screen"]] * 500:
        try:
            assert ClubLink.parse(mangled(good, chance)).fragment() == good
        except PatchworkError as error:
            assert error.code == "link_damaged"


@pytest.mark.parametrize("seed", range(3))
def test_damaged_messages_break_nothing_and_merge_alike_in_any_order(seed):
    chance, network = random.Random(seed), Member(World()).network
    for _ in range(40):
        messages = [(author, read_message(text)) for author, text in MESSAGES]
        messages += [(author, damaged_message(text, chance)) for author, text in chance.choices(MESSAGES, k=12)]
        found = []
        for _ in range(2):
            state = ClubState(network, "")
            for author, message in chance.sample(messages, len(messages)):
                take(state, author, message)
            tournament = state.tournament
            rows = [vars(row) for row in tournament.standings()] if tournament else []
            following = tournament.next_tables() if tournament and tournament.rounds else []
            games = [game.game_id(network) for game in state.friendly_games()]
            found.append((rows, [vars(one) for one in following + state.ranking() + state.offers()], games))
        assert found[0] == found[1]


def test_the_page_can_draw_whatever_it_has_taken():
    evening, chance = Evening(), random.Random(1)
    evening.join("Ana", "Bor", "Cas")
    evening.start()
    olga = evening.olga
    (club,) = olga.context.router.feature("clubs")._clubs.all()
    texts = [("", write_message(items)) for part, items in club.state.board.parts().items() if part != "c"]
    texts += [(key, write_message(card.items)) for key, card in club.state.cards.items() if key != club.state.me]
    texts += [(key, text) for (key, _), (_, text) in zip(texts[2:], [one for one in MESSAGES if "report" in one[1]])]
    before = club.state.version
    for view in ("Event", "Members", "More"):
        olga.choose(view).press("Projector view") if view == "More" else olga.choose(view)
        for key, text in chance.choices(texts, k=60):
            message = damaged_message(text, chance)
            olga.platform.loop.run(*((club.hear_card, key, message) if key else (club.hear_board, message)))
    assert club.state.version > before + 10
    assert olga.sheet.startswith("Tuesday Quilters")


def test_the_largest_club_fits_its_messages_and_linked_devices():
    olga = Member(World()).found()
    club, state, network, name = olga.club, olga.club.state, olga.network, "🧵" * 24
    for number in range(MOST_MEMBERS + 5):
        state.take_card(network.random(32), as_message({"name": [number, name]}))
    keys = [key for key in state.members if key != state.me]
    assert (len(state.members), state.me in state.members) == (MOST_MEMBERS, True)
    club.organiser.start_tournament("swiss", 5, "", keys[:32], [])
    for pairing in state.tournament.current.pairings:
        club.organiser.rule(pairing, Result(0, SCORE, 300, -162))
    for leaver, latecomer in zip(keys, keys[32:]):
        club.organiser.set_playing(leaver, False)
        club.organiser.set_playing(latecomer, True)
    for _ in range(MOST_LOSSES + 5):
        state.cards[state.me].put("lost." + network.random(8), network.random(8), 1 << 39)
        game = [network.random(16), keys[:2], [name, name], (1 << 48) - 1, "3600+60"]
        state.cards[state.me].put("game." + network.random(8), game, 1 << 39)
    olga.run(club.renew_link)
    sizes = [len(json.dumps(value)) for value in Memberships(olga.store).entries(club.link.id).values()]
    assert len(sizes) == 5
    assert max(sizes) < min(MOST_SYNCED, MOST_TEXT) - 500
