"""The patches on offer, and the rest of the circle."""

from game import PATCHES
from game.rules.track import LAST_SPACE
from web.table.drawing import picture
from web.table.hand import obstacle
from web.ui.html import NOTHING, Action, Html, do, html, join, trusted
from web.ui.widgets import button, icon, paragraph
from web.ui.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.table.screen import Screen
    from web.table.table import Table
    from web.ui.words import Words

_MARKER = trusted(
    '<svg class="marker" viewBox="0 0 12 40" aria-hidden="true"><path d="M6 9v30"/><circle cx="6" cy="6" r="5"/></svg>'
)
_GAP = trusted('<span class="card gone"></span>')


def patch_label(words: "Words", letter: str) -> str:
    patch = PATCHES[letter]
    return words.say(
        "patch.label", letter=letter, cost=patch.cost, time=patch.time, income=patch.income, size=patch.size
    )


def patch_button(letter: str, kind: str, label: str, face: Html, pressed: bool, on_click: Action) -> Html:
    return html(
        '<button type="button" class="{}" {} data-patch="{}" aria-pressed="{}"><span class="unseen">{}</span>'
        '<span class="face" aria-hidden="true">{}</span></button>',
        *(kind, on_click, letter, "true" if pressed else "false", label, face),
    )


def small_patch(letter: str) -> Html:
    patch = PATCHES[letter]
    return html('{}<span class="figures"><b>{}</b><b>{}</b></span>', picture(letter, 4), patch.cost, patch.time)


def _worth(screen: "Screen", letter: str) -> tuple[Html, str]:
    """In points, and in points for each space of time: to see, and to hear."""
    from game.coach.worth import worth  # second download

    position, words = screen.position, screen.ui.words
    points = worth(position, screen.seat(), letter)
    spaces = min(PATCHES[letter].time, LAST_SPACE - position.players[screen.seat()].time)
    whole, rate = "+" * (points > 0) + signed(points), words.decimal(points / max(1, spaces))
    label = f" {words.say('worth.label', points=whole)} {words.say('worth.rate', points=rate)}"
    return html('<span class="badge worth">{} <span>{}</span></span>', whole, rate), label


def _card(table: "Table", letter: str) -> Html:
    screen, patch = table.screen, PATCHES[letter]
    why, label = obstacle(screen.position, letter), patch_label(table.ui.words, letter)
    corner = NOTHING
    if why in ("dear", "room"):
        corner = html('<span class="why">{}</span>', screen.say("offer." + why))
        label += f" {screen.say('offer.' + why)}."
    if screen.shows_worth():
        corner, heard = _worth(screen, letter)
        label += heard
    face = html(
        '<span class="head"><i data-label="{}"></i>{}</span>{}'
        '<span class="figures"><b class="{}">{}{}</b><b>{}{}</b><b>{}{}</b></span>',
        *(letter, corner, picture(letter, 4, "patch"), "dear" if why == "dear" else "cost"),
        *(icon("cost"), patch.cost, icon("time"), patch.time, icon("income"), patch.income),
    )
    kind = "card" + (" barred" if why else "") + (" suggested" if screen.suggested() == letter else "")
    return patch_button(letter, kind, label, face, table.hand.letter == letter, do(table.pick, letter))


def cards(table: "Table") -> Html:
    offer = table.screen.position.offer
    return join([_MARKER] + [_card(table, letter) for letter in offer] + [_GAP] * (3 - len(offer)))


class Circle:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._scraps: dict[tuple[str, str, str, bool], Html] = {}

    def view(self) -> Html:
        rest = self._list(self._table.screen.position.circle[3:], "scrap")
        return rest + button(self._table.ui.say("circle.all"), self.show_whole, "more", "tool bare")

    def show_whole(self) -> None:
        ui = self._table.ui

        def view() -> tuple[str, Html]:
            screen = self._table.screen
            kind = "scraps offered" + " appraised" * screen.shows_worth()
            scraps = html('<div class="{}">{}</div>', kind, self._list(screen.position.circle, "whole"))
            return ui.say("circle.title"), paragraph(ui.say("circle.help")) + scraps

        ui.dialog.open("circle", view)

    def _list(self, letters: str, prefix: str) -> Html:
        items = join([self._scrap(letter, prefix) for letter in letters])
        # A new id makes a new element, which is not scrolled.
        template = '<ol id="{}-list-{}" aria-label="{}">{}</ol>'
        return html(template, prefix, id(self._table.screen.position), self._table.ui.say("circle.title"), items)

    def _scrap(self, letter: str, prefix: str) -> Html:
        table, words = self._table, self._table.ui.words
        key = letter, prefix, words.lang, letter == table.hand.letter
        if table.screen.shows_worth():
            return self._item(letter, prefix, *_worth(table.screen, letter))
        if key not in self._scraps:
            self._scraps[key] = self._item(letter, prefix, NOTHING, "")
        return self._scraps[key]

    def _item(self, letter: str, prefix: str, badge: Html, heard: str) -> Html:
        table = self._table
        label, face = patch_label(table.ui.words, letter) + heard, small_patch(letter) + badge
        scrap = patch_button(letter, "scrap", label, face, letter == table.hand.letter, do(table.pick, letter))
        return html('<li id="{}-{}">{}</li>', prefix, letter, scrap)
