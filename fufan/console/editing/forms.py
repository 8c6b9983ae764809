"""Forms declared as fields. A field spells a value for the page, and reads back what was typed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest
from operator import attrgetter
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request
from starlette.datastructures import FormData

from fufan.folder import values
from fufan.folder.faults import Problem
from fufan.restaurant.value import Language, Value
from fufan.staff.changes import Refused
from fufan.wording import decimal

V = TypeVar("V", bound=Value)
Typed = dict[str, list[str]]
"""The text in each of a form's controls, by name."""


async def _sent(request: Request) -> FormData:
    return await request.form()


Sent = Annotated[FormData, Depends(_sent)]


def texts(form: FormData) -> Typed:
    return {name: [each for each in form.getlist(name) if isinstance(each, str)] for name in form}


@dataclass(frozen=True)
class Field:
    name: str
    """The attribute, with dots to reach into a nested value."""
    control: str = "text"
    """A macro in controls.html."""
    parse: Callable[[str], Any] = values.name
    spell: Callable[[Any], str] = str
    blank: Any = ""
    """What an empty control means."""
    required: bool = False
    longest: int = 100
    choices: Mapping[Any, str] = field(default_factory=dict)
    """Values with their labels."""

    def shown(self, value: Any) -> Typed:
        return {self.name: ["" if value is None else self.spell(value)]}

    def read(self, typed: Typed) -> Any:
        return self.read_text(next(iter(typed.get(self.name, ())), ""))

    def read_text(self, text: str) -> Any:
        if len(text) > self.longest:
            raise Refused("editing.too_long", limit=self.longest)
        if values.name(text):
            return self.parse(text)
        if self.required:
            raise Refused("editing.required")
        return self.blank


class Several(Field):
    """A tuple, with a box or a tick for each member."""

    def shown(self, value: Any) -> Typed:
        return {self.name: [self.spell(each) for each in value or ()]}

    def read(self, typed: Typed) -> Any:
        members = dict.fromkeys(self.read_text(text) for text in typed.get(self.name, ()) if values.name(text))
        if self.required and not members:
            raise Refused("editing.required")
        return tuple(members)


@dataclass(frozen=True)
class Rows(Field):
    """A tuple of values, made by `shape` from a row of controls each. Emptying its first control removes one."""

    control: str = "rows"
    shape: Callable[..., Value] = Value
    columns: Sequence[Field] = ()

    def shown(self, value: Any) -> Typed:
        return {
            f"{self.name}.{column.name}": [column.spell(getattr(row, column.name)) for row in value or ()]
            for column in self.columns
        }

    def rows(self, typed: Typed) -> list[tuple[str, ...]]:
        cells = (typed.get(f"{self.name}.{column.name}", []) for column in self.columns)
        return [row for row in zip_longest(*cells, fillvalue="") if values.name(row[0])]

    def read(self, typed: Typed) -> Any:
        return tuple(
            self.shape(**{column.name: column.read_text(text) for column, text in zip(self.columns, row, strict=True)})
            for row in self.rows(typed)
        )


def spell_money(cents: float) -> str:
    return decimal(round(cents)).removesuffix(".00")


def _joined(things: Iterable[object]) -> str:
    return ", ".join(map(str, things))


def _price(text: str) -> int:
    return _within(values.money(text), 0, 100_000_000, spell_money)


def _within(number: int, least: int, most: int, spell: Callable[[int], str] = str) -> int:
    if not least <= number <= most:
        raise Refused("editing.out_of_range", least=spell(least), most=spell(most))
    return number


money = partial(Field, control="number", parse=_price, spell=spell_money, blank=0)
names = partial(Field, parse=values.names, spell=_joined, blank=(), longest=1000)
hours = partial(Field, parse=values.hours, spell=_joined, blank=())
prose = partial(Field, control="prose", parse=values.prose, longest=2000)


def count(name: str, least: int, most: int, **more: Any) -> Field:
    return Field(name, "number", lambda text: _within(values.count(text), least, most), **more)


def choice(name: str, choices: Mapping[Any, str]) -> Field:
    return Field(name, "select", _one_of(choices), required=True, choices=choices)


def ticks(name: str, choices: Mapping[Any, str], *, required: bool = False) -> Field:
    return Several(name, "ticks", _one_of(choices), required=required, longest=1000, choices=choices)


def _one_of(choices: Iterable[Any]) -> Callable[[str], Any]:
    by_text = {str(each): each for each in choices}

    def parse(text: str) -> Any:
        if text not in by_text:
            raise Refused("editing.not_offered", value=text)
        return by_text[text]

    return parse


def shown(fields: Iterable[Field], value: Value) -> Typed:
    return {name: text for each in fields for name, text in each.shown(attrgetter(each.name)(value)).items()}


class Mistyped(Exception):
    def __init__(self, errors: dict[str, str]) -> None:
        self.errors = errors


def read(fields: Iterable[Field], typed: Typed, language: Language) -> dict[str, Any]:
    """Raises `Mistyped` with what is wrong in each field."""
    found, errors = {}, {}
    for each in fields:
        try:
            found[each.name] = each.read(typed)
        except (Problem, Refused) as fault:
            errors[each.name] = fault.say(language)
    if errors:
        raise Mistyped(errors)
    return found


def edited(value: V, fields: Iterable[Field], typed: Typed, language: Language) -> V:
    """A control that was left as shown keeps its value, even one that its text would not read back as."""
    touched = [each for each in fields if _is_touched(each, value, typed)]
    for name, new in read(touched, typed, language).items():
        value = _with(value, name, new)
    return value


def _is_touched(each: Field, value: Value, typed: Typed) -> bool:
    # Ticks come back in the page's order.
    compared = sorted if each.control == "ticks" else list
    as_shown = shown([each], value).items()
    return each.required or any(compared(typed.get(name, [])) != compared(text) for name, text in as_shown)


def _with(value: V, path: str, new: Any) -> V:
    name, _, rest = path.partition(".")
    return value.but(**{name: _with(getattr(value, name), rest, new) if rest else new})
