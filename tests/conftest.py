import gc
import os
import tempfile
from pathlib import Path

import pytest

from barc.tasks.suite import load_suite

# Built worlds are cached by content, so tests share one cache, apart from the user's.
os.environ.setdefault("BARC_CACHE", str(Path(tempfile.gettempdir()) / "barc-test-cache"))
# A worker holds hundreds of worlds, which the collector would otherwise walk again and again.
gc.set_threshold(200_000, 50, 100)


@pytest.fixture(scope="session")
def office_dir():
    return Path(__file__).parent / "worlds" / "office"


@pytest.fixture(scope="session")
def office(office_dir):
    return load_suite(office_dir)
