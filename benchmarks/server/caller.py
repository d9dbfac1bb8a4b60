"""A simulated player. It shares the server's cores, so it uses the lightest client there is."""

import json
import os
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from harness.postgres import Postgres
from harness.servers import wait_for


class Refusal(Exception):
    def __init__(self, status: int, body: bytes) -> None:
        super().__init__(status, body)
        self.status, self.body = status, body

    @property
    def reason(self) -> str:
        return str(json.loads(self.body)["reason"])


class Caller:
    def __init__(self, port: int, seed: int = 0) -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=60)
        self.headers = {"Content-Type": "application/json"}
        self.rng = random.Random(seed)

    def call(self, method: str, path: str, body: object = None) -> Any:
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        try:
            self.connection.request(method, path, data, self.headers)
            response = self.connection.getresponse()
            reply = response.read()
        except BaseException:
            self.connection.close()
            raise
        if response.status >= 300:
            raise Refusal(response.status, reply)
        if cookie := response.getheader("set-cookie"):
            self.headers["Cookie"] = cookie.partition(";")[0]
        return json.loads(reply) if reply else None

    def new_game(self, level: str, **rules: object) -> Any:
        return self.call("POST", "/api/games", {"level": level, "rules": rules})

    def choose(self, state: Any) -> list[str]:
        return self.rng.sample(state["legal"], 3 if state["phase"] == "pass" else 1)

    def move(self, state: Any, cards: list[str] | None = None) -> Any:
        body = {"version": state["version"], "cards": cards or self.choose(state)}
        return self.call("POST", f"/api/games/{state['id']}/moves", body)


@contextmanager
def databases(*, postgresql: bool = True) -> Iterator[dict[str, list[str]]]:
    """The flags of `corazones serve` for a new database of each kind, both flushing to disk."""
    if not postgresql:
        yield {"SQLite": []}
        return
    with Postgres(fsync=True) as postgres:
        yield {"SQLite": [], "PostgreSQL": ["--database-url", postgres.new_database()]}


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def megabytes(pid: int, field: str = "VmRSS") -> float:
    """A process's resident memory or, with `VmHWM`, the most that it has had."""
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024


def cpu_seconds(pid: int) -> float:
    """Of a process and its living children."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text(encoding="utf-8").rpartition(")")[2].split()
    except OSError:
        return 0
    children: list[str] = []
    for thread in Path(f"/proc/{pid}").glob("task/*"):
        with suppress(OSError):
            children += (thread / "children").read_text(encoding="utf-8").split()
    own = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return own + sum(cpu_seconds(int(child)) for child in children)


def wait_until_idle(pid: int) -> None:
    """A new server compiles its search, which would be counted against what is measured."""

    def idle() -> bool:
        before = cpu_seconds(pid)
        time.sleep(6)
        # Compiling takes a whole core, and two idle processes on PostgreSQL take 3% of one.
        return abs(cpu_seconds(pid) - before) < 0.6

    wait_for(idle, "the server to be idle", 600)
