"""The spaces of the time track, which the page shows before Python starts."""

from game.rules.track import LAST_SPACE


def track() -> str:
    pay = '<i><svg viewBox="0 0 20 20"><use href="#pay"/></svg></i>'
    labels = ["" if space % 6 == 5 else str(space) for space in range(LAST_SPACE + 1)]
    return "".join(f'<i data-label="{label}"></i>' if label else pay for label in labels)
