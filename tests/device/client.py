"""A device behind the same client as the server, so that one test can speak to both."""

from datetime import UTC, datetime, timedelta

import httpx2

from corazones.device.host import host_at
from corazones.device.service import Device


class DeviceClient(httpx2.Client):
    """`stored` is what the worker would have committed, and each request starts from it alone."""

    def __init__(self, rows=None):
        super().__init__(base_url="http://device", transport=httpx2.MockTransport(self._answer))
        self.stored = dict(rows or {})
        self.now = datetime(2030, 5, 17, 12, tzinfo=UTC)

    def _answer(self, request):
        self.now += timedelta(seconds=1)
        target = request.url.raw_path.decode()
        reply = Device(self.stored).answer(
            host_at(self.now), request.method, target, request.read()
        )
        self.stored = {
            k: row for k, row in (self.stored | reply.changes).items() if row is not None
        }
        name = reply.file_name
        headers = {"content-disposition": f'attachment; filename="{name}"'} if name else {}
        return httpx2.Response(reply.status, text=reply.text, headers=headers)

    def ids(self, kind):
        return [key.partition("/")[2] for key in self.stored if key.startswith(f"{kind}/")]
