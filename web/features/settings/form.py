"""The settings dialog: what most people change, and the rest folded away."""

from web.app.router import Feature
from web.store.settings import SECONDS, SPEEDS, THEMES
from web.ui.folds import Folds
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import aside, button, choices, icon, switch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from web.app.context import Context

_TABLE_SWITCHES = ("coordinates", "notation", "facing", "keys")


class SettingsForm(Feature):
    def __init__(self, context: "Context") -> None:
        self._context, self._settings, self._release = context, context.store.settings, context.platform.release
        self._languages = self._release.languages()
        self._folds = Folds(context.ui)
        self._awaited: dict[str, str] = {}
        """A choice that is being downloaded. It becomes the setting only once it has arrived."""

    def show(self) -> None:
        self._folds.unfold("")
        self._context.ui.dialog.open("settings", self._view)

    def _view(self) -> tuple[str, Html]:
        context, say, release = self._context, self._context.say, self._release
        fabrics = self._awaited.get("fabrics", release.fabrics)
        theme = context.platform.dom.attribute(":root", "data-theme") or "auto"
        lang = self._awaited.get("lang", context.ui.words.lang)
        # Its icon leads to it somebody who cannot read the page's language.
        language = icon("globe") + html("{}", say("settings.lang"))
        rows: list[tuple[str, str | Html, str, Html]] = [
            ("language", language, self._languages[lang], self._language(lang)),
            ("table", say("settings.table"), "", self._table()),
            ("computer", say("settings.computer"), "", self._computer()),
        ]
        if release.relays():
            state = "" if self._settings.online else say("settings.off")
            rows.append(("online", say("settings.friends"), state, self._online()))
        switches = self._switch("sound") + self._switch("expert") + aside(say("settings.expert.about"))
        parts = [
            self._group("fabrics", release.fabric_sets(), fabrics, self._set_fabrics),
            self._group("theme", THEMES, theme, self._set_theme),
            html('<div class="main-switches">{}</div>', switches),
            self._folds.view(rows),
        ]
        return say("menu.settings"), join(parts)

    def _language(self, chosen: str) -> Html:
        languages: list[tuple[str, str | Html]] = [
            (lang, html('<span lang="{}">{}</span>', lang, name)) for lang, name in sorted(self._languages.items())
        ]
        return choices(self._context.say("settings.lang"), "lang", languages, chosen, self._set_lang)

    def _table(self) -> Html:
        speed = self._group("speed", SPEEDS, self._settings.speed, self._setter("speed"))
        haptics = self._switch("haptics") if self._context.platform.device.vibrates() else NOTHING
        return speed + haptics + join([self._switch(name) for name in _TABLE_SWITCHES])

    def _computer(self) -> Html:
        say, chosen = self._context.say, self._settings.seconds
        seconds: list[tuple[str, str | Html]] = [(n, say("settings.seconds.value", number=n)) for n in SECONDS]
        thinking = choices(say("settings.seconds"), "seconds", seconds, chosen, self._setter("seconds"))
        return thinking + self._switch("ponder")

    def _online(self) -> Html:
        context, settings = self._context, self._settings
        parts = self._switch("online")
        if not settings.online:
            return parts
        if not context.platform.host.framed:
            parts += switch(context.say("settings.notify"), "notify", settings.notify, context.link("set_notify"))
            parts += self._switch("challenges")
        return parts + button(context.say("check.title"), context.link("check_connection"), "globe")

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
