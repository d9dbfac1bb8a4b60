import pytest

from .client import DeviceClient


@pytest.fixture
def device():
    return DeviceClient()
