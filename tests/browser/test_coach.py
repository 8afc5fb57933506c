"""The review and the analysis board, by real input. tests/page has the many smaller cases."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from game import Game, Move, Position
from game.coach.judge import finished, judge
from game.rules.quilt import block
from tests.support.games import CIRCLE
from tests.support.table import PHONE, fragment, inside

DEVICES = pytest.mark.parametrize("device", [pytest.param({}, marks=pytest.mark.long), PHONE], ids=["desktop", "phone"])
BLUNDER = "aDUMEJHPKRegTCLBNSfFZXbGOVYQWdcIA aAGA UACA . EAEA"  # The last loses about 15.


class Person:
    """Taps on a phone, and clicks elsewhere."""

    def __init__(self, table, device):
        self.table, self.touch, self.note = table, bool(device), table.frame.locator("#note")

    def use(self, target):
        target.tap() if self.touch else target.click()

    def press(self, *names):
        for name in names:
            self.use(self.table.button(name))

    def choose(self, name):
        self.use(self.table.sheet.get_by_role("radio", name=name, exact=True))

    def make(self, move):
        self.table.settle()
        self.table.by_touch(Move.parse(str(move))) if self.touch else self.table.by_mouse(move)

    def stroke(self, start, end):
        """Across the editor's quilt, between two squares."""
        page, box = self.table.page, self.table.sheet.get_by_role("grid").bounding_box()
        points = [
            {"x": box["x"] + box["width"] * (x + 0.5) / 9, "y": box["y"] + box["height"] * (y + 0.5) / 9}
            for x, y in (start, end)
        ]
        self.table.settle()
        if self.touch:
            screen = page.context.new_cdp_session(page)
            for kind, touches in (("touchStart", points[:1]), ("touchMove", points[1:]), ("touchEnd", [])):
                screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        else:
            page.mouse.move(**points[0])
            page.mouse.down()
            page.mouse.move(**points[1], steps=2)
            page.mouse.up()


def reviewed(visit, record, **device):
    game = Game.from_record(record)
    game.resign(0)
    table = visit(fragment(game), **device)
    note = table.page.locator("#note")
    table.button("Review").click()
    expect(table.sheet.locator(".story p")).to_have_count(3)
    table.settle()
    table.button("Close").click()
    table.settle()
    return table, note


def test_a_review_fills_in_and_leads_to_exploring_and_another_try(visit):
    table, note = reviewed(visit, f"{CIRCLE} . . DBBA")
    graph = table.page.get_by_role("slider")
    graph.click(position={"x": graph.bounding_box()["width"] * 2 / 3, "y": 20})
    expect(table.status).to_have_text("Move 3 of 3")
    expect(note).to_contain_text(re.compile(r"costs about \d+ points?\."))
    table.page.locator(".quilt.main").hover()
    table.page.mouse.wheel(0, -120)
    expect(table.status).to_have_text("Move 2 of 3")
    table.button("Next").click()
    table.button("Explore").click()
    expect(note.get_by_role("group", name="A line that leaves").first).to_be_visible()
    expect(note).to_contain_text("Chance of winning")
    note.get_by_role("button").first.click()
    table.has_moves(3)
    table.button("Back to the review").click()
    table.button("Retry from here").click()
    assert table.moves() == ". ."


@pytest.mark.long
def test_a_review_sums_up_the_mistakes_and_is_kept_for_when_the_player_comes_back(visit):
    table, note = reviewed(visit, BLUNDER)
    expect(note.get_by_role("listitem").last).to_have_text(re.compile(r"^Player 2 \d mistakes?, \d+% accurate$"))
    expect(table.page.locator("#moves li").last).to_contain_text("?")
    summary = note.inner_text()
    table.button("Leave").click()
    table.button("Review").click()
    expect(table.sheet.locator(".story p")).to_have_count(3)
    table.button("Close").click()
    assert note.inner_text() == summary
    table.button("Move 4", exact=False).dblclick(delay=60)
    expect(table.status).to_have_text("Move 4 of 4")
    assert len(table.saved()) == 1


@DEVICES
def test_a_mistake_says_why_and_is_tried_again(visit, device):
    table, note = reviewed(visit, BLUNDER, **device)
    person = Person(table, device)
    person.press("Previous")
    expect(note).to_contain_text(re.compile(r": about \d+ points\."))
    person.use(note.get_by_role("button", name="After the better move"))
    expect(table.status).to_have_text("After the better move")
    game = table.game()
    better = finished(judge(game.positions[3], game.moves[3])).best
    person.press("Back to the review", "Summary")
    person.choose("Player 2")
    person.press("Retry my mistakes")
    total = int(table.status.inner_text().split()[-1])
    person.press(*["Skip"] * (total - 1))
    person.make("EAEA")
    expect(note).to_contain_text("That is the move that you played")
    person.press("Try again")
    person.make(better)
    expect(note).to_contain_text("Yes!")
    person.press("Next")
    expect(table.status).to_have_text("Move 4 of 4")


@DEVICES
def test_a_table_is_copied_in_the_editor_and_a_variation_is_kept(visit, device):
    table = visit("#position=" + quote(Position.start(CIRCLE).text()), **device)
    person, sheet = Person(table, device), table.sheet
    person.press("More", "Set up a position")
    person.stroke((0, 0), (8, 0))
    person.stroke((8, 0), (5, 0))
    for name, value in (("Buttons", "12"), ("Income", "1"), ("Space", "3")):
        sheet.get_by_label(name, exact=True).fill(value)
    person.press("Next")
    sheet.get_by_label("Space", exact=True).fill("60")
    expect(sheet).to_contain_text("from 0 to 53")
    sheet.get_by_label("Space", exact=True).fill("6")
    table.settle()
    person.press("Next", "Clear all")
    for letter in "DCBK":
        person.use(sheet.locator(f'[data-patch="{letter}"]'))
    person.press("Next")
    expect(sheet).to_contain_text("Squares covered on both quilts: 5.")
    person.press("Analyse")
    position = table.game().position
    assert (position.players[0].quilt, position.players[0].buttons, position.circle) == (block(5, 1), 12, "DCBK")
    expect(person.note).to_contain_text("Chance of winning")
    person.make("DABA")
    person.press("Previous")
    person.make(".")
    person.press("Variations")
    person.choose("?!")
    sheet.get_by_label("Comment").press_sequentially("Too slow, č")
    person.press("Make main line")
    note = table.reload().game().notes[1]
    assert (table.moves(), note.mark, note.comment, str(note.variations[0][0][0])) == (".", "?!", "Too slow, č", "DABA")
    expect(person.note).to_contain_text("Too slow, č")


@DEVICES
def test_an_embed_shows_a_commented_game_and_its_variations(embed, device):
    record = f"[Circle &quot;{CIRCLE}&quot;]&#10;&#10;BAAA? {{Too <i>slow</i>}} (CAAA {{Quick}} .) . ."
    viewport = '<meta name="viewport" content="width=device-width">'
    page = embed(
        f'{viewport}<patchwork-game readonly game="{record}"></patchwork-game>',
        **device,
    )
    person = Person(inside(page), device)
    person.press("Next")
    expect(person.note).to_contain_text("? Too <i>slow</i>")
    person.press("Player 1 buys patch C.")
    expect(person.note).to_contain_text("Quick")
    person.press("Back to the game")
    expect(person.table.status).to_have_text("Move 1 of 3")


@pytest.mark.long
def test_the_switch_for_the_lines_stays_put_as_they_come_and_go(visit):
    page = visit("#position=" + quote(Position.start(CIRCLE).text()), **PHONE).page
    switch = page.get_by_role("switch")
    expect(page.locator("#note .chip").first).to_be_visible()
    with_lines = switch.bounding_box()
    switch.tap()
    expect(page.locator("#note .chip")).to_have_count(0)
    assert switch.bounding_box() == with_lines
