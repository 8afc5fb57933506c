"""A club in real browsers, through relays on loopback."""

from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect

from game import computer_move
from game.site.assembly import CHECKOUT, assemble
from game.site.hosting import hosted
from tests.support.scenes.screens import Way
from tests.support.serving import Served
from tests.support.strict_relay import StrictRelay

A_MINUTE = 60_000


@contextmanager
def served(site, relays):
    server = Served(hosted(site, [relay.url for relay in relays]))
    with ExitStack() as stack:
        for each in (*relays, server):
            stack.callback(each.stop)
        yield server.url


def press(table, *names):
    for name in names:
        table.button(name, exact=False).click()
    return table


def shows(table, words):
    expect(table.sheet).to_contain_text(words, timeout=A_MINUTE)
    return table


def offered_link(table, button):
    link = press(table, button).sheet.get_by_role("textbox").input_value()
    press(table, "Close")
    return link


def make_club(table):
    """Olga's. Gives its link."""
    press(table, "Menu", "Clubs", "Make a club")
    table.sheet.get_by_label("The club’s name").fill("Tuesday Quilters")
    table.sheet.get_by_label("Your name").fill("Olga")
    return offered_link(press(table, "Make the club"), "Invite people")


def join(table, name):
    table.sheet.get_by_label("Your name").fill(name)
    return shows(press(table, "Join"), "Olga")


def start_event(olga, stand_in, guests=(), plays=False):
    """A Swiss event with the usual clock."""
    press(olga, "New event").sheet.get_by_role("switch", name="Olga").set_checked(plays)
    for name in guests:
        olga.sheet.get_by_label("Somebody with no phone").fill(name)
        olga.page.keyboard.press("Enter")
    shows(press(olga, "Start the event", stand_in), "Round 1 of")


def rule(organiser, table, first, second):
    press(organiser, f"Set the result of table {table}")
    for box, score in zip(organiser.sheet.get_by_role("textbox").all(), (first, second), strict=True):
        box.fill(str(score))
    press(organiser, "Save the result")


def standings(table):
    return [" ".join(row.split()) for row in table.sheet.locator(".standings tbody tr").all_inner_texts()]


def open_game(table):
    table.button("Play").click()
    expect(table.sheet).to_have_count(0)
    return table


def play_moves(first, second, count=999):
    """``first`` has the first move."""
    for _ in range(count):
        game = first.game()
        if game.over:
            return
        (first, second)[game.position.turn].play(computer_move(game.position, 1))
        for table in (first, second):
            table.has_moves(len(game.moves) + 1)


def members_and_a_round(visit):
    with served(assemble(CHECKOUT, relays=()), [StrictRelay()]) as address:
        olga = visit(address)
        link = make_club(olga)
        ana, _ = [join(visit(link), name) for name in ("Ana", "Bor")]
        start_event(shows(olga, "Bor"), "Bor", ["Clara"], plays=True)
        rule(olga, 1, 24, 17)
        rule(olga, 2, 9, 31)
        shows(press(olga, "Start round 2"), "Round 2 of")
        olga.sheet.get_by_label("Members").check()
        yield shows(ana, "Round 2 of")
        yield olga


def every_page(table, visit):
    """Yields the name of each of a club's dialogs while ``table`` shows it, in whatever language."""
    way, page, name = Way(table), table.page, "Maximiliane Wolkenstein"

    def tab(value):
        return way.click(f'[name="club-tab"][value="{value}"]').until("#club-" + value)

    way.click("#home-menu").press("clubs.title").until(".club-banner")
    yield "list"
    way.press("clubs.make", "clubs.trust")
    page.fill("#field-club", "Donnerstagsflickenrunde")
    page.fill("#field-member", "Olga")
    yield "make"
    way.press("clubs.make.go").until(".qr")
    yield "alone"
    other = join(visit(page.url.partition("?")[0] + "#" + page.url.partition("#")[2]), name)
    press(other, "Olga", "Offer a game")
    way.until(".club-card")
    yield "offer"
    way.press("clubs.offer.decline").click(".club-members button").until(".club-member")
    yield "member"
    way.press("close", "clubs.new_event")
    for number in range(7):
        page.fill("#field-guest", f"{name[: 4 * number]} {number}")
        way.press("clubs.add")
    yield "new event"
    way.press("clubs.start").until(".club-faces")
    yield "stand-in"
    way.press("clubs.stand_in.none")
    for number in (1, 2, 3):
        way.click(f"#club-table-{number} button:last-of-type")
        page.fill("#field-score-0", "-12")
        page.fill("#field-score-1", "-12" if number == 3 else "34")
        way.press("clubs.score.save")
    yield "result"
    way.press("close").until(".standings")
    yield "event"
    way.press("clubs.players").until(".club-players")
    yield "players"
    way.press("clubs.done", "clubs.screen").until(".live")
    yield "projector"
    way.press("close")
    tab("more")
    yield "more"
    way.press("clubs.rename").until("#field-member")
    yield "name"
    way.press("clubs.done", "clubs.renew").until('[data-name="club-question"]')
    yield "question"
    way.press("clubs.renew").until("textarea")
    yield "new link"
