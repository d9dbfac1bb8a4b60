"""A device behind the same client as the server, so that one test can speak to both."""

from datetime import UTC, datetime, timedelta, timezone

import httpx2

from corazones.device.dispatch import Device, runtime_at

from .client import download, new_game, ok, play_hand, read, restore, save


class DeviceClient(httpx2.Client):
    """`stored` is what the worker would have committed, and each request starts from it alone."""

    def __init__(self, rows=None, *, can_search=True):
        super().__init__(base_url="http://device", transport=httpx2.MockTransport(self._answer))
        self.stored = dict(rows or {})
        self.can_search = can_search
        self.now = datetime(2030, 5, 17, 12, tzinfo=UTC)
        self._server_said = None

    def _answer(self, request):
        self.now += timedelta(seconds=1)
        zone = timezone(timedelta(minutes=int(request.headers.get("X-UTC-Offset", 0))))
        runtime = runtime_at(self.now.astimezone(zone), can_search=self.can_search)
        target = request.url.raw_path.decode()
        reply, changes = Device(self.stored).answer(
            runtime, request.method, target, request.read(), self._server_said
        )
        self.stored = {k: row for k, row in (self.stored | changes).items() if row is not None}
        name = reply.file_name
        headers = {"content-disposition": f'attachment; filename="{name}"'} if name else {}
        return httpx2.Response(reply.status, text=reply.text, headers=headers)

    def ids(self, kind):
        return [key.partition("/")[2] for key in self.stored if key.startswith(f"{kind}/")]

    def joined(self, online, method, path):
        """As the page asks for a joined route; `online` is None when the server is away."""
        self._server_said = online.request(method, path).text if online else ""
        try:
            return self.request(method, path)
        finally:
            self._server_said = None

    def compare(self, online):
        """Takes the server's totals, and gives the uploads that are due."""
        manifest = ok(online.post("/api/uploads/held", json=ok(self.get("/device/held"))))
        return ok(self.post("/device/held", json=manifest))

    def deliver(self, online, upload):
        reply = online.post(upload["path"], content=upload["body"])
        said = reply.json() if reply.content else None
        outcome = {"reply": said} if reply.is_success else {"refused": said["reason"]}
        if reply.is_success or reply.status_code in (413, 422):
            ok(self.post("/device/outcome", json=upload | outcome))
        return reply

    def sync(self, online):
        """As the page does it. Gives the server's reply to each upload."""
        replies = {}
        while due := [u for u in self.compare(online) if (u["id"], u["mark"]) not in replies]:
            for upload in due:
                replies[upload["id"], upload["mark"]] = self.deliver(online, upload)
        return list(replies.values())


def other_move(client, state):
    body = {"version": state["version"], "cards": state["legal"][:3]}
    return ok(client.post(f"/api/games/{state['id']}/moves", json=body))


def longer_copy(client):
    """Plays a hand of a new game, and gives a download in which it went otherwise for two."""
    state, device = new_game(client, rules={"target": 1000}), DeviceClient()
    save(client, state)
    restore(device, download(client))
    play_hand(client, other_move(client, state))
    play_hand(device, play_hand(device, read(device, state)))
    return download(device)
