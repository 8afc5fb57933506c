import random
from pathlib import Path

import pytest

from game import Game, PatchworkError
from game.reader import read_link
from game.records import digits, links
from game.records.links import pack
from tests.support.games import CIRCLE, annotated_game, random_game, sensible_game

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def test_version_1_opens():
    game, reader = read_link(sample("link-1.txt").strip())
    assert (reader, game.position.scores) == (1, (40, -21))
    assert game.tags == {"First": 'Živa "Ž"', "Second": "李", "Id": "0123456789ab"}


def test_version_2_opens_and_is_what_we_write():
    link, record = sample("link-2.txt").strip(), sample("record-2.patchwork")
    game, reader = read_link(link)
    assert (game.record(), reader, game.outcome.reason) == (record, 1, "time")
    assert pack(Game.from_record(record), 1) == link


@pytest.mark.parametrize("seed", range(10))
def test_a_whole_game_takes_few_letters_and_digits(seed):
    tags = {"Id": "0123456789ab", "First": "Živa", "Second": "Bo", "Date": "2026-12-25T11:40:00Z"}
    game = (sensible_game if seed % 2 else random_game)(seed, tags=tags)
    link = pack(game, seed % 2)
    assert link.isascii()
    assert link.isalnum()
    assert len(link) < 180
    copy, reader = read_link(link)
    assert (copy.record(), reader) == (game.record(), seed % 2)


@pytest.mark.parametrize("seed", range(40))
def test_a_link_holds_all_that_the_record_does(seed):
    game = annotated_game(seed)
    copy, reader = read_link(pack(game))
    assert (copy.record(), copy.notes, copy.outcome, reader) == (game.record(), game.notes, game.outcome, None)


@pytest.mark.parametrize("name", ["link-1.txt", "link-2.txt"])
def test_a_link_cut_or_changed_anywhere_is_refused(name):
    link = sample(name).strip()
    for at in range(len(link)):
        for changed in (link[:at], link[:at] + ("x" if link[at] != "x" else "y") + link[at + 1 :]):
            with pytest.raises(PatchworkError, match="cut short"):
                read_link(changed)


def test_a_link_with_a_true_check_and_any_content_gives_a_game_or_our_own_error():
    chance, body, codes = random.Random(3), sample("link-2.txt").strip()[3:-5], set()
    for _ in range(1500):
        at = chance.randrange(len(body))
        changed = body[:at] + chance.choice(digits.DIGITS) + body[at + chance.choice([0, 1, 2, 999]) :]
        text = "2" + digits.number(len(changed)) + changed
        try:
            codes.add(bool(read_link(text + links._check(text))[0].record()))
        except PatchworkError as error:
            codes.add(error.code)
    assert codes == {True, "link_damaged"}


def test_a_newer_version_and_a_length_past_the_limit_are_known_for_that():
    game = Game(CIRCLE, tags={f"Tag{number}": "X" * 5000 for number in range(7)})
    for act, code in (
        (lambda: read_link("3abc"), "link_newer"),
        (lambda: read_link("2" * (links.MOST_CHARACTERS + 1)), "link_too_long"),
        (lambda: pack(game), "link_too_long"),
    ):
        with pytest.raises(PatchworkError) as caught:
            act()
        assert caught.value.code == code


def test_numbers_read_back_at_each_change_of_width():
    for value in (0, 39, 40, 1279, 1280, 62**3 - 1, 62**3, 62**4 - 1):
        reader = digits.Digits(digits.number(value))
        assert (reader.number(), len(reader)) == (value, 0)
