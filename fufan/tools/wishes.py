"""From a guest's loose words about one dish to a line of the cart."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from fufan.dialogue import WaitingLine
from fufan.language.names import names
from fufan.restaurant.catalogue import Dish
from fufan.restaurant.food import food, spelling, what_is_present
from fufan.restaurant.options import Picks
from fufan.restaurant.records import Line
from fufan.tools.turn import Turn


class Wish(BaseModel):
    model_config = ConfigDict(extra="forbid")

    dish: str = Field(min_length=1)
    quantity: int | None = Field(None, ge=1)
    options: list[str] = []
    without: list[str] = []
    note: str = ""
    owner: SkipJsonSchema[str] = Field("", max_length=40)


@dataclass(frozen=True)
class Tweak:
    """How a dish is to be made, in the guest's words."""

    options: Sequence[str] = ()
    without: Sequence[str] = ()
    note: str = ""
    drop_options: Sequence[str] = ()
    put_back: Sequence[str] = ()


@dataclass(frozen=True)
class Tweaked:
    line: Line
    noted: tuple[str, ...]
    """What newly went to the kitchen as a note; "" stands for words that a reply may not echo."""


def tweaked(turn: Turn, line: Line, tweak: Tweak) -> Tweaked:
    """The line made as asked. It is a `WaitingLine` while a choice that has no default is open."""
    dish, finder = turn.menu.dishes[line.item], names(turn.menu)
    picks = Picks.of(turn.menu.groups_of(dish), line.options)
    without = list(line.without)
    notes = {note: note for note in line.note.split(turn.say("cart.between_notes")) if note}
    before = set(notes)
    for text in (*tweak.put_back, *tweak.drop_options):
        notes = {note: said for note, said in notes.items() if spelling(text) not in spelling(note)}
    for text in tweak.put_back:
        without = [each for each in without if each not in _ingredients(turn, dish, text)]
    for text in tweak.drop_options:
        picks = _none_of(turn, dish, picks, text) or picks
    for text in tweak.without:
        if ingredients := _ingredients(turn, dish, text):
            without += ingredients
        elif changed := _none_of(turn, dish, picks, text):
            picks = changed
        else:
            notes[turn.say("cart.without", food=text)] = text
    chosen = [(text, finder.option(dish, text)) for text in tweak.options]
    picks = picks.choosing(name for _, name in chosen if name)
    notes |= {text: text for text in (*(text for text, name in chosen if not name), tweak.note.strip()) if text}
    note = turn.say("cart.between_notes").join(notes)
    made = Line(
        item=dish.name, quantity=line.quantity, options=picks.names, without=tuple(dict.fromkeys(without)), note=note
    )
    if group := next(iter(picks.unanswered), None):
        made = WaitingLine(**dict(made), group=group.name, choices=tuple(option.name for option in group.options))
    return Tweaked(made, tuple(note if turn.heard(said) else "" for note, said in notes.items() if note not in before))


def _ingredients(turn: Turn, dish: Dish, text: str) -> tuple[str, ...]:
    """By name, or else by another word for the same food: cilantro is the menu's coriander."""
    family = food(text).family
    same = tuple(each for each in dish.ingredients if family and family.called.fullmatch(spelling(each)))
    return names(turn.menu).ingredient(dish, text) or same


def _none_of(turn: Turn, dish: Dish, picks: Picks, text: str) -> Picks | None:
    """Options without this thing: a chosen one dropped, or one such as 去冰 taken. None if the dish has neither."""
    if held := [
        name for name in names(turn.menu).options(dish, text) if name in picks.names and not _denies(name, text)
    ]:
        picks = picks.dropping(held)
    if any(spelling(group.name) == spelling(text) and group.pick == "one" for group in picks.unanswered if held):
        # One of them must be chosen all the same, so the wish can only be a note.
        held = []
    denials = [option.name for group in picks.groups for option in group.options if _denies(option.name, text)]
    if denials and (not held or picks.unanswered):
        return picks.choosing([min(denials, key=len)])
    return picks if held else None


def _denies(option: str, text: str) -> bool:
    return spelling(text) in spelling(option) and not what_is_present(option).strip()


def has(turn: Turn, line: Line, text: str) -> bool:
    """Whether the words describe one of the line's options, something it leaves out, or its note."""
    if text in line.options or text in line.without or spelling(text) in spelling(line.note):
        return True
    dish = turn.menu.dishes.get(line.item)
    if not dish:
        return False
    return names(turn.menu).option(dish, text) in line.options or bool(
        set(_ingredients(turn, dish, text)) & set(line.without)
    )
