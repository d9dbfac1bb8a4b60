"""Each use case is tested on SQLite and the device's rows, and if marked also on PostgreSQL."""

import pytest

from tests.support.device import DeviceClient
from tests.support.sites import empty_site


@pytest.fixture(params=["sqlite", "postgresql", "device"])
def new_client(request):
    """Each call gives another player's browser."""
    if request.param == "device":
        return DeviceClient
    return empty_site(request, request.param).client


@pytest.fixture
def client(new_client):
    return new_client()
