"""Three devices through seeded histories of all that can happen to them."""

import pytest

from tests.support.simulations.devices import DAY, MINUTE, World
from web.store.collections import FRIENDS


def line_of(game):
    return tuple(game.moves + game.undone[::-1])


class History:
    """A line of play is noted once it is stored. Only a deletion, or an undo, of that very line lets go of it."""

    def __init__(self, seed):
        self.world = World(seed)
        self.chance, self.devices = self.world.chance, self.world.linked("phone", "laptop", "tablet")
        self.lines, self.deleted, self.wins, self.count = set(), set(), set(), 0

    def pick(self, device):
        keys = sorted(device.store.games.keys())
        return device.store.games.open(self.chance.choice(keys)) if keys else None

    def let_go(self, save, keeping):
        identity, line = save.game.tags["Id"], line_of(save.game)
        gone = {(one, moves) for one, moves in self.lines if one == identity and moves == line[: len(moves)]}
        self.lines -= gone
        self.lines |= {(identity, moves[:keeping]) for _, moves in gone if keeping}

    def begin(self, device):
        self.count += 1
        device.begin(f"game{self.count}")

    def play(self, device):
        save = self.pick(device)
        if save and not save.game.over:
            if save.game.undone:
                self.let_go(save, len(save.game.moves))
            save.game.play(self.chance.choice(save.game.position.legal_moves()))
            if device.store.games.write(save):
                self.lines.add((save.game.tags["Id"], tuple(save.game.moves)))

    def undo(self, device):
        save = self.pick(device)
        if save and save.game.moves and not save.game.over:
            self.let_go(save, len(save.game.moves) - 1)
            save.game.undo()
            device.store.games.write(save)

    def resign(self, device):
        save = self.pick(device)
        if save and not save.game.over:
            self.let_go(save, len(save.game.moves))
            save.game.resign(0)
            device.store.games.write(save)

    def rename(self, device):
        if save := self.pick(device):
            device.store.games.rename(save.key, self.chance.choice(["", "Sunday", "Nedelja ☀🧵"]))

    def delete(self, device):
        if save := self.pick(device):
            self.let_go(save, 0)
            self.deleted.add((save.game.tags["Id"], tuple(save.game.moves)))
            device.store.bin.delete(save.key)

    def win(self, device):
        self.count += 1
        friends = device.store.collection(FRIENDS)
        won = (friends.get("ana") or {"won": ""})["won"]
        if friends.put("ana", {"won": f"{won} {self.count}"}):
            self.wins.add(str(self.count))

    def go_offline(self, device):
        device.connect(not device.online)

    def reload(self, device):
        device.open()

    def hide(self, device):
        device.hide(not device.platform.device.hidden)

    def set_a_wrong_date(self, device):
        device.error = device.platform.time.error = self.chance.choice([0, -400 * DAY, 900 * DAY, -5 * MINUTE])

    def fill(self, device):
        device.storage.fill(leaving=self.chance.choice([0, 200, 21_000, 1_000_000, 1_000_000]))

    def forget(self, device):
        for slot in list(self.world.slots):
            if self.chance.random() < 0.6:
                del self.world.slots[slot]

    def bring_many(self, device):
        """Enough to overflow a head."""
        self.count += 1
        device.add_finished(self.chance.choice([1, 1, 20]), f"old{self.count}x")

    def step(self):
        acts = [self.play] * 9 + [self.begin, self.begin, self.undo, self.resign, self.rename, self.rename, self.delete]
        acts += [self.win, self.go_offline, self.go_offline, self.reload, self.hide, self.hide, self.set_a_wrong_date]
        acts += [self.fill, self.forget, self.bring_many]
        device, act = self.chance.choice(self.devices), self.chance.choice(acts)
        print(device.name, act.__name__)
        act(device)
        self.world.wait(self.chance.choice([0, 30, 3000, 30_000, 6 * MINUTE]))

    def settle(self):
        for device in self.devices:
            device.storage.fill(leaving=5_000_000)
            device.store.refresh()
            device.online = True
        self.world.wait(2 * DAY)
        for device in self.devices:
            device.open()
        self.world.wait(10 * MINUTE)


@pytest.mark.parametrize("seed", [*range(25), *[pytest.param(seed, marks=pytest.mark.long) for seed in range(25, 500)]])
def test_all_devices_end_the_same_and_no_move_is_lost_that_was_not_deleted(seed):
    history = History(seed)
    for _ in range(50):
        history.step()
    history.settle()
    phone, laptop, tablet = history.devices
    assert phone.state() == laptop.state() == tablet.state()
    played = {identity for identity, _ in history.lines}
    summaries = map(phone.store.games.summary, phone.store.games.keys())
    games = [summary.open().game for summary in summaries if summary.tag("Id") in played]
    for identity, moves in history.lines - history.deleted:
        assert any(game.tags["Id"] == identity and line_of(game)[: len(moves)] == moves for game in games)
    assert history.wins <= set((phone.store.collection(FRIENDS).get("ana") or {"won": ""})["won"].split())
    events = len(history.world.events)
    history.world.wait(60 * MINUTE)
    assert len(history.world.events) == events
