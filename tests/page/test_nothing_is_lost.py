"""Seeded runs of everything that a careless person does, in two tabs, checked after every step."""

import random

import pytest

from game import computer_move
from game.reader import read_link
from game.records.links import pack
from tests.support.games import CIRCLE
from tests.support.tabs import FRIENDS, Browser, fragment


def line_of(game):
    return tuple(game.moves + game.undone[::-1])


class Run:
    """What must not be lost is noted as it is made. Only an undo, or a reload past "Not saved", lets go of any."""

    def __init__(self, seed):
        self.chance, self.browser = random.Random(seed), Browser(seed=seed)
        self.tabs = [self.browser.open(FRIENDS), self.browser.open(FRIENDS)]
        self.lines, self.results, self.titles = set(), set(), {}
        self.backups, self.links = [], []

    def copies(self):
        """Every game that is stored, or that a tab says it has not saved."""
        unsaved = [save for tab in self.tabs if self.warns(tab) for save in tab.context.store.games.unsaved]
        return self.browser.saves() + unsaved

    @staticmethod
    def warns(tab):
        return "Not saved" in tab.text("tools")

    def move(self, tab):
        play = tab.context.playing.active_play
        play.catch_up()
        if play.may_move:
            tab.play(computer_move(play.game.position, 1, self.chance.randrange(3)))
            self.lines.add((tab.game.tags["Id"], tuple(tab.game.moves)))

    def undo(self, tab):
        tab.context.playing.active_play.catch_up()
        game = tab.game
        if tab.context.playing.active_play.may_undo:
            tab.key("u")
            count, identity = len(tab.game.moves), game.tags["Id"]
            self.lines = {
                (i, m[:count] if i == identity and m == tuple(game.moves[: len(m)]) else m) for i, m in self.lines
            }
            self.results.discard((identity, game.outcome))

    def redo(self, tab):
        tab.key("y")

    def resign(self, tab):
        if self.chance.random() < 0.4 and tab.press("Menu").offers("Resign"):
            tab.press("Resign", "Resign")
            if tab.game.over:
                self.results.add((tab.game.tags["Id"], tab.game.outcome))

    def rename(self, tab):
        title = f"Title {self.browser.clock.ms}"
        count = len(tab.menu("My games").controls("Rename"))
        tab.press("Rename", index=self.chance.randrange(count)).fill("The game's name", title).press("Save")
        (identity,) = {save.game.tags["Id"] for save in self.copies() if save.title == title}
        self.titles[identity] = title

    def back_up(self, tab):
        self.backups.append(tab.back_up())

    def restore(self, tab):
        if self.backups:
            tab.bring(self.chance.choice(self.backups))

    def share(self, tab):
        self.links.append(fragment(tab.game))

    def follow_link(self, tab):
        if self.links:
            tab.go(self.chance.choice(self.links))
            self.lines.add((tab.game.tags["Id"], tuple(tab.game.moves)))

    def get_a_turn_by_link(self, tab):
        """The friend answers the game on the table, or begins one."""
        if not tab.context.playing.active_play.save.by_link:
            game = Browser(seed=self.chance.randrange(999)).open(f"?opponent=human&circle={CIRCLE}").game
        elif tab.offers("Send your turn"):
            game = read_link(tab.press("Send your turn").offered_text().partition("=")[2])[0]
        else:
            return
        while not game.over and game.position.turn == 0:
            game.play(computer_move(game.position, 1, self.chance.randrange(3)))
        self.links.append("#play=" + pack(game, 1))
        tab.go(self.links[-1])
        self.lines.add((game.tags["Id"], tuple(game.moves)))

    def switch_game(self, tab):
        count = len(tab.menu("My games").controls("Resume"))
        if count:
            tab.press("Resume", index=self.chance.randrange(count))

    def fill(self, tab):
        self.browser.storage.fill(leaving=self.chance.choice((0, 3, 300)))

    def free(self, tab):
        self.browser.storage.fill(leaving=1_000_000)

    def freeze_or_wake(self, tab):
        tab.platform.deaf = not tab.platform.deaf
        if not tab.platform.deaf:
            tab.platform.events.fire("visibilitychange")

    def reload(self, tab):
        if not self.warns(tab):
            tab.reload()

    def check(self):
        copies = self.copies()
        for identity, moves in self.lines:
            assert any(s.game.tags["Id"] == identity and line_of(s.game)[: len(moves)] == moves for s in copies)
        assert self.results <= {(save.game.tags["Id"], save.game.outcome) for save in copies}
        assert set(self.titles.items()) <= {(save.game.tags["Id"], save.title) for save in copies}
        for tab in self.tabs:
            if not self.warns(tab) and not tab.platform.deaf:
                assert tab.game.record() in [save.game.record() for save in self.browser.saves()]

    def step(self):
        acts = [self.move] * 8 + [self.undo, self.redo, self.resign, self.rename, self.back_up, self.restore]
        acts += [self.share, self.follow_link, self.get_a_turn_by_link, self.get_a_turn_by_link, self.switch_game]
        acts += [self.fill, self.free, self.freeze_or_wake, self.reload]
        tab, act = self.chance.choice(self.tabs), self.chance.choice(acts)
        print(self.tabs.index(tab), act.__name__)
        act(tab)
        tab.wait(self.chance.choice((10, 10, 6000)))
        for each in self.tabs:
            if each.dom.dialog_open:
                each.press("Close")
        self.check()


@pytest.mark.parametrize("seed", [*range(6), *[pytest.param(seed, marks=pytest.mark.long) for seed in range(6, 40)]])
def test_no_move_title_or_result_is_lost_and_saved_is_never_false(seed):
    run = Run(seed)
    for _ in range(70):
        run.step()
    run.free(None)
    for tab in run.tabs:
        tab.platform.events.fire("visibilitychange")
        tab.platform.deaf = False
    assert not any(run.warns(tab.wait(6000)) for tab in run.tabs)
    run.check()
