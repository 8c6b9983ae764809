"""The one way that the console changes the catalogue: permitted, checked, logged, and whole or not at all."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, HTTPException, status
from pydantic_core import to_json

from fufan.console.desk import Desk, Manager
from fufan.folder import faults_in
from fufan.restaurant.catalogue import Catalogue
from fufan.staff.changes import Refused
from fufan.storage.sessions import hashed

_FAULTS_TOLD = 5


def require_every_store(desk: Manager) -> Desk:
    if not desk.has_every_store:
        raise HTTPException(status.HTTP_403_FORBIDDEN)
    return desk


ChainManager = Annotated[Desk, Depends(require_every_store)]


def save(desk: Desk, change: Callable[[Catalogue], Catalogue], action: str, subject: str, store_id: str = "") -> None:
    """`change` runs in the transaction, on the latest catalogue. A change to the whole chain names no store."""
    if not store_id:
        require_every_store(desk)

    def checked(catalogue: Catalogue) -> Catalogue:
        changed = change(catalogue)
        if not changed.dishes:
            raise Refused("editing.last_dish")
        if faults := faults_in(changed, desk.say.language):
            raise Refused("editing.faults", faults=" ".join(faults[:_FAULTS_TOLD]))
        desk.audit(desk.database.open_transaction(), action, subject, store_id)
        return changed

    desk.agent.catalogues.edit(checked)


def fingerprint(value: object) -> str:
    """A form carries that of what it showed, so that it cannot undo a change made since."""
    return hashed(to_json(value).decode())[:16]
