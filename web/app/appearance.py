"""The theme, language and fabrics follow the settings, also when another tab changes them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.ui.ui import Ui


class Appearance:
    def __init__(self, ui: "Ui") -> None:
        self._ui = ui
        self._chosen = self._settings()

    def _settings(self) -> dict[str, str]:
        settings = self._ui.settings
        return {"theme": settings.theme, "lang": settings.lang, "fabrics": settings.fabrics}

    def follow(self) -> None:
        before, self._chosen = self._chosen, self._settings()
        for name, value in self._chosen.items():
            # An option in the address, such as an embed's theme, stands.
            if value != before[name] and name not in self._ui.platform.address.options():
                self._apply(name, value)

    def _apply(self, name: str, value: str) -> None:
        ui, release = self._ui, self._ui.platform.release

        def use(content: str) -> None:
            if self._chosen[name] == value:
                ui.words.use(value, content) if name == "lang" else release.use_fabrics(value, content)

        if name == "theme":
            ui.platform.dom.set_attribute("", "data-theme", None if value == "auto" else value)
        elif name == "lang" and value != ui.words.lang and value in release.languages():
            release.download(value + ".json", use, ui.tell_unreachable)
        elif name == "fabrics" and value != release.fabrics and value in release.fabric_sets():
            release.download_fabrics(value, use, ui.tell_unreachable)
