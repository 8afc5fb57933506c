"""Online play through the page's own controls, on the fake platform."""

import json
from urllib.parse import urlsplit

import pytest

from game import computer_move
from tests.support.fake_network import Internet
from tests.support.fake_platform import SITE, Clock
from tests.support.tabs import FRIENDS, Browser
from web.online.tickets import Ticket


@pytest.fixture
def internet(browser):
    return browser.internet


@pytest.fixture
def browser():
    clock = Clock()
    internet = Internet(clock)
    made = Browser(clock, platform=internet.platform)
    made.internet = internet
    return made


def home(tab):
    return tab if tab.controls("Play a friend") else tab.menu("Home")


def invite(browser, name="Ana", clock="None", first="I do"):
    tab = home(browser.open()).press("Play a friend", "Online")
    tab.fill("Your name", name).choose(clock).choose(first).press("Make the invitation")
    return tab, tab.offered_text()


def join(browser, link, name="Bor"):
    return browser.another().open(link).fill("Your name", name).press("Join").wait(5000)


def pair(browser, **terms):
    ana, link = invite(browser, **terms)
    return ana, join(browser, link)


def move(*tabs, count=1):
    for _ in range(count):
        tab = next(tab for tab in tabs if tab.context.plays.current.may_move)
        tab.play(computer_move(tab.game.position, 1)).wait(300)
        if tab.game.over:
            return


def link_from(tab, name):
    link = tab.press("Chat", name).offered_text()
    tab.press("Close")
    return link


def resign(tab):
    return tab.menu("Resign").press("Resign").wait(5000)


def caption(tab):
    return tab.text("caption")


def presence(tab):
    return [dot.attributes["aria-label"] for dot in tab.dom.find(".presence")]


def clocks(tab):
    return sorted(clock.text for clock in tab.dom.find(".clock"))


def connections(internet):
    return sum(relay.connections for relay in internet)


def test_an_invitation_says_who_invites_and_to_what_and_contacts_nothing_before_join(browser, internet):
    ana, link = invite(browser, clock="5+5", first="Opponent")
    before = connections(internet)
    bor = browser.another().open(link).wait(60_000)
    assert "Ana invites you" in bor.sheet and "5:00 each, and 5 s more" in bor.sheet and "You start" in bor.sheet
    assert connections(internet) == before and bor.browser.saves() == []
    bor.fill("Your name", "Bor").press("Join").wait(5000)
    assert (presence(ana), presence(bor), ana.sheet) == (["Here now"], ["Here now"], "")
    assert bor.status.startswith("Your turn") and ana.status.startswith("Waiting for Bor")
    assert "#" not in bor.platform.address.whole


def test_a_page_with_no_online_game_going_contacts_nothing(browser, internet):
    browser.open(FRIENDS).wait(60_000).menu("My games").wait(60_000)
    home(browser.open()).press("Play a friend", "Online").wait(60_000)
    assert connections(internet) == 0
    ana, bor = pair(browser)
    resign(bor).close()
    ana.wait(10_000).close()
    before = connections(internet)
    browser.open(FRIENDS).wait(60_000)
    assert connections(internet) == before


def test_the_setting_reaches_the_other_tabs(browser):
    ana, _ = invite(browser)
    assert any(socket.alive for socket in ana.platform.fake_network.sockets)
    browser.open(FRIENDS).menu("Settings").choose("Online play").wait(1000)
    assert not any(socket.alive for socket in ana.platform.fake_network.sockets)


def test_the_setting_closes_every_connection_and_the_game_waits(browser, internet):
    ana, bor = pair(browser)
    bor.close()
    ana.menu("Settings").choose("Online play").press("Close").wait(1000)
    assert all(not socket.alive for socket in ana.platform.fake_network.sockets)
    before = connections(internet)
    ana.reload().wait(60_000)
    assert connections(internet) == before and ana.call("play", ".") == "not_your_turn"
    assert ana.call("invite", "{}") == "online_off"
    ana.press("Turn it on").wait(1000).play(".")


def test_a_move_shows_as_sending_then_sent_then_seen(browser):
    ana, bor = pair(browser)
    bor.platform.device.hidden = True
    bor.platform.events.fire("visibilitychange")
    assert caption(ana.play(".")) == "Sending…"
    assert caption(ana.wait(30_000)) == "Sent"
    bor.platform.device.hidden = False
    bor.platform.events.fire("visibilitychange")
    assert caption(ana.wait(5000)) == "Seen"


def test_with_no_relay_in_reach_a_move_is_kept_through_a_reload_and_goes_by_itself(browser, internet):
    ana, bor = pair(browser)
    for relay in internet:
        relay.stop(forget=True)
    assert caption(ana.play(".").wait(100)) == "Not sent yet" and "is kept" in ana.text("note")
    assert caption(ana.reload().wait(60_000)) == "Not sent yet" and bor.moves == ""
    next(iter(internet)).up = True
    assert bor.wait(70_000).moves == "."


def test_there_is_no_help_until_the_end(browser):
    ana, bor = pair(browser)
    move(ana, bor, count=2)
    assert not ana.controls("Hint") and not ana.controls("Undo") and not ana.context.plays.current.may_help
    assert ana.key("u").key("h").moves == bor.moves and not ana.workers.answer()
    assert resign(ana).offers("Review")


def test_a_move_is_taken_back_only_by_agreement(browser):
    ana, bor = pair(browser)
    ana.play(".").wait(300).press("Take back").wait(300)
    assert "Ana asks to take a move back" in bor.text("note") and bor.moves == "."
    bor.press("Decline").wait(300)
    assert "lets the move stand" in ana.notice and ana.moves == "." and not ana.offers("Take back")
    bor.play(".").wait(300)
    ana.press("Take back").wait(300)
    bor.press("Allow").wait(300)
    assert ana.moves == bor.moves == "" and ana.status.startswith("Your turn")


def test_a_phrase_is_shown_in_the_readers_language(browser):
    ana, bor = pair(browser)
    bor.menu("Settings").choose("Deutsch").key("Escape")
    ana.press("Chat", "Good luck").wait(300)
    assert "Viel Glück" in bor.text("note") and "Good luck" in ana.text("note")
    assert "Viel Glück" not in bor.wait(10_000).text("note")


def test_a_rematch_takes_one_touch_each_and_keeps_score_over_the_circle(browser):
    ana, bor = pair(browser)
    watcher = browser.another().open(link_from(ana, "Link for watchers")).wait(1000)
    move(ana, bor, count=99)
    first = ana.game
    ana.press("Rematch, sides swapped").wait(300)
    assert "Ana offers a rematch" in bor.sheet
    bor.press("Rematch, sides swapped").wait(1000)
    assert ana.game.circle == first.circle and ana.moves == "" and bor.status.startswith("Your turn")
    assert f"+{abs(first.position.scores[0] - first.position.scores[1])}" in caption(bor)
    move(ana, bor, count=99)
    second = ana.game
    points = [first.position.scores[1 - player] + second.position.scores[player] for player in range(2)]
    assert f"Points: {points[0]} to {points[1]}".replace("-", "−") in ana.sheet
    assert watcher.game.record() == second.record() == bor.game.record()
    bor.press("Rematch, new circle")
    assert ana.press("Rematch, new circle").wait(1000).game.circle != first.circle


def test_the_home_screen_lists_my_turn_and_a_game_behind_the_table_calls(browser):
    ana, bor = pair(browser)
    ana.press("Chat").choose("Notify me").press("Close").play(".").close()
    ana = browser.open(FRIENDS).wait(5000)
    attention, ana.platform.device.hidden = ana.platform.attention(), True
    assert attention.title[1] == 0
    bor.play(".").wait(300)
    assert attention.title == ("Your turn", 1) and attention.notified == ["Your turn against Bor."]
    assert ana.platform.speaker().played and ana.moves == ""
    ana.close()
    again = home(browser.open()).press("Your turn against Bor").wait(1000)
    assert again.moves == ". ." and again.play(".").platform.attention().title[1] == 0


def test_notifications_stay_off_if_the_browser_refuses_them(browser):
    tab = browser.open(FRIENDS)
    tab.platform.attention().allowed = False
    assert "does not allow" in tab.menu("Settings").choose("Notify me").notice
    assert not tab.context.store.settings.notify


@pytest.mark.parametrize("seat", [0, 1])
def test_my_own_link_continues_my_seat_in_an_empty_browser(browser, seat):
    tabs = list(pair(browser))
    move(*tabs, count=5)
    link = link_from(tabs[seat], "My own link")
    tabs[seat].close()
    tabs[seat] = browser.another().open(link).wait(1000)
    move(*tabs, count=6)
    assert len(tabs[0].game.moves) == 11 and tabs[0].game.record() == tabs[1].game.record()


def test_a_pasted_invitation_opens_too(browser):
    _, link = invite(browser)
    assert "Ana invites you" in browser.another().open().bring(f"Let's play: <{link}>. See you!").sheet


def test_a_second_person_at_one_invitation_is_asked_and_can_watch(browser):
    ana, link = invite(browser)
    bor, cene = join(browser, link), join(browser, link, "Cene")
    ana.play(".").wait(300)
    assert "Bor has already joined" in cene.text("note") and cene.call("play", ".") == "not_your_turn"
    cene.press("Only watch").wait(1000)
    bor.play(".").wait(300)
    assert cene.moves == ". ." and "watching" in caption(cene) and ana.game.tags["Second"] == "Bor"


@pytest.mark.parametrize("name", ["bor", ""])
def test_the_guest_can_open_the_invitation_again_in_another_browser(browser, name):
    ana, link = invite(browser)
    join(browser, link).close()
    ana.play(".")
    again = join(browser, link, name)
    assert "You go on as Bor" in again.notice
    again.play(".").wait(300)
    assert ana.moves == ". ."


def test_the_inviter_who_opens_the_invitation_keeps_their_own_seat(browser):
    ana, link = invite(browser)
    ana.go(link).wait(1000)
    assert "invitation for your friend" in ana.notice and len(browser.saves()) == 1
    assert ana.status.startswith("Your turn") and "Second" not in ana.game.tags


def test_two_devices_that_move_differently_settle_on_one_line_and_everyone_is_told(browser):
    ana, bor = pair(browser)
    phone = browser.another().open(link_from(ana, "My own link")).wait(1000)
    phone.platform.fake_network.unplug()
    phone.play(".")
    other = next(move for move in ana.game.position.legal_moves() if move.patch)
    ana.play(other).wait(5000)
    phone.platform.fake_network.plugged = True
    phone.platform.events.fire("online")
    phone.wait(5000)
    assert {tab.moves for tab in (ana, bor, phone)} == {str(other)}
    assert all("moved differently" in tab.notice for tab in (ana, bor, phone))
    assert "moved differently" not in phone.reload().wait(5000).notice


def test_a_friend_is_challenged_without_a_link_and_the_record_is_kept(browser):
    ana, bor = pair(browser)
    resign(bor).close()
    ana.menu("Home").press("Play a friend", "Online", "Friends")
    assert "Won 1, lost 0" in ana.sheet
    ana.press("Challenge Bor").choose("Opponent").press("Challenge").wait(1000).close()
    bor = home(bor.browser.open()).press("Play a friend", "Online", "Friends").wait(1000)
    bor.press("See it", "Join").wait(1000).play(".")
    ana = browser.open().wait(5000)
    assert home(ana).press("Your turn against Bor").moves == "."
    resign(ana)
    assert "Won 1, lost 1" in ana.sheet and "Won 1, lost 1" in bor.sheet
    assert "Challenges you" not in bor.menu("Home").press("Play a friend", "Online", "Friends").wait(1000).sheet


def test_a_challenge_can_be_declined(browser):
    ana, bor = pair(browser)
    ana.menu("Home").press("Play a friend", "Online", "Friends", "Challenge Bor", "Challenge").wait(1000)
    assert "Ana challenges you" in bor.notice
    bor.menu("Home").press("Play a friend", "Online", "Friends", "Decline").wait(1000)
    assert ana.status.startswith("Called off") and len(bor.browser.saves()) == 1


def test_an_invitation_that_is_called_off_leaves_nothing_behind(browser):
    ana, link = invite(browser)
    ana.press("Close", "Chat", "Call the game off").wait(1000)
    assert "Ana has called the game off" in join(browser, link).text("note")
    ana.go(SITE + "#record=" + browser.another().open(FRIENDS).game.record()).wait(1000)
    assert [save.remote for save in browser.saves()] == [False]


def test_a_watcher_follows_in_a_read_only_embed_and_cannot_move(browser, internet):
    ana, bor = pair(browser)
    fragment = urlsplit(link_from(bor, "Link for watchers")).fragment
    watcher = browser.another().open(f"?embed=&readonly=1#{fragment}", embed={"save": "off"}).wait(1000)
    move(ana, bor, count=3)
    told = [message["detail"] for message in watcher.platform.host.told if message["patchwork"] == "move"]
    assert [detail["number"] for detail in told] == [1, 2, 3] and told[-1]["record"] == ana.game.record()
    assert watcher.platform.fake_network.events == {} and watcher.call("play", ".") == "read_only"
    assert browser.another().open("#" + fragment).wait(1000).call("play", ".") == "not_your_turn"


def test_no_record_or_watchers_link_holds_a_seats_secret_and_a_backup_says_that_it_does(browser, internet):
    ana, link = invite(browser, name="Annabel")
    bor = join(browser, link)
    move(ana, bor, count=4)
    own, watch = link_from(ana, "My own link"), link_from(ana, "Link for watchers")
    secrets = [Ticket.parse(one.partition("=")[2]).secret for one in (own, link)]
    assert Ticket.parse(watch.partition("=")[2]).secret not in secrets
    assert set(ana.game.tags) == {"Id", "Date", "First", "Second"}
    on_relays = json.dumps([relay.stored for relay in internet])
    assert not any(word in on_relays for word in [*secrets, "Annabel", ana.game.tags["Id"]])
    assert "online" in ana.menu("My games").press("Back up all").notice


def test_a_restored_backup_plays_on(browser):
    ana, bor = pair(browser)
    move(ana, bor, count=2)
    backup = ana.back_up()
    move(ana, bor, count=4)
    ana.bring(backup).wait(1000)
    assert ana.moves == bor.moves and len(browser.saves()) == 1
    ana.close()
    elsewhere = browser.another().open().bring(backup).reload().wait(5000)
    assert [save.game.moves for save in elsewhere.browser.saves()] == [bor.game.moves]


def test_a_game_whose_relays_are_gone_goes_on_by_link(browser, internet):
    ana, bor = pair(browser, clock="5+5")
    for relay in internet:
        relay.stop()
    link = ana.play(".").press("Chat", "Go on by link", "Go on by link").offered_text()
    link = bor.go(link).wait(5000).play(".").press("Send your turn").offered_text()
    assert ana.go(link).wait(600_000).moves == ". ." and ana.status.startswith("Your turn")
    assert len(browser.saves()) == len(bor.browser.saves()) == 1 and clocks(ana) == []
    before = connections(internet)
    bor.reload().wait(60_000)
    assert connections(internet) == before


def test_names_stay_text(browser):
    ana, link = invite(browser, name="<b id=x>\u202e{{name}}\0")
    bor = join(browser, link, "<img src=x>" * 9)
    assert ana.game.tags["First"] == "<b id=x>{{name}}" and len(ana.game.tags["Second"]) == 24
    assert not bor.dom.find("#x") and not ana.dom.find("img")


@pytest.mark.parametrize(
    "spoil", [lambda link: link[:-1], lambda link: link[:-30] + "0" + link[-30:], lambda link: link[:32]]
)
def test_a_damaged_invitation_says_so(browser, spoil):
    assert "cut short or damaged" in browser.another().open(spoil(invite(browser)[1])).notice


def test_a_library_that_does_not_arrive_can_be_asked_for_again(browser):
    tab = browser.open().wait(1000)
    tab.platform.release.reachable = False
    assert "could not be downloaded" in tab.press("Play a friend", "Online").notice
    tab.platform.release.reachable = True
    assert tab.press("Try again").offers("Make the invitation")


def test_a_site_without_relays_offers_no_online_play(browser):
    link, plain = invite(browser)[1], Browser()
    assert not plain.open().press("Play a friend").controls("Online")
    assert "no online play" in plain.open(link).notice
    assert plain.open().call("invite", "{}") == "online_off"


def test_invite_can_be_called(browser):
    ana = browser.open()
    assert ana.platform.host.call("invite", "{}") == {"wait": True}
    for options, code in [
        ('{"first": 1}', "bad_argument"),
        ("[]", "bad_argument"),
        ('{"clock": "5 min"}', "bad_clock"),
    ]:
        assert ana.call("invite", options) == code
    bor = browser.another().open(ana.wait().call("invite", '{"clock": "60+1", "first": "them"}')).press("Join")
    assert bor.platform.host.call("play", ".") == {"wait": True}
    assert ana.call("play", ".") == "not_your_turn"
    bor.wait(1000).play(".").wait(300)
    assert ana.moves == "." and ana.game.tags["Clock"] == "60+1"


def test_a_player_who_has_gone_can_be_claimed_against_after_the_grace(browser):
    ana, bor = pair(browser, clock="3+2")
    ana.play(".").wait(300)
    bor.play(".").wait(300).close()
    ana.play(".").wait(100_000)
    assert presence(ana) == ["Away"] and "15 s after their time runs out" in ana.text("note")
    assert "has no time left. You can claim the game in" in ana.wait(90_000).text("note") and not ana.controls("Claim")
    ana.wait(10_000).press("Claim the win").wait(1000)
    assert bor.browser.open().wait(5000).browser.saves()[0].game.record() == ana.game.record()
    assert ana.game.out_of_time == 1


def timed_game(browser, choice="3+2"):
    return browser.open().press("Play a friend", "On this screen").choose(choice).press("Start")


def test_two_people_on_one_screen_have_clocks_that_pause_and_keep_time_through_a_reload(browser):
    tab = timed_game(browser).wait(600_000).play(".", ".").wait(10_000)
    assert clocks(tab) == ["2:50", "3:00"]
    assert clocks(tab.play(".").wait(1000)) == ["2:52", "2:59"]
    tab.close()
    tab.wait(20_000)._load(tab.platform.address.whole)
    assert clocks(tab) == ["2:39", "2:52"]
    assert clocks(tab.press("Pause the clock").wait(600_000).reload().wait(5000)) == ["2:39", "2:52"]
    assert not tab.press("Start the clock").wait(158_000).game.over
    assert tab.wait(1000).game.out_of_time == 1 and "{[%clk 0:02:52]}" in tab.game.record()


def test_a_clock_stops_while_another_game_is_on_the_table(browser):
    tab = timed_game(browser).play(".", ".").wait(10_000)
    tab.call("load", browser.another().open(FRIENDS).game.record())
    tab.wait(600_000).menu("My games").press("Resume", index=1)
    assert clocks(tab) == ["2:50", "3:00"] and tab.status.startswith("Clock paused")


def test_a_clock_ignores_a_change_of_date_but_counts_sleep(browser):
    tab = timed_game(browser).play(".", ".")
    tab.platform.time.error += 86_400_000
    assert clocks(tab.wait(1000)) == ["2:59", "3:00"]
    for hidden, slept in ((True, 0), (False, 60_000)):
        tab.platform.time.error += slept
        tab.platform.device.hidden = hidden
        tab.platform.events.fire("visibilitychange")
    assert clocks(tab) == ["1:59", "3:00"]


@pytest.mark.parametrize(
    ("minutes", "seconds", "tag"),
    [("1,5", "", "90+0"), ("1440", "3600", "86400+3600"), ("0", "5", None), ("x", "1", None), ("5", "-1", None)],
)
def test_a_custom_clock_is_read_or_refused(browser, minutes, seconds, tag):
    tab = browser.open().press("Play a friend", "Online").choose("Custom")
    tab.fill("Minutes", minutes).fill("Seconds", seconds)
    if tag:
        assert tab.press("Make the invitation").game.tags["Clock"] == tag
    else:
        assert not tab.offers("Make the invitation") and "up to 1440 minutes" in tab.sheet


def test_on_the_home_screen_the_api_reads_and_plays_the_last_game(browser):
    assert browser.open().call("record") is None
    tab = browser.open(FRIENDS).play(".").menu("Home")
    assert tab.moves == "." and tab.controls("Play a friend")
    assert tab.play(".").moves == ". ." and tab.context.table.screen is tab.context.playing


def test_where_nothing_can_be_saved_the_address_keeps_the_seat(browser):
    browser.storage.fill()
    ana, bor = pair(browser)
    move(ana, bor, count=2)
    assert browser.saves() == [] and ana.reload().wait(1000).moves == bor.moves
    move(ana, bor, count=4)
    assert len(ana.game.moves) == 6 and ana.moves == bor.moves


def test_a_guest_who_changed_browser_can_challenge_from_there(browser):
    ana, link = invite(browser)
    join(browser, link).close()
    again = join(browser, link)
    home(again).press("Play a friend", "Online", "Friends", "Challenge Ana", "Challenge").wait(1000)
    ana.press("See it", "Join").wait(1000)
    assert ana.game.record() == again.game.record() and len(ana.context.store.kept.get("friends")) == 1


def test_a_turn_of_several_moves_that_came_while_i_was_away_is_shown_one_by_one(browser):
    ana, bor = pair(browser)
    while not (bor.context.plays.current.may_move and goes_twice(bor.game.position)):
        move(ana, bor)
    ana.platform.fake_network.unplug()
    before = len(ana.game.moves)
    bor.play(goes_twice(bor.game.position)).play(bor.game.position.legal_moves()[0]).wait(300)
    shown, ana.context.table.show_move = [], lambda events: shown.append(ana.context.table.screen.shown)
    ana.platform.fake_network.plugged = True
    assert ana.wait(5000).moves == bor.moves and shown == [before + 1, before + 2]


def goes_twice(position):
    return next((one for one in position.legal_moves() if position.after(one).turn == position.turn), None)


def test_deleting_a_game_ends_its_connection_and_its_place_in_the_title(browser):
    ana, _ = pair(browser)
    assert ana.platform.attention().title[1] == 1
    ana.menu("My games").press("Delete").wait(5000)
    assert ana.platform.attention().title[1] == 0
    assert not any(socket.alive for socket in ana.platform.fake_network.sockets)


def test_resigning_before_anyone_has_joined_calls_the_game_off(browser):
    ana, _ = invite(browser)
    assert resign(ana).status == "Called off" and not ana.game.over
    assert not resign(ana).game.over and ana.sheet == ""


def test_i_can_plan_while_i_wait_and_a_question_still_reaches_me(browser):
    ana, bor = pair(browser)
    ana.play(".").wait(300)
    bor.play(".").wait(300).key("1")
    held = bor.context.table.hand.letter
    ana.press("Take back").wait(300)
    assert held and not bor.offers("Sew") and bor.offers("Allow")
    ana.play(".").wait(300)
    assert bor.context.table.hand.letter == held and not bor.controls("Allow")


def test_a_rematch_on_one_screen_keeps_the_clock(browser):
    tab = resign(timed_game(browser).play(".", ".").wait(5000)).press("Rematch, sides swapped")
    assert clocks(tab) == ["3:00", "3:00"]
