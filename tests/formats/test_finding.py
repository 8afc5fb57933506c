"""Records and links as people send them."""

import html
import json
import quopri
import random
import subprocess
import sys
import textwrap
from email.message import EmailMessage
from pathlib import Path
from urllib.parse import quote, quote_plus

import pytest

from game import Game, Position, RecordError, read_games
from game.reader import MAX_FILE, find_games
from game.records.links import pack
from tests.support.games import CIRCLE, ROOT, random_game

SENT = Path(__file__).parent / "samples" / "as-people-send"
TAGS = f'[Circle "{CIRCLE}"]\n[Leather "26"]\n'
MOVES = "BAAA DAAB . FCAA"
RECORD = f"{TAGS}\n{MOVES}\n"
FLAT = " ".join(RECORD.split())
GAME = Game.from_record(RECORD)
POSITION = GAME.copy(2).position.text()
SITE = "https://patchwork.example/"
OLD_LINK = (SENT / "link-in-a-sentence.txt").read_text().split()[2]
LINKS = {
    "version 1": OLD_LINK,
    "play": f"{SITE}#play={pack(GAME, 1)}",
    "game": f"{SITE}?readonly&at=2#game={pack(GAME)}",
    "record": f"{SITE}#record={quote(RECORD, safe='').replace('.', '%2E')}",
    "record by hand": f"{SITE}#record={quote(RECORD.strip(), safe='')}",
}


def only(data):
    (found,) = find_games(data)
    return found


def prefixed(prefix, text=RECORD):
    return "".join(prefix + line + "\n" for line in text.splitlines())


def wrapped(text, width, joint="\n"):
    return joint.join(text[at : at + width] for at in range(0, len(text), width))


@pytest.mark.parametrize("path", sorted(SENT.glob("*.txt")), ids=lambda path: path.stem)
def test_each_sample_gives_its_game(path):
    first, *others = read_games(path.read_bytes())
    assert first.positions == GAME.positions
    assert [len(game.moves) for game in others] == ([1] if path.stem == "two-games" else [])


AROUND_A_RECORD = [
    "Hi Bo,\n\nhere is our game:\n\n" + RECORD + "\nWhat do you think?\n\nCheers,\nAna\n",
    *[
        RECORD + gap + words
        for gap in ("", "\n")
        for words in (
            "Sent from my iPhone", "Nice game!", "Thanks", "Ana", "gg", "Good luck.", "OK", "Lep pozdrav, Živa", "🙂",
            "11:42", "11:42 AM", "(edited)",
            "-- \nDAVID ABEL\nFACE Ltd. +386 1 234",
            "1-0", ";)",
            "Your move...",
            "I think DAAB was a mistake.",
            "Get Outlook for iOS<https://aka.example/o0ukef>", "Привет", "5 more to come",
            "________________\nFrom: Ana\nDate: Sunday", "[image: logo]", "A good game", "Bad luck", "Hi", "- Ana",
        )
    ],
    prefixed(">> "),
    prefixed("> > "),
    prefixed("    "),
    prefixed("| "),
    "Well played.\n\nOn Friday, Ana <ana@example.org> wrote:\n\n" + prefixed("> ") + "\nSee you on Monday",
    prefixed("> ", TAGS) + ">\n> BAAA DAAB\n. FCAA",
    prefixed("Ana: ", RECORD.replace("\n\n", "\n")),
    prefixed("<ana> ", RECORD.replace("\n\n", "\n")),
    prefixed("[11:40] <ana> ", RECORD.replace("\n\n", "\n")),
    "[25/12/2026, 11:40:02] Ana: " + RECORD + "[25/12/2026, 11:41:10] Bo: thanks",
    "12/25/26, 11:40\u202fAM - Ana: " + TAGS + "12/25/26, 11:41\u202fAM - Ana: " + MOVES,
    "```\n" + RECORD + "```\nAny thoughts?",
    "```text\n" + RECORD + "```",
    "```" + RECORD.strip() + "```",
    "~~~\n" + RECORD + "~~~",
    f"Try `{FLAT}` and tell me",
    f"**{FLAT}**",
    *[f"It was {quotes.format(FLAT)}{stop}" for quotes in ("`{}`", "“{}”", "**{}**", "({})") for stop in (".", "...")],
    *[f"{quotes.format(FLAT)}." for quotes in ("`{}`", '"{}"', "_{}_", "({})")],
    TAGS + "`BAAA DAAB`\n`. FCAA`",
    f"She sent “{FLAT}” last night",
    f"Here: {FLAT} your move now",
    FLAT + " 🙂",
    TAGS + "Moves: " + MOVES,
    TAGS + "and the moves were\n" + MOVES,
    f'The circle is [Circle "{CIRCLE}"] and we used [Leather "26"]\n{MOVES}',
    f'[Leather "26"]\n{CIRCLE} {MOVES}',
    '[quote="Ana"][code]' + RECORD.strip() + "[/code][/quote]",
    textwrap.fill(FLAT, 20, break_long_words=False),
    prefixed("> ", textwrap.fill(FLAT, 36, break_long_words=False)),
    RECORD.replace("PQR", "PQ\nR"),
    RECORD.replace(' "', " „").replace('"]', "“]"),
    RECORD.replace(' "', " «\u00a0").replace('"]', "\u00a0»]"),
    RECORD.replace("DAAB", "\u200eDA\u00adAB\u202c"),
    RECORD.replace("DAAB", "\x1b[1;31mDAAB\x1b[0m"),
    f"Our game ({FLAT}) was short",
    f"||{FLAT}||",
    prefixed("+"),
    RECORD + "\nAbe\nSent from my phone",
    RECORD + "\n040 123 456",
    html.escape(RECORD),
    html.escape(prefixed("> ")),
    RECORD.replace('"', "&#34;").replace("[", "&#91;").replace("]", "&#x5d;"),
    RECORD.replace("\n", "<br>"),
    RECORD.replace("\n", "<br />\n"),
    "<html><body><p>Look:</p>\n<pre><code>" + html.escape(RECORD) + "</code></pre>\n<p>Bye now</p></body></html>",
    "".join(f"<div>{line or '&nbsp;'}</div>" for line in RECORD.splitlines()),
    json.dumps(RECORD),
    json.dumps({"record": RECORD, "rating": 3}),
    repr(RECORD),
    '"' + RECORD.replace('"', '""') + '"',
    *[TAGS + "1. BAAA {a remark} " + dots + "DAAB 3. . 4.FCAA" for dots in ("2... ", "2...", "2…", "2. ... ", "2 … ")],
    TAGS + "1. BAAA (1... CAAA) 2... DAAB 3.. 4... FCAA",
    f"It stood so:\n{POSITION}\n\n{RECORD}\nAfter two moves: {POSITION}",
    RECORD.replace("[", "\\[").replace("]", "\\]"),
    b"Subject: game\nContent-Transfer-Encoding: quoted-printable\n\n" + quopri.encodestring(f"Živjo, {FLAT}".encode()),
    *[RECORD.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")],
    *[RECORD.replace(" . ", f" {word} ") for word in ("pass", "PASS", "Pass,", "pass.", "pass!")],
    TAGS + "1. BAAA\n2. DAAB\n3. pass\n4. FCAA",
    TAGS + "• BAAA\n• DAAB\n• pass\n• FCAA",
    TAGS + "BAAA {See https://a.example/#play=1abc and\n[Leather \"20\"]. Or not.} DAAB $2 (2. CCAA .) . FCAA *",
    f'[Site "{LINKS["game"]}"]\n' + RECORD,
    f"{SITE}#record={FLAT}",
    f"{SITE}#record={quote_plus(RECORD)}",
]  # fmt: skip


@pytest.mark.parametrize("sent", AROUND_A_RECORD, ids=range(len(AROUND_A_RECORD)))
def test_a_record_is_found_in_whatever_surrounds_it(sent):
    assert only(sent).take().positions == GAME.positions


AROUND_A_LINK = [
    *[lambda link, form=form: form.replace("@", link) for form in (
        "@", "Look: @.", "@, and then?", "(@)", "(see @).", "<@>", '"@"', "“@”", "[our game](@)", "[@](@)", "@!", "@?",
        "*@*", "_@_", "`@`", "@?utm_source=chat&utm_medium=x", "@&fbclid=IwAR0", "@\nSent from my phone", "@ I think",
        "[url=@]our game[/url]", "[url]@[/url]", "<@|our game>", '<a href="@">@</a>', "看@。", "[@]", "@\n\nAna",
        "[25/12/2026, 11:40] Ana: @\n[25/12/2026, 11:41] Bo: ok",
    )],
    lambda link: f"[{link[:70]}…]({link})",
    lambda link: "https://www.google.example/url?q=" + quote(link, safe=":/") + "&sa=D&ust=1",
    lambda link: "https://safelinks.example/?url=" + quote(link, safe="") + "&data=05%7C02",
    lambda link: "https://a.example/?u=" + quote("https://b.example/?u=" + quote(link, safe=""), safe="") + "&h=1",
    lambda link: "Content-Transfer-Encoding: quoted-printable\n\n" + quopri.encodestring(link.encode()).decode(),
    lambda link: "<p>" + wrapped(html.escape(link), 25, "<wbr>") + "</p>",
    lambda link: wrapped(link, 50, "\u200b"),
    lambda link: link.encode("utf-16"),
]  # fmt: skip


@pytest.mark.parametrize("name", LINKS)
@pytest.mark.parametrize("send", AROUND_A_LINK, ids=range(len(AROUND_A_LINK)))
def test_a_link_is_found_in_whatever_surrounds_it(name, send):
    assert only(send(LINKS[name])).take().positions == GAME.positions


@pytest.mark.parametrize("name", LINKS)
@pytest.mark.parametrize("joint", ["\n", "\r\n> ", "\n  "])
def test_a_link_may_be_wrapped_at_any_width(name, joint):
    for width in range(20, 100):
        assert only(wrapped(LINKS[name], width, joint) + "\n\nsee you").take().positions == GAME.positions, width


def test_only_a_turn_by_link_has_a_reader():
    found = [only(link) for link in (*LINKS.values(), RECORD, pack(GAME, 0), f"#game={pack(GAME, 0)}")]
    assert [(each.kind, each.reader) for each in found[1:]] == [
        ("play", 1), ("game", None), ("record", None), ("record", None), ("text", None), ("play", 0), ("game", None),
    ]  # fmt: skip


def test_a_link_to_a_position_gives_a_game_that_starts_there():
    assert only(f"See {SITE}#position={quote(GAME.position.text())}.").take().positions == [GAME.position]


@pytest.mark.parametrize(("ending", "passes"), [("%20.", 1), ("%20..", 1), ("%20.%20.).", 2), (".", 0), ("%0A.", 0)])
def test_a_full_stop_ends_a_hand_made_link_unless_a_space_comes_before_it(ending, passes):
    assert len(only(LINKS["record by hand"] + ending).take().moves) == 4 + passes


def test_a_full_stop_after_a_finished_game_is_no_pass():
    game = next(game for game in map(random_game, range(20)) if game.moves[-1].patch)
    assert only(game.record().strip() + ".").take().moves == game.moves


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (f"We played {FLAT}.", "record_full_stop"),
        (f"{FLAT}. What now?", "record_full_stop"),
        (f"`{FLAT} `.", "record_full_stop"),
        (RECORD + "\nand after lunch we went on\nGAEA .", "record_late_moves"),
        (prefixed("> ") + "\nGAEA", "record_late_moves"),
        (RECORD + "Then: GAEA", "record_bad_orientation"),
        (RECORD + "GAE", "record_short_move"),
        (RECORD + "Gae", "record_short_move"),
        (RECORD + "GAEZ", "record_bad_orientation"),
        (RECORD + "\nGaez", "record_bad_orientation"),
        (RECORD + "\nZZZZ", "record_bad_column"),
        (RECORD + "Haea is mine", "record_bad_patch"),
        (RECORD + "Pass it on", "record_bad_patch"),
        (RECORD + "z.", "record_bad_patch"),
        (RECORD + "GA-", "record_bad_row"),
        (RECORD + "--\n. .", "record_late_moves"),
        (f"{FLAT} 🙂 oops . .", "record_bad_patch"),
        (f"The circle was {CIRCLE}.", "record_full_stop"),
        (RECORD.replace("[Le", "A"), "record_bad_tag"),
        ("\n" * 200_000, "record_empty"),
        ((SITE + "a" * 30 + "\n") * 20_000, "too_much_text"),
        (TAGS + "BAAA {a remark} ... DAAB", "doubtful_dots"),
        (TAGS + "BAAA DAAB (…CAAA)", "doubtful_dots"),
        (POSITION.replace(" 1 ", " 0 "), "record_bad_position"),
        (POSITION.rpartition(" ")[0], "record_bad_position"),
        (RECORD + "-", "record_bad_patch"),
        (RECORD + "7. .", "record_move_number"),
        (RECORD + "{never closed", "record_open_comment"),
        (RECORD + "(GAAA", "record_illegal_move"),
        (RECORD + "(.", "record_brackets"),
        (TAGS + "(BAAA)", "record_early_note"),
        (RECORD + '[Resigned "0"]', "record_late_tag"),
        (f'[Circle "{CIRCLE}"]\n{MOVES}\n\nOh, and [Leather "26"]', "record_late_tag"),
        (f'Here: [Leather 26]\n[Circle "{CIRCLE}"]', "record_bad_tag"),
        (f'Leather "26"]\n[Circle "{CIRCLE}"]', "record_bad_tag"),
        (f"Circle: {CIRCLE}\nLeather: 26\n{MOVES}", "record_bad_tag"),
        (RECORD[1:], "record_bad_tag"),
        (MOVES + "\n" + TAGS, "record_early_moves"),
        (CIRCLE[1:] + " " + MOVES, "record_bad_circle"),
        (LINKS["game"][:-1] + " see you", "link_damaged"),
        (OLD_LINK[:-9] + "…", "link_damaged"),
        (LINKS["record"][:-12] + "…", "link_damaged"),
        (f"{SITE}#record=%E0%A4", "link_damaged"),
        (f"{SITE}#game=3abc", "link_newer"),
        ("Shall we play?", "record_no_start"),
        (" \n", "record_empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "record_encoding"),
    ],
    ids=lambda value: ascii(value[-14:]),
)
def test_what_is_ambiguous_or_broken_is_refused_with_its_cause(sent, code):
    assert only(sent).error.code == code


@pytest.mark.parametrize(("name", "page"), [("Zoë Müller", "cp1252"), ("Živa Kovačič", "cp1250"), ("Ольга", "cp1251")])
def test_an_old_code_page_is_guessed_and_owned_up_to(name, page):
    data = f'[First "{name}"]\n{RECORD}'.encode(page)
    found = only(data)
    assert (found.game.tags["First"], found.legacy) == (name, True)
    with pytest.warns(UnicodeWarning, match="names") as caught:
        Game.from_record(data), next(read_games(data))
    assert [each.filename for each in caught] == [__file__] * 2
    assert only(f"{name}:\n".encode(page) + f"[First “李”]\n{RECORD}".encode()).game.tags["First"] == "李"
    assert not only(f"{name}:\n{RECORD}".encode(page)).legacy
    assert only(RECORD.replace("FCAA", "FСAA").encode("cp1251")).error.code == "record_bad_column"


@pytest.mark.parametrize("name", ["<b>&amp;</b><br>", 'a\\"b\\n', "#game=2abc", "[/code]", "{x", CIRCLE, '[Circle \\"'])
def test_a_name_in_a_plain_record_stays_as_it_is(name):
    game = Game(CIRCLE, tags={"First": name})
    game.annotate(0, name)
    assert only("Look:\n" + game.record()).take().record() == game.record()


@pytest.mark.parametrize("between", ["", "\n", "\nAnd the next one:\n", "\n---\n\nGame 2\n"])
def test_a_file_gives_each_of_its_games(between):
    games = [random_game(seed, moves, {"Id": str(seed)}) for seed, moves in enumerate([9, 0, 0, 99, 1, 0])]
    assert [game.record() for game in read_games(between.join(game.record() for game in games))] == [
        game.record() for game in games
    ]


def test_bare_records_and_links_mix_with_tagged_ones_and_a_bad_one_spoils_no_other():
    text = f"{CIRCLE} BAAA\n{CIRCLE} CAAA .\n{RECORD}ZZZZ\n\n{RECORD}{LINKS['play']}\n{CIRCLE} gAAA\n{RECORD}"
    results = [found.error.code if found.error else len(found.game.moves) for found in find_games(text)]
    assert results == [1, 2, "record_bad_column", 4, 4, "record_illegal_move", 4]


def test_from_record_takes_one_game_and_says_how_many_there_are():
    with pytest.raises(RecordError, match="holds 3 games"):
        Game.from_record(RECORD * 3)


def test_a_game_is_played_only_when_it_is_asked_for(monkeypatch):
    played, play = [], Position.play
    monkeypatch.setattr(Position, "play", lambda position, move: played.append(move) or play(position, move))
    next(find_games(RECORD * 1000))
    assert len(played) == 4


def test_a_file_past_the_limit_is_refused():
    assert only(b" " * (MAX_FILE + 1)).error.code == "record_file_too_long"


def test_any_jumble_of_pieces_gives_games_or_our_own_errors():
    pieces = [
        *RECORD.split(), *TAGS.splitlines(), *LINKS.values(), CIRCLE, *'\n\n\n  {}()[]"\\%=&<>#!?$;\0\ud800İ', "#play=",
        "#record=", "#position=", "pass", "--", "> ", "&quot;", "<br>", "```", "[%clk 0:00:01]", "Ana:", "12",
        "[1:2] a: ",
    ]  # fmt: skip
    chance, games = random.Random(5), 0
    for _ in range(4000):
        text = "".join(chance.choice(pieces) + chance.choice(["", " ", "\n"]) for _ in range(chance.randint(1, 12)))
        results = list(find_games(text))
        assert results
        for found in results:
            assert (found.game is None) != (found.error is None)
            games += bool(found.game and found.game.record())
    assert games > 500


def test_records_may_stand_in_a_numbered_list():
    assert [len(game.moves) for game in read_games(f"1. {FLAT}\n2. {CIRCLE} BAAA\n3) {LINKS['game']}")] == [4, 1, 4]


def test_a_link_among_the_moves_does_not_cut_the_record_short():
    record, link = find_games(f"{TAGS}BAAA\n{LINKS['game']}\nDAAB")
    assert (record.error.code, link.kind) == ("record_late_moves", "game")


@pytest.mark.parametrize("encoding", ["8bit", "quoted-printable", "base64"])
def test_a_saved_mail_gives_the_game_in_its_text_once_and_then_the_one_attached(encoding):
    mail, record = EmailMessage(), f'[First "Živa"]\n{RECORD}'
    mail["From"], mail["Subject"] = "Ana <ana@example.org>", "Our games"
    mail.set_content(f"Živjo!\n\n{record}\nAna\n", cte=encoding)
    mail.add_alternative(f"<pre>{html.escape(record)}</pre>", subtype="html")
    mail.add_attachment(bytes(range(256)), "application", "octet-stream", filename="logo")
    mail.add_attachment(f"{TAGS}CAAA".encode(), "application", "octet-stream", filename="next.patchwork")
    assert [(game.tags, len(game.moves)) for game in read_games(mail.as_bytes())] == [({"First": "Živa"}, 4), ({}, 1)]


@pytest.mark.parametrize("position", [GAME.positions[0], GAME.positions[2], random_game(3).position], ids=range(3))
@pytest.mark.parametrize(
    "send",
    [
        lambda text: text,
        lambda text: text.encode("utf-16"),
        lambda text: f"What now?\n\n> {text}\n\nAna",
        lambda text: f"Try “{text}”.",
        lambda text: textwrap.fill(text, 50, break_long_words=False),
        lambda text: text.replace(" -", " –"),
        lambda text: json.dumps({"position": text}),
        lambda text: f"{SITE}#position={text}",
    ],
    ids=range(8),
)
def test_a_positions_text_alone_gives_that_position(position, send):
    found = only(send(position.text()))
    assert (found.kind, found.take().positions) == ("position", [position])
    assert Game.from_record(send(position.text())).positions == [position]


def test_moves_may_follow_a_positions_text():
    found = only(f"{POSITION} . FCAA")
    assert (found.kind, found.take().positions) == ("text", GAME.positions[2:])


@pytest.mark.parametrize("joint", ["\n", " "], ids=["lines", "one line"])
def test_a_short_record_is_found_in_megabytes_of_prose(joint):
    prose = joint.join(["It was a long evening, and nobody wanted to go home."] * 40_000)
    for text in (f"{prose}\n{RECORD}", f"{prose} {FLAT}", f"{RECORD}\n{prose}", f"{prose}\n{LINKS['game']}\n{prose}"):
        assert Game.from_record(text).positions == GAME.positions
    assert only(f"{prose}\n{MOVES}\n{TAGS}").error.code == "record_early_moves"
    assert only(prose).error.code == "record_no_start"


def test_a_mailbox_gives_the_game_in_each_mail():
    mails = []
    for encoding, moves in (("base64", "BAAA"), ("quoted-printable", MOVES)):
        mail = EmailMessage()
        mail.set_content(TAGS + moves, cte=encoding)
        mails.append(b"From ana@example.org Fri Dec 25 11:40:00 2026\n" + mail.as_bytes())
    assert [len(game.moves) for game in read_games(b"\n".join(mails))] == [1, 4]


def test_a_clone_with_nothing_installed_reads_any_encoding_and_says_what_would_help():
    for encoding, name, warned in (("utf-16", "Kovačič", False), ("cp1250", "Kovaèiè", True)):
        given = f"[First “Kovačič”]\n{RECORD}".encode(encoding)
        command = [sys.executable, "-S", "-X", "utf8", "-m", "game", "replay", "-"]
        done = subprocess.run(command, input=given, capture_output=True, cwd=ROOT, check=True)
        assert (done.stdout.decode().split()[0], b"chardet" in done.stderr) == (name, warned)


def test_a_letter_that_the_browser_could_not_read_is_owned_up_to():
    assert only(f'[First "Zo\ufffd"]\n{RECORD}'.encode()).legacy
    assert not only(f"Zo\ufffd wrote:\n{RECORD}".encode()).legacy
