import random

import pytest

from game import Game, PatchworkError, Position, RecordError, read_games
from game.game import read_saved
from game.reader import read_link
from game.records.links import pack
from game.records.record import MAX_RECORD
from tests.support.games import CIRCLE, annotated_game, random_game
from tests.support.samples import mangled

HEAD = f'[Circle "{CIRCLE}"]\n[Leather "20"]\n[First "Živa 李"]\n'
CLEAN = HEAD + "\nBAAA DCAB . . .\n"


@pytest.mark.parametrize(
    "brought",
    [
        "\ufeff" + CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n\n"),
        "Our game on Sunday\n" + CLEAN,
        CLEAN.replace("Circle", "CIRCLE").replace("First", "first"),
        "\n".join(reversed(HEAD.splitlines())) + "\nBAAA DCAB . . .",
        CLEAN.replace(' "', " “").replace('"]', "”]"),
        CLEAN.replace(" D", "\u00a0D").replace("Circle ", "Circle\u00a0"),
        HEAD + "BAAA, DCAB, ., ., .",
        HEAD + "1. BAAA 2) DCAB 3. . 4 . 5. .",
        HEAD + "BA\nAA DC\nAB . .\n.",
        HEAD + "BAAADCAB...",
        HEAD + "BAAA DCAB …",
        HEAD + "Baaa Dcab . . .",
    ],
)
def test_a_record_as_people_bring_it_gives_the_same_game(brought):
    assert Game.from_record(brought).record() == CLEAN


@pytest.mark.parametrize(
    ("text", "code", "where"),
    [
        ("", "record_empty", "empty"),
        (HEAD + '[Leather "26"]', "record_repeated_tag", "line 4"),
        (HEAD + "[Second Bo]", "record_bad_tag", "line 4"),
        (HEAD + '[SecondLevel "9"]', "record_bad_value", "line 4"),
        (HEAD + "1. BAAA 3. DCAB", "record_move_number", "move 2"),
        (HEAD + "BAAA DCA", "record_short_move", "move 2"),
        (HEAD + "bAAA", "record_illegal_move", "move 1"),
        (HEAD + "ВAAA", "record_bad_patch", "move 1"),
        ('[First "A"]', "record_no_circle", "Circle"),
        (HEAD.encode() + b"\0", "record_encoding", "line 4"),
        (HEAD + "." * (MAX_RECORD + 1), "record_too_long", "100000"),
        (HEAD + f'[Second "{"x" * 201}"]', "record_long_value", "200"),
    ],
    ids=lambda value: ascii(value[-12:]),
)
def test_what_is_wrong_gets_its_place_and_cause(text, code, where):
    with pytest.raises(RecordError, match=where) as caught:
        Game.from_record(text)
    assert caught.value.code == code


def test_an_illegal_move_gives_the_game_up_to_there():
    with pytest.raises(RecordError) as caught:
        Game.from_record(HEAD + "BAAA DCAB gAAA .")
    assert (len(caught.value.game.moves), caught.value.cause.code) == (2, "not_on_offer")


def test_a_name_cannot_pose_as_a_tag_or_a_move():
    game = Game(CIRCLE, tags={"First": '"]\n[Leather "26"]\n\nBAAA \\', "Mood": "kept"})
    copy = Game.from_record(game.record())
    assert (copy.leather, copy.moves, copy.tags["Mood"]) == (20, [], "kept")
    assert copy.tags["First"] == '"] [Leather "26"]  BAAA \\'


@pytest.mark.filterwarnings("ignore::UnicodeWarning")
def test_a_mangled_record_gives_a_game_or_our_own_error_and_both_readers_agree():
    chance, games = random.Random(1), 0
    records = [random_game(seed, 12, {"First": "Ana", "Seed": "4"}).record() for seed in range(5)]
    for _ in range(3000):
        text = mangled(chance.choice(records), chance)
        try:
            game = Game.from_record(chance.choice([text, text, text.encode("utf-16", "surrogatepass")]))
        except RecordError:
            continue
        games += 1
        assert Game.from_record(game.record()).record() == game.record() == next(read_games(text)).record()
    assert games > 100


@pytest.mark.parametrize("seed", range(60))
def test_notes_and_variations_survive_writing_and_both_readers(seed):
    game = annotated_game(seed)
    record = game.record()
    quoted = "".join(f"> {line}\n" for line in record.splitlines())
    for copy in (read_saved(record), Game.from_record(record), Game.from_record(quoted)):
        assert (copy.record(), copy.notes, copy.positions) == (record, game.notes, game.positions)


def test_notes_are_read_as_pgn_has_them():
    game = Game.from_record(HEAD + "{Before} BAAA!? {one. [%clk 0:04:10]} {two} ({Or} CAAA (. ?) .) {three} DCAB $4")
    assert game.record().partition("\n\n")[2] == (
        "{Before} BAAA!? {[%clk 0:04:10] one. two three} ({Or} CAAA (.?) .)\nDCAB??\n"
    )
    assert (game.notes[1].time_left, game.notes[1].variations[0][0][1].intro) == (250_000, "Or")


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        (". " + "(. " * 17 + ")" * 17, "deep_variations"),
        ("(" * 90_000, "deep_variations"),
        (". " + "(.)\n" * 3000, "many_moves"),
        ("{" + "x" * 5001 + "}", "long_comment"),
        ("{x}\n" * 2501, "long_comment"),
    ],
    ids=range(5),
)
def test_notes_past_a_limit_are_refused(moves, code):
    with pytest.raises(RecordError) as caught:
        Game.from_record(HEAD + moves)
    assert caught.value.code == code


def test_a_comment_keeps_its_line_breaks_in_a_record_and_a_link():
    game, comment = Game.from_record(CLEAN), f'Two ideas:\n\n> one, C:\\new\n[Circle "{CIRCLE}"]\n--\n.'
    game.annotate(1, " \n" + comment.replace("\n", " \r\n") + "\n")
    record = game.record()
    quoted = "".join(f"> {line}\n" for line in record.splitlines())
    copies = [game, read_saved(record), Game.from_record(record), Game.from_record(quoted), read_link(pack(game))[0]]
    assert [copy.notes[1].comment for copy in copies] == [comment] * 5


def test_a_comment_that_a_mail_program_wrapped_is_one_line_again():
    assert Game.from_record(HEAD + "BAAA {a quiet\nstart}").notes[1].comment == "a quiet start"


@pytest.mark.parametrize(
    "act",
    [
        lambda text: Game.from_record(f"So {text} it goes"),
        lambda text: Game.from_record(HEAD + f"[Second {text}]"),
        lambda text: Game.from_record(HEAD + f'[Seed "{text}"]'),
        lambda text: Game(CIRCLE, tags={text: ""}).record(),
        lambda text: Game(CIRCLE).play(text),
        lambda text: Position.from_text(f"{text} b c d e f g"),
    ],
    ids=range(6),
)
def test_no_error_holds_a_character_that_reverses_the_words_round_it(act):
    with pytest.raises(PatchworkError) as caught:
        act("An\u202ea\u2067b")
    shown = " ".join([str(caught.value), caught.value.message, *map(str, caught.value.details.values())])
    assert ("An?a?b" in shown, "\u202e" in shown, "\u2067" in shown) == (True, False, False)


@pytest.mark.parametrize("text", ["\n" * 200_000, "." * 200_000], ids=["blank", "dots"])
def test_a_long_text_with_no_game_in_it_is_too_long_for_one_record(text):
    with pytest.raises(RecordError) as raised:
        Game.from_record(text)
    assert raised.value.code == "record_too_long"
