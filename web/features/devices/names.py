"""What a device is called until its owner renames it, and whose games a link leads to."""

from web.store.collections import PROFILE
from web.sync.group import clean_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.sync.group import DeviceGroup

# A browser also names those that it descends from, so the order matters.
_SYSTEMS = (
    ("iPhone", "iPhone"), ("iPad", "iPad"), ("Android", "Android"), ("CrOS", "Chromebook"),
    ("Macintosh", "Mac"), ("Windows", "Windows"), ("Linux", "Linux"),
)  # fmt: skip
_BROWSERS = (
    ("Edg", "Edge"), ("Firefox", "Firefox"), ("FxiOS", "Firefox"),
    ("Chrome", "Chrome"), ("CriOS", "Chrome"), ("Safari", "Safari"),
)  # fmt: skip


def device_name(context: "Context") -> str:
    agent = context.platform.device.user_agent()
    system, browser = ["".join([name for word, name in table if word in agent][:1]) for table in (_SYSTEMS, _BROWSERS)]
    if system and browser:
        return context.say("devices.browser_on", browser=browser, system=system)
    return system or browser or context.say("devices.unnamed")


def owner_name(context: "Context", group: "DeviceGroup") -> str:
    """The name that friends know, if there is one, and the device's."""
    name = context.store.collection(PROFILE).get("name")
    return clean_name(f"{name} · {group.name}" if name and isinstance(name, str) else group.name)
