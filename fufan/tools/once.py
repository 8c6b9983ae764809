"""Makes a write happen at most once, however often its turn is retried."""

from pydantic import TypeAdapter

from fufan.dialogue import Call, Utterance
from fufan.storage.ledger import Ledger
from fufan.storage.sessions import hashed
from fufan.tools.result import Result

_RESULT = TypeAdapter(Result)


def turn_key(session_id: str, number: int, utterance: Utterance) -> str:
    """The same when an unanswered turn is sent again."""
    return f"{session_id} {number} {utterance.model_dump_json(exclude={'takeover'}, exclude_none=True)}"


def call_key(of_turn: str, call: Call) -> str:
    return hashed(of_turn + call.model_dump_json())


def earlier_result(ledger: Ledger, key: str) -> Result | None:
    return _RESULT.validate_json(receipt) if (receipt := ledger.receipt(key)) else None


def keep_result(ledger: Ledger, key: str, result: Result) -> Result:
    """Call it in the write's own transaction."""
    ledger.save_receipt(key, _RESULT.dump_json(result, exclude_defaults=True).decode())
    return result
