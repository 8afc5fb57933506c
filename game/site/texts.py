"""The page's words: a folder for each language under web/texts, and a file for each in every feature's texts/."""

import json
from pathlib import Path

from game.site.folders import files_in
from game.site.routes import features


def catalogues(root: Path, first_download: bool = False) -> dict[str, dict[str, str]]:
    """Each language's texts, by key. The first download leaves out those of the features that are not in it."""
    files = [(path.parent.name, path) for path in files_in(root / "web/texts", "*/*.json")]
    for feature in features(root, first_download):
        files += [(path.stem, path) for path in files_in(root / "web/features" / feature, "texts/**/*.json")]
    found: dict[str, dict[str, str]] = {}
    for lang, path in files:
        found.setdefault(lang, {}).update(json.loads(path.read_bytes()))
    return found
