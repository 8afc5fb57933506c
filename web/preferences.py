"""The settings sheet."""

from web import words
from web.browser import attempt, boot, by_id, python_value, root, window
from web.play.address import forget
from web.settings import PACES, SECONDS
from web.widgets import choices, switch
from web.words import say, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app import App

_CHANGE = "preferences.change"


def _view(app: "App") -> tuple[str, str]:
    settings = app.settings

    def group(name: str, values: "list[str]", chosen: str) -> str:
        options = [(value, text(f"settings.{name}.{value}")) for value in values]
        return choices(text("settings." + name), name, options, chosen, _CHANGE)

    names = python_value(boot.release.languages)
    languages = [(lang, f'<span lang="{lang}">{names[lang]}</span>') for lang in sorted(names)]
    seconds = [(value, text("settings.seconds.value", number=value)) for value in SECONDS]
    switches = ["coordinates", "sound", "haptics", "facing", "keys"]
    if not hasattr(window.navigator, "vibrate"):
        switches.remove("haptics")
    return text("menu.settings"), (
        choices(text("settings.lang"), "lang", languages, words.language(), _CHANGE)
        + group("theme", ["auto", "light", "dark"], attempt(root, "dataset.theme") or "auto")
        + group("fabrics", python_value(boot.release.fabrics), boot.fabrics)
        + group("speed", sorted(PACES, key=lambda name: -PACES[name]), settings["speed"])
        + choices(text("settings.seconds"), "seconds", seconds, settings["seconds"], _CHANGE)
        + "".join([switch(text("settings." + name), name, settings[name], _CHANGE) for name in switches])
    )


def show(app: "App", _: str) -> None:
    app.sheet.open("settings", lambda: _view(app))


def change(app: "App", arg: str) -> None:
    name, _, value = arg.partition("=")
    app.settings[name] = {"true": True, "false": False}.get(value, value)

    def arrived(content: str) -> None:
        if app.settings[name] != value:
            return
        if name == "lang":
            words.use(value, content)
        else:
            by_id("fabrics").innerHTML, boot.fabrics = content, value
        app.sheet.draw()
        app.draw()

    def lost(error: object) -> None:
        app.notices.tell("download", say("error.download"))

    if name == "lang":
        boot.download(value + ".json").then(arrived, lost)
    elif name == "fabrics":
        boot.downloadSprite(value).then(arrived, lost)
    elif name == "theme":
        root.removeAttribute("data-theme") if value == "auto" else root.setAttribute("data-theme", value)
    forget([name])
    app.draw()
