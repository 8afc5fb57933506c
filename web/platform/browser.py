"""The whole platform, as the page is handed it."""

import gc

from web.platform.address import Address
from web.platform.areas import Area, BrowserArea
from web.platform.bridge import Bridge
from web.platform.device import Device
from web.platform.dom import Dom
from web.platform.events import Events
from web.platform.host import Host
from web.platform.loop import UNCHANGED
from web.platform.release import Release
from web.platform.timers import Time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from web.platform.attention import Attention
    from web.platform.files import Files
    from web.platform.loop import Action
    from web.platform.offline import Offline
    from web.platform.sockets import Network
    from web.platform.speaker import Speaker
    from web.platform.workers import Workers

_SWEEP_MS = 50


class Platform:
    """The parts that start-up does not need are methods, which import them when first called."""

    def __init__(self) -> None:
        bridge = self.bridge = Bridge()
        self.loop = bridge.loop
        self.time, self.device, self.release = Time(bridge), Device(bridge), Release(bridge)
        self.dom, self.events, self.address, self.host = Dom(bridge), Events(bridge), Address(bridge), Host(bridge)
        self.lasting: Area = BrowserArea(bridge, "localStorage")
        self.for_tab: Area = BrowserArea(bridge, "sessionStorage")
        self._sweeper = self.time.timer()
        self._speaker: Speaker | None = None

    def files(self) -> "Files":
        from web.platform.files import Files  # second download

        return Files(self.bridge)

    def workers(self) -> "Workers":
        from web.platform.workers import Workers

        return Workers(self.bridge)

    def offline(self) -> "Offline":
        from web.platform.offline import Offline  # second download

        return Offline(self.bridge)

    def network(self, arrived: "Callable[[Network], object]", lost: "Action") -> None:
        from web.platform.sockets import load_network  # second download

        load_network(self.bridge, arrived, lost)

    def attention(self) -> "Attention":
        from web.platform.attention import Attention  # second download

        return Attention(self.bridge)

    def speaker(self) -> "Speaker":
        from web.platform.speaker import Speaker

        self._speaker = self._speaker or Speaker(self.bridge)
        return self._speaker

    def sweep(self) -> str:
        """Collects between actions. runtime.js has MicroPython do so only seldom by itself."""
        gc.collect()
        return UNCHANGED

    def sweep_soon(self) -> None:
        self._sweeper.start(_SWEEP_MS, self.sweep)
