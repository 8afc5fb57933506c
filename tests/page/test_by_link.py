import pytest

from tests.support.fakes.platform import SITE
from tests.support.games import CIRCLE


def send(tab):
    link = tab.press("Send your turn").offered_text()
    tab.press("Close").wait(5000)
    return link


def begin(browser):
    """Ana has bought a patch, and Bo has opened her link."""
    ana = browser.open(f"?circle={CIRCLE}").choose("By link").press("Start").play("BAAA")
    return ana, browser.another().open(send(ana))


def test_a_turn_answered_in_another_browser_is_caught_up_with(browser):
    ana, bo = begin(browser)
    elsewhere = browser.another().open(send(bo.play("."))).play(".")
    bo.go(send(elsewhere)).play(".")
    ana.go(send(bo))
    assert (ana.moves, ana.status, ana.notice, len(browser.saves())) == ("BAAA . . .", "Your turn", "", 1)


def test_two_different_answers_to_one_turn_are_both_kept(browser):
    ana, bo = begin(browser)
    link = send(bo.play("."))
    send(ana.go(link).play("."))
    bo.go(send(browser.another().open(link).play("DEEA"))).play(".")
    assert "Both games" in ana.go(send(bo)).notice
    assert sorted(len(save.game.moves) for save in browser.saves()) == [3, 4]


def test_a_title_outlasts_sending_and_receiving(browser):
    ana, bo = begin(browser)
    send(ana.rename("Sunday"))
    ana.go(send(bo.play(".")))
    assert [save.title for save in browser.saves()] == ["Sunday"]


@pytest.mark.parametrize("both", [False, True], ids=["a move", "a resignation"])
def test_a_resignation_that_crosses_another_link_ends_in_one_result(browser, both):
    ana, bo = begin(browser)
    from_ana = ana.menu("Resign").press("Resign", "Send your turn").offered_text()
    from_bo = (bo.menu("Resign").press("Resign") if both else bo.play(".")).press("Send your turn").offered_text()
    ana.go(from_bo), bo.go(from_ana)
    assert (ana.game.outcome, ana.moves) == (bo.game.outcome, bo.moves)
    assert (ana.game.outcome.reason, ana.game.winner, len(browser.saves())) == ("resignation", 1, 1)


def test_the_last_link_can_be_had_again(browser):
    ana, _ = begin(browser)
    link = ana.menu("Resign").press("Resign", "Send your turn").offered_text()
    assert ana.press("Close").reload().press("Result", "Send your turn").offered_text() == link


def test_the_second_seat_is_upright_though_the_table_turns_for_two_people(browser):
    _, bo = begin(browser)
    bo.menu("Settings").choose("Turn the table").press("Close")
    assert "turned" not in bo.dom.attributes["table", "class"]
    bo.call("load", f"{CIRCLE} BAAA")
    assert "turned" in bo.dom.attributes["table", "class"]


def test_a_link_is_found_in_a_pasted_message(browser):
    ana, bo = begin(browser)
    ana.bring(f"[12:01] Bo: your go! {send(bo.play('.'))}. No hurry")
    assert (ana.moves, ana.status) == ("BAAA .", "Your turn")


def test_a_refused_share_falls_back_to_copying(browser):
    ana, _ = begin(browser)
    ana.files.refuses_sharing, ana.files.clipboard = True, ""
    ana.press("Send your turn", "Send with an app")
    assert (ana.files.clipboard.startswith(SITE + "#play="), ana.notice) == (True, "Copied.")
