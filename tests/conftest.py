import gc

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.register_profile("full", settings.get_profile("quick"), max_examples=2000)


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the slow matrices")
    parser.addoption("--rewrite-transcripts", action="store_true", help="accept the stories as they now read")


def pytest_configure(config):
    config.addinivalue_line("markers", "cold: the browser starts Python as a visitor's does, with no snapshot")
    settings.load_profile("full" if config.getoption("--full") else "quick")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]


def pytest_collection_finish():
    """Views are many small objects with few cycles, and the collector need never look at pytest's own."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def full(request):
    return request.config.getoption("--full")
