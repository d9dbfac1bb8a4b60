"""A real PostgreSQL server in a temporary folder."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import psycopg

from .programs import free_port, need
from .servers import wait_for


class Postgres:
    def __init__(self, fsync: bool = False) -> None:
        """Without `fsync` it still survives its own crash, though not the machine's."""
        self.fsync = fsync
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.programs = need("initdb", *debian).resolve().parent
        self.folder, self.port = Path(tempfile.mkdtemp()), free_port()
        self.numbers = count()
        # PostgreSQL refuses to run as root.
        self.root = hasattr(os, "geteuid") and os.geteuid() == 0
        if self.root:
            shutil.chown(self.folder, "postgres")
        self.run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)

    def start(self) -> None:
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        options += f" -c fsync={self.fsync}"
        self.run("pg_ctl", "start", "--wait", "-o", options, "-l", self.folder / "log")

    def stop(self) -> None:
        """As in a crash: nothing is flushed on the way out."""
        self.run("pg_ctl", "stop", "--wait", "-m", "immediate")

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Its port and its connections stay open, but nothing answers."""
        leader = int((self.folder / "data" / "postmaster.pid").read_text("utf-8").split()[0])
        with psycopg.connect(f"postgresql://postgres@127.0.0.1:{self.port}") as connection:
            others = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
            processes = [leader, *(pid for (pid,) in connection.execute(others))]

        def send(number: int) -> None:
            for process in processes:
                with suppress(ProcessLookupError):
                    os.kill(process, number)

        send(signal.SIGSTOP)
        try:
            yield
        finally:
            send(signal.SIGCONT)

    def new_database(self, options: str = "") -> str:
        address, name = f"postgresql://postgres@127.0.0.1:{self.port}", f"db{next(self.numbers)}"
        with psycopg.connect(f"{address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return f"{address}/{name}"

    def run(self, program: str, *words: str | Path) -> None:
        user = ["runuser", "-u", "postgres", "--"] if self.root else []
        command: list[str | Path] = [
            *user,
            self.programs / program,
            *words,
            "-D",
            self.folder / "data",
        ]
        subprocess.run(command, check=True, cwd=self.folder, stdout=subprocess.DEVNULL)


@contextmanager
def behind_pgbouncer(url: str, sessions: int) -> Iterator[str]:
    """The same database through a real PgBouncer, which lends its sessions by the transaction."""
    program, port, database = need("pgbouncer", "/usr/sbin"), free_port(), urlsplit(url)
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "pgbouncer.ini")
        lines = [
            "[databases]",
            f"* = host=127.0.0.1 port={database.port} user=postgres",
            "[pgbouncer]",
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =",
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1",
            f"default_pool_size = {sessions}",
        ]
        settings.write_text("\n".join(lines), encoding="utf-8")
        # It too refuses to run as root.
        user = ["-u", "postgres"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        log = Path(folder, "log")
        with (
            log.open("wb") as output,
            subprocess.Popen([str(program), *user, str(settings)], stderr=output) as pooler,
        ):
            try:
                wait_for(lambda: b"process up" in log.read_bytes(), "PgBouncer")
                yield f"postgresql://postgres@127.0.0.1:{port}{database.path}"
            finally:
                pooler.kill()
