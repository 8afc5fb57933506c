"""Merge rules. Each is given two values of one entry, changed apart, the newer first. They may be of any type."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Rule = Callable[[Any, Any], Any]


def later(newer: object, older: object) -> object:
    return newer


def earlier(newer: object, older: object) -> object:
    return older


def greater(newer: object, older: object) -> object:
    return max(newer, older) if isinstance(newer, (int, float)) and isinstance(older, (int, float)) else newer


def union(newer: object, older: object) -> object:
    """For lists, and for words in a string. What the newer has comes last."""
    if isinstance(newer, list) and isinstance(older, list):
        return [item for item in older if item not in newer] + newer
    if isinstance(newer, str) and isinstance(older, str):
        words = newer.split()
        return " ".join([word for word in older.split() if word not in words] + words)
    return newer


def by_field(**rules: "Rule") -> "Rule":
    """For objects. A field with no rule takes the later value."""

    def merge(newer: object, older: object) -> object:
        if not (isinstance(newer, dict) and isinstance(older, dict)):
            return newer
        merged = dict(older)
        for name, value in newer.items():
            merged[name] = rules.get(name, later)(value, older[name]) if name in older else value
        return merged

    return merge


def by_index(*rules: "Rule") -> "Rule":
    """For lists with an item for each rule."""

    def merge(newer: object, older: object) -> object:
        if isinstance(newer, list) and isinstance(older, list) and len(newer) == len(older) == len(rules):
            return [rule(new, old) for rule, new, old in zip(rules, newer, older)]
        return newer

    return merge
