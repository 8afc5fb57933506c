"""Online play between this page and the release with protocol 1, which is built from the repository's history."""

import io
import subprocess
import sys
import tarfile
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from game.site.hosting import hosted
from tests.support.games import ROOT
from tests.support.online_table import exchange, invite, join, pair, record
from tests.support.serving import Served
from tools.relays import RustRelay

RELEASE = "cdafcb3"

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def relay():
    with RustRelay() as running:
        yield running


@pytest.fixture(scope="module")
def released_site(tmp_path_factory, relay):
    folder = tmp_path_factory.mktemp("released")
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, capture_output=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as sources:
        sources.extractall(folder, filter="data")
    subprocess.run([sys.executable, "-m", "game", "build", "dist", "--relay", relay.url], cwd=folder, check=True)
    built = folder / "dist"
    return {path.relative_to(built).as_posix(): path.read_bytes() for path in built.rglob("*") if path.is_file()}


@pytest.fixture
def servers(released_site, site, relay):
    """The released page's, and this one's."""
    with ExitStack() as stack:
        both = Served(released_site), Served(hosted(site, [relay.url]))
        for server in both:
            stack.callback(server.stop)
        yield both


def press(table, *names):
    for name in names:
        table.button(name, exact=False).click()


def test_a_whole_game_a_rematch_and_challenges_cross_the_two_releases(visit, servers):
    old, new = servers
    ana = visit(old.url)
    bor = join(visit(invite(ana, name="Ana", clock="3600+5").replace(old.url, new.url)))
    expect(bor.page.get_by_role("img", name="Here now")).to_be_visible()
    exchange((ana, bor), 99)
    assert ana.game().over and record(ana) == record(bor)

    press(ana, "Rematch, sides swapped")
    press(bor, "Rematch")
    expect(bor.status).to_have_text("Your turn")
    ana.has_moves(0)
    exchange((bor, ana), 2)
    assert record(ana) == record(bor)

    press(bor, "Menu", "Home", "Play a friend", "Friends", "Challenge Ana", "More options")
    bor.sheet.get_by_role("radio", name="I do").check()
    bor.button("Challenge").click()
    expect(ana.notice).to_contain_text("Bor challenges you")
    ana.notice.get_by_role("button").first.click()
    press(ana, "Join")
    ana.has_moves(0)
    exchange((bor, ana), 2)
    assert record(ana) == record(bor)


def test_a_released_game_goes_on_as_each_player_gets_the_update(visit, servers):
    old, new = servers
    ana, bor = pair(visit, old.url)
    exchange((ana, bor), 6)
    old.site.clear()
    old.site.update(new.site)
    for table in (ana, bor):
        expect(table.reload().page.get_by_role("img", name="Here now")).to_be_visible()
        press(table, "Menu", "Online game", "Close")
        exchange((ana, bor), 4)
    assert len(ana.game().moves) == 14 and record(ana) == record(bor)

    press(bor, "Menu", "Resign", "Resign")
    expect(ana.sheet).to_contain_text("Won 1, lost 0")
