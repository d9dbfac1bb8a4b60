"""Having the search ready before it is asked for. On a fresh install it has to be compiled."""

import gc
import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack

from ..match.refusals import Unavailable
from ..players.expert import Expert
from ..players.network.policy import compiled_scores
from ..players.search import warming
from ..rules.view import Player

_FIRST_PAGE_SECONDS = 3
_POLL_SECONDS = 0.1
_END_SECONDS = 1
_COMPILE = (
    "import gc, sys; gc.disable(); from corazones.players.search.warming import compile_part\n"
    "for part in sys.argv[1:]: compile_part(int(part))"
)


class SearchWarmup:
    def __init__(self) -> None:
        self._compiling = False
        self.expert: Player | None = None
        """One with a compiled network, once there is one."""
        self._wanted, self._stop = threading.Event(), threading.Event()
        self._checked, self._ready = threading.Event(), threading.Event()
        self._checked.set()
        self._ready.set()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        """From now until the search is loaded, `wait` waits."""
        for event in (self._stop, self._checked, self._ready):
            event.clear()
        # Where no cache can be written it compiles in this thread, which nothing can interrupt.
        self._thread = threading.Thread(target=self._prepare, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """End the compiling, and refuse the requests that wait for it. It returns at once."""
        self._stop.set()

    def join(self) -> None:
        """After `stop`, wait long enough for the compiling processes to be ended."""
        if self._thread:
            self._thread.join(_END_SECONDS)

    def wait(self) -> None:
        """For a request that needs the search, which would otherwise compile it a second time."""
        self._wait_for(self._ready)

    def compiling(self) -> bool:
        """Waits for the look at the cache, which on a slow machine takes seconds of importing."""
        self._wait_for(self._checked)
        return self._compiling

    def _wait_for(self, event: threading.Event) -> None:
        self._wanted.set()
        while not event.wait(_POLL_SECONDS):
            if self._stop.is_set():
                raise Unavailable("busy")

    def _prepare(self) -> None:
        try:
            self._load()
        finally:
            # After a failure each request tries for itself; after a stop none may begin to.
            if self.expert or not self._stop.is_set():
                self._compiling = False
                self._checked.set()
                self._ready.set()

    def _load(self) -> None:
        page_loaded = time.monotonic() + _FIRST_PAGE_SECONDS
        while time.monotonic() < page_loaded and not self._wanted.wait(_POLL_SECONDS):
            if self._stop.is_set():
                return
        self._compiling = not warming.is_compiled()
        self._checked.set()
        if self._compiling and not self._stop.is_set():
            _compile(warming.PARTS, self._stop)
        # Ctrl+C and systemd also end the compiling processes, which may be noticed first.
        if self._stop.wait(_POLL_SECONDS if self._compiling else 0):
            return
        warming.warm_up()
        self.expert = Expert(scorer=compiled_scores)
        # All that is loaded by now lives for good, and each full collection would stall on it.
        gc.freeze()


def _compile(parts: int, stop: threading.Event) -> None:
    """In other processes, as compiling would hold this one's interpreter lock for seconds."""
    processes = min(parts, os.cpu_count() or 1)
    # Without -P, a `random.py` in the working folder would be run in place of Python's own.
    program = [sys.executable, "-P", "-c", _COMPILE]
    with ExitStack() as started:
        compilers = []
        for first in range(processes):
            command = [*program, *map(str, range(first, parts, processes))]
            compiler = started.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            started.callback(compiler.kill)
            compilers.append(compiler)
        while any(one.poll() is None for one in compilers) and not stop.wait(_POLL_SECONDS):
            pass
