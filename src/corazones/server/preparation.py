"""Having the search ready before it is asked for. On a fresh install it has to be compiled."""

import gc
import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack

from ..players.expert import Expert
from ..rules.view import Player

_FIRST_PAGE_SECONDS = 3
_POLL_SECONDS = 0.1
_COMPILE = (
    "import gc, sys; gc.disable(); from corazones.players.search.warming import PARTS\n"
    "for part in sys.argv[1:]: PARTS[int(part)]()"
)


class Preparation:
    def __init__(self) -> None:
        self._compiling = False
        self.expert: Player | None = None
        """One with a compiled network, once there is one."""
        self._wanted, self._cached = threading.Event(), threading.Event()
        self._checked = threading.Event()
        self._cached.set()
        self._checked.set()

    def thread(self, stop: threading.Event) -> threading.Thread:
        """To be started. Until it has filled the cache, `wait` waits."""
        self._cached.clear()
        self._checked.clear()
        return threading.Thread(target=self._prepare, args=(stop,))

    def wait(self) -> None:
        """For a request that needs the search, which would otherwise compile it a second time."""
        self._wanted.set()
        self._cached.wait()

    def compiling(self) -> bool:
        """Waits for the look at the cache, which on a slow machine takes seconds of importing."""
        self._wanted.set()
        self._checked.wait()
        return self._compiling

    def _prepare(self, stop: threading.Event) -> None:
        try:
            page_loaded = time.monotonic() + _FIRST_PAGE_SECONDS
            while time.monotonic() < page_loaded and not self._wanted.wait(_POLL_SECONDS):
                if stop.is_set():
                    return
            from ..players.search import rollouts, warming

            if not warming.is_compiled():
                self._compiling = True
                self._checked.set()
                _compile(len(warming.PARTS), stop)
        finally:
            self._compiling = False
            self._checked.set()
            self._cached.set()
        if not stop.is_set():
            warming.warm_up()
            self.expert = Expert(scorer=rollouts.compiled_scores)
            # All that is loaded by now lives for good, and each full collection would stall on it.
            gc.freeze()


def _compile(parts: int, stop: threading.Event) -> None:
    """In other processes, as compiling would hold this one's interpreter lock for seconds."""
    processes = min(parts, os.cpu_count() or 1)
    with ExitStack() as started:
        compilers = []
        for first in range(processes):
            command = [sys.executable, "-c", _COMPILE, *map(str, range(first, parts, processes))]
            compiler = started.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            started.callback(compiler.kill)
            compilers.append(compiler)
        while any(one.poll() is None for one in compilers) and not stop.wait(_POLL_SECONDS):
            pass
