from ..support.servers import Server


def test_a_fresh_install_says_that_it_is_compiling_however_soon_it_is_asked(tmp_path):
    fresh = {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    with Server(tmp_path, env=fresh) as server, server.client() as client:
        assert client.get("/api/search").json() == {"compiling": True}
