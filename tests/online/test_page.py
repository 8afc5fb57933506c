"""Online play through the page's own controls, on the fake platform."""

import json
from urllib.parse import urlsplit

import pytest

from game import computer_move
from tests.support.fakes.network import Internet
from tests.support.fakes.platform import SITE, Clock
from tests.support.tabs import FRIENDS, Browser
from web.online.tickets import Ticket
from web.store.collections import PROFILE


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


def new_game(browser, clock=""):
    tab = home(browser.open()).press("Play a friend").choose("Friend online")
    return tab.press("Clock").choose(clock) if clock else tab


def invite(browser, name="Ana", clock="", first="I do"):
    tab = new_game(browser, clock).fill("Your name", name).press("More options").choose(first)
    return tab, tab.press("Create the invitation").offered_text()


def friends_of(tab):
    return home(tab).press("Play a friend", "Friends").wait(1000)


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
    link = tab.menu("Online game").press(name).offered_text()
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
    ana, link = invite(browser, clock="5 min", first="They do")
    before = connections(internet)
    bor = browser.another().open(link).wait(60_000)
    assert "Ana invites you" in bor.sheet and "5 min, +5 s a move" in bor.sheet and "You start" in bor.sheet
    assert connections(internet) == before and bor.browser.saves() == []
    bor.fill("Your name", "Bor").press("Join").wait(5000)
    assert (presence(ana), presence(bor), ana.sheet) == (["Here now"], ["Here now"], "")
    assert bor.status.startswith("Your turn") and ana.status.startswith("Waiting for Bor")
    assert "#" not in bor.platform.address.whole


def test_an_invited_beginner_is_taught_and_led_back_to_the_game_and_nobody_else_is_asked(browser):
    ana, link = invite(browser)
    veteran = browser.another().open(FRIENDS).play(".").go(link).wait(1000)
    assert "Ana invites you" in veteran.sheet and "Played before?" not in veteran.sheet
    bor = browser.another().open(link).fill("Your name", "Bor").press("Teach me first").wait(5000)
    ana.play(".").wait(5000)
    assert bor.controls("Skip") and bor.notice == ""
    assert bor.press("Skip").status == "Your turn" and bor.moves == "." and bor.game.tags["Second"] == "Bor"


def test_a_page_with_no_online_game_and_no_friend_contacts_nothing(browser, internet):
    browser.open(FRIENDS).wait(60_000).menu("My games").wait(60_000)
    new_game(browser).wait(60_000)
    assert connections(internet) == 0


def test_looking_for_challenges_is_explained_once_and_can_be_turned_off(browser, internet):
    ana, bor = pair(browser)
    resign(bor).close()
    ana.wait(10_000).close()
    ana = browser.open(FRIENDS).menu("Home").wait(5000)
    assert "contacts public servers" in ana.notice
    ana.press("Turn off").close()
    before = connections(internet)
    assert "contacts public servers" not in browser.open(FRIENDS).menu("Home").wait(60_000).notice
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
    watcher = browser.another().open(link_from(ana, "Let others watch")).wait(1000)
    move(ana, bor, count=99)
    first = ana.game
    ana.press("Rematch").wait(300)
    assert "Ana offers a rematch" in bor.sheet
    bor.press("Rematch").wait(1000)
    assert ana.game.circle == first.circle and ana.moves == "" and bor.status.startswith("Your turn")
    assert f"by {abs(first.position.scores[0] - first.position.scores[1])}" in caption(bor)
    move(ana, bor, count=99)
    second = ana.game
    points = [first.position.scores[1 - player] + second.position.scores[player] for player in range(2)]
    assert f"Points: {points[0]} to {points[1]}".replace("-", "−") in ana.sheet
    assert watcher.game.record() == second.record() == bor.game.record()
    bor.press("Rematch")
    assert ana.press("Rematch").wait(1000).game.circle != first.circle


def test_players_without_names_keep_their_labels_in_a_rematch(browser):
    ana, link = invite(browser, name="")
    bor = join(browser, link, "")
    assert ana.status == "Your turn" and bor.status.startswith("Waiting for Player 1")
    resign(bor).press("Rematch")
    assert ana.wait(1000).press("Rematch").wait(1000).status.startswith("Waiting for Player 2")


def test_the_home_screen_lists_my_turn_and_a_game_behind_the_table_calls(browser):
    ana, bor = pair(browser)
    ana.menu("Online game").choose("Notify me").press("Close").play(".").close()
    ana = browser.open(FRIENDS).wait(5000)
    attention, ana.platform.device.hidden = ana.platform.attention(), True
    assert attention.title[1] == 0
    bor.play(".").wait(300)
    assert attention.title == ("Your turn", 1) and attention.notified == ["Your turn against Bor."]
    assert ana.platform.speaker().played and ana.moves == ""
    ana.close()
    again = home(browser.open()).wait(1000).press("Bor").wait(1000)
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
    link = link_from(tabs[seat], "Continue on another device")
    tabs[seat].close()
    tabs[seat] = browser.another().open(link).wait(1000)
    move(*tabs, count=6)
    assert len(tabs[0].game.moves) == 11 and tabs[0].game.record() == tabs[1].game.record()


def test_a_pasted_invitation_opens_too(browser):
    _, link = invite(browser)
    assert "Ana invites you" in browser.another().open().bring(f"Let's play: <{link}>. See you!").sheet


@pytest.mark.parametrize("name", ["Cene", "Bor", ""])
def test_a_second_person_at_one_invitation_is_asked_and_can_watch(browser, name):
    ana, link = invite(browser)
    bor, cene = join(browser, link), join(browser, link, name)
    ana.play(".").wait(300)
    assert "Bor has already joined" in cene.text("note") and cene.call("play", ".") == "not_your_turn"
    cene.press("Only watch").wait(1000)
    bor.play(".").wait(300)
    assert cene.moves == ". ." and "watching" in caption(cene) and ana.game.tags["Second"] == "Bor"


def come_back(browser, ana, link):
    again = join(browser, link).press("That is me").wait(1000)
    assert "Waiting for Ana to let you back in" in again.text("note") and "go on as Bor" in ana.text("note")
    ana.press("Allow").wait(1000)
    return again


def test_the_guest_gets_back_in_from_another_browser_with_the_hosts_leave(browser):
    ana, link = invite(browser)
    bor = join(browser, link)
    ana.play(".")
    come_back(browser, ana, link).play(".").wait(300)
    assert ana.moves == ". ." and bor.moves == "." and "another browser play as you" in bor.text("note")
    assert bor.press("That is me").moves == ". ."


def strangers(browser):
    """Two who have met in the lobby, and who have typed names for their friends. The first is to move."""
    tabs = [browser.another().open() for _ in range(2)]
    for tab, name in zip(tabs, ("Ana", "Bor")):
        tab.context.store.collection(PROFILE).put("name", "Typed " + name)
        tab.press("Find an opponent").wait(100).press("Start looking").wait(5000)
    return sorted(tabs, key=lambda tab: not tab.context.plays.current.may_move)


def test_a_stranger_who_never_moves_is_warned_and_both_are_told_why_the_game_is_off(browser):
    idle, waiting = strangers(browser)
    assert caption(idle) == "Make your first move within 2 min" and caption(waiting) == ""
    assert f"{idle.game.tags['First']} did not move" in waiting.wait(130_000).text("note")
    assert "before your first move" in idle.text("note") and caption(idle) == caption(waiting) == ""
    assert waiting.press("Find another opponent").offers("Start looking")


def test_a_strangers_typed_name_is_hidden_until_both_want_to_be_friends(browser):
    one, other = strangers(browser)
    move(one, other, count=2)
    assert resign(one).offers("Find another opponent") and other.offers("Block this player")
    one.press("Become friends").wait(10_000)
    assert "would like to be friends" in other.sheet and "Typed" not in other.sheet + other.game.record()
    other.press("Become friends").wait(10_000)
    assert "You against Typed" in one.sheet and "You against Typed" in other.sheet


def test_a_stranger_can_be_blocked_during_the_game(browser):
    one, other = strangers(browser)
    assert other.game.tags["Second"] in one.menu("Online game").press("Block this player").notice


def test_a_guest_whose_host_is_away_sees_no_circle_and_can_nudge(browser):
    ana, link = invite(browser)
    assert ana.press("Close").dom.find(".undealt") and ana.platform.host.call("play", ".") == {"wait": True}
    assert ana.wait(10_000).call("play", ".") == "not_your_turn"
    ana.close()
    bor = join(browser, link)
    assert bor.dom.find(".undealt") and "as soon as Ana opens the game" in bor.text("note")
    nudge = bor.press("Nudge").files.shared[-1]
    elsewhere = browser.another().open(nudge)
    assert "in another browser" in elsewhere.sheet and elsewhere.browser.saves() == []
    ana = browser.open(nudge).wait(2000)
    assert ana.status.startswith("Your turn") and not bor.dom.find(".undealt") and ana.game.circle == bor.game.circle


def test_a_nudge_is_offered_after_my_move_only_while_the_other_is_away(browser):
    ana, bor = pair(browser)
    assert not ana.play(".").wait(5000).controls("Nudge")
    bor.platform.events.fire("pagehide")
    bor.close()
    assert bor.browser.open(ana.wait(1000).press("Nudge").files.shared[-1]).wait(1000).status.startswith("Your turn")


def test_a_nudge_that_cannot_be_shared_can_be_copied(browser):
    ana, bor = pair(browser)
    bor.close()
    ana.files.refuses_sharing = True
    assert "#join=" in ana.play(".").wait(100_000).press("Nudge").offered_text()


def test_an_invitation_can_give_a_head_start_and_hints(browser):
    ana = browser.open().wait(2000)
    ana.call("invite", "{}")
    bor = browser.another().open(ana.wait().call("invite", '{"headStart": 3, "hints": "guest", "first": "them"}'))
    assert "You begin with 3 extra buttons" in bor.sheet and "You may ask for hints" in bor.sheet
    bor.press("Join").wait(2000)
    assert [player.buttons for player in ana.game.position.players] == [8, 5]
    assert bor.offers("Hint") and not ana.controls("Hint")


def test_where_storage_may_be_erased_the_link_that_restores_the_seat_is_offered_once(browser):
    link = invite(browser)[1]
    other = browser.another()
    other.platform = lambda *given: erasing(browser.platform(*given))
    bor = other.open(link).press("Join").wait(2000)
    assert "after a week without a visit" in bor.notice
    own = bor.press("Get the link").offered_text()
    assert "starts empty" in bor.sheet and "a week" not in bor.reload().wait(2000).notice
    assert browser.another().open(own).wait(2000).status.startswith("Waiting for Ana")


def erasing(platform):
    platform.attention().erases = True
    return platform


def test_the_connection_check_says_in_words_what_each_relay_did(browser, internet):
    good, banning = internet
    banning.ban("blocked: <b id=x>go away")
    tab = browser.open(FRIENDS).menu("Settings").press("Check the connection")
    assert "Sending test messages" in tab.sheet
    assert all(words in tab.wait(5000).sheet for words in ("not every relay works", "Works:", "Refuses", "go away"))
    good.stop()
    assert "No relay works" in tab.press("Check again").wait(5000).sheet and not tab.dom.find("#x")


def test_the_inviter_who_opens_the_invitation_keeps_their_own_seat(browser):
    ana, link = invite(browser)
    ana.go(link).wait(1000)
    assert "invitation for your friend" in ana.notice and len(browser.saves()) == 1
    assert ana.status == "Waiting for your friend" and "Second" not in ana.game.tags


def test_two_devices_that_move_differently_settle_on_one_line_and_everyone_is_told(browser):
    ana, bor = pair(browser)
    phone = browser.another().open(link_from(ana, "Continue on another device")).wait(1000)
    phone.platform.fake_network.unplug()
    phone.play(".")
    other = next(move for move in ana.game.position.legal_moves() if move.patch)
    ana.play(other).wait(5000)
    phone.platform.fake_network.plugged = True
    phone.platform.events.fire("online")
    phone.wait(5000)
    assert {tab.moves for tab in (ana, bor, phone)} == {str(other)}
    assert all("made different moves" in tab.notice for tab in (ana, bor, phone))
    assert "made different moves" not in phone.reload().wait(5000).notice


def test_a_friends_challenge_shows_on_opening_the_site_and_the_record_is_kept(browser):
    ana, bor = pair(browser)
    resign(bor).close()
    assert "Won 1, lost 0" in friends_of(ana).sheet
    ana.press("Challenge Bor", "More options").choose("They do").press("Challenge").wait(1000)
    bor = home(bor.browser.open()).wait(3000)
    assert "Ana challenges you" in bor.notice
    bor.press("Have a look", "Join").wait(2000).play(".")
    resign(ana.wait(1000))
    assert "Won 1, lost 1" in ana.sheet and "Won 1, lost 1" in bor.sheet
    assert "Challenges you" not in friends_of(bor.menu("Home")).sheet


def test_a_declined_challenge_names_the_friend(browser):
    ana, bor = pair(browser)
    friends_of(ana).press("Challenge Bor", "Challenge").wait(1000)
    bor.press("Have a look", "Decline").wait(1000)
    assert "Bor can’t play this time" in ana.text("note") and len(bor.browser.saves()) == 1


def test_an_invitation_that_is_called_off_leaves_nothing_behind(browser):
    ana, link = invite(browser)
    ana.press("Close", "Call it off").wait(1000)
    assert "Ana has called the game off" in join(browser, link).text("note")
    ana.go(SITE + "#record=" + browser.another().open(FRIENDS).game.record()).wait(1000)
    assert [save.remote for save in browser.saves()] == [False]


def test_a_watcher_follows_in_a_read_only_embed_and_cannot_move(browser, internet):
    ana, bor = pair(browser)
    fragment = urlsplit(link_from(bor, "Let others watch")).fragment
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
    own, watch = link_from(ana, "Continue on another device"), link_from(ana, "Let others watch")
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
    ana, bor = pair(browser, clock="5 min")
    for relay in internet:
        relay.stop()
    link = ana.play(".").menu("Online game").press("Go on by link", "Go on by link").offered_text()
    link = bor.go(link).wait(5000).play(".").press("Send your turn").offered_text()
    assert ana.go(link).wait(600_000).moves == ". ." and ana.status.startswith("Your turn")
    assert len(browser.saves()) == len(bor.browser.saves()) == 1 and clocks(ana) == []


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
    assert "could not be downloaded" in tab.press("Play a friend", "Create the invitation").notice
    tab.platform.release.reachable = True
    assert tab.press("Try again").offers("Copy")


def test_a_site_without_relays_offers_no_online_play(browser):
    link, plain = invite(browser)[1], Browser()
    assert not plain.open().press("Play a friend").controls("Friend online", "input")
    assert "no online play" in plain.open(link).notice
    assert plain.open().call("invite", "{}") == "online_off"


def test_invite_can_be_called(browser):
    ana = browser.open()
    assert ana.platform.host.call("invite", "{}") == {"wait": True}
    for options, code in [
        ('{"first": 1}', "bad_argument"),
        ("[]", "bad_argument"),
        ('{"headStart": 21}', "bad_argument"),
        ('{"headStart": true}', "bad_argument"),
        ('{"hints": "host"}', "bad_argument"),
        ('{"clock": "5 min"}', "bad_clock"),
    ]:
        assert ana.call("invite", options) == code
    bor = browser.another().open(ana.wait().call("invite", '{"clock": "60+1", "first": "them"}')).press("Join")
    assert bor.platform.host.call("play", ".") == ana.platform.host.call("play", ".") == {"wait": True}
    assert ana.wait(1000).call("play", ".") == "not_your_turn"
    bor.play(".").wait(300)
    assert ana.moves == "." and ana.game.tags["Clock"] == "60+1"


def test_a_player_who_has_gone_can_be_claimed_against_after_the_grace(browser):
    ana, bor = pair(browser, clock="3 min")
    ana.play(".").wait(300)
    bor.play(".").wait(300).close()
    ana.play(".").wait(100_000)
    assert presence(ana) == ["Away"] and "15 s after their time runs out" in ana.text("note")
    assert "is out of time. You can claim the win in" in ana.wait(90_000).text("note") and not ana.controls("Claim")
    ana.wait(10_000).press("Claim the win").wait(1000)
    assert bor.browser.open().wait(5000).browser.saves()[0].game.record() == ana.game.record()
    assert ana.game.out_of_time == 1


def timed_game(browser, choice="3 min"):
    return browser.open().press("Play a friend").choose("This screen").press("Clock").choose(choice).press("Start")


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
    tab = new_game(browser, "Custom").fill("Minutes", minutes).fill("Seconds", seconds)
    if tag:
        assert tab.press("Create the invitation").game.tags["Clock"] == tag
    else:
        assert not tab.offers("Create the invitation") and "1440 minutes" in tab.sheet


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
    again = come_back(browser, ana, link)
    friends_of(again).press("Challenge Ana", "Challenge").wait(1000)
    ana.press("Have a look", "Join").wait(2000)
    assert ana.game.record() == again.game.record() and len(friends_of(ana).controls("Forget")) == 1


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
    friends_of(ana).choose("Look for friends’ challenges")
    ana.menu("My games").press("Delete").wait(15_000)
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
    tab = resign(timed_game(browser).play(".", ".").wait(5000)).press("Play again")
    assert clocks(tab) == ["3:00", "3:00"]
