"""Write web/art/preview.jpg, which messengers show beside a link: the home screen's name and quilt."""

import shutil

from playwright.sync_api import sync_playwright

from game.site.folders import CHECKOUT
from tools.benchmarks.rig import serve

# The words are the name alone, as the picture serves every language.
_POSTER = """#home, #motto { display: none !important } .cover h1 { font-size: 118px !important }
.cover > div { grid-template-columns: 590px 560px !important; gap: 0 !important; padding: 0 !important }"""


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True, service_workers="block")
        page.goto(serve())
        page.wait_for_function("() => window.patchwork")
        page.add_style_tag(content=_POSTER)
        page.screenshot(path=CHECKOUT / "web/art/preview.jpg", quality=85)


main()
