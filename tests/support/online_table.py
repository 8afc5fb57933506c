"""Online play in real browsers, as a person begins it."""

from playwright.sync_api import expect

from game import computer_move

TURNABLE_CLOCK = (
    "{ const now = performance.now.bind(performance); performance.now = () => now() + (window.skipped ?? 0); }"
)


def invite(table, **options):
    return table.frame.evaluate("options => patchwork.invite(options)", options)


def join(table, name="Bor"):
    table.page.get_by_label("Your name").fill(name)
    table.button("Join", exact=False).click()
    return table


def pair(visit, address, **options):
    ana = visit(address)
    bor = join(visit(invite(ana, name="Ana", **options)))
    for table in (ana, bor):
        expect(table.page.get_by_role("img", name="Here now")).to_be_visible()
    return ana, bor


def exchange(tables, count):
    """``tables`` are the first player's and the second's."""
    for _ in range(count):
        game = tables[0].game()
        if game.over:
            return
        tables[game.position.turn].play(computer_move(game.position, 1))
        for table in tables:
            table.has_moves(len(game.moves) + 1)


def caption(table):
    return table.page.locator("#caption")


def record(table):
    return table.game().record()


def link_from(table, name):
    table.menu("Online game")
    table.button(name).click()
    link = table.page.get_by_role("textbox", name="Link").input_value()
    table.button("Close").click()
    return link
