"""What the pictures of the players' guides show. `python -m tools.art.screenshot` writes them.

A picture is one to three phones, side by side. Each shows a scene: the name of one of `SCREENS`, or a function that is
given a `Way`. A scene that needs several people or a relay is a generator. It is given ``visit(address)``, which opens
an address as a new visitor, and it yields a `Table` for each phone.
"""

from inspect import isgeneratorfunction

from tests.support.puzzles import wrong_place
from tests.support.scenes.club import members_and_a_round
from tests.support.scenes.home import a_regular_chooses_an_opponent
from tests.support.scenes.library import games_and_statistics, linking_devices
from tests.support.scenes.lobby import who_waits_and_a_search
from tests.support.scenes.online_screens import guide_picture
from tests.support.scenes.review import story_and_turning_move
from tests.support.scenes.screens import FINISHED, MIDDLE, OWING, SCREENS, SHORT, Way
from tests.support.table import Table

PICTURES = {
    # playing.md
    "playing": ["holding", "circle"],
    "ending": ["result"],
    # computer.md
    "computer": [a_regular_chooses_an_opponent],
    # online.md
    "online": [guide_picture],
    # find-an-opponent.md
    "lobby": [who_waits_and_a_search],
    # clubs.md
    "clubs": [members_and_a_round],
    # coach.md
    "review": [story_and_turning_move],
    # puzzles.md
    "lesson": [wrong_place, "puzzles"],
    # strategy.md
    "strategy": ["lesson's rule", "lesson"],
    # your-games.md
    "your-games": [games_and_statistics],
    # devices.md
    "devices": [linking_devices],
}


def phones(name, open_page):
    """Yields the page of each of the picture's phones, while it shows its scene."""

    def visit(address=""):
        return Table(open_page(address)).ready()

    # The sweeps want a name that is hard to fit, and a guide does not.
    for game in (MIDDLE, OWING, FINISHED, SHORT):
        game.tags["First"] = "Ana"
    for scene in PICTURES[name]:
        if isgeneratorfunction(scene):
            yield from (table.page for table in scene(visit))
        else:
            table = visit()
            SCREENS[scene](table) if isinstance(scene, str) else scene(Way(table))
            yield table.page
