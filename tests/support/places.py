"""The places that only the home screen offers, for tests that want one without leaving the table."""

from web.routes import ROUTES


def route_at_home(is_wanted):
    """The name of the route whose tile, or entry in the home screen's menu, has a wanted text key. Otherwise None."""
    for route in ROUTES:
        listed = route.menu and route.menu[1].startswith("home")
        key = route.tile[2] if route.tile else route.menu[0] if listed else None
        if key and is_wanted(key):
            return route.name
    return None


def open_in_page(frame, route):
    """In a real browser."""
    source = f"from web.main import context; context.platform.loop.run(lambda: context.go({route!r}))"
    frame.evaluate("() => patchworkBoot.fetchExtras()")
    frame.evaluate("async source => void (await patchworkBoot.ready).runPython(source)", source)
