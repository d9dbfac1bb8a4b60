from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from sqlalchemy import update

from corazones.app.store import Stale
from corazones.server.store.schema import tables
from corazones.server.store.sql import SqlStore
from tests.support.tables import new_table


def test_of_two_transactions_that_deadlock_one_is_stale(postgres, new_site):
    site = new_site(postgres.new_database())
    ids, both_hold_one = [new_table(site.client())["id"] for _ in range(2)], Barrier(2)

    def write(first, second):
        with SqlStore(site.database).transaction() as connection:
            connection.execute(update(tables).filter_by(id=first).values(touched=1))
            both_hold_one.wait(30)
            connection.execute(update(tables).filter_by(id=second).values(touched=1))

    with ThreadPoolExecutor(2) as pool:
        writers = [pool.submit(write, *order) for order in (ids, ids[::-1])]
    assert {type(one.exception()) for one in writers} == {Stale, type(None)}
