"""What is kept beside the games: one entry a key, merged by its collection's rule."""

import json
import random

import pytest

from game import Game
from game.variations import Tree
from tests.support.fakes.platform import Clock, LocalStorage
from tests.support.games import CIRCLE, ROOT
from tests.support.samples import sample
from tests.support.stores import back_up, new_store, restore_all, store_on
from web.store import entry
from web.store.backup import ENTRY_KNOWN, ENTRY_NEW, ENTRY_REFUSED, holds_a_secret, pieces
from web.store.collections import ANALYSES, CHALLENGES, DECLARED, FRIENDS, LOSSES, MISTAKES, named
from web.store.merge_rules import union


def analysis(moves, date=1):
    return [Game.from_record(f'[Circle "{CIRCLE}"]\n\n{moves}').record(), "", date]


def two_devices():
    return store_on(LocalStorage(), 1), store_on(LocalStorage(), 2)


def two_tabs():
    storage, clock = LocalStorage(), Clock()
    return storage, clock, store_on(storage, 1, clock), store_on(storage, 2, clock)


def released_values():
    return json.loads(sample("coach-1.json")) | {"friends": {"ab12": {"name": "Ana", "won": "abcdef"}}}


def test_what_a_release_kept_under_one_key_opens_even_with_no_room():
    storage = LocalStorage()
    for name, values in released_values().items():
        storage.put("patchwork.kept." + name, json.dumps(values))
    storage.fill()
    store, other = store_on(storage), store_on(LocalStorage())
    restore_all(other, back_up(store))
    for name, values in released_values().items():
        assert store.collection(DECLARED[name]).all() == other.collection(DECLARED[name]).all() == values


def test_a_released_value_gives_way_to_an_edit_and_stays_deleted():
    store, items = new_store(**{"kept.analyses": json.dumps({"a": analysis("BAAA (CAAA)"), "b": analysis("DAAA")})})
    store.collection(ANALYSES).put("a", analysis("BAAA"))
    store.collection(ANALYSES).delete("b")
    again, _ = new_store(**{key.removeprefix("patchwork."): value for key, value in items.items()})
    assert again.collection(ANALYSES).all() == {"a": analysis("BAAA")}
    assert not any("DAAA" in value for value in items.values())


def test_what_an_open_tab_of_the_released_page_writes_is_merged_in():
    storage, clock, store, _ = two_tabs()
    storage.put("patchwork.kept.friends", json.dumps({"ab": {"won": "1"}}))
    friends = store.collection(FRIENDS)
    friends.put("ab", {"won": "1 2"})
    assert friends.all() == {"ab": {"won": "1 2"}}
    storage.put("patchwork.kept.friends", json.dumps({"ab": {"won": "1 3"}, "cd": {"won": "4"}}))
    clock.advance(0)
    assert {mark: set(one["won"].split()) for mark, one in friends.all().items()} == {"ab": set("123"), "cd": {"4"}}


def test_a_change_writes_its_own_entry_and_no_other():
    store, items = new_store()
    for key in "abc":
        store.collection(LOSSES).put(key, [1])
    before = dict(items)
    store.collection(LOSSES).put("b", [2])
    assert [key for key in items if items[key] != before[key]] == ["patchwork.entry.losses.b"]


def test_a_deletion_leaves_a_dated_tombstone():
    store, _ = new_store()
    losses = store.collection(LOSSES)
    losses.put("a", [1])
    made = losses.entry("a").date
    losses.delete("a")
    assert (losses.all(), losses.get("a"), losses.entry("a").date > made) == ({}, None, True)


def test_another_tab_sees_each_change():
    _, clock, one, two = two_tabs()
    assert two.collection(LOSSES).all() == {}
    one.collection(LOSSES).put("a", [1])
    clock.advance(0)
    assert two.collection(LOSSES).all() == {"a": [1]}


def test_a_refused_entry_raises_the_alarm_and_is_merged_when_there_is_room():
    storage, clock, one, two = two_tabs()
    heard = []
    one.games.tell = heard.append
    one.collection(FRIENDS).put("ab", {"won": "1"})
    storage.fill()
    assert not one.collection(FRIENDS).put("ab", {"won": "1 2"})
    assert (heard, one.has_unsaved, one.collection(FRIENDS).get("ab")) == (["refused"], True, {"won": "1 2"})
    one.keep_trying()
    storage.fill(leaving=1000)
    two.collection(FRIENDS).put("ab", {"won": "1 3"})
    clock.advance(5000)
    assert (one.has_unsaved, set(two.collection(FRIENDS).get("ab")["won"].split())) == (False, set("123"))


def test_an_analysis_extended_on_two_browsers_gets_the_lines_and_comments_of_both():
    here, there = two_devices()
    here.collection(ANALYSES).put("a", analysis("BAAA {Cheap}"))
    restore_all(there, back_up(here))
    there.collection(ANALYSES).put("a", analysis("BAAA {Cheap} (CAAA {Quick})", 2))
    here.collection(ANALYSES).put("a", analysis("BAAA! {Cheap and small} .", 3))
    assert restore_all(here, back_up(there)) == [ENTRY_NEW]
    assert here.collection(ANALYSES).get("a") == analysis("BAAA! {Cheap and small} (CAAA {Quick}) .", 3)
    assert restore_all(here, back_up(there)) == [ENTRY_KNOWN]


def test_a_corrected_result_against_a_friend_is_not_counted_both_ways():
    assert FRIENDS.merge({"won": "b", "lost": ""}, {"won": "a", "lost": "b c"}) == {"won": "a b", "lost": "c"}


def test_what_belongs_to_one_device_is_in_no_backup_and_leaves_no_tombstone():
    store, items = new_store()
    store.collection(CHALLENGES).put("ab", 1)
    assert "challenges" not in back_up(store)
    store.collection(CHALLENGES).delete("ab")
    assert list(items) == ["patchwork.device"]


def test_two_comments_on_one_move_are_both_kept():
    record = ANALYSES.merge(analysis("BAAA {Cheap}", 2), analysis("BAAA {Slow}"))[0]
    assert Tree(Game.from_record(record)).root.children[0].note.comment.split() == ["Cheap", "Slow"]


@pytest.mark.parametrize("version", [2, 3])
def test_an_older_backup_does_not_bring_back_what_was_edited_away(version):
    values = {"a": analysis("BAAA {Typo} (CAAA)")}
    store, _ = new_store(**{"kept.analyses": json.dumps(values)})
    old = back_up(store) if version == 3 else json.dumps({"version": 2, "kept": {"analyses": values}, "games": []})
    store.collection(ANALYSES).put("a", analysis("BAAA", 2))
    assert (restore_all(store, old), store.collection(ANALYSES).get("a")) == ([ENTRY_KNOWN], analysis("BAAA", 2))


def test_a_backup_brings_back_a_deleted_entry_and_deletes_nothing():
    store, _ = new_store()
    losses = store.collection(LOSSES)
    losses.put("a", [1])
    with_it = back_up(store)
    losses.delete("a")
    without = back_up(store)
    assert restore_all(store, with_it) + restore_all(store, without) == [ENTRY_NEW]
    assert losses.all() == {"a": [1]}


def test_a_restore_says_which_entries_found_no_room():
    store, storage = new_store()[0], LocalStorage()
    store.collection(LOSSES).put("a", [1])
    storage.fill()
    assert restore_all(store_on(storage), back_up(store)) == [ENTRY_REFUSED]


def test_what_a_later_release_wrote_is_left_alone_and_goes_through_a_backup():
    later = {"entry.losses.a": '[2, {"x": 5}, "new"]', "entry.quilts.b": '[1, {"x": 5}, "new"]'}
    (store, _), (other, items) = new_store(**later), new_store()
    assert (store.collection(LOSSES).all(), store.collection(LOSSES).put("a", [1])) == ({}, False)
    restore_all(other, back_up(store))
    assert {name: items["patchwork." + name] for name in later} == later


def test_a_backup_knows_whether_it_holds_a_key():
    store, _ = new_store()
    store.collection(MISTAKES).put("a", ["", 1, 1, 0])
    assert not any(map(holds_a_secret, pieces(store, [])))
    store.collection(FRIENDS).put("ab", {"lines": "0ab"})
    assert any(map(holds_a_secret, pieces(store, [])))


def test_the_reference_lists_every_collection():
    table = (ROOT / "docs/reference/storage.md").read_text().partition("| Collection |")[2].partition("\n\n")[0]
    assert {name for row in table.splitlines()[2:] for name in row.split("|")[1].split("`")[1::2]} == set(DECLARED)


@pytest.mark.parametrize("name", DECLARED)
def test_a_merge_rule_takes_values_of_any_type(name):
    values = [True, 3, 1.5, "a b", [], ["x", "", 1], ["r", 1, 2, 3], {"won": 1}, {"won": "a"}]
    assert all(named(name).merge(one, other) is not None for one in values for other in values)


@pytest.mark.parametrize("seed", range(30))
def test_devices_with_wrong_dates_agree_once_they_have_all_met(seed):
    chance = random.Random(seed)
    held = dict.fromkeys("abc", entry.undated(["start"]))
    for step in range(25):
        device, other = chance.sample("abc", 2)
        if chance.random() < 0.5:
            value = chance.choice([None, [step], [step]])
            held[device] = entry.edited(held[device], value, device, chance.randrange(1, 1000), 1)
        else:
            held[device] = entry.merged(held[device], held[other], union)
    for device, other in ("ab", "ac", "ba", "bc", "ca", "cb", "ab", "ac", "ba", "ca"):
        held[device] = entry.merged(held[device], held[other], union)
    assert held["a"].fields() == held["b"].fields() == held["c"].fields()
