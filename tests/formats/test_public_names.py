"""A program written against a release keeps working. samples/api-1.json and api-2.json are frozen from theirs."""

import argparse
import importlib
import inspect
import json
import re
from operator import attrgetter

import pytest

import game
import game.env
from tests.support.games import CIRCLE, ROOT

RELEASES = {version: json.loads((ROOT / f"tests/formats/samples/api-{version}.json").read_text()) for version in (1, 2)}


def each_of(part):
    return [(version, name) for version, released in RELEASES.items() for name in released[part]]


@pytest.fixture(scope="module")
def attributes():
    """Of a value of each public class."""
    played, result = game.Game(CIRCLE), game.match(1, 2, 2)
    tree, review = game.Tree(played), game.review(result.games[0].game, 0)
    values = [played.play("BAAA")[0], played, played.position, played.moves[0], game.Player(), game.PATCHES["A"]]
    values += [played.setup, game.Note(), game.TimeControl(1), tree, tree.root, game.analyse(played.position, 0)[0]]
    values += [result, result.games[0], result.games[0].game.outcome, review, review.moves[0], review.players[0]]
    values += [reason for move in review.moves for reason in move.reasons]
    return {type(value).__name__: set(dir(value)) for value in values}


@pytest.mark.parametrize("released", RELEASES.values(), ids=RELEASES)
def test_its_names_and_attributes_are_there(released, attributes):
    assert set(released["names"]) <= set(game.__all__)
    assert set(released.get("env", [])) <= set(game.env.__all__)
    assert [(name, each) for name, old in released["attributes"].items() for each in set(old) - attributes[name]] == []


@pytest.mark.parametrize(("version", "name"), each_of("calls"))
def test_its_calls_take_the_same_arguments_in_the_same_order(version, name):
    parameters = inspect.signature(attrgetter(name)(game)).parameters.values()
    now = [[each.name, None if each.default is each.empty else repr(each.default)] for each in parameters]
    old = RELEASES[version]["calls"][name]
    assert now[: len(old)] == old
    assert all(default for _, default in now[len(old) :])


@pytest.mark.parametrize(("version", "command"), each_of("flags"))
def test_its_commands_take_the_same_flags(version, command):
    parser = argparse.ArgumentParser()
    importlib.import_module(f"game.cli.{command}").configure(parser)
    assert set(RELEASES[version]["flags"][command]) <= set(re.findall(r"-[-\w]+", parser.format_help()))


def test_a_match_of_casual_levels_has_the_result_that_it_had():
    fields = game.match(3, 2, 10).fields()
    assert (fields["wins"], fields["scores"], fields["empty"]) == ([10, 0], [26.5, 2.7], [5.7, 10.9])


def test_every_public_name_is_in_the_manual():
    manual = "".join(path.read_text("utf-8") for path in ROOT.glob("docs/python/*.md"))
    assert [
        name for name in game.__all__ + game.env.__all__ if not re.search(rf"`(game\.env\.)?{name}\b", manual)
    ] == []
