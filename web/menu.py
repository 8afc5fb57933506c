"""The menu, and its pages of words: the rules, the keys and the credits."""

from web.browser import framed
from web.offline import Offline
from web.widgets import button, icon, paragraph
from web.words import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App

_RULES = (("goal", "score"), ("turn", "time"), ("buy", "cost"), ("pass", "pass"), ("income", "income"))
_MORE_RULES = (("leather", "sew"), ("bonus", "games"), ("end", "flag"))
_KEYS = (
    ("1 2 3", "pick"),
    ("← ↑ → ↓", "move"),
    ("R", "turn"),
    ("F", "flip"),
    ("N", "fit"),
    ("↵", "sew"),
    ("Esc", "back"),
    ("P", "pass"),
    ("U Y", "undo"),
    ("H", "hint"),
    ("S", "status"),
    ("← →", "step"),
    ("?", "list"),
)


def _menu(app: "App") -> tuple[str, str]:
    mode = app.mode
    items = [] if app.readonly else [("new", "play.start.show", "plus"), ("games", "library.listing.show", "games")]
    if mode.kind in ("play", "replay", "review"):
        items += [("moves", "menu.moves", "list"), ("share", "library.sharing.show", "share")]
    if not app.readonly:
        items += [("daily", "coach.daily.play", "daily"), ("puzzles", "coach.puzzles.show", "puzzle")]
        items += [("tutorial", "coach.tutorial.start", "learn")]
    items += [("rules", "menu.rules", "rules"), ("keys", "menu.keys", "keys")]
    items += [("settings", "preferences.show", "settings")]
    if mode.kind == "play" and not mode.game.over:
        items += [("worth", "coach.hints.toggle_worth", "hint"), ("resign", "play.ending.ask_resign", "flag")]
    if Offline.invitation:
        items += [("install", "offline.install", "save")]
    body = (
        '<div class="tiles">' + "".join([button(text("menu." + key), do, "", art) for key, do, art in items]) + "</div>"
    )
    if Offline.state and not framed:
        body += f'<p class="quiet">{text("offline." + Offline.state)}</p>'
        if Offline.state == "partial":
            body += button(text("engine.download"), "offline.allow_engine", "", "save")
    licences = f'<a href="licences.txt" target="_blank">{text("menu.licences")}</a>'
    return text("menu.title"), f'{body}<p class="quiet">{text("credit")} {licences}</p>'


def show(app: "App", _: str) -> None:
    app.sheet.open("menu", lambda: _menu(app))


def _rules() -> tuple[str, str]:
    parts = [
        f"<h3>{icon(art)}{text('rules.' + name + '.title')}</h3>{paragraph('rules.' + name + '.text')}"
        for name, art in _RULES + _MORE_RULES
    ]
    return text("menu.rules"), "".join(parts) + f'<p class="quiet">{text("credit")}</p>'


def rules(app: "App", _: str) -> None:
    app.sheet.open("rules", _rules)


def _keys() -> tuple[str, str]:
    rows = [
        "<dt>" + " ".join([f"<kbd>{key}</kbd>" for key in keys.split()]) + f"</dt><dd>{text('keys.' + name)}</dd>"
        for keys, name in _KEYS
    ]
    return text("menu.keys"), f'<dl class="keys">{"".join(rows)}</dl>' + paragraph("keys.mouse")


def keys(app: "App", _: str) -> None:
    app.sheet.open("keys", _keys)


def moves(app: "App", _: str) -> None:
    from web.table.moves import move_list

    app.sheet.open("moves", lambda: (text("menu.moves"), move_list(app.mode)))


def circle(app: "App", _: str) -> None:
    from web.table.offer import whole_circle

    app.sheet.open("circle", lambda: (text("circle.title"), paragraph("circle.help") + whole_circle(app)))


def close(app: "App", _: str) -> None:
    app.sheet.close()


def dismiss(app: "App", name: str) -> None:
    app.notices.dismiss(name)


def go_home(app: "App", _: str) -> None:
    app.go_home()
