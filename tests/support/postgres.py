"""A real PostgreSQL server in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path
from typing import Self

import psycopg

from .programs import free_port, need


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

    def new_database(self) -> str:
        address, name = f"postgresql://postgres@127.0.0.1:{self.port}", f"db{next(self.numbers)}"
        with psycopg.connect(f"{address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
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
