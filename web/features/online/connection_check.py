"""Check the connection: each of the site's relays is tried as a game would use it."""

from web.net.check import GOOD, USABLE, RelayCheck
from web.ui.html import NOTHING, Html, html, join
from web.ui.widgets import aside, button, foot, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from web.app.context import Context
    from web.net.pool import RelayPool

DIALOG = "connection-check"


class ConnectionCheck:
    def __init__(self, context: "Context", pool: "RelayPool") -> None:
        self._context, self._pool = context, pool
        self._checks: list[RelayCheck] = []

    def show(self) -> None:
        self.stop()
        self._checks = [RelayCheck(self._pool, url) for url in self._pool.urls]
        self._context.ui.dialog.open(DIALOG, self._view)

    def stop(self) -> None:
        for check in self._checks:
            check.stop()
        self._checks = []

    def _view(self) -> tuple[str, Html]:
        say, verdicts = self._context.say, [check.verdict for check in self._checks]
        usable, is_done = len([verdict for verdict in verdicts if verdict in USABLE]), all(verdicts)
        summary = "running" if not is_done else "none" if not usable else "all" if usable == len(verdicts) else "some"
        body = html('<p class="check-summary" role="status">{}</p>', say("check.summary." + summary))
        body += html('<ul class="relays">{}</ul>', join([self._row(check) for check in self._checks]))
        again = button(say("check.again"), self.show, "again", "wide", is_done)
        return say("check.title"), body + aside(say("check.help")) + foot(again)

    def _row(self, check: RelayCheck) -> Html:
        verdict = check.verdict or "running"
        kind = "running" if not check.verdict else "passed" if verdict in USABLE else "failed"
        has_reason = check.reason and check.verdict not in ("", GOOD)
        return html(
            '<li class="{}">{}<p><b>{}</b><small>{}</small>{}</p></li>',
            kind,
            icon({"running": "time", "passed": "seen", "failed": "warning"}[kind]),
            check.url.partition("://")[2],
            self._context.say("check." + verdict),
            html("<small><q>{}</q></small>", check.reason) if has_reason else NOTHING,
        )
