"""Clubs as separate browser profiles, through relays on loopback."""

import csv

import pytest
from playwright.sync_api import expect

from tests.support.access import AXE, RUN_AXE
from tests.support.scenes.club import (
    every_page,
    join,
    make_club,
    offered_link,
    open_game,
    play_moves,
    press,
    rule,
    served,
    shows,
    standings,
    start_event,
)
from tests.support.sizes import SMALLEST, faults_at
from tests.support.strict_relay import StrictRelay
from tests.support.table import PHONE
from tools.relays import PythonRelay, RustRelay


def resign(table):
    table.menu("Resign")
    table.button("Resign").click()


def seated(players, number):
    """The pairs who have a table in this round, each with its first player first."""
    found = {}
    for player in players:
        card = shows(player, f"Round {number} of 3").sheet.locator(".club-card small").inner_text()
        if card.startswith("Round"):
            found.setdefault(card.partition(" · ")[0], [None, None])["You start" not in card] = player
    return [found[place] for place in sorted(found)]


def test_two_members_play_in_an_event_and_its_result_reaches_both(visit, site):
    with served(site, [StrictRelay()]) as address:
        olga = visit(address, **PHONE)
        ana = join(visit(make_club(olga)), "Živa 🧵")
        press(shows(olga, "Živa 🧵"), "Živa").page.go_back()
        start_event(olga, "Živa", ["Granny", "Grandpa"], plays=True)
        for number in (1, 2, 3):
            if "You play Olga" in shows(ana, f"Round {number} of 3").sheet.inner_text():
                break
            rule(olga, 1, 20, 10)
            rule(olga, 2, 20, 10)
            press(olga, "Start round")
        ((first, second),) = seated([olga, ana.reload()], number)
        play_moves(open_game(first), open_game(second), 2)
        expect(ana.reload().page.get_by_role("img", name="Here now")).to_be_visible()
        assert (ana.sheet.count(), "#" in ana.page.url) == (0, False)
        resign(ana)
        for table in (olga, ana):
            shows(table, "resign")
            shows(press(table, "Back to the club"), "Olga wins by resignation")
        assert standings(olga) == standings(ana)


@pytest.mark.long
def test_five_players_finish_a_swiss_with_a_reload_a_dropout_and_a_relay_that_dies(visit, site, errors):
    with PythonRelay() as doomed, RustRelay() as other, served(site, [doomed, other]) as address:
        olga = visit(address)
        link = make_club(olga)
        players = [join(visit(link, **PHONE), name) for name in ("Ana", "Bor", "Cas", "Dan", "Eva")]
        olga.sheet.get_by_label("More").check()
        screen = press(visit(offered_link(olga, "Link for a projector")), "Show the standings")
        olga.sheet.get_by_label("Members").check()
        start_event(shows(olga, "Eva"), "Go on without one")

        for number in (1, 2, 3):
            pairs = seated(players, number)
            assert len(pairs) == 2
            if number == 2:
                dropout, _ = pairs.pop()
                players.remove(dropout)
                dropout.page.context.close()
                press(olga, "Set the result of table 2").sheet.get_by_label("Not played").check()
                olga.sheet.locator('[name="winner"][value="1"]').check()
                press(olga, "Save the result")
            for first, second in pairs:
                play_moves(open_game(first), open_game(second), 9)
                expect(screen.sheet.locator(".swatch use").first).to_be_attached()
                if number == 1:
                    second.reload()
                if number == 2:
                    doomed.stop()
                play_moves(first, second)
                for player in (first, second):
                    shows(press(shows(player, "Back to the club"), "Back to the club"), " wins, ")
            press(olga, "Start round" if number < 3 else "Finish the event")

        final = standings(shows(olga, "New event"))
        for table in (*players, screen, olga.reload()):
            if table is olga:
                olga.sheet.get_by_label("Event", exact=True).check()
            expect(table.sheet.locator(".standings tbody tr")).to_have_text(final, use_inner_text=True)
        with olga.page.expect_download() as saved:
            press(olga, "Save the standings")
        _, *rows = csv.reader(saved.value.path().read_text("utf-8-sig").splitlines())
        assert [" ".join(row) for row in rows] == [line.replace("−", "-") for line in final]
        assert sum(int(row[2]) for row in rows) == 3 + 3 + 2
        for table in (*players, screen, olga):
            table.page.context.close()
        errors[:] = [error for error in errors if doomed.url not in error]


@pytest.mark.long
@pytest.mark.parametrize("lang", ["de", "fr"])
def test_every_page_fits_and_is_accessible(visit, site, lang):
    with served(site, [StrictRelay()]) as address:
        table, faults = visit(f"{address}?lang={lang}", **PHONE), []
        table.page.evaluate(AXE)
        for name in every_page(table, visit):
            found = faults_at(table, [*SMALLEST, (844, 390), (1024, 768), (1920, 1080)]) + table.page.evaluate(RUN_AXE)
            faults += [f"{name}: {fault}" for fault in found]
        assert "\n".join(faults) == ""
