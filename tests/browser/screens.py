"""A walk through every screen, in any language, for the checks that each must pass."""

from playwright.sync_api import expect

from tests.games import sensible_game

NAMES = {"First": "Maximiliane Wolkenstein", "SecondLevel": "1"}
SIZES = [(320, 568), (390, 844), (844, 390), (768, 1024), (1366, 768), (2560, 1440)]


def screens(table, engine=False):
    """Yields the name of each screen once it is showing. With ``engine``, those that need Pyodide come too."""
    page = table.page

    def do(action, arg=None):
        scope = table.sheet if table.sheet.count() else page
        scope.locator(f'[data-do="{action}"]' + (f'[data-arg="{arg}"]' if arg else "")).locator(
            "visible=true"
        ).first.click()

    def from_menu(action):
        if table.sheet.count():
            do("menu.close")
        do("menu.show")
        do(action)

    yield "start"
    do("library.entry.show")
    do("library.entry.tap", "C")
    yield "entry"
    do("library.entry.finish")
    page.locator('[value="link"]').check()
    do("play.start.begin")
    yield "first move"
    table.play(".")
    do("library.letters.send")
    expect(page.locator(".qr")).to_be_visible()
    yield "link"
    for seed in (1, 2):
        page.evaluate("text => patchwork.load(text)", sensible_game(seed, tags=NAMES).record())
    do("play.ending.show")
    yield "result"
    game = sensible_game(3, 24, NAMES)
    while game.position.turn or game.position.owed:
        game.undo()
    page.evaluate("text => patchwork.load(text)", game.record())
    yield "table"
    table.card(game.position.offer[0]).click()
    yield "holding"
    do("table.actions.put_back")
    do("menu.show")
    yield "menu"
    sheets = [
        "menu.rules",
        "menu.keys",
        "menu.moves",
        "preferences.show",
        "play.ending.ask_resign",
        "library.sharing.show",
    ]
    for action in sheets:
        from_menu(action)
        yield action
    do("library.sharing.embed")
    yield "embed"
    if page.locator('[data-do="menu.circle"]').is_visible():
        do("menu.close")
        do("menu.circle")
        yield "circle"
    from_menu("library.listing.show")
    expect(page.locator(".games .swatches")).to_have_count(4)
    yield "games"
    do("library.statistics.show")
    yield "statistics"
    do("library.listing.show")
    do("library.listing.ask_import")
    yield "import"
    from_menu("library.listing.show")
    do("library.listing.replay")
    do("table.actions.go_to", "1")
    yield "replay"
    from_menu("coach.puzzles.show")
    expect(page.locator(".numbers")).to_be_visible()
    yield "puzzles"
    do("coach.puzzles.start", "2")
    yield "puzzle"
    from_menu("coach.tutorial.start")
    yield "tutorial"
    if engine:
        page.evaluate("text => patchwork.load(text)", game.record())
        do("coach.hints.ask")
        expect(page.locator(".suggested")).to_be_visible()
        yield "hint"
        short = sensible_game(5, 4, NAMES)
        short.resign(0)
        page.evaluate("text => patchwork.load(text)", short.record())
        do("coach.review.start")
        expect(page.locator("#note .small").first).to_be_visible()
        yield "review"
        page.locator("#note .small").first.click()
        yield "judged move"
        do("coach.explore.start")
        expect(page.locator(".option").first).to_be_visible()
        yield "explore"
