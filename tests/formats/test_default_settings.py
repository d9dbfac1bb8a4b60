import pytest

from corazones import Rules
from corazones.formats.settings import restore_settings
from corazones.rules.options import rules_to_json

STANDARD = rules_to_json(Rules())
BEFORE_SEATS = {name: it for name, it in STANDARD.items() if name not in ("seats", "partners")}


def chosen(time, **values):
    return {"version": 2, "changed": time, "values": values, "times": dict.fromkeys(values, time)}


@pytest.mark.parametrize(
    ("present", "seats"), [(STANDARD, 5), (BEFORE_SEATS, 5), (STANDARD | {"seats": 3}, 3)]
)
def test_a_backups_table_returns_only_where_the_rules_are_standard(present, seats):
    restored = restore_settings(chosen(9, rules=present), chosen(1, rules=STANDARD | {"seats": 5}))
    assert restored["values"]["rules"]["seats"] == seats
