"""What the soak does to a worker from inside. The product has no switch for any of it."""

import os
from contextlib import contextmanager
from unittest.mock import patch

from fufan.agent import Agent
from fufan.storage import receipts, schema, sessions
from fufan.storage.ledger import Ledger


def set_trap(trap):
    """Sends the signal in `trap` at the worst moment: a record is written, and its turn is not yet stored."""
    transaction = Ledger.transaction

    @contextmanager
    def trapped(ledger):
        with transaction(ledger):
            yield
        if signal_number := trap.value:
            trap.value = 0
            os.kill(os.getpid(), signal_number)

    patch.object(Ledger, "transaction", trapped).start()


def without_receipts():
    patch.object(receipts, "save", lambda *_: None).start()


def without_request_ids():
    take_turn = Agent.take_turn

    def forgetful(agent, guest, utterance, _request_id=None, *rest):
        return take_turn(agent, guest, utterance, None, *rest)

    patch.object(Agent, "take_turn", forgetful).start()


def without_lock():
    def heedless(original):
        def call(connection, session_id, owner, *rest):
            connection.execute(
                schema.sessions.update().filter_by(id=session_id).values(locked_by=owner, locked_until=0)
            )
            return original(connection, session_id, owner, *rest)

        return call

    for name in ("lock", "advance"):
        patch.object(sessions, name, heedless(getattr(sessions, name))).start()


SAFEGUARDS = {"receipts": without_receipts, "request-id": without_request_ids, "lock": without_lock}
