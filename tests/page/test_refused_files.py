import pytest

from corazones import loads
from corazones.formats.savetext import Fault

from .refused_files import REFUSED


def test_the_bad_files_cover_every_fault():
    def fault(content):
        with pytest.raises(ValueError) as refusal:
            loads(content)
        return refusal.value.reason

    assert {fault(content) for content, *_ in REFUSED} == set(Fault)
