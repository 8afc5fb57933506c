"""A puzzle that somebody published, opened from its link or in an embed."""

from game import PatchworkError
from game.course.published import Published, read_published
from web.features.course.question import QuestionScreen
from web.ui.html import Html, html
from web.ui.widgets import button

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from web.app.context import Context
    from web.app.layers import Layer


class PublishedScreen(QuestionScreen):
    """Over the screen ``beneath``, it is its author's preview."""

    def __init__(self, context: "Context", published: Published, beneath: "Layer | None" = None) -> None:
        super().__init__(context, published.puzzle(), beneath)
        self._published, self._link = published, published.link()
        self.closable = bool(beneath) or not context.platform.host.framed

    def place(self) -> "dict[str, object]":
        return self.place_beneath() if self.beneath else dict(self.attempt(), screen="puzzle_link", link=self._link)

    def status(self) -> str:
        return self.say("publish.preview" if self.beneath else "puzzle.title")

    def caption(self) -> str:
        return self.say("publish.unchecked")

    def words(self) -> tuple[Html, str]:
        """The author's words are only ever text."""
        if self.verdict is False or (self.revealed and not self.verdict):
            return super().words()
        if self.verdict:
            praise, text = self.praise(), self._published.explanation
            return html('<b class="praise">{}</b> <bdi>{}</bdi>', praise, text), f"{praise} {text}"
        text = self._published.question or self.say("publish.question.usual")
        return html("<bdi>{}</bdi>", text), text

    def onward_button(self) -> Html:
        if self.beneath:
            return button(self.say(self.beneath.way_back), self.back, "", "primary wide")
        if self.closable:
            return button(self.say("puzzle.more"), self.context.link("puzzles"), "puzzle", "primary wide")
        return super().onward_button()


def _open(context: "Context", link: str, place: "dict[str, Any]") -> None:
    try:
        screen = PublishedScreen(context, read_published(link))
    except PatchworkError as error:
        context.show_error(error)
        return
    screen.restore(place)
    context.table.show(screen)


def open_link(context: "Context", fragment: str) -> None:
    _open(context, fragment.partition("=")[2].partition("&")[0].partition("?")[0], {})
    # Going Back through an address that still held it would open it again.
    if not context.platform.host.framed:
        context.platform.address.forget((), True)


def resume(context: "Context", place: "dict[str, Any]") -> None:
    _open(context, str(place.get("link")), place)
