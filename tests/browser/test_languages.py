"""Every language is complete, and its words stay whole on the narrowest phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.games import CIRCLE
from tests.support.scenes.relay_screens import RELAY_SCREENS, served_with_a_relay
from tests.support.scenes.screens import NAMES, SCREENS, screens
from tests.support.sizes import SMALLEST, faults_at
from tests.support.table import COMPUTER, PHONE
from tests.support.texts import CATALOGUES

NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}

# A player's own name may be shortened, and a link broken anywhere.
BROKEN_WORDS = """name => {
    const scope = document.querySelector('dialog[open]') ?? document.body, found = new Set();
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), range = document.createRange();
    const isShown = part => !part || (getComputedStyle(part).clipPath !== 'inset(50%)' && isShown(part.parentElement));
    for (let node; (node = walker.nextNode()); ) {
        const element = node.parentElement;
        if (element.matches('textarea') || !element.checkVisibility() || !isShown(element)) continue;
        for (const word of node.data.matchAll(/\\p{L}+/gu)) {
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].filter(box => box.width).map(box => Math.round(box.top)));
            if (lines.size > 1 && !name.includes(word[0])) found.add(word[0]);
        }
        for (let part = element; part; part = part.parentElement) {
            const isCut = getComputedStyle(part).textOverflow === 'ellipsis' && part.scrollWidth > part.clientWidth;
            if (isCut && !part.textContent.includes(name)) found.add(part.textContent + '…');
        }
    }
    return [...found];
}"""


def use_own_typeface(table):
    """It takes the place of the system's with the first click after it has arrived."""
    table.page.wait_for_function("() => (document.body.click(), document.fonts.size > 0)")


def broken_words(table):
    return table.page.evaluate(BROKEN_WORDS, NAMES["First"])


@pytest.mark.parametrize(
    ("lang", "names"),
    [
        ("de", ["menu", "home", "settings"]),
        ("sl", ["tutorial", "home", "new game"]),
        *[pytest.param(lang, SCREENS, marks=pytest.mark.long) for lang in sorted(CATALOGUES)],
    ],
    ids=lambda value: value if isinstance(value, str) else "all" if value is SCREENS else "a sample",
)
def test_no_word_is_broken_or_cut_off_at_320_px(visit, lang, names):
    table = visit(locale=lang, **NARROW)
    found = {"first visit": broken_words(table)}
    use_own_typeface(table)
    found |= {name: broken_words(table) for name in screens(table, names)}
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.long
@pytest.mark.parametrize("lang", ["de", "sl"])
def test_the_screens_that_need_a_relay_fit_with_their_words_whole(visit, site, lang):
    with served_with_a_relay(site) as address:
        table = visit(address, locale=lang, **NARROW)
        use_own_typeface(table)
        shown = screens(table, RELAY_SCREENS, RELAY_SCREENS)
        found = {name: broken_words(table) + faults_at(table, SMALLEST) for name in shown}
        table.page.close()
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.long
def test_the_check_finds_a_broken_word_and_a_shortened_one(visit):
    table = visit(**NARROW)
    restyle = table.page.locator("#home-puzzles span").evaluate
    restyle("label => { label.style.cssText = 'width: 2em; overflow-wrap: anywhere' }")
    assert broken_words(table) == ["Puzzles"]
    restyle("label => { label.style.cssText = 'width: 2em; overflow: hidden; text-overflow: ellipsis' }")
    assert broken_words(table) == ["Puzzles…"]


def words(catalogue):
    return set(re.findall(r"[^\W\d]{3,}", re.sub(r"{{\w+}}", "", " ".join(catalogue.values()).lower())))


@pytest.mark.long
def test_slovenian_follows_the_browser_and_leaves_no_english_on_any_screen(visit):
    table = visit(locale="sl-SI")
    english = words(CATALOGUES["en"]) - words(CATALOGUES["sl"]) - {"english"}
    read = """() => [...document.querySelectorAll('#table, dialog, .notices, #announcements')]
        .map(part => part.innerText)
        .concat(...['aria-label', 'title', 'placeholder'].map(name =>
            [...document.querySelectorAll(`[${name}]`)].map(element => element.getAttribute(name)))).join(' ')"""
    # A published puzzle is in its author's words.
    for name in screens(table, [name for name in SCREENS if name != "published puzzle"]):
        shown = re.sub(r"\b[A-Za-h][A-I]{3}\b", "", table.page.evaluate(read))
        assert words({name: shown}) & english == set(), name


@pytest.mark.long
def test_a_whole_game_in_slovenian_after_a_change_of_language_uses_its_four_plurals(visit):
    table = visit(COMPUTER)
    table.menu("Settings")
    table.button("Language English").click()
    table.sheet.get_by_role("radio", name="Slovenščina").check()
    table.button("Zapri").click()
    table.play_out(table.play)
    expect(table.sheet).to_contain_text("Igraj znova")
    for moves, label in (("", "1 gumb"), (".", "2 gumba"), ("DAAA", "3 gumbe")):
        table.page.evaluate("text => patchwork.load(text)", f"{CIRCLE} {moves}")
        expect(table.button("dobiš " + label, exact=False)).to_be_visible()
    table.page.evaluate("text => patchwork.load(text)", f"G{CIRCLE.replace('G', '')} GAAA")
    expect(table.button("5 polj naprej, dobiš 5 gumbov", exact=False)).to_be_visible()
