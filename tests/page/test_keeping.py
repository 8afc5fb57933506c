"""Nothing is lost: restoring, renaming, deleting, other tabs and a storage that fails."""

import json

import pytest

from game import Game
from tests.support.fakes.platform import Blob
from tests.support.games import CIRCLE, sensible_game
from tests.support.tabs import COMPUTER, FRIENDS, fragment
from web.store.collections import PUZZLE_SKILL
from web.store.save import Save


def at(moves, **tags):
    return sensible_game(4, moves, {"Id": "a"} | tags)


def backup_of(*games, title=""):
    saves = [Save(game, played=True) for game in games]
    for save in saves:
        save.title, save.updated = title, 1
    return Blob(
        "backup.json", json.dumps({"format": "patchwork-backup", "version": 2, "games": [s.encode() for s in saves]})
    )


def test_a_backup_that_has_gone_further_reaches_the_table_at_once(browser):
    tab = browser.open(fragment(at(7)))
    tab.bring(backup_of(at(14)))
    assert tab.game.moves == at(14).moves
    tab.press("Hint").think()
    assert (tab.reload().game.moves, len(browser.saves())) == (at(14).moves, 1)


@pytest.mark.parametrize("act", ["Hint", "Pass", "Undo"])
def test_a_title_outlasts_whatever_is_done_at_the_table(browser, act):
    tab = browser.open(FRIENDS).play("BAAA").rename("Sunday")
    tab.press(act).think()
    assert [save.title for save in browser.saves()] == ["Sunday"]


def test_a_backup_gives_an_untitled_game_its_title(browser):
    browser.open(fragment(at(9))).bring(backup_of(at(7), title="Sunday"))
    assert [(save.title, len(save.game.moves)) for save in browser.saves()] == [("Sunday", 9)]


def test_a_backup_from_before_an_undo_is_the_same_game(browser):
    tab = browser.open(fragment(at(7))).rename("Sunday")
    backup = tab.back_up()
    tab.press("Undo", "Undo").bring(backup)
    assert [(save.title, len(save.game.moves)) for save in browser.saves()] == [("Sunday", 7)]


def test_the_later_title_wins_in_either_direction(browser):
    tab = browser.open(fragment(at(7))).rename("Old")
    old = tab.back_up()
    new = tab.wait(1000).rename("New").back_up()
    for order in ((old, new), (new, old)):
        other = browser.another()
        other.open().bring(*order)
        assert [save.title for save in other.saves()] == ["New"]


def test_todays_daily_from_another_device_is_not_a_second_daily(browser):
    there = browser.another().open().menu("Daily challenge").press("Pass").think().rename("Mine")
    here = browser.open().menu("Daily challenge")
    here.bring(there.back_up())
    assert [(save.title, save.game.moves) for save in browser.saves()] == [("Mine", there.game.moves)]
    assert here.menu("Daily challenge").moves == there.moves


def test_games_that_really_diverge_are_both_kept(browser):
    tab = browser.open(fragment(f'[Circle "{CIRCLE}"] [Id "a"] BAAA'))
    tab.bring(backup_of(Game.from_record(f'[Circle "{CIRCLE}"] [Id "a"] CAAA')))
    assert sorted(str(save.game.moves[0]) for save in browser.saves()) == ["BAAA", "CAAA"]
    assert tab.moves == "BAAA"


def test_a_restore_that_does_not_fit_says_how_many_were_kept(browser):
    tab = browser.open(FRIENDS)
    browser.storage.fill(leaving=30_000)
    tab.bring(backup_of(*[at(6, Id=str(number)) for number in range(60)]))
    kept = len(browser.saves()) - 1
    assert 0 < kept < 60
    assert f"Only {kept} of 60 could be kept" in tab.wait(60_000).notice
    assert "Keep the file" in tab.notice
    assert not tab.play("BAAA").offers("Not saved")


def test_what_is_kept_beside_the_games_is_restored_or_said_not_to_be(browser):
    tab = browser.open()
    tab.context.store.collection(PUZZLE_SKILL).put("fit", 3)
    backup, roomy, full = tab.back_up(), browser.another(), browser.another()
    full.storage.fill()
    restored = roomy.open().bring(backup)
    assert restored.notice == "Your analyses, puzzles and friends are up to date."
    assert restored.reload().context.store.collection(PUZZLE_SKILL).all() == {"fit": 3}
    assert "no room for its puzzles" in full.open().bring(backup).wait(60_000).notice


def test_each_of_several_files_is_accounted_for(browser):
    tab = browser.open()
    many = f'{at(2, Id="b").record()}\n[Circle "{CIRCLE}"]\n\ngAAA\n\n{at(3, Id="c").record()}'
    files = {"good": at(5).record(), "bad": "hello", "again": at(5).record(), "many": many, "locked": None}
    tab.bring(*[Blob(name, content) for name, content in files.items()], Blob("cut", '{"format": "patchwork-backup'))
    lines = [item.text for item in tab.dom.find(".accounts li")]
    expected = ["1 game imported", "hello", "Nothing new", "2 games imported. Games that could not be read: 1"]
    assert [line.split()[0] for line in lines] == [*files, "cut"]
    for line, words in zip(lines, [*expected, "could not be read", "not a whole"], strict=True):
        assert words in line
    assert len(browser.saves()) == 3


def test_a_long_restore_shows_its_progress_and_leaves_the_page_free(browser):
    tab = browser.open(FRIENDS)
    tab.platform.time.tick = 5
    tab.bring(backup_of(*[at(2, Id=str(number)) for number in range(50)]))
    assert tab.dom.find("progress")
    assert 1 < len(browser.saves()) < 51
    assert "50 games imported" in tab.wait(1500).notice


def test_a_long_backup_shows_its_progress_and_holds_every_game(browser):
    tab = browser.open().bring(backup_of(*[at(2, Id=str(number)) for number in range(50)]))
    tab.platform.time.tick = 5
    tab.press("Back up all")
    assert (bool(tab.dom.find("progress")), tab.files.downloaded) == (True, [])
    assert len(json.loads(tab.wait(5000).files.downloaded[0].text())["games"]) == 50


def test_not_saved_shows_for_just_as_long_as_it_is_true(browser):
    tab = browser.open(FRIENDS).play("BAAA")
    browser.storage.clear()
    assert "were cleared" in tab.wait().notice
    assert not tab.offers("Not saved")
    for move in (".", "."):
        browser.storage.fill()
        tab.play(move)
        assert "cannot save" in tab.notice
        assert tab.press("Dismiss").wait(60_000).offers("Not saved")
        browser.storage.fill(leaving=10_000)
        assert not tab.wait(5000).offers("Not saved")
    assert tab.reload().moves == "BAAA . ."


def test_the_coachs_cache_makes_way_for_a_game(browser):
    tab = browser.open(FRIENDS)
    browser.storage.put("patchwork.looks", "x" * 1000)
    browser.storage.fill()
    assert (tab.play("BAAA").offers("Not saved"), tab.reload().moves) == (False, "BAAA")


def test_a_game_that_is_not_saved_can_be_exported_after_another_is_begun(browser):
    tab = browser.open(FRIENDS)
    browser.storage.fill()
    tab.play("BAAA").call("load", at(3).record())
    tab.press("Not saved", "Export the record")
    assert tab.files.downloaded[0].text().endswith("BAAA\n")


def test_deleting_a_game_makes_room_for_the_one_that_is_not_saved(browser):
    tab = browser.open(fragment(at(35)))
    browser.storage.fill()
    tab.wait(1000).call("load", f"{CIRCLE} BAAA")
    tab.menu("My games").press("Delete", index=1).press("Close")
    assert not tab.wait(5000).offers("Not saved")
    assert [len(save.game.moves) for save in browser.saves()] == [1]


def test_no_other_games_bin_takes_the_place_of_a_deleted_ones(browser):
    tab = browser.open().bring(backup_of(*[at(2, Id=str(number)) for number in range(3)]))
    before = [row.text for row in tab.dom.find(".games li")]
    tab.press("Delete")
    rows = tab.dom.find(".games li")
    assert [row.text for row in rows[1:]] == before[1:]
    assert [control.name for control in rows[0].descendants() if control.tag == "button"] == ["Undo"]


def test_a_game_shows_its_other_actions_only_when_asked(browser):
    tab = browser.open().bring(backup_of(*[at(2, Id=str(number)) for number in range(3)]))

    def hidden():
        return ["hidden" in actions.attributes for actions in tab.dom.find(".games .actions")]

    assert hidden() == [True, True, True]
    tab.press("More", index=1)
    assert hidden() == [True, False, True]


def test_every_deletion_can_be_undone_even_after_a_reload(browser):
    tab = browser.open().bring(backup_of(*[at(number, Id=str(number)) for number in range(3)], title="Mine"))
    before = {save.key: save.stored for save in browser.saves()}
    tab.press("Delete", "Delete", "Delete")
    assert (browser.saves(), "will be kept here" in tab.sheet) == ([], True)
    tab.press("Undo").reload().menu("My games").press("Undo", "Undo")
    assert {save.key: save.stored for save in browser.saves()} == before


def test_a_game_deleted_in_one_tab_leaves_the_others_table_and_stays_deleted(browser):
    one = browser.open(FRIENDS).play("BAAA")
    browser.open(FRIENDS).menu("My games").press("Delete")
    assert (one.call("record"), one.call("play", "."), browser.saves()) == (None, "no_game", [])


def test_an_undo_in_one_tab_reaches_the_other(browser):
    one, two = browser.open(FRIENDS).play("BAAA", "."), browser.open(FRIENDS)
    one.press("Undo")
    assert (two.moves, len(browser.saves())) == ("BAAA", 1)


def test_a_move_meant_for_a_position_that_another_tab_has_left_is_dropped(browser):
    one, two = browser.open(FRIENDS), browser.open(FRIENDS)
    two.platform.deaf = True
    one.play("BAAA")
    assert (two.press("Pass").moves, len(browser.saves())) == ("BAAA", 1)


def test_the_computer_plays_on_while_a_dialog_or_a_replay_is_open(browser):
    tab = browser.open(COMPUTER).play("DAAA").wait(500)
    tab.menu("Moves").press("1 ").think()
    assert (tab.status.startswith("Move 1 of"), len(browser.saves()[0].game.moves) > 1) == (True, True)


def test_only_games_that_were_played_here_count_in_the_statistics(browser):
    tab = browser.open().bring(sensible_game(1, tags={"SecondLevel": "6"}).record())
    tab.menu("My games").press("Statistics")
    assert not tab.dom.find("table")
    browser.open(COMPUTER).menu("Resign").press("Resign")
    tab.menu("My games").press("Statistics")
    assert [row.text.split()[1:4] for row in tab.dom.find("tbody tr")] == [["0", "/", "1"]]


def test_my_games_speaks_to_me_of_my_own_game_but_not_of_a_strangers(browser):
    strangers = sensible_game(1, tags={"SecondLevel": "6"})
    tab = browser.open(COMPUTER).menu("Resign").press("Resign").bring(strangers.record()).menu("My games")
    titles = sorted(title.text for title in tab.dom.find(".games .about b"))
    assert (titles[0].split()[0], titles[1]) == ("Against", "Player against Minerva")


def test_persistent_storage_is_asked_for_once_there_is_something_to_keep(browser):
    tab = browser.open(FRIENDS)
    assert tab.platform.device.asked_to_persist == 0
    assert tab.play("BAAA", ".").platform.device.asked_to_persist == 1


def test_a_resigned_game_is_listed_as_such_and_not_by_its_scores(browser):
    tab = browser.open(FRIENDS).play("BAAA", ".").menu("Resign").press("Resign")
    assert "Player 2 wins (by resignation)" in tab.menu("My games").sheet
