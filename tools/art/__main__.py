"""Write the fabric sprites, the faces, the sounds and the app's icons into web/art."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.art import faces
from tools.art.patches import sprite
from tools.art.sets import SETS
from tools.art.sounds import sounds

ART = Path(__file__).parents[2] / "web/art"


def app_icon() -> str:
    """Four patches round a button, inside the part that every launcher's mask keeps."""
    cloths = {"R": (0, 0), "F": (50, 0), "g": (0, 50), "T": (50, 50)}
    patterns = "".join(line.partition("</pattern>")[0] + "</pattern>" for line in _lines("".join(cloths)))
    squares = "".join(f'<path d="M{x} {y}h50v50h-50z" fill="url(#fabric-{c})"/>' for c, (x, y) in cloths.items())
    button = sprite("cottage").partition("<defs>")[2].partition("\n")[0]
    seams = '<path d="M50 0v100M0 50h100" stroke="#35200f" stroke-opacity=".5" stroke-width="1.5"/>'
    patterns = patterns.replace("<pattern ", '<pattern patternTransform="scale(2.2)" ')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><defs>{button}{patterns}</defs>{squares}{seams}'
        '<use href="#button" transform="translate(50 50) scale(4)"/></svg>\n'
    )


def _lines(letters: str) -> list[str]:
    starts = tuple(f'<pattern id="fabric-{letter}"' for letter in letters)
    return [line for line in sprite("cottage").splitlines() if line.startswith(starts)]


def main() -> None:
    for name in SETS:
        (ART / f"fabrics-{name}.svg").write_text(sprite(name))
    (ART / "faces.svg").write_text(faces.sprite())
    for name, content in sounds().items():
        (ART / name).write_bytes(content)
    (ART / "icon.svg").write_text(app_icon())
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((ART / "icon.svg").as_uri())
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=ART / f"icon-{size}.png")


main()
