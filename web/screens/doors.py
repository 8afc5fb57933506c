"""The way from one screen to another. A screen's module is imported when its door is first used.

So start-up is short, and no screen imports one that leads back to it.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game import Game
    from web.screens.page import Page
    from web.store.save import Save


class Doors:
    def __init__(self, page: "Page") -> None:
        self._page = page

    def home(self) -> None:
        from web.screens import home

        home.show(self._page)

    def new_game(self) -> None:
        from web.screens.start import Start

        self._page.part(Start).show()

    def menu(self) -> None:
        from web.screens.menu import Menu

        self._page.part(Menu).show()

    def keys(self) -> None:
        from web.screens.menu import Menu

        self._page.part(Menu).show_keys()

    def settings(self) -> None:
        from web.screens.settings import SettingsForm

        self._page.part(SettingsForm).show()

    def games(self) -> None:
        from web.screens.games import Games

        self._page.part(Games).show()

    def importing(self) -> None:
        from web.screens.importing import Importing

        self._page.part(Importing).show()

    def bring(self, blobs: "list[object]") -> None:
        from web.screens.importing import Importing

        self._page.part(Importing).bring(blobs)

    def sharing(self) -> None:
        from web.screens.sharing import Sharing

        self._page.part(Sharing).show()

    def unsaved(self) -> None:
        from web.screens import exporting

        exporting.show_unsaved(self._page)

    def export_record(self) -> None:
        from web.screens import exporting

        exporting.export_table(self._page)

    def exactly(self, game: "Game") -> None:
        """Opens the game as it is given, even if a saved one has gone further."""
        from web.screens import address

        address.open_record(self._page, game, True)

    def send_turn(self) -> None:
        from web.screens import by_link

        by_link.send(self._page)

    def result(self) -> None:
        from web.screens import result

        result.show(self._page)

    def resign(self) -> None:
        from web.screens import result

        result.ask_to_resign(self._page)

    def replay(self, save: "Save", at: int) -> None:
        from web.screens import replay

        replay.show(self._page, save, at)

    def step_through(self, game: "Game", at: int) -> None:
        """For a read-only page, where there is no game to go back to."""
        from web.screens import replay

        replay.step_through(self._page, game, at)

    def review(self) -> None:
        """Of the game that the table shows."""
        from web.screens import review

        review.start(self._page)

    def analyse(self, game: "Game", at: int) -> None:
        from web.screens import analysis

        analysis.open_game(self._page, game, at)

    def analyse_position(self, text: str) -> None:
        from web.screens import analysis

        analysis.open_position(self._page, text)

    def board(self) -> None:
        """The analysis board, as it was last left."""
        from web.screens import analysis

        analysis.open_last(self._page)

    def picture(self, player: "int | None", kind: str) -> None:
        """Of a player's quilt, or of the whole table."""
        from web.screens import picture

        picture.save(self._page, player, kind)

    def puzzles(self) -> None:
        from web.screens import puzzle_list

        puzzle_list.show(self._page)

    def hint(self) -> None:
        from web.screens import hints

        hints.ask(self._page)

    def worth(self) -> None:
        from web.screens import hints

        hints.toggle_worth(self._page)

    def statistics(self) -> None:
        from web.screens import statistics

        statistics.show(self._page)

    def think_ahead(self) -> None:
        from web.screens.engine import Lighter

        self._page.part(Lighter)

    def rules(self) -> None:
        from web.screens import rules

        rules.show(self._page)

    def tutorial(self) -> None:
        from web.screens import tutorial

        tutorial.start(self._page)

    def daily(self) -> None:
        from web.screens import daily

        daily.play(self._page)

    def share_daily(self) -> None:
        from web.screens import daily

        daily.share(self._page)

    def prepare_offline(self) -> None:
        from web.screens import offline

        offline.prepare(self._page)

    def allow_engine(self) -> None:
        from web.screens import offline

        offline.allow_engine(self._page)

    def invite(self) -> None:
        from web.screens.online.entrance import Entrance

        self._page.part(Entrance).invite()

    def friends(self) -> None:
        from web.screens.online.entrance import Entrance

        self._page.part(Entrance).friends()

    def online_link(self, text: str) -> None:
        from web.screens.online.entrance import Entrance

        self._page.part(Entrance).open_link(text)

    def set_notify(self, wanted: bool) -> None:
        from web.screens.online import options

        options.set_notify(self._page, wanted)
