"""How a restore and a device's upload grow with their size, and how long a sign-in takes.

python -m benchmarks.server.transfers [--quick] [--largest]

With `--largest` it restores a file just under the limit, in a server capped at 1 GB (Linux only).
"""

import json
import resource
import sys
import tempfile
import time
from datetime import UTC, datetime
from typing import Any

from corazones.app.limits import ARCHIVE_BYTES
from corazones.device.dispatch import Device, runtime_at
from harness.servers import Server

from .caller import Caller, databases, megabytes, wait_until_idle
from .downloads import download_of, sample_download


def seconds(caller: Caller, path: str, body: object) -> float:
    caller.connection.close()  # the server may have hung up in the meantime
    caller.connection.timeout, began = 1800, time.perf_counter()
    caller.call("POST", path, body)
    return time.perf_counter() - began


def compare(name: str, server: Server, usual: int) -> None:
    sample = sample_download(server.port, 2)
    if "--quick" not in sys.argv:
        wait_until_idle(server.process.pid)
    small, large = Caller(server.port), Caller(server.port)
    one = seconds(small, "/api/me/data", download_of(sample, usual))
    ten = seconds(large, "/api/me/data", download_of(sample, 10 * usual))
    print(f"{name}: restoring {usual} games takes {one:.1f} s, and ten times as many", end=" ")
    print(f"{ten / one:.1f} times that.")
    code = {"code": small.call("POST", "/api/me/recovery")["code"]}
    moved = seconds(large, "/api/me/recover", code)
    other = {"code": Caller(server.port).call("POST", "/api/me/recovery")["code"]}
    copied = seconds(large, "/api/me/recover", other)
    met = seconds(large, "/api/me/recover", code)
    print(f"  A sign-in with {10 * usual:,} games: {moved:.2f} s to move them;", end=" ")
    print(f"with {11 * usual:,}, {copied:.2f} s to copy them, and {met:.2f} s if both have them.")
    few, file = Caller(server.port), large.call("POST", "/api/me/download")
    few.call("POST", "/api/me/data", file | {"games": file["games"][:1]})
    code = {"code": few.call("POST", "/api/me/recovery")["code"]}
    one_shared = seconds(large, "/api/me/recover", code)
    print(f"  If both have one of them: {one_shared:.2f} s.")
    # Last, as the server closes the other callers' connections while they wait.
    one, ten = (upload_seconds(server, download_of(sample, n)) for n in (usual, 10 * usual))
    print(f"  A device sends {usual} games in {one:.1f} s, and ten times as many in", end=" ")
    print(f"{ten / one:.1f} times that.")


def upload_seconds(server: Server, file: bytes) -> float:
    """A device that has never been online sends these games, as the page has it do."""
    device = Device()

    def ask(method: str, path: str, body: object = None) -> Any:
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        reply, _ = device.answer(runtime_at(datetime.now(UTC)), method, path, data)
        return json.loads(reply.text or "")

    ask("POST", "/api/me/data", file)
    caller, began = Caller(server.port), time.perf_counter()
    while due := ask(
        "POST", "/device/held", caller.call("POST", "/api/uploads/held", ask("GET", "/device/held"))
    ):
        for upload in due:
            reply = caller.call("POST", upload["path"], upload["body"].encode())
            ask("POST", "/device/outcome", upload | {"body": "", "reply": reply})
    return time.perf_counter() - began


def largest() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        sample, caller = sample_download(server.port), Caller(server.port)
        caller.move(caller.new_game("master"))
        games = int(0.999 * ARCHIVE_BYTES / (len(download_of(sample, 1000)) / 1000))
        data, pid = download_of(sample, games), server.process.pid
        resource.prlimit(pid, resource.RLIMIT_DATA, (10**9, 10**9))
        before, took = megabytes(pid), seconds(caller, "/api/me/data", data)
        print(f"{len(data) / 1e6:.1f} MB, {games:,} games: {took:.0f} s. The server went", end=" ")
        print(f"from {before:.0f} MB to {megabytes(pid, 'VmHWM'):.0f} MB at most.")


def main() -> None:
    if "--largest" in sys.argv:
        return largest()
    with databases() as kinds:
        for name, flags in kinds.items():
            with tempfile.TemporaryDirectory() as folder, Server(folder, *flags) as server:
                compare(name, server, 2 if "--quick" in sys.argv else 100)


if __name__ == "__main__":
    main()
