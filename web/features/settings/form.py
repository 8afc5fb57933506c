"""The settings dialog."""

from web.app.router import Feature
from web.store.settings import SECONDS, SPEEDS, THEMES
from web.ui.html import Html, html, join
from web.ui.widgets import choices, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from web.app.context import Context

_SWITCHES = ("coordinates", "notation", "sound", "haptics", "facing", "keys", "ponder")


class SettingsForm(Feature):
    def __init__(self, context: "Context") -> None:
        self._context, self._settings, self._release = context, context.store.settings, context.platform.release
        self._languages = self._release.languages()
        self._awaited: dict[str, str] = {}
        """A choice that is being downloaded. It becomes the setting only once it has arrived."""

    def show(self) -> None:
        self._context.ui.dialog.open("settings", self._view)

    def _view(self) -> tuple[str, Html]:
        context, say, settings, awaited = self._context, self._context.say, self._settings, self._awaited
        languages: list[tuple[str, str | Html]] = [
            (lang, html('<span lang="{}">{}</span>', lang, name)) for lang, name in sorted(self._languages.items())
        ]
        seconds: list[tuple[str, str | Html]] = [(n, say("settings.seconds.value", number=n)) for n in SECONDS]
        theme = context.platform.dom.attribute(":root", "data-theme") or "auto"
        fabrics = awaited.get("fabrics", self._release.fabrics)
        groups = [
            choices(
                say("settings.lang"), "lang", languages, awaited.get("lang", context.ui.words.lang), self._set_lang
            ),
            self._group("theme", THEMES, theme, self._set_theme),
            self._group("fabrics", self._release.fabric_sets(), fabrics, self._set_fabrics),
            self._group("speed", SPEEDS, settings.speed, self._setter("speed")),
            choices(say("settings.seconds"), "seconds", seconds, settings.seconds, self._setter("seconds")),
        ]
        switches = [
            switch(say("settings." + name), name, getattr(settings, name), self._setter(name))
            for name in _SWITCHES
            if name != "haptics" or context.platform.device.vibrates()
        ]
        if self._release.relays():
            switches.append(switch(say("settings.online"), "online", settings.online, self._setter("online")))
        if self._release.relays() and settings.online and not context.platform.host.framed:
            switches.append(switch(say("settings.notify"), "notify", settings.notify, context.link("set_notify")))
        return say("menu.settings"), join(groups + switches)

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
