"""A program written against version 1 keeps working. samples/api-1.json is frozen from that release."""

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

RELEASED = json.loads((ROOT / "tests/formats/samples/api-1.json").read_text())


def test_its_names_and_attributes_are_there():
    assert set(RELEASED["names"]) <= set(game.__all__)
    played = game.Game(CIRCLE)
    values = [played.play("BAAA")[0], played, played.position, played.moves[0], game.Player(), game.PATCHES["A"]]
    found = {type(value).__name__: set(dir(value)) for value in values}
    assert [(name, each) for name, old in RELEASED["attributes"].items() for each in set(old) - found[name]] == []


@pytest.mark.parametrize("name", RELEASED["calls"])
def test_its_calls_take_the_same_arguments_in_the_same_order(name):
    parameters = inspect.signature(attrgetter(name)(game)).parameters.values()
    now = [[each.name, None if each.default is each.empty else repr(each.default)] for each in parameters]
    old = RELEASED["calls"][name]
    assert now[: len(old)] == old
    assert all(default for _, default in now[len(old) :])


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_its_commands_take_the_same_flags(command):
    parser = argparse.ArgumentParser()
    importlib.import_module(f"game.cli.{command}").configure(parser)
    assert set(RELEASED["flags"][command]) <= set(re.findall(r"-[-\w]+", parser.format_help()))


def test_a_match_of_casual_levels_has_the_result_that_it_had():
    fields = game.match(3, 2, 10).fields()
    assert (fields["wins"], fields["scores"], fields["empty"]) == ([10, 0], [26.5, 2.7], [5.7, 10.9])


def test_every_public_name_is_in_the_manual():
    manual = (ROOT / "docs/python.md").read_text("utf-8")
    assert [
        name for name in game.__all__ + game.env.__all__ if not re.search(rf"`(game\.env\.)?{name}\b", manual)
    ] == []
