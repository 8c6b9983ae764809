"""How a plain function becomes a tool."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, get_type_hints

from pydantic import BaseModel, ConfigDict, create_model

from fufan.dialogue import Area, Intent
from fufan.restaurant.value import Value
from fufan.tools.result import Result
from fufan.tools.turn import Turn

Effect = Literal["read", "draft", "record", "propose"]
"""`draft` changes only the session, `record` writes at once, `propose` writes only after the guest's yes."""

AREAS: dict[Intent, Area] = {"ordering": "ordering", "coupon": "ordering", "booking": "booking"}


class SharedArguments(Value):
    """Arguments that several tools take. A caller sees a parameter of this type as its fields."""


@dataclass(frozen=True)
class Tool:
    function: Callable[..., Result]
    effect: Effect
    intent: Intent
    asks: tuple[str, ...] = ()
    """Sample requests, by which an added tool is found without a chat model."""
    cached: bool = False
    """Its answer depends on no guest, dialogue state, clock or stock."""

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def area(self) -> Area:
        """The subgraph that runs it."""
        return AREAS.get(self.intent, "support")

    @cached_property
    def schema(self) -> type[BaseModel]:
        fields: dict[str, Any] = {}
        for name, (hint, default) in self._parameters.items():
            if _is_shared(hint):
                fields |= {each: (field.annotation, field) for each, field in hint.model_fields.items()}
            else:
                fields[name] = hint, default
        config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)
        return create_model(self.name, __doc__=inspect.getdoc(self.function), __config__=config, **fields)

    def __call__(self, turn: Turn, /, **arguments: Any) -> Result:
        given = dict(self.schema.model_validate(arguments))
        for name, (hint, _) in self._parameters.items():
            if _is_shared(hint):
                given[name] = hint(**{each: given.pop(each) for each in hint.model_fields})
        return self.function(turn, **given)

    @cached_property
    def _parameters(self) -> dict[str, tuple[Any, Any]]:
        """Each one's type and default."""
        hints = get_type_hints(self.function, include_extras=True)
        _turn, *parameters = inspect.signature(self.function).parameters.values()
        return {p.name: (hints[p.name], ... if p.default is p.empty else p.default) for p in parameters}


def _is_shared(hint: Any) -> bool:
    return inspect.isclass(hint) and issubclass(hint, SharedArguments)


def tool(
    effect: Effect, intent: Intent, *, asks: tuple[str, ...] = (), cached: bool = False
) -> Callable[[Callable[..., Result]], Tool]:
    """The function takes the `Turn` and typed arguments. Its docstring tells a model when to call it, and when not."""
    return lambda function: Tool(function, effect, intent, asks, cached)
