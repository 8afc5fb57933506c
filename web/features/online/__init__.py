"""Online play as a person meets it: inviting, joining, friends, and what it adds to the table."""

from web.features.online.feature import Online
from web.features.online.panel import OnlinePanel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context


def create(context: "Context") -> Online:
    online = Online(context)
    online.plugins = (OnlinePanel(context, online),)
    return online
