"""Write the pictures of the docs. Name some, or write them all.

`readme` is docs/screenshot.jpg: one game on a desktop, and on a phone beside it. The others go to docs/pictures/, and
tests/support/scenes/pictures.py says what each shows.
"""

import base64
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from playwright.sync_api import Browser, Page

from game.site.folders import CHECKOUT
from tools.benchmarks.rig import chromium, fragment, game_of, serve

_DESKTOP, _PHONE = (1366, 768), (390, 664)
_GUIDE_BYTES, _README_BYTES = 80_000, 200_000
_POSTER = """<style>body { margin: 0 } main { display: inline-flex; align-items: center; gap: 20px; padding: 16px;
background: #f3e6cd } img { zoom: 0.5; border: 14px solid #2b211b; border-radius: 36px }</style><main>"""
# The page takes its typefaces with the first click after they have arrived.
_DECORATED = "() => (document.body.click(), document.fonts.size && document.getElementById('face-1'))"


def _open(browser: Browser, url: str, size: tuple[int, int]) -> Page:
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=2,
        has_touch=size == _PHONE,
        reduced_motion="reduce",
        service_workers="block",
    )
    page.set_default_timeout(120_000)
    page.goto(url)
    page.wait_for_function(_DECORATED, polling=200)
    return page


def _shot(page: Page) -> bytes:
    """Once the parts that are drawn late are there, and with no ring round the control that has the keyboard."""
    page.wait_for_timeout(1500)
    page.evaluate("document.activeElement.blur()")
    return page.screenshot()


def _write(browser: Browser, shots: list[bytes], path: Path, limit: int) -> None:
    """Side by side, at the best quality that keeps under the limit."""
    poster = browser.new_page(viewport={"width": 2000, "height": 900})
    images = [f'<img src="data:image/png;base64,{base64.b64encode(shot).decode()}">' for shot in shots]
    poster.set_content(_POSTER + "".join(images))
    lossless = Path(tempfile.gettempdir()) / f"patchwork-{path.stem}.png"
    poster.locator("main").screenshot(path=lossless)
    for quality in range(88, 39, -8):
        picture = poster.locator("main").screenshot(type="jpeg", quality=quality)
        if len(picture) < limit:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(picture)
            print(f"{path.relative_to(CHECKOUT)}: {len(picture):,} bytes, quality {quality}, from {lossless}")
            return
    raise SystemExit(f"{path.name} does not fit in {limit:,} bytes. Show fewer phones.")


def _readme(browser: Browser, url: str) -> None:
    game, shots = game_of(3, 28, First="Ana", SecondLevel="3"), []
    while game.position.turn or game.position.owed:
        game.undo()
    for size in (_DESKTOP, _PHONE):
        page = _open(browser, url + fragment(game), size)
        page.locator(".card:not(.barred)").first.dispatch_event("click")
        shots.append(_shot(page))
    _write(browser, shots, CHECKOUT / "docs/screenshot.jpg", _README_BYTES)


def main() -> None:
    # The scenes are test code, which has no annotations.
    scenes, url = import_module("tests.support.scenes.pictures"), serve()
    with chromium() as browser:

        def open_phone(address: str) -> Page:
            return _open(browser, address if address.startswith("http://127.0.0.1:") else url + address, _PHONE)

        for name in sys.argv[1:] or ["readme", *scenes.PICTURES]:
            if name == "readme":
                _readme(browser, url)
            else:
                shots = [_shot(page) for page in scenes.phones(name, open_phone)]
                _write(browser, shots, CHECKOUT / f"docs/pictures/{name}.jpg", _GUIDE_BYTES)
            for context in browser.contexts:
                context.close()


if __name__ == "__main__":
    main()
