"""The files in web/puzzles: the lessons, the puzzles in parts, and their index."""

import json
from pathlib import Path
from typing import Any

from game.course.themes import PART_SIZE
from tools.course.choices import Row

FOLDER = Path(__file__).parents[2] / "web/puzzles"


def _lines(rows: list[Any]) -> str:
    """One to a line, so that a change is easy to read."""
    return "[\n" + ",\n".join(json.dumps(row, sort_keys=True, separators=(",", ":")) for row in rows) + "\n]"


def read_puzzles() -> list[Row]:
    return [row for file in sorted(FOLDER.glob("part-*.json")) for row in json.loads(file.read_text("utf-8"))]


def write_puzzles(puzzles: list[Row]) -> None:
    """In the order of their ratings, so that a player needs only a part or two."""
    rows = sorted(puzzles, key=lambda row: (row["rating"], row["id"]))
    for start in range(0, len(rows), PART_SIZE):
        (FOLDER / f"part-{start // PART_SIZE}.json").write_text(_lines(rows[start : start + PART_SIZE]) + "\n", "utf-8")
    index = [[row["id"], row.get("theme", ""), row["rating"]] for row in rows]
    (FOLDER / "index.json").write_text(_lines(index) + "\n", "utf-8")


def read_lessons() -> dict[str, Row]:
    lessons: dict[str, Row] = json.loads((FOLDER / "lessons.json").read_text("utf-8"))
    return lessons


def write_lessons(lessons: dict[str, Row]) -> None:
    parts = [
        f'"{theme}": {{"points": {one["points"]}, "steps": {_lines(one["steps"])}}}' for theme, one in lessons.items()
    ]
    (FOLDER / "lessons.json").write_text("{\n" + ",\n".join(parts) + "\n}\n", "utf-8")
