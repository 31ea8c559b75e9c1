import gc

import pytest

from tests.printing.paper import usual


@pytest.fixture(scope="session", autouse=True)
def _close_kits():
    """At exit, pdfium prints a line for each page that is still open."""
    yield
    usual.cache_clear()
    gc.collect()
