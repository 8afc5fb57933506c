import pytest

from tests.page.tabs import Browser


@pytest.fixture
def browser():
    return Browser()
