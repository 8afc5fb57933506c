"""Online play between separate browser profiles, through real relays on loopback."""

import json
import re
import socket
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game import computer_move
from game.site.hosting import hosted, release_of
from game.site.relays import DEFAULT_RELAYS
from tests.support import other_browsers
from tests.support.access import AXE, RUN_AXE
from tests.support.online_table import TURNABLE_CLOCK, caption, exchange, invite, join, link_from, pair, record
from tests.support.scenes.online_screens import online_screens
from tests.support.serving import Served
from tests.support.sizes import SMALLEST, faults_at
from tests.support.strict_relay import StrictRelay
from tests.support.table import PHONE
from tests.support.texts import CATALOGUES
from tools.relays import NodeRelay, PythonRelay, RustRelay

SAMPLES = Path(__file__).parents[1] / "formats/samples"
A_DAY_OFF = "{ const now = Date.now; Date.now = () => now() + %d * 86_400_000; }"


@pytest.fixture(scope="module")
def lasting_relays():
    with PythonRelay() as one, RustRelay() as other, StrictRelay() as strict:
        yield one, other, strict


@pytest.fixture
def errors():
    """The browser logs each relay that it fails to reach."""
    found = []
    yield found
    assert [error for error in found if not error.startswith("WebSocket connection to 'ws://127.0.0.1:")] == []


@pytest.fixture
def serve(site):
    """Serves the site with these relays, and gives its address."""
    with ExitStack() as servers:

        def with_relays(*urls):
            server = Served(hosted(site, urls))
            servers.callback(server.stop)
            return server.url

        yield with_relays


@pytest.fixture
def address(serve, lasting_relays):
    return serve(*[relay.url for relay in lasting_relays])


def test_the_site_that_tests_get_names_no_relay(site):
    assert release_of(site)["relays"] == []
    assert not any(relay.encode() in content for relay in DEFAULT_RELAYS for content in site.values())


def test_a_phone_and_a_desktop_play_a_whole_game_by_real_input(visit, address):
    ana = visit(address, **PHONE)
    ana.button("Play a friend").tap()
    ana.page.get_by_label("Your name").fill("Ana Žagar")
    for fold, choice in (("More options", "I do"), ("Clock", "Custom")):
        ana.button(fold, exact=False).tap()
        ana.sheet.get_by_role("radio", name=choice).check()
    ana.page.get_by_label("Minutes").fill("90,5")
    ana.button("Create the invitation").tap()
    expect(ana.page.get_by_role("img", name="The link as a QR code")).to_be_visible()

    bor, sockets = visit(ana.page.get_by_role("textbox", name="Link").input_value(), wait=False), []
    bor.page.on("websocket", lambda opened: sockets.append(opened))
    expect(bor.sheet).to_contain_text("Ana Žagar invites you")
    assert sockets == []
    join(bor, "Bor 🧵")
    expect(ana.sheet).to_be_hidden()
    while not (game := ana.game()).over:
        move = computer_move(game.position, 3)
        expect((ana, bor)[game.position.turn].status).to_have_text("Your turn")
        (ana.by_touch, bor.by_mouse)[game.position.turn](move)
        for table in (ana, bor):
            table.has_moves(len(game.moves) + 1)
        assert ana.game().moves[-1] == move
    assert record(ana) == record(bor) and len(sockets) >= 3
    assert (game.tags["Second"], game.tags["Clock"], len(game.notes)) == ("Bor 🧵", "5430+10", len(game.moves))

    for table in (ana, bor):
        table.button("Rematch").click()
    expect(bor.status).to_have_text("Your turn")
    exchange((bor, ana), 2)
    assert bor.game().circle == game.circle


def test_a_strict_relay_alone_carries_a_game_beside_two_that_ban_and_forget(visit, serve):
    with StrictRelay() as strict, StrictRelay("blocked: banned") as banning, StrictRelay(forgets=True) as forgetful:
        ana, bor = pair(visit, serve(banning.url, forgetful.url, strict.url))
        exchange((ana, bor), 4)
        exchange((ana.reload(), bor), 2)
        assert record(ana) == record(bor) and 0 < banning.writes <= 2


def verdicts(table):
    table.menu("Settings")
    table.page.locator("#fold-online").click()
    table.button("Check the connection").click()
    expect(table.sheet.get_by_role("status").first).to_contain_text("You can play online")
    return table.sheet.locator(".relays b + small").all_inner_texts()


def test_the_connection_check_tells_working_relays_from_the_others(visit, serve, lasting_relays):
    with StrictRelay("blocked: banned") as banning, StrictRelay(forgets=True) as forgetful:
        found = verdicts(visit(serve(*[relay.url for relay in (*lasting_relays, banning, forgetful)])))
    assert found == [CATALOGUES["en"]["check." + verdict] for verdict in 3 * ["good"] + ["refused", "forgets"]]


@pytest.mark.long
def test_a_third_relay_program_passes_the_check_and_carries_a_whole_game(visit, serve):
    with NodeRelay() as relay, NodeRelay(per_minute=6) as limited:
        found = verdicts(visit(serve(relay.url, limited.url)))
        assert found == [CATALOGUES["en"]["check." + verdict] for verdict in ("good", "slow")]
        ana, bor = pair(visit, serve(relay.url))
        exchange((ana, bor), 10)
        exchange((ana, bor.reload()), 99)
        assert ana.game().over and record(ana) == record(bor)


@pytest.mark.long
def test_an_invited_beginner_is_taught_and_comes_back_to_the_game(visit, address):
    ana = visit(address)
    bor = visit(invite(ana, name="Ana"), **PHONE)
    expect(bor.sheet).to_contain_text("Played before?")
    bor.button("Teach me first").tap()
    expect(ana.status).to_have_text("Your turn")
    ana.play(".")
    expect(caption(ana)).to_have_text("Sent")
    bor.button("Skip", exact=False).tap()
    expect(bor.status).to_have_text("Your turn")
    bor.has_moves(1)


def test_one_relay_dies_and_then_all_and_they_come_back_empty(visit, serve):
    with RustRelay() as one, RustRelay() as other:
        ana, bor = pair(visit, serve(one.url, other.url))
        ana.play(".")
        one.stop()
        bor.has_moves(1)
        bor.play(".")
        ana.has_moves(2)
        other.stop()
        ana.play(".")
        expect(caption(ana)).to_have_text("Not sent yet")
        expect(caption(ana.reload())).to_have_text("Not sent yet")
        assert bor.moves() == ". ."
        one.start()
        bor.has_moves(3)
        expect(caption(ana)).to_have_text("Seen")
        elsewhere = visit(link_from(bor, "Continue on another device"))
        elsewhere.has_moves(3)
        assert record(elsewhere) == record(ana)


@pytest.mark.long
def test_one_good_relay_among_some_that_limit_refuse_or_never_answer_is_enough(visit, serve):
    with (
        RustRelay(per_minute=3) as limited,
        RustRelay(work=30) as refusing,
        RustRelay() as good,
        socket.create_server(("127.0.0.1", 0)) as silent,
    ):
        urls = [f"ws://127.0.0.1:{silent.getsockname()[1]}", limited.url, refusing.url, good.url]
        ana, bor = pair(visit, serve(*urls))
        exchange((ana, bor), 10)
        assert record(ana) == record(bor)
        limited.stop()
        good.stop()
        mover = (ana, bor)[ana.game().position.turn]
        mover.play(computer_move(mover.game().position, 1))
        expect(caption(mover)).to_have_text("Not sent yet")


def test_a_tab_is_killed_mid_move_and_the_move_goes_out_when_it_is_back(visit, serve):
    with RustRelay() as relay:
        address = serve(relay.url)
        ana, bor = pair(visit, address)
        relay.freeze(True)
        ana.play(".")
        expect(caption(ana)).to_have_text(re.compile("Sending|Not sent"))
        ana.page.close()
        relay.stop()
        relay.start()
        visit(address, beside=ana)
        bor.has_moves(1)


@pytest.mark.long
def test_dates_are_a_day_wrong_the_guest_changes_browser_and_a_third_person_watches(visit, serve, lasting_relays):
    ana = visit(serve(lasting_relays[0].url), script=A_DAY_OFF % 1)
    link = invite(ana, clock="3600+0")
    bor = join(visit(link, script=A_DAY_OFF % -1))
    expect(ana.status).to_have_text("Your turn")
    exchange((ana, bor), 4)
    bor.page.context.close()
    again = join(visit(link))
    again.button("That is me").click()
    ana.button("Allow").click()
    expect(again.status).to_have_text(re.compile("Your turn|Waiting for"))
    cene = join(visit(link), "Cene")
    cene.button("Only watch").click()
    exchange((ana, again), 4)
    cene.has_moves(8)
    assert record(ana) == record(again) == record(cene) and cene.refusal("play('.')") == "not_your_turn"
    assert min(ana.game().time_left(player) for player in range(2)) > 3_000_000


@pytest.mark.long
def test_both_resign_at_once(visit, serve):
    with RustRelay() as relay:
        tables = pair(visit, serve(relay.url))
        relay.freeze(True)
        for table in tables:
            table.menu("Resign")
            table.button("Resign").click()
        assert [table.game().resigned for table in tables] == [0, 1]
        relay.freeze(False)
        expect(tables[0].status).to_have_text("You win!")
        assert record(tables[0]) == record(tables[1])


@pytest.mark.long
def test_a_clock_runs_out_while_a_move_is_on_its_way(visit, serve):
    """Bor's page has a clock that the test can turn: for him, Ana's ten minutes pass before her move comes."""
    with RustRelay() as relay:
        ana = visit(serve(relay.url))
        bor = join(visit(invite(ana, name="Ana", clock="600+0"), script=TURNABLE_CLOCK))
        for count, table in enumerate((ana, bor)):
            table.has_moves(count)
            table.play(".")
        expect(caption(bor)).to_have_text("Seen")
        relay.freeze(True)
        ana.play(".")
        bor.page.evaluate("window.skipped = 600_000")
        expect(bor.page.locator("#note")).to_contain_text(re.compile("Ana is out of time|No connection"))
        expect(bor.page.get_by_role("timer").filter(has_text=re.compile("^0:00$"))).to_have_count(1)
        relay.freeze(False)
        bor.has_moves(3)
        assert record(ana) == record(bor) and not bor.game().over

        bor.page.evaluate("window.skipped = 1_200_000")
        expect(ana.status).to_have_text("You win!")
        assert record(ana) == record(bor) and ana.game().out_of_time == 1


@pytest.mark.parametrize("protocol", [1, 2])
def test_a_frozen_game_opens_among_junk_and_a_newer_version_is_reported(visit, serve, protocol):
    sample = json.loads((SAMPLES / f"online-{protocol}.json").read_text("utf-8"))
    junk = ["", "{[]:1}", "[" * 9000, "x" * 99_000, '["EVENT","1",{"id":"\\u0000\\ud800"}]', '["OK",[],{}]', "\0é"]

    def relay(route):
        def answer(frame):
            kind, name = json.loads(frame)[:2]
            assert kind != "EVENT", "a watcher writes nothing"
            if kind == "CLOSE":
                return
            forged = sample["events"][-1] | {"id": "0" * 64, "tags": [*sample["events"][-1]["tags"], ["\ud800\0"]]}
            for text in junk + [json.dumps(["EVENT", name, event]) for event in [forged, *sample["events"]]]:
                route.send(text)
            route.send(json.dumps(["EOSE", name]))
            route.send(json.dumps(["EVENT", name, sample[f"from_version_{protocol + 1}"]]))

        route.on_message(answer)

    watcher = visit("about:blank", wait=False)
    watcher.page.route_web_socket("ws://127.0.0.1:9/", relay)
    watcher.page.goto(serve("ws://127.0.0.1:9/") + sample["links"]["watch"])
    expect(watcher.page.locator("#note")).to_contain_text("newer version")
    assert record(watcher) == sample["record"]


@pytest.mark.long
def test_an_embed_follows_a_game_live(visit, address, server):
    ana, bor = pair(visit, address)
    element = f'<patchwork-game watch="{link_from(ana, "Let others watch")}"></patchwork-game>'
    listen = "<script>addEventListener('move', event => document.title = event.detail.record)</script>"
    script = f'<script src="{address}embed.js"></script>'
    server.host({"/": f'<!doctype html><link rel="icon" href="data:,">{listen}{script}{element}'})
    host = visit("", wait=False).page
    expect(host.frame_locator("iframe").locator("#status")).to_have_text("Ana to move")
    exchange((ana, bor), 1)
    expect(host).to_have_title(" ".join(record(ana).split()))


@pytest.mark.long
def test_a_move_shows_in_a_hidden_tabs_title_badge_and_notification(visit, address):
    spies = """window.told = []; Object.defineProperty(document, 'hidden', {get: () => Boolean(window.away)});
        navigator.setAppBadge = async count => told.push(count);
        window.Notification = class {
            static permission = 'default';
            static async requestPermission() { return this.permission = 'granted'; }
            constructor(title, {body}) { told.push(body); }
        };"""
    ana = visit(address, script=spies)
    bor = join(visit(invite(ana, first="them")))
    expect(ana.status).to_have_text("Waiting for Bor")
    ana.menu("Online game")
    ana.sheet.get_by_role("switch", name="Notify me").check()
    ana.button("Close").click()
    ana.page.evaluate("window.away = true; dispatchEvent(new Event('visibilitychange'))")
    bor.play(".")
    expect(ana.page).to_have_title("(1) Your turn · Patchwork")
    ana.page.wait_for_function("() => told.includes(1) && told.includes('Your turn against Bor.')")
    ana.play(".")
    expect(ana.page).to_have_title("Patchwork")


@pytest.mark.long
def test_every_online_screen_fits_and_passes_axe(visit, serve):
    faults = {}
    with RustRelay() as relay:
        for name, table in online_screens(visit, serve(relay.url), relay, "de"):
            table.page.emulate_media(color_scheme="dark")
            faults[name] = faults_at(table, [*SMALLEST, (1366, 768)])
            table.page.evaluate(AXE)
            faults[name] += table.page.evaluate(RUN_AXE)
    assert [f"{name}: {fault}" for name, found in faults.items() for fault in found] == []


@pytest.mark.long
@pytest.mark.parametrize("engine", ["Firefox", "WebKit"])
def test_chromium_plays_a_whole_game_against_another_engine(visit, address, tmp_path, engine):
    ana, other = visit(address), getattr(other_browsers, engine)(tmp_path)

    def until(condition):
        deadline = time.monotonic() + 120
        while not other.run(f"return Boolean({condition})"):
            assert time.monotonic() < deadline, (condition, other.run("return document.body.innerText"))
            time.sleep(0.05)

    def click(selector):
        until(f"!document.querySelector('#shield:not([hidden])') && document.querySelector('{selector}')")
        other.find("css selector", selector).click()

    try:
        other.open(invite(ana, name="Ana", clock="3600+5").replace("#", "?lang=en#"))
        click("#sheet .foot .primary")
        expect(ana.status).to_have_text("Your turn")
        while not (game := ana.game()).over:
            patch = game.position.legal_moves()[0].patch
            if game.position.turn == 0:
                ana.by_mouse(computer_move(game.position, 2))
            else:
                until("document.getElementById('status').textContent === 'Your turn'")
                if patch not in (None, "h"):
                    click(f'#offer [data-patch="{patch}"]')
                for action in ("next_fit", "sew") if patch else ("pass_turn",):
                    click(f'#controls [data-do="{action}"]')
            ana.has_moves(len(game.moves) + 1)
            until(f"document.querySelectorAll('#moves li').length === {len(game.moves) + 1}")
        assert other.run("return patchwork.record()") == record(ana)
    finally:
        other.close()
