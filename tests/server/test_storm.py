import asyncio

from tests.server.storm import storm
from tests.store.databases import require_postgres


def test_no_acknowledged_turn_is_lost_or_doubled_while_a_worker_and_the_database_are_killed():
    require_postgres()
    tally = asyncio.run(storm(120, "DW"))
    assert tally["turns"] == 120
    assert all(tally[each] for each in ("retries after 503", "retries after no answer", "streams dropped"))
