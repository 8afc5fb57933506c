"""Starting, failing to start, offline play, and updates."""

import functools
import re
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from game import PASS, Game, shuffled_circle
from game.cli.build import write
from game.site.assembly import assemble
from game.site.headers import headers_for
from tests.support.games import CIRCLE
from tests.support.sources import copy_of_the_sources
from tests.support.table import COMPUTER, FRIENDS, fragment

SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


def long(case):
    return pytest.param(case, marks=pytest.mark.long)


WEBVIEWS = {
    "android": "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0"
    " Chrome/130.0.0.0 Mobile Safari/537.36",
    "unnamed": "Mozilla/5.0 (Linux; U; Android 13) AppleWebKit/534.30 Version/4.0 Mobile Safari/534.30 Messenger/8",
}


@pytest.mark.parametrize("kind", ["android", long("unnamed")])
def test_it_starts_in_a_messengers_browser_whatever_language_is_asked_for(visit, kind):
    table = visit(COMPUTER + "&first=computer&lang=constructor", user_agent=WEBVIEWS[kind])
    expect(table.status).to_have_text("Your turn")


def test_the_table_paints_before_python_and_nothing_jumps(visit, server):
    held = threading.Event()
    server.interfere = lambda handler: ".wasm" in handler.path and not held.wait(60)
    table = visit("about:blank", wait=False)
    table.page.goto(server.url + FRIENDS, wait_until="commit")
    parts = table.page.locator("#table > *")
    expect(table.page.locator(".cloth").first).to_be_visible()
    expect(table.page.locator("#controls")).to_be_visible()
    before = [part.bounding_box() for part in parts.all()]
    assert len(before) > 5
    held.set()
    table.ready()
    assert [part.bounding_box() for part in parts.all()] == before


def test_calls_keep_their_order_while_one_waits_for_the_second_download(visit):
    calls = f"""addEventListener('patchwork-ready', () => window.answers = Promise.all(
        [patchwork.load('{CIRCLE} BAAA'), patchwork.play('.'), patchwork.record()]))"""
    assert visit(FRIENDS, script=calls).page.evaluate("answers")[2].endswith("BAAA .\n")


OLD_BROWSERS = {
    "by name": {"user_agent": "Mozilla/5.0 (X11; Linux x86_64; rv:102.0) Gecko/20100101 Firefox/102.0"},
    "by what it lacks": {"script": "CSS.supports = () => false"},
}


@pytest.mark.parametrize("kind", ["by what it lacks", long("by name")])
def test_a_browser_below_the_floor_is_told_so_and_may_try(visit, kind):
    table = visit(FRIENDS, wait=False, **OLD_BROWSERS[kind])
    expect(table.page.get_by_role("alert")).to_contain_text(
        "too old for Patchwork, which needs Chrome 112, Firefox 114"
    )
    table.page.get_by_role("link", name="Try it anyway").click()
    expect(table.status).to_have_text("Player 1 to move")


def cut_short(server, wanted):
    """As a proxy may: half of the file, with status 200, to be cached for good."""

    def cut(handler):
        path = handler.path.partition("?")[0]
        if not wanted(handler.path):
            return False
        content = server.site[path[1:]]
        handler.respond(content[: len(content) // 2], headers_for(path))
        return True

    server.interfere = cut


def test_every_file_that_is_cut_short_is_tried_again(visit, server, errors):
    cut_short(server, re.compile(r"/assets/[^?]*$").match)
    table = visit(COMPUTER + "&first=computer")
    expect(table.status).to_have_text("Your turn")
    assert table.page.locator(".cloth").first.bounding_box()["width"] > 300
    errors.clear()


@pytest.mark.parametrize("file", ["micropython.*wasm", long("boot"), long("style")])
def test_try_again_recovers_from_bad_copies_in_the_cache_and_keeps_the_link(visit, server, errors, file):
    cut_short(server, re.compile(f"/assets/{file}").match)
    game = Game(shuffled_circle(1))
    game.play(PASS)
    table = visit(fragment(game), wait=False)
    again = table.page.get_by_role("link", name="Try again")
    expect(again).to_be_visible()
    server.interfere = lambda handler: False
    again.click()
    assert table.ready().moves() == "."
    errors.clear()


@pytest.mark.parametrize("file", ["style", long("boot")])
def test_a_file_that_stalls_is_asked_for_again(visit, server, file):
    asked, over = threading.Event(), threading.Event()

    def stall(handler):
        if re.fullmatch(rf"/assets/{file}[\w.]*", handler.path):
            asked.set()
            over.wait(120)

    server.interfere = stall
    # The page's long waits pass ten times as fast.
    hurried = """{ const wait = setTimeout;
        window.setTimeout = (then, ms, ...values) => wait(then, ms == 12000 ? 1200 : ms, ...values) }"""
    table = visit("about:blank", script=hurried, wait=False)
    table.page.goto(server.url + FRIENDS, wait_until="commit")
    expect(table.status).to_have_text("Player 1 to move")
    assert asked.is_set()
    over.set()


@pytest.mark.long
def test_a_pyodide_that_stalls_is_asked_for_again_and_then_starts(visit, server):
    over = threading.Event()
    server.interfere = lambda handler: handler.path.endswith("pyodide.asm.wasm") and over.wait(200)
    watched = """Worker = class extends Worker { postMessage(data) {
        if (data.plan?.pyodide) this.addEventListener('message', ({data}) => window.started ||= data.kind === 'ready');
        super.postMessage(data) } }"""
    table = visit(COMPUTER + "&level=6&first=computer", script=watched)
    expect(table.status).to_have_text("Your turn")
    table.page.wait_for_function("() => window.started", timeout=150_000)
    assert any("pyodide.asm.wasm?try=" in path for path in server.requests)
    over.set()


@pytest.mark.long
@pytest.mark.parametrize(("suffix", "outcome"), [(".wasm", "Player 1 to move"), (".mjs", "with the wrong type")])
def test_a_wrong_mime_type_is_survived_or_explained(visit, server, errors, suffix, outcome):
    def mislabel(handler):
        path = handler.path.partition("?")[0]
        if path.endswith(suffix):
            handler.respond(server.site[path[1:]], {"Content-Type": "text/plain"})
        return path.endswith(suffix)

    server.interfere = mislabel
    expect(visit(FRIENDS, wait=False).page.get_by_text(outcome)).to_be_visible()
    errors.clear()


def test_a_start_that_cannot_work_says_why(visit, server, site, errors, tmp_path):
    write(site, tmp_path)
    expect(visit((tmp_path / "index.html").as_uri(), wait=False).page.get_by_role("alert")).to_contain_text(
        "from a file"
    )
    expect(visit("?lang=sl", script="delete window.WebAssembly", wait=False).page.get_by_role("alert")).to_contain_text(
        "potrebuje WebAssembly"
    )
    expect(visit(java_script_enabled=False, wait=False).page.locator("noscript p")).to_be_visible()
    server.site = {path: content for path, content in site.items() if "/page." not in path}
    expect(visit(wait=False).page.get_by_role("alert")).to_contain_text("did not arrive (assets/page.")
    errors.clear()


def test_the_built_folder_works_under_a_sub_path_on_a_plain_server(visit, site, tmp_path):
    write(site, tmp_path / "games/patchwork")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as plain:
        threading.Thread(target=plain.serve_forever, daemon=True).start()
        table = visit(
            f"http://127.0.0.1:{plain.server_port}/games/patchwork/{COMPUTER}&first=computer", service_workers="allow"
        )
        expect(table.status).to_have_text("Your turn")
        expect(table.page.locator("html")).to_have_attribute("data-offline", "whole")
        plain.shutdown()


def test_after_one_visit_everything_works_with_the_server_stopped(visit, server):
    first = visit(service_workers="allow")
    expect(first.notice).to_have_text("Ready to play offline.")
    first.page.context.new_cdp_session(first.page).send("Network.clearBrowserCache")
    first.page.close()
    server.stop()
    table = visit(COMPUTER + "&level=6&first=computer&lang=fr", first)
    expect(table.status).to_have_text("À vous de jouer")
    table.menu("Problèmes")
    expect(table.page.locator(".puzzle").first).to_be_attached()


def test_a_service_worker_that_fails_to_install_says_so_and_can_be_tried_again(visit, server, site):
    server.site = {path: content for path, content in site.items() if "/de." not in path}
    table = visit(script=SAVE_DATA, service_workers="allow")
    expect(table.page.locator("html")).to_have_attribute("data-offline", "failed")
    table.button("Menu").click()
    expect(table.sheet.locator(".body")).to_contain_text("could not be stored for offline play")
    server.site = dict(site)
    table.button("Try again").click()
    expect(table.page.locator("html")).to_have_attribute("data-offline", "partial")


@pytest.mark.long
def test_with_save_data_pyodide_waits_for_a_yes(visit, server):
    table = visit(COMPUTER + "&level=6&first=computer", script=SAVE_DATA, service_workers="allow")
    expect(table.page.locator("html")).to_have_attribute("data-offline", "partial")
    assert not any("pyodide" in path for path in server.requests)
    expect(table.status).to_have_text("Your turn")
    table.button("Download (4.5 MB)").click()
    expect(table.page.locator("html")).to_have_attribute("data-offline", "whole")


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    root = copy_of_the_sources(tmp_path_factory.mktemp("next"))
    for path, old, new in (
        ("web/texts/en/page.json", "to move", "to sew"),
        ("web/texts/de/page.json", "am Zug", "dran"),
    ):
        (root / path).write_text((root / path).read_text("utf-8").replace(old, new), "utf-8")
    return assemble(root)


def test_a_new_release_arrives_whole_keeps_the_game_and_spares_the_runtime(visit, server, next_release):
    table = visit(FRIENDS, service_workers="allow")
    page = table.page
    expect(page.locator("html")).to_have_attribute("data-offline", "whole")
    page.evaluate("caches.open('another app').then(cache => cache.put('/theirs', new Response('kept')))")
    table.play("BAAA")
    update = """async () => {
        const registration = await (await navigator.serviceWorker.getRegistration()).update();
        const worker = registration.installing;
        while (!['redundant', 'activated'].includes(worker.state))
            await new Promise(done => worker.onstatechange = done);
        return worker.state;
    }"""
    server.site = {path: content for path, content in next_release.items() if "/de." not in path}
    assert page.evaluate(update) == "redundant"
    server.site = dict(next_release)
    server.requests.clear()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    table.card("C").click()
    assert page.evaluate(update) == "activated"
    expect(table.notice.last).to_contain_text("A new version is ready")
    table.button("Sew").click()
    expect(table.status).to_have_text("Player 2 to move")
    assert not any(re.search("pyodide|micropython|runtime", path) for path in server.requests)
    moves = table.moves()
    table.button("Reload").click()
    expect(table.status).to_have_text("Player 2 to sew")
    assert table.moves() == moves
    assert page.evaluate("caches.match('/theirs').then(response => response.text())") == "kept"


def test_a_devices_link_followed_at_the_table_opens_each_time_and_stays_out_of_the_history(visit):
    table = visit()
    table.button("Play Against", exact=False).click()
    table.button("I play casually", exact=False).click()
    for _ in range(2):
        table.page.evaluate("location.hash = '#device=1' + 'a'.repeat(64) + '416e61'")
        expect(table.sheet).to_have_attribute("data-name", "device-link")
        assert "#device" not in table.page.evaluate("navigation.entries().map(entry => entry.url).join()")
        table.button("Close").click()
