"""Saves, settings and backups. The files in samples/ are frozen: every later release must open them."""

import json
import random

import pytest

from game import Game, PatchworkError
from tests.support.games import CIRCLE
from tests.support.samples import mangled, sample
from tests.support.stores import new_store, restore
from web.store import collections
from web.store.importer import KNOWN, NEW
from web.store.save import COMPUTER, HERE, LINK, Save, decode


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
    assert (save.title, save.seats, save.sent, save.updated) == ("Sunday", (LINK, HERE), 9, 1_798_000_000_000)
    assert (len(save.game.moves), [str(move) for move in save.game.undone]) == (10, ["BAAC", "."])


def test_a_save_of_version_1_loses_nothing_when_it_is_written_again():
    old = decode(sample("save-1.json"))
    new = decode(old.encode())
    assert (new.game.record(), new.game.undone) == (json.loads(old.stored)["record"], old.game.undone)
    assert vars(new) | {"game": None, "stored": None} == vars(old) | {"game": None, "stored": None}


def test_storage_version_1_opens_under_the_same_keys():
    store, items = new_store(**json.loads(sample("storage-1.json")))
    save = store.current()
    assert [relative.key for relative in store.importer.relatives(save)] == [save.key] == [items["patchwork.current"]]
    assert (store.settings.lang, store.settings.sound, store.settings.speed) == ("sl", False, "fast")


def test_backup_version_1_opens_whole_and_only_once():
    store, items = new_store()
    assert restore(store, sample("backup-1.json")) == [NEW] * 3
    assert restore(store, sample("backup-1.json")) == [KNOWN] * 3
    saves = [store.games.load(key) for key in store.games.keys()]  # noqa: SIM118
    assert sorted(len(save.game.moves) for save in saves if save) == [10, 42]
    assert "{damaged" in items.values()
    assert store.collection(collections.PUZZLES_SOLVED).all() == {"0a1b2c3d": True}


def test_save_version_2_opens():
    save = decode(sample("save-2.json"))
    assert (save.title, save.seats, save.played, save.titled) == ("Nedelja ☀", (HERE, HERE), True, 1_800_000_000_000)
    assert ([str(move) for move in save.game.moves], str(save.game.undone[0])) == (["BAAA", "."], "DEEA")


@pytest.mark.parametrize("name", ["storage-2.json", "backup-2.json"])
def test_storage_and_backup_version_2_open_whole(name):
    store, _ = new_store(**json.loads(sample(name)) if name.startswith("storage") else {})
    if name.startswith("backup"):
        assert restore(store, sample(name)) == [NEW] * 4
    else:
        assert (store.settings.lang, store.settings.sound, store.current().played) == ("sl", False, False)
    saves = sorted(map(store.games.open, store.games.keys()), key=lambda save: save.updated)
    assert [
        (s.seats, s.played, len(s.game.moves), s.sent, s.game.outcome and s.game.outcome.reason) for s in saves
    ] == [
        ((HERE, HERE), True, 2, 0, None),
        ((HERE, COMPUTER), True, 3, 0, None),
        ((LINK, HERE), True, 9, 9, "resignation"),
        ((HERE, HERE), False, 3, 0, "time"),
    ]
    assert (store.importer.daily("2027-01-15").key, bool(saves[3].game.notes)) == (saves[1].key, True)
    assert store.collection(collections.PUZZLES_SOLVED).all() == {"0a1b2c3d": True}
    assert store.collection(collections.LOSSES).all() == {"abc": [1.5, 0, 2, 0]}


@pytest.mark.parametrize("name", ["storage-3.json", "backup-3.json"])
def test_entries_version_1_and_backup_version_3_open_whole(name):
    store, _ = new_store(**json.loads(sample(name)) if name.startswith("storage") else {})
    if name.startswith("backup"):
        assert restore(store, sample(name)) == [NEW]
    for collection, values in json.loads(sample("coach-1.json")).items():
        assert store.collection(collections.named(collection)).all() == values
    assert store.collection(collections.PUZZLES_SOLVED).all() == {"0a1b2c3d": True}
    assert [store.games.open(key).title for key in sorted(store.games.keys())] == ["Nedelja ☀"]


def test_what_a_newer_version_wrote_is_known_for_that():
    for read in (decode, lambda text: restore(new_store()[0], text)):
        with pytest.raises(PatchworkError, match="newer"):
            read('{"version": 4}')


@pytest.mark.parametrize("name", ["save-1.json", "save-2.json", "backup-1.json", "backup-3.json"])
def test_mangled_input_gives_a_game_or_our_own_error(name):
    read = decode if name.startswith("save") else lambda text: restore(new_store()[0], text)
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
    store = new_store()[0]

    def add(moves):
        save, outcome = store.add(Save(Game.from_record(f'[Circle "{CIRCLE}"]\n[Id "a"]\n{moves}')))
        return len(save.game.moves), outcome == NEW, len(store.games.keys())

    assert [add(moves) for moves in ("BAAA", "BAAA", "BAAA .", "BAAA", "CAAA")] == [
        (1, True, 1), (1, False, 1), (2, True, 1), (2, False, 1), (1, True, 2)
    ]  # fmt: skip


def test_whoever_played_an_earlier_release_keeps_the_expert_view_and_a_newcomer_never_gets_it():
    for stored, expert in ((json.loads(sample("storage-2.json")), True), ({}, False)):
        store, items = new_store(**stored)
        assert store.settings.expert is expert
        store.games.write(Save(Game(CIRCLE)))
        again, _ = new_store(**{key.removeprefix("patchwork."): value for key, value in items.items()})
        assert again.settings.expert is expert
