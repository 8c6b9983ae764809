"""Proof that a write ran, saved in the write's own transaction so that it can never run twice."""

from sqlalchemy import Connection, bindparam, select

from fufan.storage.prepared import Prepared
from fufan.storage.schema import receipts

_FIND = Prepared(select(receipts.c.result).where(receipts.c.key == bindparam("key")))
_INSERT = Prepared(receipts.insert())


def find(connection: Connection, key: str) -> str:
    return _FIND.scalar(connection, key=key) or ""


def save(connection: Connection, key: str, session_id: str, result: str) -> None:
    _INSERT.run(connection, key=key, session_id=session_id, result=result)
