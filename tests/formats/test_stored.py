"""Saves, backups and links. The files in samples/ are frozen: every later release must open them."""

import json
import random
from pathlib import Path

import pytest

from game import Game, PatchworkError
from game.records.links import pack, unpack
from tests.formats.test_records import mangled
from tests.games import CIRCLE, random_game, sensible_game
from web.library import backup
from web.saves import Save, decode
from web.settings import Settings
from web.shelf import Shelf

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8").strip()


class Memory(dict):
    def set(self, name, value):
        self.pop(name, None) if value is None else self.update({name: value})

    def names(self, start):
        return sorted(name for name in self if name.startswith(start))


def new_shelf(**stored):
    return Shelf(Memory(stored), lambda: 1_800_000_000_000)


def test_record_version_1_opens():
    game = Game.from_record(sample("record-1.patchwork"))
    assert (len(game.moves), game.position.scores, game.tags["First"], game.tags["Mood"]) == (
        42,
        (40, -21),
        'Živa "Ž"',
        "calm",
    )


def test_save_version_1_opens():
    save = decode(sample("save-1.json"))
    assert (save.title, save.seat, save.sent, save.updated) == ("Sunday", 1, 9, 1_798_000_000_000)
    assert (len(save.game.moves), [str(move) for move in save.game.undone]) == (10, ["BAAC", "."])


def test_storage_version_1_opens_under_the_same_keys():
    shelf = new_shelf(**json.loads(sample("storage-1.json")))
    save = shelf.latest_unfinished(lambda *setup: True)
    assert [relative.key for relative in shelf.relatives(save.game)] == [save.key] == [shelf.storage["current"]]
    settings = Settings(shelf.storage)
    assert (settings["lang"], settings["sound"], settings["speed"]) == ("sl", False, "fast")


def test_backup_version_1_opens_whole_and_only_once():
    shelf = new_shelf()
    assert list(backup.restore(shelf, sample("backup-1.json"))) == [True, True, True]
    assert list(backup.restore(shelf, sample("backup-1.json"))) == [False, False, False]
    assert sorted(len(save.game.moves) for key in shelf.keys() if (save := shelf.sound(key))) == [10, 42]  # noqa: SIM118
    assert "{damaged" in shelf.storage.values()
    assert shelf.storage["puzzles"] == "0a1b2c3d"


def test_link_version_1_opens():
    game, reader = unpack(sample("link-1.txt"))
    assert (reader, game.position.scores, game.tags["First"], game.tags["Id"]) == (
        1,
        (40, -21),
        'Živa "Ž"',
        "0123456789ab",
    )


@pytest.mark.parametrize("seed", range(20))
def test_a_link_is_short_plain_and_whole(seed):
    tags = {"Id": "0123456789ab", "First": "🧵" * 99, "Second": "ж" * 99}
    game = (sensible_game if seed % 2 else random_game)(seed, tags=tags)
    link = pack(game, seed % 2)
    assert link.isascii()
    assert link.isalnum()
    assert len("#play=" + link) < 400
    copy, reader = unpack(link)
    assert (copy.positions, reader) == (game.positions, seed % 2)


def test_a_link_cut_anywhere_is_refused():
    link = sample("link-1.txt")
    for length in range(len(link)):
        with pytest.raises(PatchworkError, match="cut short"):
            unpack(link[:length])


def test_what_a_newer_version_wrote_is_known_for_that():
    for read in (
        lambda: unpack("2abc"),
        lambda: decode('{"version": 2}'),
        lambda: list(backup.restore(new_shelf(), '{"version": 2}')),
    ):
        with pytest.raises(PatchworkError, match="newer"):
            read()


@pytest.mark.parametrize("name", ["link-1.txt", "save-1.json", "backup-1.json"])
def test_mangled_input_gives_a_game_or_our_own_error(name):
    read = {"l": unpack, "s": decode, "b": lambda text: list(backup.restore(new_shelf(), text))}[name[0]]
    chance, refused = random.Random(2), 0
    for _ in range(600):
        try:
            read(mangled(sample(name), chance))
        except PatchworkError:
            refused += 1
    assert refused > 200


def test_a_save_with_a_field_of_the_wrong_type_is_damaged():
    fields = json.loads(sample("save-1.json"))
    for name in fields:
        with pytest.raises(PatchworkError, match="damaged"):
            decode(json.dumps(fields | {name: [{}]}))


def test_importing_keeps_one_game_for_each_line_of_play():
    shelf = new_shelf()

    def add(moves):
        save, new = shelf.add(Save(Game.from_record(f'[Circle "{CIRCLE}"]\n[Id "a"]\n{moves}')))
        return len(save.game.moves), new, len(shelf.keys())

    assert [add(moves) for moves in ("BAAA", "BAAA", "BAAA .", "BAAA", "CAAA")] == [
        (1, True, 1), (1, False, 1), (2, True, 1), (2, False, 1), (1, True, 2)
    ]  # fmt: skip
