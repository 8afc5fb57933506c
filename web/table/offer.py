"""The circle as a ribbon: the three patches on offer, and then those that are coming."""

from game import PATCHES
from game.rules.track import LAST_SPACE
from web.table.drawing import picture
from web.table.hand import obstacle
from web.ui.html import NOTHING, Action, Html, do, html, join, trusted, when
from web.ui.widgets import button
from web.ui.words import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.table.screen import Screen
    from web.table.table import Table
    from web.ui.words import Words

MARKER = trusted(
    '<svg class="marker" viewBox="0 0 12 40" aria-hidden="true"><path d="M6 9v30"/><circle cx="6" cy="6" r="5"/></svg>'
)
_GAP = trusted('<span class="card gone"></span>')


def patch_label(words: "Words", letter: str) -> str:
    patch = PATCHES[letter]
    return words.say(
        "patch.label", letter=letter, cost=patch.cost, time=patch.time, income=patch.income, size=patch.size
    )


def patch_button(
    letter: str, kind: str, label: str, face: Html, pressed: bool, on_click: Action, tab_stop: bool = True
) -> Html:
    return html(
        '<button type="button" class="{}" {} data-patch="{}" aria-pressed="{}"{}><span class="unseen">{}</span>'
        '<span class="face" aria-hidden="true">{}</span></button>',
        *(kind, on_click, letter, "true" if pressed else "false", when(not tab_stop, ' tabindex="-1"'), label, face),
    )


def _tag(letter: str, dear: bool = False) -> Html:
    """Its price and its time. Its income needs no figure, as those buttons are on the patch."""
    patch, template = PATCHES[letter], '<span class="tag"><b class="{}">{}</b><b class="spaces">{}</b></span>'
    return html(template, "price dear" if dear else "price", patch.cost, patch.time)


def small_patch(letter: str) -> Html:
    return picture(letter, 4) + _tag(letter)


def _worth(screen: "Screen", letter: str) -> tuple[Html, str]:
    """In points, and in points for each space of time: to see, and to hear."""
    from game.coach.worth import worth  # second download

    position, words = screen.position, screen.ui.words
    points = worth(position, screen.seat(), letter)
    spaces = min(PATCHES[letter].time, LAST_SPACE - position.players[screen.seat()].time)
    whole, rate = "+" * (points > 0) + signed(points), words.decimal(points / max(1, spaces))
    label = f" {words.say('worth.label', points=whole)} {words.say('worth.rate', points=rate)}"
    if screen.ui.settings.expert:
        return html('<span class="badge worth">{} <span class="rate">{}</span></span>', whole, rate), label
    return html('<span class="badge worth">{}</span>', words.say("worth.badge", points=points)), label


def _card(table: "Table", letter: str) -> Html:
    screen = table.screen
    why, label = obstacle(screen.position, letter), patch_label(table.ui.words, letter)
    corner = NOTHING
    if why in ("dear", "room"):
        label += f" {screen.say('offer.' + why)}."
    if why == "room":
        corner = html('<span class="why">{}</span>', screen.say("offer.room"))
    if screen.shows_worth():
        corner, heard = _worth(screen, letter)
        label += heard
    head = html('<span class="head"><i data-label="{}"></i>{}</span>', letter, corner)
    face = head + picture(letter, 4, "patch") + _tag(letter, why == "dear")
    kind = "card" + (" barred" if why else "") + (" suggested" if screen.suggested() == letter else "")
    return patch_button(letter, kind, label, face, table.hand.letter == letter, do(table.pick, letter))


def cards(table: "Table") -> Html:
    offer = table.screen.position.offer
    return join([MARKER] + [_card(table, letter) for letter in offer] + [_GAP] * (3 - len(offer)))


def small_button(table: "Table", letter: str, tab_stop: bool) -> Html:
    badge, heard = _worth(table.screen, letter) if table.screen.shows_worth() else (NOTHING, "")
    label, face = patch_label(table.ui.words, letter) + heard, badge + small_patch(letter)
    return patch_button(letter, "scrap", label, face, letter == table.hand.letter, do(table.pick, letter), tab_stop)


class ComingPatches:
    """The Tab key passes them by, as it would scroll the offer out of sight. It finds them all in the ring."""

    def __init__(self, table: "Table", show_ring: "Callable[[], None]") -> None:
        self._table, self._show_ring = table, show_ring
        self._items: dict[tuple[str, str, bool], Html] = {}

    def view(self) -> Html:
        say = self._table.ui.say
        items = join([self._item(letter) for letter in self._table.screen.position.circle[3:]])
        whole = button(say("circle.all"), self._show_ring, "ring", "tool bare")
        return html('<ol aria-label="{}">{}</ol>{}', say("circle.coming"), items, whole)

    def _item(self, letter: str) -> Html:
        table = self._table
        key, lasting = (letter, table.ui.words.lang, letter == table.hand.letter), not table.screen.shows_worth()
        if lasting and key in self._items:
            return self._items[key]
        item = html('<li id="coming-{}">{}</li>', letter, small_button(table, letter, False))
        if lasting:
            self._items[key] = item
        return item
