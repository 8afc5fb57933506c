"""The lobby's two kinds of game. There are no more, so that the few who are looking find each other."""

from game.rules.clock import TimeControl
from web.net.channel import DAY


class Pace:
    """Times are in seconds."""

    def __init__(
        self, name: str, control: "TimeControl | None", stands: int, renewal: int, reply: int, patience: int
    ) -> None:
        self.name, self.control = name, control
        self.stands = stands
        """How long a wish counts after it was last written."""
        self.renewal = renewal
        """How often an open page writes it again."""
        self.reply = reply
        """How long a partner has to answer."""
        self.patience = patience
        """How long a game waits for each player's first move before it is called off."""


LIVE = Pace("live", TimeControl(600, 10), 100, 45, 8, 120)
DAYS = Pace("days", None, DAY, 3600, DAY, 3 * DAY)
PACES = {pace.name: pace for pace in (LIVE, DAYS)}
