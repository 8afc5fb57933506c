import pytest

from game.site.assembly import CHECKOUT, assemble


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run Firefox, WebKit and the long tests")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


@pytest.fixture(scope="session")
def site():
    """With no relays, so that no test can reach a public one. `hosted(site, relays)` gives it some."""
    return assemble(CHECKOUT, relays=())
