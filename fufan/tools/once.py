"""Makes a write happen at most once, however often its turn is retried."""

from pydantic import TypeAdapter

from fufan.storage.ledger import Ledger
from fufan.tools.result import Result

_RESULT = TypeAdapter(Result)


def earlier_result(ledger: Ledger, key: str) -> Result | None:
    return _RESULT.validate_json(receipt) if (receipt := ledger.receipt(key)) else None


def keep_result(ledger: Ledger, key: str, result: Result) -> Result:
    """Call it in the write's own transaction."""
    ledger.save_receipt(key, _RESULT.dump_json(result, exclude_defaults=True).decode())
    return result
