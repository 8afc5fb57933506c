"""Short messages beside the game."""

from web.ui.html import NOTHING, Html, do, html, join
from web.ui.widgets import button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.platform.timers import Time
    from web.ui.words import Words

_MOST_BRIEF = 56


class _Notice:
    def __init__(self, name: str, message: str, offer: Html, lasting: bool) -> None:
        self.name, self.message, self.offer, self.lasting = name, message, offer, lasting


class Notices:
    def __init__(self, time: "Time", words: "Words") -> None:
        self._words = words
        self._shown: list[_Notice] = []
        self._timer = time.timer()

    def tell(self, name: str, message: str, offer: Html = NOTHING, lasting: bool = False) -> None:
        """Shows it in place of any notice of that name. One that offers a button stays until dismissed."""
        notice = _Notice(name, message, offer, lasting or bool(offer))
        self._shown = [old for old in self._shown if old.name != name and old.lasting][-1:] + [notice]
        if not notice.lasting:
            self._timer.start(2500 + 40 * len(message), self._expire)

    def dismiss(self, name: str) -> None:
        self._shown = [notice for notice in self._shown if notice.name != name]

    def _expire(self) -> None:
        self._shown = [notice for notice in self._shown if notice.lasting]

    def view(self, with_brief: bool = True) -> Html:
        return join([self._view_of(notice) for notice in self._shown if with_brief or notice.lasting])

    def brief(self) -> Html:
        """The notice that will go by itself, if it is short enough for the status line."""
        brief = [notice for notice in self._shown if not notice.lasting and len(notice.message) <= _MOST_BRIEF]
        return self._view_of(brief[0]) if brief else NOTHING

    def _view_of(self, notice: _Notice) -> Html:
        if not notice.lasting:
            return html('<div class="notice"><p>{}</p></div>', notice.message)
        kind = "lasting offering" if notice.offer else "lasting"
        close = button(self._words.say("dismiss"), do(self.dismiss, notice.name), "close", "tool bare")
        return html('<div class="notice {}"><p>{}</p>{}{}</div>', kind, notice.message, notice.offer, close)
