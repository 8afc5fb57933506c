import ast

import pytest

from game.site.routes import routes
from tests.support import downloads
from tests.support.games import ROOT
from tests.support.tabs import COMPUTER, FRIENDS
from web.routes import ROUTES


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_a_route_leads_to_a_method_of_its_feature_in_the_download_that_it_names(browser, route):
    feature = browser.open().wait(1000).context.router.feature(route.feature)
    assert callable(getattr(feature, route.method))
    assert callable(getattr(feature, route.resume or route.method))
    assert ("web.features." + route.feature in downloads.first()) == (route.download == "first")


def test_the_build_reads_the_same_table_and_every_feature_has_a_row():
    assert [row["name"] for row in routes(ROOT)] == list({route.name: None for route in ROUTES})
    folders = {path.parent.name for path in ROOT.glob("web/features/*/__init__.py")}
    assert folders == {route.feature for route in ROUTES}


def test_every_route_that_the_code_names_is_in_the_table():
    calls = [node for path in ROOT.glob("web/**/*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
    named = {
        call.args[0].value
        for call in calls
        if isinstance(call, ast.Call) and call.args and isinstance(call.args[0], ast.Constant)
        if ast.unparse(call.func).endswith((".go", ".link", "router.start", "router.call"))
        or ast.unparse(call.func) in ("go", "link")
    }
    assert len(named) > 25
    assert named - {route.name for route in ROUTES} == set()


def test_a_whole_game_needs_nothing_of_the_second_download(browser):
    tab = browser.open(COMPUTER + "&level=1")
    tab.platform.release.reachable = False
    while not (game := tab.think().game).over:
        tab.play(game.position.legal_moves()[0])
    assert not tab.platform.release.whole
    assert tab.wait(2000).context.ui.dialog.name == "result" or tab.offers("Play again")


def test_of_the_presses_that_wait_for_the_second_download_only_the_last_counts(browser):
    tab = browser.open(FRIENDS)
    tab.platform.release.delay_ms = 500
    assert not tab.press("Menu", "Rules").sheet
    assert tab.wait(500).context.ui.dialog.name == "rules"


def test_a_press_that_waits_is_dropped_once_the_player_has_done_something_else(browser):
    tab = browser.open(FRIENDS)
    tab.platform.release.delay_ms = 500
    assert not tab.press("Menu", "Pass").wait(500).sheet
    assert tab.moves == "."


def test_a_download_that_failed_is_tried_again_at_the_next_press(browser):
    tab = browser.open(FRIENDS)
    tab.platform.release.reachable = False
    assert "could not be downloaded" in tab.press("Menu").notice
    tab.platform.release.reachable = True
    assert tab.press("Menu").context.ui.dialog.name == "menu"


def test_the_fake_platform_withholds_the_second_download(browser):
    tab = browser.open(FRIENDS)
    with pytest.raises(ImportError, match="before the second download"):
        tab.platform.loop.run(lambda: tab.context.ratings)
