"""Any size, in any language: nothing is off the screen, cut, covered or too small."""

import json
import random

import pytest

from tests.support.games import sensible_game
from tests.support.scenes.screens import SAMPLE, SCREENS, screens
from tests.support.sizes import FAULTS, SMALLEST, faults_at, random_size, resize
from tests.support.table import fragment

LANGUAGES = ["en", "de", "fr", "es", "sl"]
# Least and most width and height: phones, phones on their side, a blog's column, tablets and desktops.
NO_TIME_TO_THINK = """() => { const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (data) {
        data.request &&= JSON.stringify({...JSON.parse(data.request), ms: 0});
        post.call(this, data) } }"""


def sweep(table, names, sizes):
    return "\n".join(f"{name} {fault}" for name in screens(table, names) for fault in faults_at(table, sizes()))


@pytest.fixture
def phone(visit):
    return lambda lang: visit(f"?lang={lang}", has_touch=True, viewport={"width": 390, "height": 844})


def test_the_main_screens_in_german_fit_the_smallest_sizes_and_a_sample_of_others(phone):
    chance = random.Random(0)
    assert sweep(phone("de"), SAMPLE, lambda: [*SMALLEST, random_size(chance)]) == ""


@pytest.mark.long
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_screen_fits_a_sweep_of_300_sizes(phone, lang):
    """The screens are dealt out among the languages."""
    chance, tried = random.Random(f"sweep {lang}"), set()
    names = list(SCREENS)[LANGUAGES.index(lang) :: len(LANGUAGES)]

    def sizes():
        fresh = [random_size(chance) for _ in range(7)]
        tried.update(fresh)
        return fresh + SMALLEST

    assert sweep(phone(lang), names, sizes) == ""
    assert len(tried) >= 300 // len(LANGUAGES)


@pytest.mark.parametrize("lang", ["fr", *[pytest.param(lang, marks=pytest.mark.long) for lang in ("en", "de")]])
def test_the_hint_of_a_place_is_read_without_scrolling(phone, lang):
    table, hidden = phone(lang), {}
    table.page.evaluate(NO_TIME_TO_THINK)
    SCREENS["hinted place"](table).until(".better")
    for size in [(568, 300), (360, 640), (375, 720), (390, 664), (390, 844), (844, 390), (768, 1024), (1366, 768)]:
        resize(table, size)
        hidden[size] = table.page.locator("#note").evaluate("note => note.scrollHeight - note.clientHeight")
    assert {size: pixels for size, pixels in hidden.items() if pixels > 1} == {}


@pytest.mark.long
def test_a_taller_screen_never_gets_a_smaller_quilt(visit):
    table = visit(fragment(sensible_game(3, 10)))

    def side(size):
        resize(table, size)
        return table.page.locator(".quilt.main .cloth").bounding_box()["width"]

    for width in (320, 390, 600, 850, 1400):
        heights = range(460 if width < 568 else 300, 1000, 26)
        sides = [round(side((width, height))) for height in heights]
        assert sides == sorted(sides), width
    assert round(side((390, 664))) >= 300


def test_the_check_finds_each_kind_of_fault(visit):
    table = visit(fragment(sensible_game(3, 10)), viewport={"width": 390, "height": 664})
    for selector, style, fault in (
        ("#controls", "translate: 0 30px", "spills out of room"),
        ("#controls", "translate: 0 -200px", "overlaps"),
        ("#status", "font-size: 9px", "has text of 9.0 px"),
        ("#status", "width: 9px; overflow: hidden; white-space: nowrap", "spills out of status"),
    ):
        restyle = table.page.locator(selector).evaluate
        restyle("(element, style) => { element.style.cssText = style }", style)
        assert fault in " ".join(table.page.evaluate(FAULTS, True))
        restyle("element => { element.style.cssText = '' }")


def test_coordinates_show_on_the_large_quilt_at_the_smallest_sizes(visit):
    script = "localStorage.setItem('patchwork.settings', JSON.stringify({coordinates: true}))"
    table = visit(fragment(sensible_game(3, 10)), script=script)
    for size in SMALLEST:
        resize(table, size)
        assert "".join(table.page.locator(".quilt.main i:visible").all_inner_texts()) == "ABCDEFGHI" * 2
    assert faults_at(table, SMALLEST) == []


def test_on_a_phone_the_track_shows_a_dozen_spaces_ahead_in_12_px_and_no_token_covers_one(visit):
    look = """() => {
        const track = document.querySelector('.track').getBoundingClientRect();
        const spools = [...document.querySelectorAll('.token .spool')].map(spool => spool.getBoundingClientRect());
        return [...document.querySelectorAll('.tape > i')].flatMap((space, number) => {
            const {left, right, top} = space.getBoundingClientRect();
            const clear = spools.every(spool => spool.bottom <= top + 2);
            const size = parseFloat(getComputedStyle(space).fontSize);
            return left >= track.left - 1 && right <= track.right + 1 && clear && size >= 12 ? [number] : [];
        });
    }"""
    table, whole = visit(fragment(sensible_game(3, 0)), viewport={"width": 390, "height": 664}), sensible_game(3)
    for count in range(0, len(whole.moves), 7):
        table.page.evaluate("record => patchwork.load(record)", whole.copy(count).record())
        first = min(41, *[player.time for player in whole.positions[count].players])
        assert table.page.evaluate(look) == list(range(first, first + 13))


@pytest.mark.parametrize("lang", ["de", pytest.param("sl", marks=pytest.mark.long)])
def test_a_reviews_verdict_and_its_lines_are_whole_without_scrolling(phone, lang):
    table, hidden = phone(lang), {}
    SCREENS["judged move"](table)
    for size in [(360, 640), (390, 664), (390, 844), (844, 390), (768, 1024), (1366, 768)]:
        resize(table, size)
        hidden[size] = table.page.locator("#note").evaluate("note => note.scrollHeight - note.clientHeight")
    assert {size: pixels for size, pixels in hidden.items() if pixels > 1} == {}


@pytest.mark.long
@pytest.mark.parametrize("fonts", ["the device's", "ours"])
@pytest.mark.parametrize("expert", [False, True])
def test_the_table_in_slovenian_fits_in_either_view_and_either_typeface(visit, server, errors, fonts, expert):
    if fonts != "ours":
        server.site = {path: content for path, content in server.site.items() if "/font-" not in path}
    script = f"localStorage.setItem('patchwork.settings', '{json.dumps({'expert': expert})}')"
    table, chance = visit("?lang=sl", script=script, has_touch=True), random.Random(f"{fonts} {expert}")
    if fonts == "ours":
        table.page.wait_for_function("() => (document.body.click(), document.fonts.size)", polling=200)
    names = ["table", "holding", "trying", "leather", "clocks", "result", "circle", "worth"]
    assert sweep(table, names, lambda: [*SMALLEST, (390, 664), *[random_size(chance) for _ in range(5)]]) == ""
    errors[:] = [error for error in errors if "404" not in error or fonts == "ours"]
