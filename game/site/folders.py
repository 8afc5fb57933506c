"""Where the site's sources are, and which files among them count."""

from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
PACKED = Path(__file__).parent / "packed"
"""Where a wheel carries the built site and its headers."""

_STRAYS = ("thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "__macosx")


def files_in(folder: Path, pattern: str) -> list[Path]:
    """The matching files, in order, without what file managers and editors leave lying about."""

    def stray(name: str) -> bool:
        return name.startswith((".", "#")) or name.endswith("~") or name.lower() in _STRAYS

    found = [path for path in folder.glob(pattern) if not any(map(stray, path.relative_to(folder).parts))]
    return sorted((path for path in found if path.is_file()), key=Path.as_posix)
