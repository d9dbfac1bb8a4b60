import os
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from corazones.match.refusals import Unavailable
from corazones.players.kernel.compiler import compiled, entry_point
from corazones.players.search import warming
from corazones.server import warmup
from harness.servers import Server, wait_for
from tests.support.client import act, new_game, ok, refused


def test_a_fresh_install_says_that_it_is_compiling_however_soon_it_is_asked(tmp_path):
    fresh = {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    with Server(tmp_path, env=fresh) as server, server.client() as client:
        assert client.get("/api/search").json() == {"compiling": True}


def test_a_request_waits_until_the_compiling_processes_end_and_the_search_is_loaded(monkeypatch):
    monkeypatch.setattr(warming, "is_compiled", lambda: False)
    search = warmup.SearchWarmup()
    search.start()
    assert search.compiling()
    search.wait()
    assert search.expert and not search.compiling()


def test_damage_to_any_of_the_searchs_code_is_noticed_at_start_up(monkeypatch):
    warming.warm_up()
    assert warming.is_compiled()
    for function in map(entry_point, warming.KERNELS):
        with monkeypatch.context() as patch:
            patch.setattr(compiled(function)._cache._cache_file, "_load_data", lambda name: b"")
            assert not warming.is_compiled()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups to signal")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl+C", "systemd"])
def test_a_stop_during_the_first_compile_compiles_no_more(tmp_path, number):
    cache = tmp_path / "cache"
    with (
        Server(tmp_path, env={"NUMBA_CACHE_DIR": str(cache)}, start_new_session=True) as server,
        ThreadPoolExecutor(1) as pool,
    ):
        client = server.client()
        state = new_game(client)
        hint = pool.submit(act, client, state, "hint")
        assert ok(client.get("/api/search")) == {"compiling": True}
        wait_for(lambda: list(cache.glob("*/*.nbc")), "the compiling to begin")
        # Both signal every process of the service, and so those that compile too.
        os.killpg(server.process.pid, number)
        assert refused(hint.result(), 503) == "busy"
        server.process.wait(60)
    assert len(list(cache.glob("*/*.nbi"))) < len(warming.KERNELS)
    assert server.process.returncode in (0, -signal.SIGTERM)
    assert "Traceback" not in server.output


def test_a_stop_does_not_wait_for_compiling_in_the_servers_own_process(monkeypatch):
    begun, finished = threading.Event(), threading.Event()

    def endless():
        begun.set()
        finished.wait()
        sys.exit()

    monkeypatch.setattr(warming, "is_compiled", lambda: True)
    monkeypatch.setattr(warming, "warm_up", endless)
    monkeypatch.setattr(threading, "excepthook", lambda _: None)
    search = warmup.SearchWarmup()
    search.start()
    search.compiling()
    assert begun.wait(60)
    search.stop()
    search.join()
    with pytest.raises(Unavailable):
        search.wait()
    finished.set()
    search.join()
