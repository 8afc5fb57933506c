import json
import random

import pytest

from tests.support.samples import mangled, sample
from tests.support.simulations.lobby import Seeker, arrivals, waits
from tests.support.simulations.net import NetDevice, World
from web.lobby.board import MOST_WISHES
from web.lobby.names import NAMES, name_for
from web.lobby.paces import DAYS, LIVE
from web.lobby.wish import Wish, read_wish
from web.net.channel import REPLACEABLE
from web.net.post import Post
from web.online.arranged import SeatSecret
from web.online.terms import clean_name


def strict(seed=0, relays=5):
    world = World(seed, relays)
    for relay in world.relays:
        relay.be_strict()
    return world


def test_nothing_is_contacted_before_the_player_asks():
    world = strict()
    assert Seeker(world).lobby.name < NAMES
    world.wait(60)
    assert sum(relay.connections for relay in world.relays) == 0


def test_a_newcomer_is_paired_with_whoever_waits():
    world = strict()
    first = Seeker(world).look()
    world.wait(300)
    second = Seeker(world).look()
    world.wait(5)
    assert first.game and first.game == second.game


@pytest.mark.parametrize("delay", [1500, 2500, 3500])
def test_players_on_very_slow_lines_are_paired_too(delay):
    world = World(delay, 2)
    for relay in world.relays:
        relay.delay = lambda: delay
    first = Seeker(world).look()
    world.wait(30)
    second = Seeker(world).look()
    world.wait(150)
    assert first.game and first.game == second.game


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("count", [2, 3, 5])
def test_of_those_who_start_together_each_gets_one_game_and_an_odd_one_goes_on_looking(seed, count):
    world = strict(seed)
    seekers = [Seeker(world).look() for _ in range(count)]
    world.wait(60)
    assert len(waits(seekers)) == count // 2 * 2
    assert [bool(one.lobby.search) for one in seekers] == [not one.game for one in seekers]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("count", [2, 3])
def test_players_who_choose_each_other_in_a_ring_get_one_game(seed, count):
    world = strict(seed)
    seekers = [Seeker(world).look() for _ in range(count)]
    world.wait(2)
    for one, other in zip(seekers, seekers[1:] + seekers[:1]):
        key = other.lobby.search.wish.key
        one.look(LIVE, one.lobby.search.board.get(key))
    world.wait(60)
    assert len(waits(seekers)) == 2


def test_live_and_over_days_do_not_meet_unless_one_takes_the_others_offer():
    world = strict()
    live, days = Seeker(world).look(), Seeker(world).look(DAYS)
    world.wait(30)
    ((pace, wish),) = live.lobby.waiting()
    assert not live.game and (pace, wish.rating) == (DAYS, 1250)
    live.look(pace, wish)
    world.wait(5)
    assert live.game and live.game == days.game


def test_a_wish_over_days_is_met_by_players_who_are_never_there_together():
    world = strict()

    def visit(seeker):
        world.wait(30)
        seeker.kill()
        world.wait(6 * 3600)
        return seeker

    first, second = visit(Seeker(world).look(DAYS)), visit(Seeker(world).look(DAYS))
    visit(first.come_back())
    visit(second.come_back())
    visit(first.come_back())
    assert first.game and first.game == second.game


@pytest.mark.parametrize(("pace", "seconds"), [(LIVE, 120), (DAYS, 25 * 3600)])
def test_the_wish_of_a_closed_page_runs_out(pace, seconds):
    world = strict()
    gone = Seeker(world).look(pace)
    world.wait(10)
    gone.kill()
    world.wait(seconds)
    other = Seeker(world).look(pace)
    world.wait(10)
    assert other.lobby.waiting() == [] and not gone.come_back().lobby.search


def test_somebody_who_stops_or_vanishes_leaves_nobody_with_a_dead_game():
    world = strict()
    stopped, vanished = Seeker(world).look(DAYS), Seeker(world).look()
    world.wait(10)
    stopped.run(stopped.lobby.stop)
    vanished.kill()
    other = Seeker(world).look()
    world.wait(15)
    assert not other.game and other.lobby.search and other.lobby.waiting() == []


def test_a_blocked_player_is_neither_shown_nor_paired_on_any_visit():
    world = strict()
    me, pest = Seeker(world), Seeker(world)
    me.lobby.block(name_for(pest.lobby.name))
    me.look()
    pest.kill()
    pest = Seeker(world, pest).look()
    world.wait(120)
    assert not me.game and not pest.game and me.lobby.waiting() == []


def test_a_second_tab_takes_the_search_over_and_there_is_one_game():
    world = strict()
    first = Seeker(world).look()
    world.wait(5)
    second_tab = first.come_back()
    first.run(first.lobby.follow_other_tabs)
    other = Seeker(world).look()
    world.wait(10)
    assert second_tab.game and second_tab.game == other.game


@pytest.mark.parametrize("well_formed", [False, True])
def test_a_flood_is_not_stored_and_hides_nobody_for_good(well_formed):
    world = World(1)
    first, flooder = Seeker(world).look(), NetDevice(world)
    world.wait(5)
    board, stored = first.lobby.search.board, len(first.storage.items)
    for number in range(600):
        seat = SeatSecret(flooder.network)
        text = Wish(seat.offer, number, 0).text(0) if well_formed else f"junk {number}"
        post = flooder.run(flooder.pool.post, Post(board.channel, seat.signing, text, REPLACEABLE))
        world.wait(0.05)
        flooder.run(flooder.pool.withdraw, post)
        assert len(board.current()) <= MOST_WISHES
    second = Seeker(world).look()
    world.wait(180)
    assert first.game and first.game == second.game and len(first.storage.items) <= stored + 1


@pytest.mark.parametrize(
    ("count", "seconds", "seed"), [(20, 60, 1), *(pytest.param(200, 600, n, marks=pytest.mark.long) for n in (5, 6))]
)
def test_seekers_on_strict_and_lossy_relays_are_each_paired_once_and_soon(count, seconds, seed):
    world = strict(seed)
    for relay in world.relays[:2]:
        relay.copies, relay.keeps = lambda: int(world.random.random() > 0.3), lambda: world.random.random() > 0.3
    for relay in world.relays:
        relay.delay = lambda: world.random.uniform(20, 400)
    world.relays[2].shadows = True
    seconds_waited = waits(arrivals(world, count, seconds))
    assert len(seconds_waited) == count
    median, nearly_all, longest = [seconds_waited[count * percent // 100 - 1] for percent in (50, 95, 100)]
    print(f"{count} seekers: half within {median:.1f} s, 95% within {nearly_all:.1f} s, all within {longest:.1f} s")
    assert nearly_all <= 10


def test_every_number_is_another_name_that_a_game_takes_as_it_is():
    names = [name_for(number) for number in range(NAMES)]
    assert len(set(names)) == NAMES and all(clean_name(name) == name for name in names[::37])


def test_the_frozen_sample_is_read():
    frozen = json.loads(sample("lobby-1.json"))
    wish = read_wish(json.dumps(frozen["wish"]))
    assert (name_for(wish.name), wish.rating, wish.step, wish.answers) == (frozen["name"], 1250, "accepting", 3)
    assert json.loads(wish.text(frozen["wish"]["at"])) == frozen["wish"]


def test_a_damaged_wish_is_refused_or_holds_no_text_of_its_authors():
    chance, good = random.Random(1), json.loads(sample("lobby-1.json"))["wish"]
    texts = [mangled(json.dumps(good), chance) for _ in range(2000)]
    texts += [json.dumps(good | {name: bad}) for name in good for bad in (None, -1, 1e9, 10**30, "<b>", [], {}, True)]
    wishes = [wish for wish in map(read_wish, texts) if wish]
    assert 0 < len(wishes) < len(texts) / 2
    for wish in wishes:
        assert name_for(wish.name) and 0 <= wish.rating <= 3000 and int(wish.offer + wish.partner, 16) >= 0
