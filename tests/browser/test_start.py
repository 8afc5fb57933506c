"""Starting, failing to start, offline play, and updates."""

import functools
import re
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from game.cli.build import write
from game.site.assembly import assemble
from game.site.headers import headers_for
from tests.browser.test_play import COMPUTER, FRIENDS
from tests.games import ROOT

SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


WEBVIEWS = {
    "android": "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0"
    " Chrome/130.0.0.0 Mobile Safari/537.36",
    "unnamed": "Mozilla/5.0 (Linux; U; Android 13) AppleWebKit/534.30 Version/4.0 Mobile Safari/534.30 Messenger/8",
}


@pytest.mark.parametrize("kind", WEBVIEWS)
def test_it_starts_in_a_messengers_browser(visit, kind):
    table = visit(COMPUTER + "&first=computer", user_agent=WEBVIEWS[kind])
    expect(table.status).to_have_text("Your turn")


def test_the_table_paints_before_python_and_nothing_jumps(visit, server):
    held = threading.Event()
    server.interfere = lambda handler: ".wasm" in handler.path and not held.wait(60)
    table = visit("about:blank", wait=False)
    table.page.goto(server.url + FRIENDS, wait_until="commit")
    parts = table.page.locator("#table > *")
    expect(table.page.locator(".cloth").first).to_be_visible()
    expect(parts).to_have_count(11)
    before = [part.bounding_box() for part in parts.all()]
    held.set()
    table.ready()
    assert [part.bounding_box() for part in parts.all()] == before


@pytest.mark.parametrize("file", ["micropython.*wasm", "micropython.*mjs", "runtime", "page", "en"])
def test_a_download_cut_short_is_tried_again(visit, server, errors, file):
    def cut(handler):
        if not re.fullmatch(rf"/assets/{file}[\w.]*", handler.path):
            return False
        content = server.site[handler.path[1:]]
        handler.respond(content[: len(content) // 2], headers_for(handler.path))
        return True

    server.interfere = cut
    expect(visit(FRIENDS).status).to_have_text("Player 1 to move")
    errors.clear()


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
    expect(table.button("Problème 120")).to_be_visible()


def test_with_save_data_pyodide_waits_for_a_yes(visit, server):
    table = visit(COMPUTER + "&level=4&first=computer", script=SAVE_DATA, service_workers="allow")
    expect(table.page.locator("html")).to_have_attribute("data-offline", "partial")
    assert not any("pyodide" in path for path in server.requests)
    table.button("Download (6 MB)").click()
    expect(table.status).to_have_text("Your turn")


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    root = tmp_path_factory.mktemp("next")
    for name in ("game", "web"):
        shutil.copytree(ROOT / name, root / name)
    for name in ("index.html", "pyscript.toml", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, root)
    (root / "node_modules").symlink_to(ROOT / "node_modules")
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
