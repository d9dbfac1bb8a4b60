"""Servers that are forked from a process which has loaded all that they need.

A new Python takes seconds to import the server and to load the search. A test of how the command
starts uses `harness.servers.Server`, which does that.
"""

import multiprocessing
import os
import sys
from functools import cache
from pathlib import Path
from unittest.mock import patch

from harness.servers import Server

ROOT = Path(__file__).parents[2]


class ForkedServer(Server):
    """It runs `corazones serve` in a process of its own, and stops or dies as any server does."""

    def patches(self):
        """What to replace in a new process, by dotted name. It holds only where Python can fork."""
        return {}

    def launch(self, words, output):
        if "forkserver" not in multiprocessing.get_all_start_methods():
            return super().launch(words, output)
        output.write_bytes(b"")
        arguments = (words, output, os.environ | self.env, self.patches())
        process = _forker().Process(target=_run, args=arguments)
        process.start()
        return _AsPopen(process)


@cache
def _forker():
    from multiprocessing import forkserver

    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.support.preloaded"])
    # The server limits BLAS to one thread, but here numpy is loaded before it can.
    variables = {f"{library}_NUM_THREADS": "1" for library in ("OPENBLAS", "OMP", "MKL")}
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    with patch.dict(os.environ, variables, PYTHONPATH=path, PYTHONUTF8="1"):
        forkserver.ensure_running()
    return context


def _run(words, output, environment, patches):
    from corazones.cli.main import main

    with output.open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    os.environ.update(environment)
    for name, value in patches.items():
        patch(name, value).start()
    sys.argv = ["corazones", *words]
    main()


class _AsPopen:
    def __init__(self, process):
        self._process = process
        self.pid, self.terminate, self.kill = process.pid, process.terminate, process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout):
        self._process.join(timeout)
        assert self.poll() is not None, "The server did not stop."
