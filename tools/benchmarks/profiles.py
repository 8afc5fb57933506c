"""Browsers that already hold many games, for the benchmarks of the store."""

from collections.abc import Callable

from playwright.sync_api import Page

from tools.benchmarks.rig import game_of
from web.store.save import Save
from web.store.saved_games import family_of

_FILL = "items => { for (const key in items) localStorage['patchwork.' + key] = items[key] }"


def saved_games(count: int) -> dict[str, str]:
    """Finished games against the computer, an hour apart, by their names in the storage."""
    games, items = [game_of(seed, SecondLevel="3") for seed in range(10)], {}
    for number in range(count):
        save, identity = Save(games[number % len(games)], played=True), f"{number:012x}"
        save.game.tags["Id"], save.updated = identity, 1_700_000_000_000 + 3_600_000 * number
        items[f"game.{family_of(identity, '')}1"] = save.encode()
    return items


def fill(page: Page, url: str, items: dict[str, str]) -> None:
    """Before the page has first been opened."""
    page.goto(url + "licences.txt")
    page.evaluate(_FILL, items)


def press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name, exact=True).first.dispatch_event("click")


def script_ms(page: Page, work: Callable[[], object]) -> float:
    """The processor time that the page's scripts take meanwhile."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def used() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "ScriptDuration"))

    before = used()
    work()
    return 1000 * (used() - before)
