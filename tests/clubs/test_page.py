"""Clubs on the whole page, through the relay pool and simulated relays."""

import csv
import io

import pytest

from tests.support import downloads
from tests.support.club_tabs import Evening, cells, clubs_of, tables
from tests.support.tabs import FRIENDS
from web.features.clubs.result_form import read_score


@pytest.fixture
def evening():
    return Evening()


@pytest.fixture
def four(evening):
    """Round 1 has begun, and Ana can stand in."""
    tabs = evening.join("Ana", "Bor", "Cas", "Dan")
    evening.start("Ana")
    return tabs


def type_scores(tab, first, second):
    for box, score in zip(tab.dom.find(".field span"), (first, second), strict=True):
        tab.fill(box.text, str(score))
    return tab.press("Save the result")


def rule_all(evening, organiser):
    for number in range(1, len(organiser.controls("Set the result")) + 1):
        type_scores(organiser.press(f"Set the result of table {number}"), 20 + number, 10)
    evening.wait()


def agreed(tabs):
    (found,) = {tuple(cells(tab)) for tab in tabs}
    return found


def test_none_of_it_is_in_the_first_download():
    assert [name for name in downloads.first() if "clubs" in name or "tournament" in name] == []


def test_a_link_contacts_nothing_until_its_button_is_pressed(evening):
    screen_link = evening.olga.choose("More").press("Link for a projector").offered_text()
    before = [relay.connections for relay in evening.internet]
    guest, screen = evening.visit(evening.link), evening.visit(screen_link)
    clubs_of(evening.browser.another().open())
    evening.wait(60)
    assert [relay.connections for relay in evening.internet] == before
    assert "Tuesday Quilters" in guest.sheet
    assert "They cannot read or forge" in guest.press("Who can do what?").sheet
    assert screen.offers("Show the standings")


def test_members_see_who_is_here_and_namesakes_are_told_apart(evening):
    ana, _ = evening.join("Ana") + evening.join("ana")
    assert cells(evening.olga, ".club-members bdi") == ["Ana", "Olga", "ana 2"]
    assert "Away" not in evening.olga.sheet
    ana.close()
    evening.wait(20 * 60)
    assert "Ana Away" in evening.olga.sheet
    assert "ana 2 Here" in evening.olga.sheet


def test_a_name_stays_text(evening):
    evening.join('<b id="x">{{name}}')
    assert '<b id="x">{{name}}' in cells(evening.olga, ".club-members bdi")
    assert not evening.olga.dom.find("#x")


def test_an_offered_game_is_played_watched_and_counted(evening):
    ana, bor = evening.join("Ana", "Bor")
    bor.press("Close")
    ana.press("Bor", "Offer a game")
    evening.wait()
    assert "Ana offers you a game" in bor.notice
    bor.press("Show", "Accept")
    evening.wait()
    evening.olga.press("Watch")
    evening.play_out(ana.press("Play"), bor)
    assert evening.olga.moves == ana.moves
    winner = ana.game.tags["Second" if ana.game.winner else "First"]
    for tab in (ana, bor, evening.olga):
        first = cells(tab.press("Back to the club"), ".club-members li")[0]
        assert (first[:3], first[-13:]) == (winner, "1 won, 0 lost")
        assert not tab.offers("Play")


def test_an_offer_can_be_declined_or_taken_back(evening):
    (ana,) = evening.join("Ana")
    ana.press("Olga", "Offer a game")
    evening.wait()
    evening.olga.press("No, thanks")
    evening.wait()
    assert "Olga would rather not" in ana.notice
    ana.press("Olga", "Offer a game", "Take the offer back")
    evening.wait()
    assert not evening.olga.offers("Accept")


def test_a_rounds_games_share_a_circle_and_their_results_arrive_by_themselves(evening, four):
    (one, other), (third, fourth) = tables(four)
    for tab in four:
        tab.press("Play")
    assert one.game.positions[0].circle == third.game.positions[0].circle
    assert "Tables without a result: 2" in evening.olga.sheet
    evening.play_out(one.reload(), other)
    third.menu("Resign").press("Resign")
    evening.wait(15)
    assert [row.split()[2] for row in cells(evening.olga)] == ["1", "1", "0", "0"]
    evening.olga.press("Start round 2")
    evening.wait()
    assert "Round 2 has begun" in fourth.notice
    assert agreed([evening.olga, one.press("Back to the club"), fourth.press("Show")])


def test_a_reload_comes_back_to_the_club_even_with_no_connection(evening, four):
    shown = cells(four[1])
    for relay in evening.internet:
        relay.stop()
    four[1].reload()
    evening.wait(30)
    assert (cells(four[1]), four[1].offers("Play")) == (shown, True)
    assert ("No connection" in four[1].sheet, "Not sent yet" in four[1].sheet) == (True, False)
    assert "Not sent yet" in type_scores(four[1].press("Use the real box"), 1, 2).sheet
    assert "#" not in four[1].press("Close").platform.address.whole


def test_a_later_visit_is_told_of_its_table_and_one_with_nothing_on_contacts_nobody(evening, four):
    four[1].close()
    assert "Round 1 has begun" in four[1].browser.open().wait(5000).notice
    evening.olga.press("End the event early", "End the event early")
    evening.wait()
    before = [relay.connections for relay in evening.internet]
    four[2].browser.open().wait(60_000)
    assert [relay.connections for relay in evening.internet] == before


def test_a_score_from_the_real_box_counts_once_the_loser_agrees(evening, four):
    first, second = sorted(tables(four)[0], key=lambda tab: "You start" not in tab.sheet)
    first.press("Use the real box")
    assert len(first.dom.find(".club-circle svg")) == 33
    assert "a whole number" in type_scores(first, "12.5", "").sheet
    assert "It counts once" in type_scores(first, " 31", "−4").sheet
    evening.wait()
    assert "Tables without a result: 2" in evening.olga.sheet
    assert "wins, 31 to −4" in second.sheet
    second.press("That’s right")
    evening.wait()
    assert agreed([evening.olga, *four])[0].split()[2:] == ["1", "0", "0", "35"]


def test_players_who_disagree_are_settled_by_the_organiser_who_can_take_that_back(evening, four):
    first, second = sorted(tables(four)[0], key=lambda tab: "You start" not in tab.sheet)
    type_scores(first.press("Use the real box"), 9, 8)
    evening.wait()
    type_scores(second.press("No, it was"), 8, 9)
    evening.wait()
    assert "The players disagree" in evening.olga.sheet
    assert "Choose who gets the win" in type_scores(evening.olga.press("Set the result of table 1"), 9, 9).sheet
    evening.olga.choose(cells(evening.olga, "#choices-winner span")[1]).press("Save the result")
    evening.wait()
    assert "wins, 9 to 9" in second.sheet
    assert "Set by an organiser" in second.sheet
    evening.olga.press("Set the result of table 1", "Leave it to the players")
    assert "The players disagree" in evening.olga.sheet


def test_a_result_of_an_earlier_round_is_corrected_everywhere(evening, four):
    rule_all(evening, evening.olga)
    before = agreed([evening.olga.press("Start round 2").wait(5000), *four])
    type_scores(evening.olga.press("Round before", "Set the result of table 1"), 0, 50)
    evening.wait()
    assert agreed([evening.olga, *four]) != before
    assert cells(four[0])[0].endswith(" 50")


def test_a_latecomer_and_a_leaver_change_the_next_round(evening, four):
    (late,) = evening.join("Eva")
    late.press("Play from the next round")
    leaver, opponent = tables(four)[0]
    leaver.press("Stop playing", "Stop playing")
    evening.wait()
    assert "wins without a game" in opponent.sheet
    type_scores(evening.olga.press("Set the result of table 2"), 1, 2).press("Start round 2")
    evening.wait()
    assert [tab.offers("Use the real box") for tab in (late, leaver, opponent)] == [True, False, True]


def test_somebody_who_never_turns_up_loses_and_is_not_paired_again(evening, four):
    olga = evening.olga.press("Set the result of table 1").choose("Not played")
    present, absent, _ = cells(olga, "#choices-winner span")
    type_scores(olga.choose(present).press("Save the result", "Set the result of table 2"), 1, 2).press("Start round 2")
    assert absent not in cells(olga, ".club-tables bdi")
    assert "Sits out" in olga.sheet


def test_a_player_switched_off_by_mistake_gets_their_game_back(evening, four):
    assert "Tables without a result: 1" in evening.olga.press("Players").choose("Bor").press("Done").sheet
    assert "Tables without a result: 2" in evening.olga.press("Players").choose("Bor").press("Done").sheet


def test_a_player_with_no_phone_is_reported_by_their_opponent(evening):
    ana, bor = evening.join("Ana", "Bor")
    evening.olga.press("New event").fill("Somebody with no phone", "Granny").press("Start the event", "Ana")
    evening.wait()
    (opponent,) = [tab for tab in (ana, bor, evening.olga) if "You play Granny" in tab.sheet]
    assert not opponent.controls("Play", ".club-card button")
    type_scores(opponent.press("Use the real box"), *([5, 1] if "You start" in opponent.sheet else [1, 5]))
    evening.wait()
    assert "Tables without a result: 1" in ana.sheet


def test_the_stand_in_finishes_the_event_and_the_standings_are_saved(evening, four):
    evening.olga.close()
    ana = four[0]
    assert not four[1].controls("Set the result")
    for step in ("Start round 2", "Start round 3", "Finish the event"):
        rule_all(evening, ana)
        ana.press(step)
    evening.wait()
    shown = agreed([*four, evening.olga.browser.open(evening.link).wait(5000).choose("Event")])
    file = four[2].press("Save the standings").files.downloaded[-1]
    rows = list(csv.reader(io.StringIO(file.content.decode("utf-8-sig"))))
    assert rows[0] == ["Place", "Name", "Points", "Rivals", "Beaten", "Margin"]
    assert [" ".join(row) for row in rows[1:]] == [line.replace("−", "-") for line in shown]
    assert ana.offers("New event")


def test_an_event_needs_three_players(evening):
    evening.join("Ana")
    assert not evening.olga.press("New event").offers("Start the event")
    assert "from 3 to 32" in evening.olga.press("Start the event").sheet


def test_the_projector_shows_live_tables_writes_nothing_and_comes_back_after_a_reload(evening, four):
    screen = evening.visit(evening.olga.choose("More").press("Link for a projector").offered_text())
    screen.press("Show the standings")
    pair = [tab.press("Play") for tab in tables(four)[0]]
    evening.wait()
    assert (len(screen.dom.find(".live li")), screen.dom.find(".live .swatch use")) == (2, [])
    evening.play_out(*pair)
    assert len(screen.dom.find(".live .swatch use")) == len([move for move in pair[0].game.moves if move.patch])
    assert cells(screen.reload().wait(5000)) == cells(evening.olga.press("Close").choose("Event"))
    assert [control.name for control in screen.dom.find("button")] == ["Close"]
    assert (screen.platform.fake_network.events, screen.browser.saves()) == ({}, [])


def test_a_members_projector_view_shows_only_the_read_only_link_in_the_address(evening):
    assert "#screen=" in evening.olga.choose("More").press("Projector view").platform.address.whole
    assert evening.olga.press("Close").platform.address.whole == evening.link


def test_a_removed_member_and_the_old_link_are_shut_out_and_the_others_follow(evening):
    ana, bor, away = evening.join("Ana", "Bor", "Cas")
    away.close()
    evening.olga.press("Bor", "Remove from the club", "Remove from the club")
    evening.wait()
    assert "new link" in bor.sheet
    assert "new link" in evening.join("Bor again")[0].sheet
    evening.link = ana.press("Invite people").offered_text()
    evening.join("Dan")
    back = clubs_of(away.browser.open()).press("Tuesday Quilters").wait(5000)
    for tab in (evening.olga, ana.press("Close"), back):
        assert cells(tab, ".club-members bdi") == ["Ana", "Cas", "Dan", "Olga"]
    assert "Dan" not in str(bor.browser.storage.items)


def test_a_member_leaves_and_can_come_back(evening):
    (ana,) = evening.join("Ana")
    assert not ana.choose("More").press("Leave the club", "Leave the club").offers("Tuesday")
    evening.wait()
    assert cells(evening.olga, ".club-members bdi") == ["Olga"]
    ana.go(evening.link).press("Join")
    evening.wait()
    assert cells(evening.olga, ".club-members bdi") == ["Ana", "Olga"]


def test_a_backup_carries_the_club_and_the_right_to_run_it(evening, four):
    olga = evening.olga.press("Close")
    backup = olga.browser.open(FRIENDS).play("BAAA").back_up()
    olga.close()
    restored = evening.browser.another().open().bring(backup).wait(5000).reload()
    assert clubs_of(restored).press("Tuesday Quilters").wait(5000).offers("Set the result of table 1")


def test_a_second_tab_is_the_same_member_and_leaves_with_the_first(evening):
    (ana,) = evening.join("Ana")
    second = ana.browser.open(evening.link)
    ana.choose("More").press("Change my name").fill("Your name", "Anna").press("Done")
    evening.wait()
    assert cells(second, ".club-members bdi") == cells(evening.olga, ".club-members bdi") == ["Anna", "Olga"]
    ana.press("Leave the club", "Leave the club")
    evening.wait()
    assert second.offers("Make a club")


def test_back_goes_up_one_dialog_at_a_time(evening):
    (ana,) = evening.join("Ana")
    assert ana.press("Olga").back().offers("Invite people")
    assert not ana.back().sheet


def test_what_has_not_left_is_said_to_be_unsent(evening, four):
    for relay in evening.internet:
        relay.shadows = True
    assert "Not sent yet" in type_scores(evening.olga.press("Set the result of table 1"), 2, 1).wait(60_000).sheet
    for relay in evening.internet:
        relay.behave()
    evening.wait(400)
    assert "Not sent yet" not in evening.olga.sheet
    assert "Set by an organiser" in four[0].sheet


def test_a_full_storage_is_owned_up_to(evening):
    guest = evening.visit(evening.link)
    guest.browser.storage.room = 0
    assert "has not saved the club" in guest.press("Join").wait(5000).sheet


def test_a_damaged_link_says_so(evening):
    assert "cut short" in evening.visit(evening.link[:-9]).notice


def test_a_frame_cannot_join(evening):
    framed = evening.browser.another().open("?embed#" + evening.link.partition("#")[2], {"save": "/post#0"})
    assert not framed.offers("Join")


@pytest.mark.parametrize(
    ("typed", "score"),
    [("12", 12), (" -3 ", -3), ("– 7", -7), ("+04", 4), ("", None), ("-", None), ("1e2", None), ("999", None)],
)
def test_a_score_is_read_as_people_type_it(typed, score):
    assert read_score(typed) == score


def test_players_on_one_wifi_are_told_that_it_is_slow_and_why(evening, four):
    for relay in evening.internet:
        relay.be_strict(rate=(2, 6))
    pair = tables(four)[0]
    for tab in pair:
        tab.platform.fake_network.address = "the café"
        for socket in tab.platform.fake_network.sockets:
            socket.address = "the café"
        tab.press("Play")
    for _ in range(40):
        evening.wait(2)
        for tab in pair:
            if tab.context.plays.current.may_move:
                tab.play(".")
    assert all("so many messages from one Wi-Fi" in tab.notice for tab in pair)


def test_the_organiser_of_a_crowd_is_warned_of_one_wifi(evening):
    evening.join("Ana", "Bor")
    assert "mobile data" not in evening.olga.press("New event").sheet
    for name in ("Cas", "Dan", "Eva"):
        evening.olga.fill("Somebody with no phone", name).press("Add")
    assert "mobile data" in evening.olga.sheet
