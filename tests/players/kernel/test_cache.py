import pytest

from corazones.players.kernel import compiler
from tests.support.disks import disk_full_at


def double(number):
    return 2 * number


@pytest.fixture
def restarted(tmp_path, monkeypatch):
    """Gives `double` compiled as a new process would have it, with its cache in `tmp_path`."""
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(compiler, "_compiled", compiler._compiled.__wrapped__)
    return lambda: compiler.compiled(double)


def flipped(data):
    """One bit of the machine code, where unpickling notices nothing."""
    place = data.index(b"\x7fELF") + 80 if b"\x7fELF" in data else len(data) // 2
    return data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :]


@pytest.mark.parametrize(
    ("ending", "damage"),
    [
        ("nbi", lambda data: b""),
        ("nbi", lambda data: data[: len(data) // 2]),
        ("nbi", lambda data: bytes(len(data))),
        ("nbc", lambda data: b""),
        ("nbc", lambda data: data[:-1]),
        ("nbc", flipped),
    ],
    ids=["empty index", "cut index", "zeroed index", "empty code", "cut code", "altered code"],
)
def test_a_damaged_file_is_compiled_again_and_replaced(restarted, tmp_path, ending, damage):
    assert restarted()(2) == 4
    assert compiler.is_cached(double)
    (file,) = tmp_path.glob(f"*/*.{ending}")
    file.write_bytes(damage(file.read_bytes()))
    assert not compiler.is_cached(double)
    for from_the_cache in (0, 1):
        kernel = restarted()
        assert (kernel(3), kernel.stats.cache_hits.total()) == (6, from_the_cache)


def test_code_for_other_types_is_never_taken_from_a_file(restarted, tmp_path):
    assert (restarted()(2), restarted()(0.25)) == (4, 0.5)
    for_integers, for_reals = sorted(tmp_path.glob("*/*.nbc"))
    for_reals.write_bytes(for_integers.read_bytes())
    assert not compiler.is_cached(double)
    assert restarted()(0.25) == 0.5


def test_a_full_disk_only_leaves_it_uncached(restarted):
    kernel = restarted()
    with disk_full_at(0):
        assert kernel(2) == 4
    assert not compiler.is_cached(double)
