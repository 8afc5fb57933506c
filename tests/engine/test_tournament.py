import csv
import io
import random
from collections import Counter
from itertools import combinations

import pytest

from game import PatchworkError
from game.tournament.matching import most_pairs
from game.tournament.pairs import next_round, usual_rounds
from game.tournament.standings import standings, standings_csv
from game.tournament.tables import FORFEIT, PLAYED, ROUND_ROBIN, SWISS, Table


def named(count):
    return [f"p{number}" for number in range(count)]


def every_pairing(players):
    if not players:
        yield []
    for other in players[1:]:
        for pairs in every_pairing([each for each in players[1:] if each != other]):
            yield [(players[0], other), *pairs]


def games(rounds):
    return [table for tables in rounds for table in tables if table.second]


def meetings(rounds):
    return Counter(frozenset((table.first, table.second)) for table in games(rounds))


def byes(rounds):
    return Counter(table.first for tables in rounds for table in tables if not table.second)


def balances(rounds):
    found = Counter()
    for table in games(rounds):
        if table.state != FORFEIT:
            found.update({table.first: 1, table.second: -1})
    return found


def decide(tables, chance, forfeits=0.0):
    for table in games([tables]):
        table.state = FORFEIT if chance.random() < forfeits else PLAYED
        table.winner = chance.choice([table.first, table.second] + [None] * (table.state == FORFEIT))
    return tables


def come_and_go(players, absent, chance):
    if chance.random() < 0.25 and len(players) > 2:
        absent.append(players.pop(chance.randrange(len(players))))
    if chance.random() < 0.25 and absent:
        players.append(absent.pop(0))


def assert_everybody_is_seated_once(tables, players):
    assert sorted(each for table in tables for each in (table.first, table.second) if each) == sorted(players)


def test_the_matching_is_as_large_as_brute_force_finds():
    chance = random.Random(1)
    for _ in range(400):
        players, density = named(chance.choice([4, 6, 8, 8, 10])), chance.uniform(0.1, 0.5)
        edges = {pair for pair in combinations(players, 2) if chance.random() < density}
        allowed = {one: {other for other in players if {(one, other), (other, one)} & edges} for one in players}
        assert most_pairs(players, allowed) == max(len(edges.intersection(pairs)) for pairs in every_pairing(players))


@pytest.mark.parametrize("seed", range(60))
def test_no_other_swiss_pairing_has_fewer_repeats_or_fairer_byes_or_first_moves(seed):
    chance, rounds = random.Random(seed), []
    players, absent = named(3 + seed % 6), ["late"]
    for _ in range(len(players) + 1):
        tables, met, had, balance = next_round(SWISS, players, rounds), meetings(rounds), byes(rounds), balances(rounds)
        assert_everybody_is_seated_once(tables, players)
        may_rest = [each for each in players if had[each] == min(had[other] for other in players)]
        assert len(byes([tables])) == len(players) % 2
        assert set(byes([tables])) <= set(may_rest)

        def faults(pairs, met=met, balance=balance):
            clashes = [
                one
                for one, other in pairs
                if balance[one] * balance[other] > 0 and min(abs(balance[one]), abs(balance[other])) >= 2
            ]
            return sum(frozenset(pair) in met for pair in pairs), bool(clashes)

        seatings = [[each for each in players if each != bye] for bye in may_rest] if len(players) % 2 else [players]
        fewest, must_clash = min(faults(pairs) for seated in seatings for pairs in every_pairing(seated))
        repeats, clashes = faults([(table.first, table.second) for table in games([tables])])
        assert repeats == fewest
        assert repeats or clashes == must_clash
        assert all(balance[table.first] <= balance[table.second] for table in games([tables]))
        rounds.append(decide(tables, chance, 0.1))
        come_and_go(players, absent, chance)


@pytest.mark.parametrize("count", range(3, 33))
def test_a_swiss_of_the_usual_length_has_no_repeat_one_bye_at_most_and_even_first_moves(count):
    chance, players, rounds = random.Random(count), named(count), []
    for _ in range(usual_rounds(SWISS, count)):
        rounds.append(decide(next_round(SWISS, players, rounds), chance))
    assert {*meetings(rounds).values(), *byes(rounds).values()} == {1}
    assert max(map(abs, balances(rounds).values())) <= 2
    assert [row.points for row in standings(SWISS, players, rounds)].count(len(rounds)) <= 1


@pytest.mark.parametrize("count", [5, 6])
def test_a_small_swiss_does_not_pair_itself_into_a_corner(count):
    for seed in range(40):
        chance, rounds = random.Random(seed), []
        for _ in range(5):
            rounds.append(decide(next_round(SWISS, named(count), rounds), chance))
        assert set(meetings(rounds).values()) == {1}


def test_a_swiss_opens_with_the_upper_half_against_the_lower_and_then_pairs_equal_scores():
    players = list("abcdefghi")
    first = next_round(SWISS, players, [])
    assert [table.first + (table.second or "") for table in first] == ["ae", "fb", "cg", "hd", "i"]
    decide(first, random.Random(2))
    points = {row.player: row.points for row in standings(SWISS, players, [first])}
    second = games([next_round(SWISS, players, [first])])
    assert sum(points[table.first] != points[table.second] for table in second) == 1


def test_a_latecomer_plays_at_once():
    rounds = [decide(next_round(SWISS, named(4), []), random.Random(1))]
    assert "late" not in byes([next_round(SWISS, [*named(4), "late"], rounds)])


@pytest.mark.parametrize("count", range(3, 33))
def test_in_a_round_robin_all_meet_once_with_first_moves_as_even_as_can_be(count):
    players, rounds = named(count), []
    while tables := next_round(ROUND_ROBIN, players, rounds):
        assert_everybody_is_seated_once(tables, players)
        rounds.append(tables)
    assert len(rounds) == usual_rounds(ROUND_ROBIN, count)
    assert meetings(rounds) == Counter(map(frozenset, combinations(players, 2)))
    assert byes(rounds) == Counter(players * (count % 2))
    assert set(map(abs, balances(rounds).values())) == {1 - count % 2}


@pytest.mark.parametrize("seed", range(40))
def test_a_round_robin_with_latecomers_and_leavers_fills_the_most_tables_and_gives_no_second_bye(seed):
    chance, rounds = random.Random(seed), []
    players, absent = named(3 + seed % 6), ["late"]
    while tables := next_round(ROUND_ROBIN, players, rounds):
        met, had, seats = meetings(rounds), byes(rounds), players + [None] * (len(players) % 2)
        waiting = {one for one in players for other in players if one != other and frozenset((one, other)) not in met}

        def merit(pairs, met=met, had=had):
            """How many tables, and how many at them who would otherwise wait for a second time."""
            fresh = [pair for pair in pairs if None not in pair and frozenset(pair) not in met]
            return len(fresh), sum(had[each] for pair in fresh for each in pair)

        pairs = [(table.first, table.second) for table in games([tables])]
        assert merit(pairs) == max(map(merit, every_pairing(seats)))
        seated = {each for pair in pairs for each in pair}
        assert_everybody_is_seated_once(tables, [*seated, *byes([tables])])
        assert waiting - seated - set(had) <= set(byes([tables]))
        rounds.append(decide(tables, chance, 0.1))
        come_and_go(players, absent, chance)
    assert {*meetings(rounds).values(), *byes(rounds).values()} == {1}
    assert set(map(frozenset, combinations(players, 2))) <= set(meetings(rounds))


@pytest.mark.parametrize("players", [named(2), named(33), ["a", "b", "a"]])
def test_an_event_needs_3_to_32_different_players(players):
    with pytest.raises(PatchworkError, match="3 to 32"):
        next_round(SWISS, players, [])


def won(winner, loser, margin=0):
    return Table(winner, loser, PLAYED, winner, margin)


def rows(system, players, rounds):
    return [(row.place, row.player, row.points, *row.tie_breaks) for row in standings(system, players, rounds)]


def test_swiss_standings_count_byes_and_forfeits_and_break_ties_as_stated():
    rounds = [
        [won("a", "b", 5), Table("c", "d", FORFEIT, "c"), Table("e", None)],
        [won("a", "c", 2), won("b", "e", 9), Table("d", None)],
        [Table("a", "e"), Table("b", "d", FORFEIT)],
    ]
    assert rows(SWISS, list("edcba"), rounds) == [
        (1, "a", 2, 3, 2, 7), (2, "b", 1, 4, 1, 4), (3, "c", 1, 3, 1, -2), (4, "e", 1, 3, 0, -9), (5, "d", 1, 2, 0, 0),
    ]  # fmt: skip


def test_in_a_round_robin_a_bye_scores_nothing_the_direct_game_decides_and_equals_share_a_place():
    rounds = [[won("b", "a", 1), Table("c", None)], [won("a", "c", 30), Table("b", None)]]
    assert [row[:4] for row in rows(ROUND_ROBIN, list("abc"), rounds)] == [
        (1, "b", 1, 1),
        (2, "a", 1, 0),
        (3, "c", 0, 0),
    ]
    assert [row[:2] for row in rows(ROUND_ROBIN, list("cab"), [])] == [(1, "c"), (1, "a"), (1, "b")]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ('Živa "Ž", 李', 'Živa "Ž", 李'),
        ("=1+1", "'=1+1"),
        ("\t @SUM(A1)", "'@SUM(A1)"),
        ("＝1", "'＝1"),
        ("007", "'007"),
        ("Ana;=1+1", "Ana;'=1+1"),
        ("Ana\r\n=1\u202e", "Ana  =1?"),
    ],
)
@pytest.mark.parametrize("separator", ",;")
def test_a_name_stays_text_in_the_csv(name, cell, separator):
    headings = ["Place", "Name", "Points", "Opponents", "Beaten", "Margin"]
    text = standings_csv(
        standings(SWISS, ["a", "b"], [[won("b", "a", 4)]]), {"a": name, "b": "Bo"}, headings, separator
    )
    assert list(csv.reader(io.StringIO(text.encode().decode("utf-8-sig")), delimiter=separator)) == [
        headings, ["1", "Bo", "1", "0", "0", "4"], ["2", cell, "0", "1", "0", "-4"],
    ]  # fmt: skip
