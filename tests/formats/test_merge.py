"""What a game from a backup may change of the one that is here, and what it may not."""

import pytest

from tests.support.games import sensible_game
from tests.support.stores import back_up, new_store, restore
from web.store import tombstones
from web.store.importer import KNOWN
from web.store.save import Save


def stored(game):
    store, save = new_store()[0], Save(game, played=True)
    store.games.write(save)
    return store, save


def all_saves(store):
    return [store.games.open(key) for key in sorted(store.games.keys())]


@pytest.mark.parametrize("finished_first", [True, False])
def test_a_hint_in_an_unfinished_copy_does_not_mark_the_finished_game(finished_first):
    finished, _ = stored(sensible_game(4, tags={"Id": "a"}))
    hinted, _ = stored(sensible_game(4, 9, {"Id": "a", "Assisted": "yes"}))
    here, there = (finished, hinted) if finished_first else (hinted, finished)
    restore(here, back_up(there))
    assert [(save.game.over, "Assisted" in save.game.tags) for save in all_saves(here)] == [(True, False)]


def test_a_copy_from_before_a_hint_does_not_clear_the_finished_games_mark():
    here, _ = stored(sensible_game(4, tags={"Id": "a", "Assisted": "yes"}))
    restore(here, back_up(stored(sensible_game(4, 9, {"Id": "a"}))[0]))
    assert [save.game.tags["Assisted"] for save in all_saves(here)] == ["yes"]


def test_a_finished_game_keeps_its_date():
    here, save = stored(sensible_game(4, tags={"Id": "a"}))
    there, unfinished = stored(sensible_game(4, 9, {"Id": "a"}))
    unfinished.updated += 1000
    there.games.write(unfinished, False)
    restore(here, back_up(there))
    assert [each.updated for each in all_saves(here)] == [save.updated]


@pytest.mark.parametrize("moves_since", [0, 2, 12])
def test_an_older_backup_does_not_bring_back_a_resignation_that_a_release_let_be_undone(moves_since):
    store, save = stored(sensible_game(4, 6, {"Id": "a"}))
    save.game.resign(0)
    store.games.write(save)
    old = back_up(store)
    save.game.undo()
    save.game.tags["Assisted"] = "yes"
    store.games.write(save)
    for move in sensible_game(4).moves[6 : 6 + moves_since]:
        save.game.play(move)
        store.games.write(save)
    assert (restore(store, old), [each.game.over for each in all_saves(store)]) == ([KNOWN], [False])


def test_a_resignation_made_since_on_another_browser_arrives():
    here, _ = stored(sensible_game(4, 6, {"Id": "a", "Assisted": "yes"}))
    there = new_store()[0]
    restore(there, back_up(here))
    (save,) = all_saves(there)
    save.game.resign(0)
    there.games.write(save)
    restore(here, back_up(there))
    assert [each.game.resigned for each in all_saves(here)] == [0]


def test_a_cleared_title_stays_cleared_in_either_direction():
    store, save = stored(sensible_game(4, 6, {"Id": "a"}))
    store.games.rename(save.key, "Sunday")
    titled = back_up(store)
    store.games.rename(save.key, "")
    for order in ((titled, back_up(store)), (back_up(store), titled)):
        other = new_store()[0]
        for backup in order:
            restore(other, backup)
        assert [each.title for each in all_saves(other)] == [""]


def test_a_deleted_game_leaves_a_dated_tombstone_until_it_is_brought_back():
    store, save = stored(sensible_game(4, 6, {"Id": "a"}))
    name = store.bin.delete(save.key)
    assert list(tombstones.read(store.games.storage, save.key).values()) == [store.games.now()]
    store.bin.bring_back(name)
    assert tombstones.read(store.games.storage, save.key) == {}
