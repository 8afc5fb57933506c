"""What a Python user sees of a position: analysis, text and pictures."""

import re
from xml.etree import ElementTree

import pytest

import game as package
from game import Game, IllegalMoveError, PatchworkError, analyse, svg
from tests.support.games import CIRCLE, all_but, annotated_game, position, sensible_game

SVG = "{http://www.w3.org/2000/svg}"


def test_every_public_name_can_be_had_and_says_what_it_is():
    assert [name for name in package.__all__ if not getattr(package, name).__doc__] == []


def test_analysis_gives_legal_lines_best_first():
    start = sensible_game(2, 10).position
    lines = analyse(start, ms=20)
    assert 1 < len(lines) <= 3
    assert [line.lead for line in lines] == sorted((line.lead for line in lines), reverse=True)
    for line in lines:
        game = Game.from_position(start)
        for move in line.moves:
            game.play(move)
        assert (0 < line.chance < 1, line.exact) == (True, False)
    assert len(analyse(start, ms=0, lines=1)) == 1


def test_an_exact_line_ends_with_the_lead_that_it_gives():
    game = sensible_game(2)
    game = game.copy(len(game.moves) - 4)
    mover, best = game.position.turn, analyse(game.position)[0]
    for move in best.moves:
        game.play(move)
    scores = game.position.scores
    assert (best.exact, best.lead, best.chance) == (True, scores[mover] - scores[1 - mover], game.winner == mover)
    with pytest.raises(IllegalMoveError, match="over"):
        analyse(game.position)


def test_a_position_prints_as_a_table():
    game = Game.from_record(f"{CIRCLE} BAAA DAAB")
    assert "A . # . . . . . . .           A # # # . . . . . ." in str(game.position)
    assert "A . B . . . . . . .           A D D D . . . . . ." in str(game)
    assert "Player 2 to move.\nOn offer: E (cost 3, time 2, income 1)" in str(game)
    assert "#" in str(position({"quilt": all_but((0, 0))})), "even one that contradicts the rules"


@pytest.mark.parametrize("seed", range(12))
def test_a_picture_is_well_formed_and_holds_all_that_it_refers_to(seed):
    game = annotated_game(seed)
    game.tags["Second"] = "</text><script>&\0\uffff" + "W" * 200
    for picture in (game._repr_svg_(), game.position._repr_svg_()):
        root = ElementTree.fromstring(picture)
        assert set(re.findall(r'(?:href="|url\()#([\w-]+)', picture)) <= {each.get("id") for each in root.iter()}
        assert root.find(f".//{SVG}script") is None
        shown = [each.text for each in root.iter(f"{SVG}text")]
        for side, score in zip(game.position.players, game.position.scores):
            line = f"Buttons {side.buttons} · Income {side.income}" + f" · Score {score}" * game.position.over
            assert line.replace("-", "−") in shown
        assert max(map(len, shown)) < 120


def test_a_picture_shows_each_patch_that_was_sewn():
    game = sensible_game(4)
    sewn = sorted(move.patch for move in game.moves if move.patch)
    assert sorted(re.findall(r'href="#patch-(\w)"', svg(game))) == sewn


START = Game(CIRCLE).position
WRONG_CALLS = {
    "Game(START)": "Game.from_position",
    "Game(CIRCLE, [20])": "20 or 26",
    "Game(CIRCLE, 20, 7)": "dictionary",
    "Game.from_position(START.text())": "Position.from_text",
    "Game.from_record(None)": "text or bytes",
    "Game(CIRCLE).play(None)": "Move or its notation",
    "Game(CIRCLE).resign([])": "0 and 1",
    "Game(CIRCLE).annotate(0, 5)": "a string",
    "Game(CIRCLE).time_left(2)": "0 and 1",
    "Move(['A'])": "none of the patches",
    "Move('A', 'B', 'C')": "whole number",
    "Move('A', 0.5, 0)": "whole number",
    "Move('A', 0, 0, 2)": "none of the orientations",
    "Move.covering('A', [(0, 0)])": "squares",
    "Position.from_text(START)": "a string",
    "shuffled_circle('x')": "whole number",
    "analyse(Game(CIRCLE))": "its .position",
    "analyse(START, ms='1')": "milliseconds",
    "analyse(START, ms=float('nan'))": "milliseconds",
    "analyse(START, lines=0)": "from 1",
    "computer_move(Game(CIRCLE))": "its .position",
    "computer_move(START, 3, 'seed')": "whole number",
    "computer_move(START, ms=None)": "milliseconds",
    "read_games(7)": "text or bytes",
    "review(START)": "a Game",
    "svg(CIRCLE)": "a Position or a Game",
    "Tree(START)": "a Game",
    "Tree(Game(CIRCLE)).add('BAAA', '.')": "a Node",
}


@pytest.mark.parametrize("call", WRONG_CALLS)
def test_a_wrong_argument_gets_our_own_error(call):
    names = {name: getattr(package, name) for name in package.__all__} | {"START": START, "CIRCLE": CIRCLE}
    with pytest.raises(PatchworkError, match=WRONG_CALLS[call]):
        eval(call, names)
