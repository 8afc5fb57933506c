import json
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from game import Game
from game.reader import read_link
from game.records.links import pack
from tests.support.games import CIRCLE, sensible_game
from tests.support.samples import SAMPLES, sample
from tests.support.sizes import assert_fits
from tests.support.table import FRIENDS, fragment
from web.store.save import Save


def downloaded(table, button):
    with table.page.expect_download() as waiting:
        button.click()
    return waiting.value.suggested_filename, waiting.value.path().read_bytes()


def bring(table, content, name="game.patchwork"):
    table.menu("My games")
    table.button("Import").click()
    table.sheet.get_by_label("Choose files").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )


def test_a_game_is_renamed_exported_deleted_and_brought_back(visit):
    table = visit(FRIENDS)
    table.play("BAAA")
    table.menu("My games")
    expect(table.sheet).to_contain_text("A backup keeps your games safe")
    table.button("More").click()
    table.button("Rename").click()
    table.sheet.get_by_label("The game's name").fill("../<i>Sunday</i>")
    table.button("Save").click()
    expect(table.sheet.get_by_text("../<i>Sunday</i>")).to_be_visible()
    assert downloaded(table, table.button("Export")) == (
        "patchwork-i-Sunday-i.patchwork",
        table.game().record().encode(),
    )
    before = table.saved()
    table.button("Delete").click()
    expect(table.sheet).to_contain_text("will be kept here")
    assert table.saved() == {}
    table.button("Undo").click()
    table.button("Resume", exact=False).click()
    assert (table.saved(), table.moves()) == (before, "BAAA")


def test_a_replay_steps_and_branches_into_a_new_game(visit):
    game = sensible_game(3, tags={"Id": "old"})
    table = visit(fragment(game))
    table.menu("My games")
    table.button("More").click()
    table.button("Replay").click()
    table.button("Next").click()
    table.page.keyboard.press("ArrowRight")
    expect(table.status).to_have_text(f"Move 2 of {len(game.moves)}")
    table.button("7 Player", exact=False).click()
    table.button("Play on from here").click()
    assert (table.game().moves, len(table.saved())) == (game.moves[:7], 2)
    assert table.game().tags["Id"] != "old"


def test_the_statistics_count_results_by_level(visit):
    games = [
        sensible_game(seed, tags={"SecondLevel": "2"} | ({"Assisted": "yes"} if seed else {})) for seed in range(3)
    ]
    stored = {f"patchwork.game.{n}-1": Save(game, played=True).encode() for n, game in enumerate(games)}
    table = visit(script=f"Object.assign(localStorage, {json.dumps(stored)})")
    table.page.evaluate("text => patchwork.load(text)", sensible_game(9, tags={"SecondLevel": "2"}).record())
    table.menu("My games")
    table.button("Statistics").click()
    table.sheet.get_by_text("Scores and details").click()
    wins, scores = sum(game.winner == 0 for game in games), [game.position.scores[0] for game in games]
    figures = [
        str(figure).replace("-", "−") for figure in (f"{wins} / {3 - wins}", 2, max(scores), f"{sum(scores) / 3:.1f}")
    ]
    expect(table.sheet.get_by_role("row").nth(1).get_by_role("cell")).to_have_text(figures)
    expect(table.sheet.get_by_role("img", name="Scores, from the earliest")).to_be_visible()
    assert_fits(table)


@pytest.mark.long
def test_a_circle_is_entered_by_tapping(visit):
    table = visit()
    for name in ("Options", "More options", "Enter a circle"):
        table.button(name).click()
    for letter in CIRCLE[-2::-1]:
        table.sheet.locator(f'[data-arg="{letter}"]').click()
    table.button("Done (32 of 32)").click()
    table.button("Start").click()
    assert table.game().circle == CIRCLE[-2::-1] + "A"


def test_records_come_by_file_drop_and_paste_without_duplicates(visit):
    table, record = visit(FRIENDS), sample("record-1.patchwork")
    bring(table, record.replace("\n", "\r\n").encode("utf-16"))
    expect(table.notice).to_have_text("1 game imported.")
    assert table.game().record().strip() == record
    send = """([kind, text]) => {
        const data = new DataTransfer();
        kind === 'drop' ? data.items.add(new File([text], 'a.txt')) : data.setData('text/plain', text);
        const Kind = kind === 'drop' ? DragEvent : ClipboardEvent;
        document.body.dispatchEvent(new Kind(kind, {dataTransfer: data, clipboardData: data, bubbles: true}));
    }"""
    table.page.evaluate(send, ["drop", record])
    expect(table.notice).to_contain_text("Nothing new")
    table.page.evaluate(send, ["paste", f"{CIRCLE} CAAA DAAA gAAA"])
    expect(table.notice).to_contain_text("move 3 (gAAA). Patch g is not on offer.")
    table.button("Open it up to there").click()
    assert (table.moves(), len(table.saved())) == ("CAAA DAAA", 3)


@pytest.mark.long
def test_a_backup_moves_every_game_to_another_browser(visit):
    old, new = visit(FRIENDS), visit(FRIENDS)
    bring(old, (SAMPLES / "backup-1.json").read_bytes())
    expect(old.notice).to_contain_text("3 games imported.")
    bring(new, downloaded(old, old.button("Back up all"))[1])
    expect(new.notice).to_contain_text("4 games imported.")
    assert old.saved().keys() < new.saved().keys()


def test_storage_of_version_1_opens_in_the_page(visit):
    table = visit(
        script=f"for (const [k, v] of Object.entries({sample('storage-1.json')})) localStorage['patchwork.' + k] = v"
    )
    assert (len(table.game().moves), table.game().tags["Second"]) == (10, "李")
    expect(table.button("Meni")).to_be_visible()


def test_a_quilt_is_saved_as_a_picture(visit):
    game = sensible_game(1, tags={"First": "<A&B>"})
    table = visit(fragment(game))
    table.menu("Share")
    svg = ElementTree.fromstring(downloaded(table, table.button("SVG"))[1])
    assert "<A&B>" in "".join(svg.itertext())
    assert len(svg.findall("{*}use")) == sum(bool(m.patch) and p.turn == 0 for m, p in zip(game.moves, game.positions))
    name, png = downloaded(table, table.button("PNG"))
    assert (name, png[:4], len(png) > 200_000) == ("patchwork-A-B.png", b"\x89PNG", True)


def test_a_position_is_shared_as_a_link_to_look_at(visit):
    table = visit(fragment(f"{CIRCLE} BAAA ."))
    table.menu("Share")
    table.button("Link to this position").click()
    link = table.sheet.get_by_role("textbox").input_value()
    assert "." not in link.partition("#")[2]
    expect(visit(link).status).to_have_text("Move 2 of 2")


def send_turn(table):
    table.button("Send your turn").click()
    link = table.sheet.get_by_role("textbox").input_value()
    expect(table.sheet.get_by_role("img", name="QR code")).to_be_visible()
    table.button("Close").click()
    return link


def test_two_browsers_play_by_link(visit, server):
    ana = visit(f"?circle={CIRCLE}")
    ana.sheet.get_by_role("radio", name="By link").check()
    ana.button("Start").click()
    ana.play("CAAA")
    ana.button("Undo").click()
    ana.play("BAAA")
    assert ana.refusal("play('.')") == "not_your_turn"
    first = send_turn(ana)
    expect(ana.button("Undo")).to_be_disabled()

    bo = visit(first)
    expect(bo.status).to_have_text("Your turn")
    bo.has_moves(1)
    expect(bo.page.locator("#sewn-0 [href='#patch-B']")).to_have_count(1)
    bo.page.keyboard.press("h")
    expect(bo.notice).to_contain_text("no hints")
    bo.play("DAAA")
    bo.play("EDAA")
    second = send_turn(bo)
    ana.page.goto(second)
    expect(ana.page.locator("#sewn-1 [href='#patch-E']")).to_have_count(1)
    expect(ana.status).to_have_text("Your turn")

    game, reader = read_link(second.partition("=")[2])
    forged, overstepping = Game(CIRCLE, 20, game.tags), Game.from_record(game.record())
    forged.play("CAAA")
    overstepping.play(".")
    faults = [(bo, first, "earlier in the game"), (bo, second, "for your friend"), (ana, second[:-9], "cut short")]
    faults += [(ana, f"{server.url}#play={pack(other, reader)}", "differ") for other in (forged, overstepping)]
    for player, link, words in faults:
        tab = visit(link, player)
        expect(tab.notice).to_contain_text(words)
        assert [Game.from_record(json.loads(save)["record"]).moves for save in tab.saved().values()] == [game.moves]
        tab.page.close()


@pytest.mark.parametrize("writes", range(4))
def test_a_tab_killed_in_the_middle_of_a_move_resumes_before_or_after_it(visit, writes):
    table = visit(FRIENDS)
    table.page.evaluate(
        """left => {
            const write = Storage.prototype.setItem;
            Storage.prototype.setItem = function (...pair) { if (left-- > 0) write.apply(this, pair) };
        }""",
        writes,
    )
    table.play("BAAA")
    table.page.close(run_before_unload=False)
    assert visit(FRIENDS, table).moves() == ("BAAA" if writes else "")


def test_two_tabs_on_one_game_see_each_others_moves(visit):
    one = visit(FRIENDS)
    two = visit(FRIENDS, one)
    one.play("BAAA")
    two.has_moves(1)
    two.play(".")
    one.has_moves(2)
    assert (one.moves(), len(one.saved())) == ("BAAA .", 1)


def test_moves_made_in_two_tabs_at_the_same_instant_are_both_kept(visit):
    one = visit(FRIENDS)
    two = visit(FRIENDS, one)
    two.page.evaluate("() => { const old = {...localStorage}; Storage.prototype.getItem = key => old[key] ?? null }")
    one.play("BAAA")
    two.play("CAAA")
    expect(one.notice).to_contain_text("Both games")
    assert sorted(json.loads(save)["record"].split()[-1] for save in one.saved().values()) == ["BAAA", "CAAA"]


@pytest.mark.long
def test_two_tabs_on_different_games_each_keep_their_own(visit):
    one = visit(fragment(f"{CIRCLE} BAAA"))
    two = visit(fragment(f"{CIRCLE} CAAA"), one)
    one.menu("My games")
    two.play(".")
    expect(one.sheet).to_contain_text("At move 3")
    assert (one.reload().moves(), two.reload().moves()) == ("BAAA", "CAAA .")


@pytest.mark.parametrize(
    "mishap",
    [
        "for (let size = 1 << 22, n = 0; size; ) try { localStorage[n++] = 'x'.repeat(size) } catch { size >>= 1 }",
        "void Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})",
    ],
    ids=["full", "blocked"],
)
def test_play_goes_on_when_storage_fails_and_the_player_is_told_once(visit, mishap):
    table = visit(FRIENDS)
    table.page.evaluate(mishap)
    table.play("BAAA")
    expect(table.notice).to_contain_text("cannot save")
    assert downloaded(table, table.button("Export the record"))[1].endswith(b"BAAA\n")
    table.button("Dismiss").click()
    table.play(".")
    expect(table.notice).to_have_count(0)
    assert table.moves() == "BAAA ."


@pytest.mark.parametrize("elsewhere", [False, True])
def test_cleared_storage_is_written_again(visit, elsewhere):
    table = visit(FRIENDS)
    (visit("example.html?", table, wait=False) if elsewhere else table).page.evaluate("localStorage.clear()")
    table.play("BAAA")
    expect(table.notice).to_contain_text("were cleared")
    assert table.reload().moves() == "BAAA"


def test_a_damaged_save_and_a_newer_one_are_left_as_they_are(visit):
    table = visit(FRIENDS)
    table.play("BAAA")
    strange = {"patchwork.game.bad": '{"version": 1, "rec', "patchwork.game.new": '{"version": 3}'}
    table.page.evaluate("saves => void Object.assign(localStorage, saves, {'patchwork.current': 'bad'})", strange)
    table = visit("", table)
    expect(table.notice).to_contain_text("damaged")
    table.button("Dismiss").click()
    table.menu("My games")
    expect(table.sheet).to_contain_text("newer version")
    assert downloaded(table, table.button("Export"))[1].decode() == strange["patchwork.game.bad"]
    table.button("Resume", exact=False).click()
    assert (table.moves(), strange.items() < table.saved().items()) == ("BAAA", True)
