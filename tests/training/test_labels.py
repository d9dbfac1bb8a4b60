import pytest

from training import labels

EFFORT = 0.01


def test_labelling_that_was_cut_off_goes_on_to_the_same_file(tmp_path, monkeypatch):
    monkeypatch.setattr(labels, "SHARE", 0.06)
    path = tmp_path / "labels.jsonl"
    labels.extend(path, range(3, 5), EFFORT)
    whole, found = path.read_bytes(), list(labels.read(path))
    path.write_bytes(whole[:-100])
    assert 0 < len(list(labels.read(path))) < len(found)
    labels.extend(path, range(3, 5), EFFORT)
    assert path.read_bytes() == whole
    for view, prices in found:
        assert prices[0].loss == 0
        assert all({*price.cards} <= {*view.legal} for price in prices)
    assert any(max(label.view.totals) > 50 for label in found)
    with pytest.raises(ValueError, match="another seed, effort or model"):
        labels.extend(path, range(3, 6), 2 * EFFORT)
    assert path.read_bytes() == whole
