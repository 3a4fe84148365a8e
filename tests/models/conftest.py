import warnings

import pytest

from tests.loopback import use_dummy_credentials


@pytest.fixture(autouse=True)
def dummy_credentials(monkeypatch):
    use_dummy_credentials(monkeypatch)
    warnings.filterwarnings("ignore", "Model .* is deprecated by its provider")
