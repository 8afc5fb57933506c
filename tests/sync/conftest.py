import pytest

from tests.support.fakes.network import Internet
from tests.support.fakes.platform import Clock
from tests.support.tabs import Browser


@pytest.fixture
def internet():
    internet = Internet(Clock())
    for relay in internet:
        relay.be_strict()
    return internet


@pytest.fixture
def browser(internet):
    return Browser(internet.clock, platform=internet.platform)
