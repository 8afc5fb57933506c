"""The settings dialog."""

from web.app.router import Feature
from web.store.settings import SECONDS, SPEEDS, THEMES
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import choices, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from web.app.context import Context

_TABLE_SWITCHES = ("expert", "coordinates", "notation", "facing", "keys")


class SettingsForm(Feature):
    def __init__(self, context: "Context") -> None:
        self._context, self._settings, self._release = context, context.store.settings, context.platform.release
        self._languages = self._release.languages()
        self._awaited: dict[str, str] = {}
        """A choice that is being downloaded. It becomes the setting only once it has arrived."""

    def show(self) -> None:
        self._context.ui.dialog.open("settings", self._view)

    def _view(self) -> tuple[str, Html]:
        say = self._context.say
        sections = [
            ("looks", self._looks()),
            ("table", join([self._switch(name) for name in _TABLE_SWITCHES])),
            ("computer", self._computer()),
            ("friends", self._online()),
        ]
        parts = [html("<h3>{}</h3>{}", say("settings." + name), part) for name, part in sections if part]
        return say("menu.settings"), join(parts)

    def _looks(self) -> Html:
        context, awaited, release = self._context, self._awaited, self._release
        languages: list[tuple[str, str | Html]] = [
            (lang, html('<span lang="{}">{}</span>', lang, name)) for lang, name in sorted(self._languages.items())
        ]
        lang = awaited.get("lang", context.ui.words.lang)
        theme = context.platform.dom.attribute(":root", "data-theme") or "auto"
        parts = [
            choices(context.say("settings.lang"), "lang", languages, lang, self._set_lang),
            self._group("theme", THEMES, theme, self._set_theme),
            self._group("fabrics", release.fabric_sets(), awaited.get("fabrics", release.fabrics), self._set_fabrics),
            self._group("speed", SPEEDS, self._settings.speed, self._setter("speed")),
            self._switch("sound"),
            self._switch("haptics") if context.platform.device.vibrates() else NOTHING,
        ]
        return join(parts)

    def _computer(self) -> Html:
        say, chosen = self._context.say, self._settings.seconds
        seconds: list[tuple[str, str | Html]] = [(n, say("settings.seconds.value", number=n)) for n in SECONDS]
        thinking = choices(say("settings.seconds"), "seconds", seconds, chosen, self._setter("seconds"))
        return thinking + self._switch("ponder")

    def _online(self) -> Html:
        context, settings = self._context, self._settings
        if not self._release.relays():
            return NOTHING
        parts = self._switch("online")
        if settings.online and not context.platform.host.framed:
            parts += switch(context.say("settings.notify"), "notify", settings.notify, context.link("set_notify"))
        return parts

    def _switch(self, name: str) -> Html:
        return switch(self._context.say("settings." + name), name, getattr(self._settings, name), self._setter(name))

    def _group(self, name: str, values: "Sequence[str]", chosen: str, on_change: "Callable[[str], object]") -> Html:
        say = self._context.say
        options: list[tuple[str, str | Html]] = [(value, say(f"settings.{name}.{value}")) for value in values]
        return choices(say("settings." + name), name, options, chosen, on_change)

    def _setter(self, name: str) -> "Callable[[object], None]":
        def change(value: object) -> None:
            self._keep(name, value)

        return change

    def _keep(self, name: str, value: object) -> None:
        setattr(self._settings, name, value)
        self._settings.write()
        # An option in the address would overrule it at the next reload.
        self._context.platform.address.forget((name,))

    def _set_theme(self, theme: str) -> None:
        self._keep("theme", theme)
        self._context.platform.dom.set_attribute("", "data-theme", None if theme == "auto" else theme)

    def _set_lang(self, lang: str) -> None:
        self._release.download(lang + ".json", *self._await("lang", lang, self._context.ui.words.use))

    def _set_fabrics(self, name: str) -> None:
        self._release.download_fabrics(name, *self._await("fabrics", name, self._release.use_fabrics))

    def _await(
        self, name: str, value: str, use: "Callable[[str, str], object]"
    ) -> "tuple[Callable[[str], None], Callable[[], None]]":
        self._awaited[name] = value

        def arrived(content: str) -> None:
            if self._awaited.get(name) == value:
                del self._awaited[name]
                use(value, content)
                self._keep(name, value)

        def lost() -> None:
            if self._awaited.get(name) == value:
                del self._awaited[name]
                self._context.ui.tell_unreachable()

        return arrived, lost
