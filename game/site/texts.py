"""The page's words. A language is a folder under web/texts, with a file for each part of the page."""

import json
from pathlib import Path

from game.site.folders import files_in


def catalogues(root: Path) -> dict[str, dict[str, str]]:
    """Each language's texts, by key."""
    found: dict[str, dict[str, str]] = {}
    for path in files_in(root / "web/texts", "*/*.json"):
        found.setdefault(path.parent.name, {}).update(json.loads(path.read_bytes()))
    return found
