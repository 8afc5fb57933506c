"""A club's members on the whole page, each in a browser of their own, on simulated relays."""

from tests.support.fakes.network import Internet
from tests.support.fakes.platform import Clock
from tests.support.tabs import Browser

SECOND = 1000


class Evening:
    """Olga has made a club."""

    def __init__(self, relays=2):
        self.internet = Internet(Clock(), relays)
        self.browser = Browser(self.internet.clock, platform=self.internet.platform)
        self.olga = clubs_of(self.browser.open()).press("Make a club")
        self.olga.fill("The club’s name", "Tuesday Quilters").fill("Your name", "Olga").press("Make the club")
        self.link = self.olga.press("Invite people").offered_text()
        self.olga.press("Close")
        self.wait()

    def wait(self, seconds=5):
        self.internet.clock.advance(seconds * SECOND)

    def visit(self, link):
        return self.browser.another().open(link)

    def join(self, *names):
        tabs = [self.visit(self.link).fill("Your name", name).press("Join") for name in names]
        self.wait()
        return tabs

    def start(self, stand_in="Go on without one", *choices):
        """An event with no clock, in which Olga does not play."""
        self.olga.press("New event").choose("Olga").choose("No clock")
        for choice in choices:
            self.olga.choose(choice)
        self.olga.press("Start the event", stand_in)
        self.wait()

    def play_out(self, one, other):
        """Both have opened their game."""
        self.wait(2)
        while not one.game.over:
            mover = one if one.context.plays.current.may_move else other
            mover.play(mover.game.position.legal_moves()[0])
            self.wait(1)
        self.wait(15)


def clubs_of(tab):
    tab.wait(2 * SECOND)
    return tab.press("Menu", "Clubs")


def cells(tab, selector=".standings tbody tr"):
    return [element.text for element in tab.dom.find(selector)]


def tables(tabs):
    """The pairs of tabs whose club pages show the same table."""
    found = {}
    for tab in tabs:
        for card in cells(tab, ".club-card small"):
            if card.startswith("Round"):
                found.setdefault(card.partition(" · ")[0], []).append(tab)
    return [found[place] for place in sorted(found)]
