import pytest

from corazones.cli import site as command
from corazones.cli.site import site


@pytest.fixture(autouse=True)
def page(tmp_path, monkeypatch):
    """A small build. The browser tests play the real one."""
    folder = tmp_path / "page"
    (folder / "assets").mkdir(parents=True)
    (folder / "assets/index.js").write_bytes(b"play()")
    (folder / "index.html").write_bytes(b'<head><meta charset="utf-8" /></head>')
    monkeypatch.setattr(command, "PAGE", folder)
    return folder


def test_it_makes_the_folder_and_marks_the_page_as_having_no_server(tmp_path):
    site(tmp_path / "new/hearts")
    index = (tmp_path / "new/hearts/index.html").read_text(encoding="utf-8")
    assert 'name="corazones-site"' in index
    assert "wasm-unsafe-eval" in index
    assert (tmp_path / "new/hearts/assets/index.js").read_bytes() == b"play()"


def test_it_writes_over_its_own_site_and_leaves_other_files(tmp_path, page):
    site(tmp_path / "site")
    (tmp_path / "site/CNAME").write_bytes(b"mine")
    (page / "assets/index.js").write_bytes(b"playBetter()")
    site(tmp_path / "site")
    assert (tmp_path / "site/assets/index.js").read_bytes() == b"playBetter()"
    assert (tmp_path / "site/CNAME").read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("folder", "cause"),
    [("blog", "another site"), ("blog/index.html", "not a folder"), ("page/copy", "inside")],
)
def test_it_refuses_a_place_where_it_would_do_harm(tmp_path, folder, cause):
    (tmp_path / "blog").mkdir()
    (tmp_path / "blog/index.html").write_bytes(b"My blog")
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(ValueError, match=cause):
        site(tmp_path / folder)
    assert sorted(tmp_path.rglob("*")) == before
    assert (tmp_path / "blog/index.html").read_bytes() == b"My blog"


def test_it_says_when_the_page_is_not_built(tmp_path, page):
    (page / "index.html").unlink()
    with pytest.raises(ValueError, match="not built"):
        site(tmp_path / "site")
