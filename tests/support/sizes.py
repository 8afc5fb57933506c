"""Whether a screen fits its window."""

import random

from tests.support.games import ROOT

FAULTS = (ROOT / "tests/support/overflow.js").read_text("utf-8").partition("\n")[2]

SMALLEST = [(320, 460), (568, 300)]

KINDS = [(320, 440, 460, 940), (568, 940, 300, 440), (440, 1100, 460, 900), (700, 2560, 560, 1440)]


def random_size(chance):
    narrowest, widest, lowest, highest = chance.choice(KINDS)
    return chance.randint(narrowest, widest), chance.randint(lowest, highest)


def resize(table, size):
    table.page.set_viewport_size({"width": size[0], "height": size[1]})


def faults_at(table, sizes):
    faults, before = [], table.page.viewport_size
    for size in sizes:
        resize(table, size)
        faults += [f"at {size}: {fault}" for fault in table.page.evaluate(FAULTS, True)]
    table.page.set_viewport_size(before)
    return faults


def assert_fits(table, seed=0):
    """For a screen that only another test can reach."""
    chance = random.Random(seed)
    assert faults_at(table, SMALLEST + [random_size(chance) for _ in range(3)]) == []
