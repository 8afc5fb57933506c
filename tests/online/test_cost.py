"""The benchmark's cases, at a small size. Their time is simulated."""

import statistics

from tests.online import benchmark


def test_two_players_at_one_address_get_their_moves_at_once_from_relays_that_limit_them():
    delays, _, refusals = benchmark.games_in_one_home(1, games=2)
    assert statistics.median(delays) < 1 and max(delays) < 15 and 0 < refusals < 5


def test_an_idle_hour_makes_no_reconnection_and_no_write():
    assert benchmark.idle_hour() == (0, 0)


def test_a_relay_that_bans_us_gets_one_write_in_a_whole_game():
    assert benchmark.writes_to_a_relay_that_bans() == 1
