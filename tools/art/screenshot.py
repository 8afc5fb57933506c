"""Write docs/screenshot.png: one game on a desktop, and on a phone beside it."""

import base64

from playwright.sync_api import Browser

from game import Game
from game.site.folders import CHECKOUT
from tools.benchmarks.rig import chromium, fragment, game_of, serve

_DESKTOP, _PHONE = (1366, 768), (390, 664)
_POSTER = """<body style="display:flex;align-items:center;justify-content:center;gap:28px;height:100vh;margin:0">
<img src="data:image/png;base64,{}" style="border:12px solid #2b211b;border-radius:20px">
<img src="data:image/png;base64,{}" style="border:solid #2b211b;border-width:34px 11px;border-radius:32px">"""


def _shot(browser: Browser, url: str, game: Game, size: tuple[int, int]) -> str:
    """With a patch in the hand, and another pinned as a plan."""
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
    page.goto(url + fragment(game))
    page.locator(".scrap").first.click()
    page.get_by_role("button", name="Pin", exact=True).click()
    page.locator(".card:not(.barred)").first.click()
    page.locator("#moves li").first.wait_for(state="attached")
    page.mouse.move(0, 0)
    return base64.b64encode(page.screenshot()).decode()


def main() -> None:
    game, url = game_of(3, 24, SecondLevel="3"), serve()
    while game.position.turn or game.position.owed:
        game.undo()
    with chromium() as browser:
        shots = [_shot(browser, url, game, size) for size in (_DESKTOP, _PHONE)]
        poster = browser.new_page(viewport={"width": _DESKTOP[0] + _PHONE[0] + 80, "height": _DESKTOP[1] + 28})
        poster.set_content(_POSTER.format(*shots))
        poster.screenshot(path=CHECKOUT / "docs/screenshot.png", omit_background=True)


if __name__ == "__main__":
    main()
