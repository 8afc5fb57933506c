"""Every row of the table, on the page's own MicroPython. A Python error there reaches the console, and fails."""

from tests.support.games import sensible_game
from tests.support.puzzles import PUBLISHED_LINK
from tests.support.table import FRIENDS
from web.routes import ROUTES

SET_UP = """
from web.main import context
run, router = context.platform.loop.run, context.router
save = context.plays.current.save
game = save.game
"""
ARGUMENTS = {
    "block_stranger": "'Velvet Wren 42'",
    "open_online": "'000000000000'",
    "start_online": "{'name':'Ana','clock':'','first':'me','head_start':0,'hints':'','friend':''}",
    "round": "save",
    "rematch": "save, False",
    "replay": "save, 3",
    "readonly_replay": "game, 3",
    "analyse": "game, 3",
    "analyse_position": "game.position.text()",
    "exact_game": "game.copy(4)",
    "record": "game.record()",
    "import_files": "[context.platform.files().from_text(game.record())]",
    "device_link": "'#device=1' + 64 * 'a' + '41'",
    "club_link": "'#club=none'",
    "online_link": "'#join=none'",
    "online_ticket": "None",
    "set_notify": "False",
    "api_invite": "'{}'",
    "api_is_connecting": "context.plays.current",
    "first_lesson": "lambda: None",
    "practise": "'income'",
    "publish_puzzle": "game, 3",
    "puzzle_link": f"'#puzzle={PUBLISHED_LINK}'",
}
"""As Python in the page, for the routes that take any."""
OPEN = """
from game import PatchworkError
run(lambda: context.open_game(save))
try:
    run(lambda: router.call({name!r}, {arguments}))
except PatchworkError as error:
    assert error.code == "online_off"
place = context.table.screen.place()
route = router.find(place.get("screen", ""))
if route and route.resume:
    run(lambda: getattr(router.feature(route.feature), route.resume)(place))
"""


def test_every_route_opens_and_resumes(visit):
    page = visit(FRIENDS).page
    game = sensible_game(1, tags={"Daily": "2027-01-31"})
    page.evaluate("record => patchwork.load(record)", game.record())

    def run(source):
        page.evaluate("async source => void (await patchworkBoot.ready).runPython(source)", source)

    run(SET_UP)
    for route in ROUTES:
        run(OPEN.format(name=route.name, arguments=ARGUMENTS.get(route.name, "")))
        page.wait_for_load_state("networkidle")
