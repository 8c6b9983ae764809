"""Proof that a write ran, saved in the write's own transaction so that it can never run twice."""

from sqlalchemy import Connection, bindparam, select

from fufan.storage.schema import receipts

_FIND = select(receipts.c.result).where(receipts.c.key == bindparam("key"))


def find(connection: Connection, key: str) -> str:
    return connection.scalar(_FIND, {"key": key}) or ""


def save(connection: Connection, key: str, session_id: str, result: str) -> None:
    connection.execute(receipts.insert(), {"key": key, "session_id": session_id, "result": result})
