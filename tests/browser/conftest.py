import pytest
from playwright.sync_api import sync_playwright

from tests.support.serving import Served
from tests.support.table import PATIENCE_MS, Table, chromium_path


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    launched = playwright.chromium.launch(executable_path=chromium_path())
    yield launched
    launched.close()


@pytest.fixture
def server(site):
    served = Served(site)
    yield served
    served.stop()


@pytest.fixture
def errors():
    """Every test fails on a console error, unless it clears this list."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def visit(browser, server, errors):
    """Opens an address as a new visitor, or in a new tab ``beside`` another."""
    contexts = []

    def open_page(address="", beside=None, script="", wait=True, **options):
        if not beside:
            defaults = {
                "viewport": {"width": 1366, "height": 768},
                "service_workers": "block",
                "reduced_motion": "reduce",
            }
            contexts.append(browser.new_context(**defaults | options))
            contexts[-1].set_default_timeout(PATIENCE_MS)
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        if script:
            page.add_init_script(script)
        page.goto(address if "://" in address[:8] or address == "about:blank" else server.url + address)
        return Table(page).ready() if wait else Table(page)

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def embed(visit, server):
    """Opens the HTML on another origin. From localhost the game is a third party, whose storage is blocked here."""
    hosts = []

    def open_host(html, name="localhost", **options):
        hosts.append(Served({}))
        hosts[-1].host(
            {"/": f'<!doctype html><body style="margin:0"><script async src="{server.url}embed.js"></script>{html}'}
        )
        page = visit(hosts[-1].url.replace("127.0.0.1", name), wait=False, **options).page
        page.evaluate("customElements.whenDefined('patchwork-game').then(() => 0)")
        return page

    yield open_host
    for host in hosts:
        host.stop()
