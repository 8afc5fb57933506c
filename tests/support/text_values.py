"""What the * stands for in each key that `text_keys` cannot follow, from the code or the data that makes it."""

import json

from game.coach.habits import HABITS
from game.course.basics import ALL_STEPS, basic_step
from game.course.themes import THEMES
from game.levels import TABLE
from game.rules.track import LEATHER_LAYOUTS
from game.tournament.standings import TIE_BREAKS
from tests.support.games import ROOT
from tests.support.text_keys import Module
from web.features.new_game import fairness, sheet
from web.features.progress import statistics
from web.features.study.verdict import MARKS
from web.net import check, shared_pool, subscription
from web.online.session import PHRASES
from web.online.terms import HINTS
from web.store import settings
from web.ui.faces import MATCH

NOT_TEXTS = {"online.js", "friends.repaired", "link.invitation", "link.watch"}
"""A file, a stored mark and the ends of two keys, which only look like keys."""
ENDED_EARLY = ("resignation", "time")


def _questions():
    """Every shipped puzzle and exercise."""
    waiting, found = [json.loads(path.read_bytes()) for path in ROOT.glob("web/puzzles/*.json")], []
    while waiting:
        item = waiting.pop()
        if isinstance(item, dict) and "record" in item:
            found.append(item)
        elif isinstance(item, dict | list):
            waiting += item.values() if isinstance(item, dict) else item
    return found


def _course():
    questions, steps = _questions(), [basic_step(number) for number in range(ALL_STEPS)]
    topics = {one["theme"] if one["kind"] == "place" else one["kind"] for one in questions}
    reasons = {one["why"]["key"] for one in questions if "why" in one}
    return {
        "answer.*": topics - {"choice"} | reasons | {"leather_pass"},
        "puzzle.*": topics,
        "wrong.*": {one["theme"] for one in questions if one["kind"] == "place"},
        "lesson.ask.*": {one["theme"] for one in questions if one["kind"] == "choice" and "theme" in one},
        **{f"course.*.{part}": THEMES for part in ("rule", "theme", "title")},
        "tutorial.*": [step.id for step in steps] + [f"{step.id}.done" for step in steps if step.kind != "read"],
        "tutorial.*.title": [step.id for step in steps],
    }


def _coach():
    story = Module("game/coach/story.py")
    sentences = {kind for kind in story.passed("Sentence") if "*" not in kind}
    sentences |= {"decided." + kind for kind in story.returned("_source_of_buttons", 0)}
    sentences |= {f"result.{how}.{who}" for how in ENDED_EARLY for who in ("you", "rival")}
    sentences |= {f"habit.{habit}.move" for habit in HABITS if habit != "seven"}
    return {
        "story.*": sentences,
        "why.*": Module("game/coach/reasons.py").passed("Reason"),
        "reason.*": Module("game/coach/merits.py").returned(None, 0),
        "review.loss.*": filter(None, MARKS),
        "line.*.title": ("better", "played"),
        "practise.*": HABITS,
        "trend.habit.*": HABITS,
        "trend.*": Module("web/features/study/trend.py").assigned("direction"),
        "editor.leather.*": LEATHER_LAYOUTS,
        "editor.tally.*": ("squares", "income"),
    }


def _table():
    obstacles = Module("web/table/hand.py").returned("obstacle")
    return {
        "held.*": obstacles | Module("web/table/table.py").returned("sewing_obstacle"),
        "offer.*": ("dear", "room"),
        **dict.fromkeys(("did.*", "did.*.you"), ("bonus", "leather")),
        **dict.fromkeys(("end.why.*", "end.why.*.you"), (*ENDED_EARLY, "tie")),
        "outcome.*": (*ENDED_EARLY, "tie", "score"),
    }


def _new_game():
    opponents, starters = [*range(1, len(TABLE)), MATCH], ("me", "them", "random")
    helped = {who for choices in fairness._HELP.values() for who in choices}
    return {
        **dict.fromkeys(("opponent.*.name", "opponent.*.style"), opponents),
        "opponent.*": [f"{one}.{line}" for one in opponents for line in ("hello", "won", "lost")],
        **dict.fromkeys(("fair.help.*", "fair.help.*.set"), helped),
        **dict.fromkeys(("new.first.*", "new.first.*.set"), starters),
        "new.*": ("level", "other"),
        "new.about.*": set(sheet._ICONS) - {"computer"},
        "new.leather.*": LEATHER_LAYOUTS,
    }


def _online():
    counted = ("joined", "dealt", "turn", "over", "took_back", "asked", "declined", "again", "knock", "let_in", "said")
    told = Module("web/online/online_games.py").passed("tell", 1) - {"friends_full"}
    return {
        "check.*": [value for name, value in vars(check).items() if name.isupper() and value == name.lower()],
        "devices.*": (shared_pool.ABSENT, shared_pool.OFF),
        "join.hints.*": filter(None, HINTS),
        "lobby.trouble.*": (subscription.UNREACHABLE, subscription.REFUSED, subscription.SLOW),
        "online.delivery.*": Module("web/online/session.py").returned("delivery"),
        "online.news.*": {*counted, *told, *Module("web/features/online/news.py").returned("called_off_news")},
        "phrase.*": PHRASES,
    }


def _clubs():
    tie_breaks, obstacles = (
        {name for names in TIE_BREAKS.values() for name in names},
        ("unreachable", "refused", "slow"),
    )
    return {
        **dict.fromkeys(("clubs.system.*", "clubs.about.*", "clubs.bye.*"), TIE_BREAKS),
        "clubs.column.*": {"points", *tie_breaks},
        "clubs.means.*": {*TIE_BREAKS, *tie_breaks},
        "clubs.how.*": ("score", "resignation", "forfeit"),
        "clubs.result.*": (*ENDED_EARLY, "forfeit"),
        "clubs.state.*": (*obstacles, "off", "outdated", "connecting"),
    }


def pattern_values():
    fabrics = [path.stem.removeprefix("fabrics-") for path in ROOT.glob("web/art/fabrics-*.svg")]
    news = set().union(*(Module(path).passed("tell") for path in ("web/store/saved_games.py", "web/play/play.py")))
    others = {
        "error.*": (),  # A code with no text gets the error's own message.
        "offline.*": ("whole", "partial", "update", "failed"),
        "settings.fabrics.*": fabrics,
        "settings.speed.*": settings.SPEEDS,
        "settings.theme.*": settings.THEMES,
        "stats.*": [key for keys in statistics._COLUMNS for key in keys],
        "storage.*": news - {"kept"},
    }
    return others | _course() | _coach() | _table() | _new_game() | _online() | _clubs()
