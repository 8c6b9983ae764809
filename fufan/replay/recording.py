"""All that it takes to run one session again."""

from datetime import timedelta
from typing import Any

from pydantic import InstanceOf
from sqlalchemy import select

from fufan.checkpoints.snapshot import Snapshot
from fufan.restaurant.catalogue import Catalogue
from fufan.restaurant.menu import Chain
from fufan.restaurant.value import Value
from fufan.storage import model_calls, sessions, turns
from fufan.storage.catalogues import Catalogues
from fufan.storage.database import Database
from fufan.storage.ledger import Guest, Ledger
from fufan.storage.model_calls import ModelCall, Prefix
from fufan.storage.rows import load
from fufan.storage.schema import prompt_prefixes
from fufan.storage.turns import StoredTurn


class ReplayError(Exception):
    """What was asked for cannot be replayed. The message says why."""


class Recording(Value):
    guest: Guest
    turns: tuple[StoredTurn, ...]
    snapshots: tuple[Snapshot | None, ...] = ()
    """The conversation after each turn."""
    backdrop: dict[str, Any]
    """Facts about this guest and store, read along with the recording, for a fork that asks what no turn did."""
    chains: dict[int, InstanceOf[Chain]]
    """By catalogue version."""
    model_calls: tuple[ModelCall, ...]
    prefixes: tuple[Prefix, ...]

    @property
    def catalogue(self) -> Catalogue:
        """The latest that a turn saw."""
        return self.chains[max(self.chains)].catalogue

    def before(self, number: int) -> Snapshot | None:
        return self.snapshots[number - 2] if number > 1 else Snapshot()


def with_snapshots(recording: Recording, database: Database) -> Recording:
    # LangGraph takes a second to load, which a command that only reads a transcript is spared.
    from fufan.checkpoints.history import snapshot_at

    with database.read() as connection:
        snapshots = [snapshot_at(connection, turn.session_id, turn.checkpoint_id) for turn in recording.turns]
    return recording.but(snapshots=tuple(snapshots))


def read_transcript(database: Database, catalogues: Catalogues, session_id: str) -> Recording:
    """A recording without its snapshots, which is enough to read."""
    with database.read() as connection:
        guest = sessions.guest_of(connection, session_id)
        stored = turns.of_session(connection, session_id)
        calls = model_calls.of_session(connection, session_id)
        used = select(prompt_prefixes).where(prompt_prefixes.c.hash.in_({call.prefix for call in calls}))
        prefixes = load(connection, Prefix, used)
    if not guest or not stored:
        raise ReplayError(f"Session {session_id} has no turns." if guest else f"There is no session {session_id}.")
    versions = sorted({version for turn in stored for version in turn.catalogue_versions})
    chains = {version: catalogues.version(version) for version in versions}
    return Recording(
        guest=guest,
        turns=stored,
        backdrop=_backdrop(Ledger(database, guest), stored, chains[max(chains)].catalogue),
        chains=chains,
        model_calls=calls,
        prefixes=prefixes,
    )


def _backdrop(ledger: Ledger, stored: list[StoredTurn], catalogue: Catalogue) -> dict[str, Any]:
    readers = ledger.sold_out, ledger.member, ledger.coupons, ledger.orders, ledger.refunds, ledger.bookings
    for read in (*readers, ledger.tickets):
        read()
    horizon = stored[-1].clock + timedelta(days=catalogue.policies.booking.days_ahead + 2)
    ledger.holds(stored[0].clock.astimezone(catalogue.zone), horizon.astimezone(catalogue.zone))
    return ledger.tape.recording()
