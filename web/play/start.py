"""The sheet that starts a game."""

from game import Game, shuffled_circle
from game.levels import LEVEL_NAMES
from game.records.record import plain
from web.browser import framed, random_below, random_circle
from web.play import address
from web.play.live import stamped
from web.saves import SIDES
from web.widgets import button, choices, field, row
from web.words import text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App

_CHANGE = "play.start.change"
_CHOICES = {
    "opponent": ("computer", "human", "link", "watch"),
    "level": LEVEL_NAMES,
    "other": LEVEL_NAMES,
    "first": ("me", "them", "random"),
    "leather": ("20", "26"),
}
form = {
    "opponent": "computer",
    "level": "2",
    "other": "4",
    "first": "me",
    "leather": "20",
    "me": "",
    "them": "",
    "circle": "",
}


def _view(app: "App") -> tuple[str, str]:
    opponent = form["opponent"]

    def group(name: str, legend: str, values: "tuple[str, ...]" = ()) -> str:
        options = [(v, v if v in LEVEL_NAMES else text(f"start.{name}.{v}")) for v in values or _CHOICES[name]]
        return choices(text(legend), name, options, form[name], _CHANGE)

    body = ""
    if not framed and app.home.kind == "idle" and not app.shelf.storage.get("tutorial"):
        body = (
            f'<div class="welcome"><p>{text("start.welcome")}</p>'
            f"{button(text('menu.tutorial'), 'coach.tutorial.start', '', 'learn')}</div>"
        )
    body += group("opponent", "start.opponent")
    if opponent in ("computer", "watch"):
        body += group("level", "start.level") + f'<p class="quiet">{text("level." + form["level"])}</p>'
    if opponent == "watch":
        body += group("other", "start.other")
    else:
        people = opponent != "computer"
        names = field(text("start.me"), "me", form["me"], "", _CHANGE, 24)
        body += row(names, field(text("start.them"), "them", form["them"], "", _CHANGE, 24) if people else "")
        body += group("first", "start.first")
    body += group("leather", "start.leather")
    circle = button(text("start.circle.set" if form["circle"] else "start.circle"), "library.entry.show", "", "puzzle")
    if app.home.kind == "play" and not app.home.game.over:
        body += f'<p class="quiet">{text("start.kept")}</p>'
    return (
        text("menu.new"),
        f'{body}<div class="row foot">{circle}'
        f"{button(text('start.go'), 'play.start.begin', '', '', 'primary wide first')}</div>",
    )


def show(app: "App", arg: str = "") -> None:
    if not arg:
        asked = address.options()
        for source in (app.settings["setup"], asked):
            for name in form:
                value = source.get(name)
                if (
                    isinstance(value, str)
                    and value in _CHOICES.get(name, (value[:24],))
                    and (name in _CHOICES or source is not asked)
                ):
                    form[name] = value
        whole = sorted(asked.get("circle", "")) == sorted(shuffled_circle(0))
        form["circle"] = asked["circle"] if whole else ""
    app.sheet.open("start", lambda: _view(app))


def change(app: "App", arg: str) -> None:
    name, _, value = arg.partition("=")
    form[name] = value
    if name in _CHOICES:
        app.sheet.draw()


def begin(app: "App", _: str = "") -> None:
    app.settings["setup"] = dict(form, circle="")
    opponent = form["opponent"]
    me = random_below(2) if form["first"] == "random" else int(form["first"] == "them")
    mine, theirs = SIDES[me], SIDES[1 - me]
    if opponent == "watch":
        tags = {"FirstLevel": form["level"], "SecondLevel": form["other"]}
    elif opponent == "computer":
        tags = {mine: form["me"], theirs + "Level": form["level"]}
    else:
        tags = {mine: form["me"], theirs: form["them"]}
    tags = {name: plain(value).strip() for name, value in tags.items() if plain(value).strip()}
    save = stamped(Game(form["circle"] or random_circle(), int(form["leather"]), tags))
    if opponent == "link":
        save.seat = me
    app.notices.dismiss("error")
    address.open_game(app, save)
