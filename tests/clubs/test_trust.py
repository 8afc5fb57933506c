"""What a member, an onlooker and a cheat cannot do, and what two organisers can do at once."""

import pytest

from tests.support.simulations.club import Member, begun, seated
from tests.support.simulations.online import World, play_moves
from web.clubs.games import RESIGNATION, SCORE, TIME, Result
from web.clubs.registers import write_message
from web.net.channel import REPLACEABLE
from web.net.post import Post
from web.online.arranged import signed_result


def table(clock=""):
    """The organiser, and the two at the first table, who have each moved."""
    world = World()
    olga, members = begun(world, 4, clock=clock)
    pair = [one.sit_down() for one in seated(members, olga.tournament.current.pairings[0])]
    world.wait(5)
    play_moves(pair, 4)
    return olga, *pair


def result(device):
    device.world.wait(10)
    found = device.tournament.current.pairings[0].result
    return found and found.as_json()[:2]


def say(device, found, proof=""):
    """By a page that has been altered to report nothing by itself."""
    device.club.report_games = lambda find: None
    device.run(device.club.report, device.club.own_pairing, found, proof)


def test_a_member_cannot_write_the_board_and_an_onlooker_cannot_join():
    olga, ana, _ = table()
    board, cards = ana.club.link.channels(ana.network)
    ana.pool.post(Post(board, ana.club.seat.signing, write_message({"over.1": [1 << 39, True]}), REPLACEABLE))
    anas_pass = ana.club.link.pass_for(ana.network, ana.key)
    for more in ({}, {"pass": anas_pass}):
        ana.pool.post(Post(cards, ana.network.random(32), write_message({"name": [1, "Spy"]}, **more), REPLACEABLE))
    olga.world.wait(30)
    assert (olga.tournament.is_over, len(olga.club.state.members)) == (False, 5)


def test_a_win_that_nothing_confirms_does_not_count():
    olga, ana, _ = table()
    say(ana, Result(0, SCORE, 50, 0), signed_result(ana.network, ana.play.save))
    assert result(olga) is None


@pytest.mark.parametrize("lies", [False, True])
def test_the_signed_game_counts_against_a_loser_who_is_silent_or_lies(lies):
    olga, _, bor = table()
    bor.club.report_games = lambda find: None
    bor.resign()
    if lies:
        say(bor, Result(1, RESIGNATION))
    assert result(olga) == [0, RESIGNATION]


def test_an_earlier_game_is_no_proof_for_a_table_that_was_started_afresh():
    olga, ana, bor = table()
    bor.resign()
    assert result(olga) == [0, RESIGNATION]
    olga.organise("replay", olga.tournament.current.pairings[0])
    assert result(olga) is None
    say(ana, Result(0, RESIGNATION), signed_result(ana.network, ana.play.save))
    assert result(olga) is None


def test_a_claim_on_time_counts_until_the_loser_denies_it():
    olga, *pair = table("180+2")
    winner, loser = sorted(pair, key=lambda one: one.play.may_move)
    loser.kill()
    olga.world.wait(400)
    winner.run(winner.session.claim)
    assert result(olga) == [pair.index(winner), TIME]
    denial = {"report." + winner.club.own_pairing.game.id: [1 << 39, [[pair.index(loser), RESIGNATION, 0, 0], ""]]}
    olga.run(olga.club.hear_card, loser.key, {"v": 1, "registers": denial})
    assert result(olga) is None


def test_two_organisers_who_start_a_round_at_once_make_the_same_games():
    world = World()
    olga, members = begun(world, 5)
    ana = members[0]
    olga.organise("appoint", ana.key)
    for pairing in olga.tournament.current.pairings:
        olga.organise("rule", pairing, Result(0, RESIGNATION))
    world.wait(10)
    for one in (olga, ana, olga):
        one.organise("start_round", 2)
    games = [[pairing.game.secret for pairing in one.tournament.current.pairings] for one in (olga, ana)]
    world.wait(10)
    assert games[0] == games[1]
    assert {len(one.tournament.rounds) for one in (olga, *members)} == {2}


def test_a_removed_organiser_cannot_write_to_the_renewed_club():
    olga, ana, bor = table()
    olga.organise("appoint", ana.key)
    olga.world.wait(5)
    ana.network.unplug()
    olga.organise("remove", ana.key)
    olga.run(olga.club.renew_link)
    olga.world.wait(10)
    ana.organise("finish")
    ana.network.plugged = True
    olga.world.wait(120)
    assert (bor.tournament.is_over, bor.club.link.renewals, ana.club.is_member) == (False, 1, False)


def test_a_second_event_adds_to_the_clubs_table_and_a_newcomer_sees_the_same():
    olga, _, bor = table()
    bor.resign()
    olga.world.wait(10)
    olga.organise("finish")
    olga.organise("start_tournament", "round_robin", 1, "", list(olga.club.state.members), [])
    olga.organise("rule", olga.tournament.current.pairings[0], Result(1, RESIGNATION))
    screen = Member(olga.world).look_on(olga.club.link)
    olga.world.wait(10)
    ranking = [(one.name, one.won, one.lost) for one in screen.club.state.ranking()]
    assert ranking == [(one.name, one.won, one.lost) for one in bor.club.state.ranking()]
    assert [sum(row[column] for row in ranking) for column in (1, 2)] == [2, 2]
