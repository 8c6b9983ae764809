import asyncio

from sqlalchemy import select

from fufan.checkpoints import lease
from fufan.storage import schema, sessions
from fufan.storage.ledger import Guest


async def test_slow_turns_keep_their_leases_when_another_ends(database, monkeypatch):
    monkeypatch.setattr(lease, "RENEW_SECONDS", 0.01)
    leases, row = lease.Leases(database), schema.sessions
    with database.write() as connection:
        for name in "abc":
            sessions.create(connection, Guest(session_id=name, store_id="lakeside"))

    def hold(name):
        return leases.hold(name, lambda connection, owner: sessions.lock(connection, name, owner, "digest"))

    def held(connection):
        return set(connection.scalars(select(row.c.id).where(~sessions.IS_IDLE)))

    async with hold("a"), hold("b"):
        async with hold("c"):
            pass
        await database.writing(lambda connection: connection.execute(row.update().values(locked_until=0)))
        async with asyncio.timeout(30):
            while not {"a", "b"} <= await database.reading(held):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
