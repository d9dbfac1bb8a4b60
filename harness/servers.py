"""The real `corazones serve`, in a process of its own."""

import os
import re
import ssl
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import httpx2

from corazones.server.config import DATABASE_FILE

COMMAND = [sys.executable, "-m", "corazones"]


def command_of(python: str) -> list[str]:
    # Another release must not find this one on PYTHONPATH.
    return COMMAND if python == sys.executable else [python, "-E", *COMMAND[1:]]


def wait_for(condition: Callable[[], Any], what: str, seconds: float = 90) -> Any:
    """The first true value of `condition()`. The deadline only stops a hung test."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return value


@contextmanager
def static_host(folder: Path) -> Iterator[str]:
    """`python -m http.server` on a free port. Gives its address."""
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    output: Any = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, text=True, **output) as process:
        try:
            (port,) = re.findall(r"port (\d+)", next(iter(process.stdout or ())))
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


class Server:
    """Starts at once. After `stop` or `kill`, `start` brings it back on the same port and data."""

    def __init__(
        self,
        folder: Path | str,
        *flags: str,
        env: dict[str, str] | None = None,
        python: str = sys.executable,
        command: list[str] | None = None,
        **process: Any,
    ) -> None:
        """`python` is that of an environment in which some release is installed.

        `command` starts Corazones in another way, and any other keywords are for `Popen`.
        """
        self.command, self._options = command or command_of(python), process
        self.folder, self.flags, self.env, self.python = Path(folder), flags, env or {}, python
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data_dir = self.folder / "data"
        self.port = 0
        self.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def url(self) -> str:
        return f"http://{self.host}:{self.port}"

    @property
    def output(self) -> str:
        return (self.folder / "output").read_text(encoding="utf-8")

    def start(self) -> None:
        where = ["--port", str(self.port), "--data-dir", str(self.data_dir)]
        self.process = self.launch(["serve", *where, *self.flags], self.folder / "output")
        self.host, port = wait_for(self._announced, "the server's address").groups()
        self.port = int(port)
        with self.client() as client:
            assert client.get("/healthz").status_code == 200

    def launch(self, words: list[str], output: Path) -> subprocess.Popen[bytes]:
        with output.open("wb") as file:
            return subprocess.Popen(
                [*self.command, *words],
                stdout=file,
                stderr=subprocess.STDOUT,
                env=os.environ | {"PYTHONUTF8": "1"} | self.env,
                **self._options,
            )

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait(60)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait(60)

    def another(self) -> "Server":
        """A second process on the same database, at a port of its own."""
        sqlite = ["--database-url", f"sqlite:///{self.data_dir / DATABASE_FILE}"]
        flags = self.flags if "--database-url" in self.flags else (*self.flags, *sqlite)
        return type(self)(self.folder / "another", *flags, env=self.env, command=self.command)

    def crash(self) -> None:
        """`kill -9`, and a new start."""
        self.kill()
        self.start()

    def client(self, **options: Any) -> httpx2.Client:
        # The address is plain HTTP, so no certificates need loading.
        options = {"verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)} | options
        return httpx2.Client(base_url=self.url, timeout=120, trust_env=False, **options)

    def _announced(self) -> re.Match[str] | None:
        assert self.process.poll() is None, self.output
        return re.search(r"Corazones is at http://([^/]+):(\d+)/", self.output)
