"""The page as other programs use it: `window.patchwork`, and a frame's messages with its host."""

from web.app.router import Feature
from web.features.embed import api
from web.ui.html import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


class Embed(Feature):
    def __init__(self, context: "Context") -> None:
        self.publish = Action(api.publish, (context,))


create = Embed
