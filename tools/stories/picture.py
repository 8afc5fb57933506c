"""Write docs/pictures/review.jpg: the story of a lost game, on a phone."""

from game.site.folders import CHECKOUT
from tools.benchmarks.rig import chromium, fragment, serve
from tools.stories.games import play

_PATIENCE_MS = 170_000


def main() -> None:
    game = play(12)
    game.tags[("FirstLevel", "SecondLevel")[game.winner or 0]] = "3"
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 664}, reduced_motion="reduce")
        page.goto(serve() + fragment(game))
        page.get_by_role("button", name="Review").click()
        page.locator(".story li").nth(2).wait_for(timeout=_PATIENCE_MS)
        page.mouse.move(0, 0)
        page.screenshot(path=CHECKOUT / "docs/pictures/review.jpg", quality=80)


if __name__ == "__main__":
    main()
