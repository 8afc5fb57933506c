"""What the address, an embedding page and the settings open."""

import json

import pytest

from game.records.fingerprint import fingerprint
from tests.support.games import CIRCLE
from tests.support.samples import sample
from tests.support.tabs import FRIENDS, fragment

EMBED = "?embed&opponent=computer"


def test_an_embed_comes_back_to_the_latest_game_whatever_its_kind(browser):
    tab = browser.open(EMBED, embed={"save": "/post#0"})
    tab.menu("New game").choose("This screen").press("Start").play(".")
    assert (tab.reload().moves, "SecondLevel" in tab.game.tags) == (".", False)


def test_an_embed_follows_options_that_its_host_has_changed(browser):
    browser.open(EMBED, embed={"save": "/post#0"})
    assert browser.open(EMBED + "&level=1", embed={"save": "/post#0"}).game.tags["SecondLevel"] == "1"


def test_an_embed_keeps_an_undo_of_the_game_that_it_is_given(browser):
    tab = browser.open("?embed", embed={"save": "/post#0", "game": f"{CIRCLE} BAAA ."})
    assert tab.press("Undo").reload().moves == "BAAA"


def test_pages_that_differ_by_their_query_save_apart_and_find_what_they_once_shared(browser):
    for name, value in json.loads(sample("storage-1.json")).items():
        browser.storage.put(f"patchwork.embed.https://blog.example {fingerprint('/#0')}.{name}", value)
    one, two = (browser.open("?embed", embed={"save": f"/?p={n}#0", "formerly": "/#0"}) for n in (1, 2))
    one.press("Undo")
    assert (len(one.reload().game.moves) < 10, len(two.reload().game.moves)) == (True, 10)


def test_an_embed_tells_its_host_of_moves_changes_and_the_end(browser):
    tab = browser.open("?embed&opponent=human", embed={"save": "off"}).play(".").press("Undo")
    tab.menu("Resign").press("Resign")
    kinds = [message["patchwork"] for message in tab.platform.host.told]
    assert (kinds, browser.saves()) == (["hello", "ready", "move", "change", "gameover"], [])


@pytest.mark.parametrize("lang", ["constructor", "__proto__", "tlh", ""])
def test_an_unknown_language_is_ignored(browser, lang):
    tab = browser.open(f"{FRIENDS}&lang={lang}")
    assert (tab.status, tab.notice) == ("Player 1 to move", "")


def test_a_name_with_a_nul_in_it_is_cleaned_even_if_it_was_remembered(browser):
    browser.storage.put("patchwork.settings", json.dumps({"version": 1, "setup": {"me": "A\0na"}}))
    tab = browser.open().press("Options", "More options")
    assert "\0" not in tab.dom.markup["sheet"]
    assert tab.press("Start").game.tags["First"].replace(" ", "") == "Ana"


def test_a_language_that_cannot_be_downloaded_is_not_left_selected(browser):
    tab = browser.open(FRIENDS).menu("Settings")
    tab.platform.release.reachable = False
    tab.choose("Deutsch")
    assert [box.name for box in tab.dom.find("#choices-lang [checked]")] == ["English"]
    assert ("could not be downloaded" in tab.notice, "patchwork.settings" in browser.storage.items) == (True, False)
    tab.platform.release.reachable = True
    assert tab.choose("Deutsch").offers("Schließen")


def test_a_full_stop_after_a_link_is_no_pass(browser):
    assert browser.open(fragment(f"{CIRCLE} BAAA") + ".").moves == "BAAA"


def test_where_nothing_can_be_downloaded_a_file_is_offered_to_copy(browser):
    tab = browser.open(FRIENDS).play("BAAA")
    tab.files.in_app = True
    text = tab.menu("My games").press("Back up all").offered_text()
    other = browser.another()
    other.open().bring(text)
    assert ([save.game.record() for save in other.saves()], tab.files.downloaded) == ([tab.game.record()], [])


def test_back_from_a_game_that_was_begun_at_home_leads_home_and_then_out(browser):
    tab = browser.open().press("Play Against", "I play casually").press("Pass").menu("Rules")
    assert (tab.back().sheet, tab.context.table.screen.kind) == ("", "play")
    assert (tab.back().offers("Continue"), tab.platform.address.on_own_entry) == (True, False)


def test_a_link_that_is_followed_in_the_same_tab_is_not_taken_for_back(browser):
    assert browser.open().press("Play Against", "I play casually").go(fragment(f"{CIRCLE} BAAA")).moves == "BAAA"
