"""Start-up: the state, its input, and the game that the address or the embedding page asks for."""

from web.app import App
from web.browser import Timer, boot, by_id, framed, window
from web.play import address, api
from web.table import keys, pointer


def start(prefix: str, lasting: bool = True, record: "str | None" = None) -> App:
    app = App(prefix, lasting)
    pointer.listen(app)
    keys.listen(app)
    address.follow(app, record)
    api.publish(app)
    by_id("trouble").remove()
    Timer().start(1000, lambda: boot.loadExtras().catch(window.Boolean))
    if not framed:
        Timer().start(3000, lambda: app.run("offline.prepare"))
    return app


if framed:
    from web.embedded import greet_host

    greet_host(start)
else:
    start("patchwork.")
