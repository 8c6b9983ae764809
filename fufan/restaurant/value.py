"""The base of every immutable value in the product."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict

Language = Literal["zh", "en"]


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. The changes are not validated."""
        return self.model_copy(update=changes)
