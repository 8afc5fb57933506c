import pytest

from tests.support.tabs import Browser


@pytest.fixture
def browser():
    return Browser()
