"""One database for many conversations, in which each has a store, a member and record numbers of its own."""

import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection

from benchmarks.side_by_side.model import Move, ScriptedModel
from benchmarks.side_by_side.rehearsal import Rehearsed
from fufan.evals.scene import Scene
from fufan.restaurant.value import Value
from fufan.settings import Location
from fufan.storage import catalogues, sessions
from fufan.storage.database import Database
from fufan.storage.ledger import Guest
from fufan.storage.setup import migrate

V = TypeVar("V", bound=Value)


@dataclass(frozen=True)
class Chat:
    rehearsed: Rehearsed
    guest: Guest
    token: str
    messages: Sequence[str]


def seed(folder: Path, conversations: Sequence[Rehearsed], model: ScriptedModel) -> list[Chat]:
    """The conversations share a restaurant. The model learns each of them."""
    restaurant = conversations[0].script.restaurant
    with closing(Database(Location(folder).database_url)) as database:
        migrate(database)
        with database.write() as connection:
            chats = [_Copy(each, number).write(connection, model) for number, each in enumerate(conversations)]
            own_stores = (
                restaurant.chain.stores[chat.rehearsed.script.scene.guest.store_id].but(id=chat.guest.store_id)
                for chat in chats
            )
            catalogues.save(connection, restaurant.catalogue.but(stores=(*restaurant.catalogue.stores, *own_stores)))
    return chats


class _Copy:
    def __init__(self, rehearsed: Rehearsed, number: int) -> None:
        self._rehearsed, self._scene, self._number = rehearsed, rehearsed.script.scene, number

    def write(self, connection: Connection, model: ScriptedModel) -> Chat:
        scene = self._own_scene()
        scene.write(connection)
        messages, moves = [], []
        for message, move, is_hard in self._rehearsed.exchanges:
            messages.append(self._renumbered(message))
            moves.append(Move([self._own(call) for call in move.calls], move.reply))
            if is_hard:
                model.teach(messages[-1], moves[-1].calls)
        model.moves[scene.guest.store_id] = moves
        return Chat(self._rehearsed, scene.guest, sessions.create(connection, scene.guest), messages)

    def _own_scene(self) -> Scene:
        scene = self._scene
        records: dict[str, Any] = {
            name: [self._own(record) for record in getattr(scene, name)]
            for name in ("members", "held_coupons", "orders", "bookings")
        }
        return replace(scene, guest=self._own(scene.guest).but(session_id=f"s_{self._number:020}"), **records)

    def _own(self, value: V) -> V:
        value = value.model_validate_json(self._renumbered(value.model_dump_json()))
        names = ["id", "guest_id", "customer_id"]
        if getattr(value, "store_id", None) == self._scene.guest.store_id:
            names.append("store_id")
        return value.but(**{name: f"{old}-{self._number}" for name in names if (old := vars(value).get(name))})

    def _renumbered(self, text: str) -> str:
        """A case's records are numbered by the day, then 1000 for its guest's or 9000 for a stranger's."""
        day = f"{self._scene.now:%y%m%d}"
        starts = {"1000": 1000 + self._number, "9000": 5000 + self._number}
        return re.sub(rf"(?<={day})[19]000(?=\d\d)", lambda found: str(starts[found[0]]), text)
