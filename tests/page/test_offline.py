"""What the player is told of offline play."""


def stored(tab, state):
    tab.wait(5000).platform.offline().say(state)
    return tab


def test_a_failed_installation_is_said_once_and_stays_in_the_menu_with_a_way_to_try_again(browser):
    tab = stored(browser.open(), "failed")
    assert "could not be stored for offline play" in tab.notice
    assert stored(tab.reload(), "failed").notice == ""
    assert "could not be stored" in tab.press("Menu").sheet
    assert tab.press("Try again").platform.offline().registrations == 2
    assert "Ready to play offline." in stored(tab, "whole").notice


def test_it_tries_again_by_itself_when_the_network_is_back(browser):
    tab = stored(browser.open(), "failed")
    for _ in range(2):
        tab.platform.events.fire("online")
    assert tab.platform.offline().registrations == 2


def test_with_save_data_the_large_engine_is_stored_only_after_a_yes(browser):
    tab = browser.open()
    tab.platform.device.frugal = True
    stored(stored(tab, "installed"), "partial").menu("Download it")
    assert tab.platform.offline().asked == [False, True]
