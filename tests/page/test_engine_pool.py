import pytest

from game import PASS, Game
from tests.support.games import CIRCLE, sensible_game
from tests.support.tabs import FRIENDS, fragment

LIGHT, STRONG = False, True


def against(browser, level, **tags):
    """The computer is to move."""
    return browser.open(fragment(Game(CIRCLE, 20, {"FirstLevel": str(level), **tags}))).wait(300)


def in_hand(tab, strong):
    worker = tab.workers.running(strong)
    return worker and worker.request and worker.request["job"]


def coached(browser, address=FRIENDS, **settings):
    """The coach was used on an earlier visit, and the strong engine is ready."""
    tab = browser.open(address)
    for name, value in {"coached": True, **settings}.items():
        setattr(tab.context.store.settings, name, value)
    tab.context.store.settings.write()
    tab.reload().wait(2000)
    if tab.workers.running(STRONG):
        tab.workers.running(STRONG).say("ready")
    return tab.wait(400)


def jobs_done(tab):
    done = []
    while job := in_hand(tab, STRONG):
        done.append(job)
        tab.workers.running(STRONG).answer()
        tab.wait()
    return done


@pytest.mark.parametrize(("level", "learned"), [(3, False), (4, True), (5, True)])
def test_levels_up_to_5_never_load_pyodide_and_only_4_and_5_fetch_the_weights(browser, level, learned):
    tab = against(browser, level).think()
    assert tab.game.moves
    assert [(worker.strong, worker.learned) for worker in tab.workers.started] == [(LIGHT, learned)]


@pytest.mark.parametrize("trouble", ["unreachable", "silent"])
def test_level_6_plays_without_pyodide_and_says_so(browser, trouble):
    tab = against(browser, 6)
    strong = tab.workers.running(STRONG)
    tab.workers.running(LIGHT).answer()
    strong.say(trouble) if trouble == "unreachable" else tab.wait(31_000)
    tab.wait(2000)
    assert strong.ended
    assert tab.game.moves
    assert "Not at full strength" in tab.context.playing.caption()
    assert "could not start" not in tab.text("note")
    tab.think().play(PASS).think()
    assert sum(worker.strong for worker in tab.workers.started) == 1


def test_pyodide_takes_over_a_search_with_the_time_that_is_left(browser):
    tab = against(browser, 6).wait(200)
    tab.workers.running(STRONG).say("ready")
    assert (in_hand(tab, LIGHT), tab.workers.running(STRONG).request["ms"]) == (None, 1500)
    tab.workers.running(STRONG).answer()
    assert len(tab.wait(100).game.moves) == 1
    assert "Not at full" not in tab.context.playing.caption()


def test_a_search_that_is_nearly_done_is_left_to_finish(browser):
    tab = against(browser, 6).wait(1500)
    tab.workers.running(STRONG).say("ready")
    assert (in_hand(tab, LIGHT), in_hand(tab, STRONG)) == ("move", None)


def test_the_light_engine_stands_in_when_pyodide_dies_in_a_search(browser):
    tab = against(browser, 6)
    tab.workers.running(STRONG).say("ready")
    tab.workers.running(STRONG).say("failed")
    assert tab.workers.running(LIGHT).request["ms"] == 2000


def test_with_save_data_pyodide_waits_for_leave_and_the_game_does_not(browser):
    tab = browser.open(FRIENDS)
    tab.platform.device.saves_data = lambda: True
    tab.call("load", Game(CIRCLE, 20, {"FirstLevel": "6"}).record())
    assert tab.wait(300).think().game.moves
    assert not tab.workers.running(STRONG)
    assert "4.5 MB" in tab.notice
    assert tab.press("Download").workers.running(STRONG)


def test_a_worker_that_cannot_start_is_reported_within_a_minute_and_can_be_tried_again(browser):
    tab = against(browser, 2).wait(31_000)
    assert "could not start" in tab.text("note")
    assert tab.press("Try again").think().game.moves


def test_a_worker_that_falls_silent_is_replaced(browser):
    tab = against(browser, 2)
    first = tab.workers.running(LIGHT)
    first.say("ready")
    assert tab.wait(11_000).think().game.moves
    assert first.ended


@pytest.mark.parametrize("ready", [False, True])
def test_a_page_that_was_frozen_does_not_blame_its_worker(browser, ready):
    tab = against(browser, 2)
    worker = tab.workers.running(LIGHT)
    if ready:
        worker.say("ready")
    browser.clock.ms += 600_000
    tab.wait(100)
    assert not worker.ended


def test_the_strong_engine_loads_only_once_the_first_hint_is_given(browser):
    tab = browser.open(FRIENDS).press("Hint").wait(300)
    assert (in_hand(tab, LIGHT), tab.workers.running(STRONG)) == ("advise", None)
    tab.workers.running(LIGHT).say("ready")
    tab.workers.running(LIGHT).answer()
    assert tab.workers.running(STRONG)


def test_nothing_thinks_ahead_before_the_coach_or_level_6_has_been_used(browser):
    assert not browser.open(FRIENDS).play(PASS).wait(5000).workers.started


def test_nothing_thinks_ahead_with_the_switch_off(browser):
    tab = coached(browser)
    assert in_hand(tab, STRONG)
    tab.menu("Settings").choose("Think ahead").wait(1000)
    assert not in_hand(tab, STRONG)
    assert not tab.reload().wait(5000).workers.started


def test_a_hidden_tab_stops_thinking_ahead(browser):
    tab = coached(browser)
    for hidden, job in ((True, None), (False, "advise")):
        tab.platform.device.is_hidden = lambda hidden=hidden: hidden
        tab.platform.events.fire("visibilitychange")
        assert in_hand(tab.wait(1000), STRONG) == job


def test_a_hint_that_was_prepared_needs_no_search_and_assists_only_once_it_is_asked_for(browser):
    tab = coached(browser)
    assert jobs_done(tab) == ["advise"]
    assert "Assisted" not in tab.game.tags
    assert tab.press("Hint").context.playing.suggested()
    assert tab.game.tags["Assisted"] == "yes"


def test_a_hint_asked_for_early_keeps_the_work_done_so_far(browser):
    tab = coached(browser)
    number = tab.workers.running(STRONG).number
    assert tab.press("Hint").workers.running(STRONG).number == number


def test_the_first_look_is_made_as_the_game_goes_and_outlasts_a_reload(browser):
    tab = coached(browser).play(PASS, PASS).wait(400)
    assert jobs_done(tab) == ["advise", "judge", "judge"]
    tab.reload().wait(2000).workers.running(STRONG).say("ready")
    assert jobs_done(tab.wait(400)) == ["advise"]
    assert jobs_done(tab.press("Undo").play(tab.game.position.legal_moves()[0]).wait(400))[-1:] == ["judge"]


def test_the_stored_looks_are_bounded_and_damage_only_loses_them(browser, monkeypatch):
    from web.services import findings

    monkeypatch.setattr(findings, "MOST", 3)
    game = sensible_game(1, 5)
    tab = coached(browser, fragment(game))
    assert jobs_done(tab).count("judge") == 5
    lines = tab.context.store.mark("looks").split("\n")
    assert len(lines) == 3
    tab.context.store.set_mark("looks", "\n".join([lines[0][:13] + "[]", lines[1][:-9], lines[2]]))
    found = [findings.FindingCache(tab.context.store).find(*pair) for pair in zip(game.positions, game.moves)]
    assert [bool(finding) for finding in found] == [False] * 4 + [True]


def test_level_6_has_its_reply_to_a_pass_ready(browser):
    tab = coached(browser, fragment(Game(CIRCLE, 20, {"SecondLevel": "6"})))
    assert jobs_done(tab)[-1] == "move"
    assert len(tab.play(PASS).wait(500).game.moves) == 2


def test_level_6_thinks_about_the_patch_that_is_held_but_not_without_end(browser):
    tab = coached(browser, fragment(Game(CIRCLE, 20, {"SecondLevel": "6"})))
    start, replies = tab.game.position, jobs_done(tab).count("move")
    asked = []
    for move in start.legal_moves()[:20]:
        tab.platform.loop.run(tab.context.table.hand.hold, move)
        if in_hand(tab.wait(400), STRONG):
            assert tab.workers.running(STRONG).request["position"] == start.after(move).text()
            asked += jobs_done(tab)
    assert replies + len(asked) == 6


def test_a_quick_move_does_not_wait_behind_thinking_ahead(browser):
    tab = browser.open(fragment(Game(CIRCLE, 20, {"SecondLevel": "2"}))).press("Hint")
    tab.workers.running(LIGHT).answer()
    tab.workers.running(STRONG).say("unreachable")
    tab.think().wait(1000).play(PASS).wait(400)
    assert in_hand(tab, LIGHT) == "move"
