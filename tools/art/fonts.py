"""Write the page's typefaces into web/art, cut down to the letters of its languages, and their licence.

Run it again after adding a language. It fetches the two families with npm.
"""

import io
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from game.site.folders import CHECKOUT
from game.site.texts import catalogues

_VERSION = "5.3.0"
_FONTS = {
    "text": ("nunito", "wght", {"wght": 560}),
    "bold": ("nunito", "wght", {"wght": 800}),
    "heading": ("fraunces", "full", {"wght": 660, "SOFT": 100, "WONK": 0, "opsz": 24}),
}
"""Each font's family, the package's file of axes, and where on those axes it is cut."""
_SCRIPTS = ("latin", "latin-ext")
_IN_NAMES = "".join(map(chr, [*range(0x20, 0x7F), *range(0xC0, 0x100)])) + "ĆćČčĐđŠšŽžŒœ\u00a0\u00b7\u2212"
"""What the texts may lack, but a player's name or a figure may hold."""


def _package(family: str, folder: Path) -> dict[str, bytes]:
    command = ["npm", "pack", "--silent", f"@fontsource-variable/{family}@{_VERSION}"]
    name = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout.strip()
    with tarfile.open(folder / name) as archive:
        return {Path(entry.name).name: file.read() for entry in archive if (file := archive.extractfile(entry))}


def _cut(source: bytes, axes: dict[str, int], characters: set[str]) -> io.BytesIO:
    font, file = instantiateVariableFont(TTFont(io.BytesIO(source), recalcTimestamp=False), axes), io.BytesIO()
    subsetter = Subsetter(Options(layout_features=["kern", "rvrn"], hinting=False, name_IDs=["*"]))
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    font.flavor = None
    font.save(file)
    return file


def main() -> None:
    characters = set(_IN_NAMES).union(*(text for texts in catalogues(CHECKOUT).values() for text in texts.values()))
    with tempfile.TemporaryDirectory() as folder:
        packages = {family: _package(family, Path(folder)) for family in ("nunito", "fraunces")}
    for name, (family, file, axes) in _FONTS.items():
        sources = [packages[family][f"{family}-{script}-{file}-normal.woff2"] for script in _SCRIPTS]
        font = Merger().merge([_cut(source, axes, characters) for source in sources])
        font.flavor = "woff2"
        font.save(CHECKOUT / f"web/art/font-{name}.woff2")
    licences = [package["LICENSE"].decode().strip() for package in packages.values()]
    (CHECKOUT / "web/licences/fonts.txt").write_text("\n\n".join(licences) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
