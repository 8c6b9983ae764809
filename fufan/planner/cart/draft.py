"""The cart as one message would leave it. Clauses edit it in turn, and the difference becomes tool calls,
so a guest who changes their mind in mid-sentence causes no call for what they took back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from fufan.dialogue import Call, WaitingLine
from fufan.language.lexicon import stems
from fufan.language.names import names
from fufan.planner.cart.phrases import Mark
from fufan.restaurant.catalogue import Dish, OptionGroup
from fufan.restaurant.records import Line
from fufan.tools.turn import Turn


@dataclass(eq=False)
class Item:
    said: str
    fits: tuple[str, ...]
    """The dishes that it may be."""
    quantity: int = 1
    options: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    origin: Line | None = None
    """The line of the cart that it comes from."""
    counted: bool = False
    """The guest gave its quantity in this message."""
    set_apart: bool = False
    """It was split off in this message, so "the other one" is not it."""
    owner: str = ""
    """The guest whom this message says it is for."""
    amended: bool = False
    """A later phrase chose an option for all of its units, perhaps meaning only the first."""
    leftover: bool = False
    """It is what an answer to "which one?" left over, and goes unless a later phrase names it."""

    @property
    def name(self) -> str:
        return self.fits[0] if len(self.fits) == 1 else self.said

    @property
    def waiting(self) -> bool:
        return isinstance(self.origin, WaitingLine)

    def made_like(self, line: Line) -> bool:
        same = {*self.options} == {*line.options} and self.without == line.without
        return same and not self.notes and self.name == line.item


class Draft:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.names = names(turn.menu)
        self.items: list[Item] = []
        self._lines: list[Line] = []
        self.hold([*turn.cart.lines, *turn.cart.waiting])
        self.current: list[Item] = []
        """What the last clause touched."""
        self.named: list[tuple[str, ...]] = []
        """The dishes that this message has named so far."""
        self.removed: list[Item] = []
        """What this message has taken out so far."""
        self.absent: list[str] = []
        """Dishes that were to be taken out, but are not in the cart."""
        self.staying: set[str] = set()
        """The dishes that some clause of the message says are to stay."""
        self.is_corrected = False
        """The guest has taken something back in this message."""
        self.unused: list[str] = []
        """Numbers, options and ingredients that changed no line, which is a sign that they were misread."""

    def hold(self, lines: Iterable[Line]) -> None:
        """Lines that the cart has by the time this draft's calls run."""
        for line in lines:
            undecided = isinstance(line, WaitingLine) and not line.group
            fits = line.choices if isinstance(line, WaitingLine) and undecided else (line.item,)
            self.items.append(Item(line.item, fits, line.quantity, line.options, line.without, origin=line))
            self._lines.append(line)

    def empty(self) -> None:
        self.items, self._lines, self.current = [], [], []

    def add(self, item: Item) -> Item:
        self.items.append(item)
        return item

    def drop(self, items: Sequence[Item]) -> None:
        self.items = [item for item in self.items if item not in items]
        self.current = [item for item in self.current if item not in items]

    def split(self, item: Item, units: int) -> Item:
        """So many units of the item, as an item of their own."""
        if units >= item.quantity:
            item.set_apart = True
            return item
        item.quantity -= units
        part = replace(item, quantity=units, set_apart=True)
        self.items.insert(self.items.index(item), part)
        return part

    def dishes_of(self, item: Item) -> list[Dish]:
        return [self.turn.menu.dishes[name] for name in item.fits[:20] if name in self.turn.menu.dishes]

    def takes(self, item: Item, mark: Mark) -> bool:
        """Whether the dish has this among its options or ingredients."""
        return any(
            self.names.options(dish, mark.text) or (not mark.wanted and self.names.ingredient(dish, mark.text))
            for dish in self.dishes_of(item)
        )

    def has(self, item: Item, mark: Mark) -> bool:
        """Whether the item is already made this way."""
        dishes = self.dishes_of(item)
        if mark.wanted:
            return any(self.names.option(dish, mark.text) in item.options for dish in dishes)
        if mark.option and mark.selects:
            return not self.has(item, replace(mark, wanted=True))
        return any({*self.names.ingredient(dish, mark.text)} & {*item.without} for dish in dishes)

    def is_plain(self, item: Item) -> bool:
        defaults = {group.default for dish in self.dishes_of(item) for group in self.turn.menu.groups_of(dish)}
        return not item.without and defaults.issuperset(item.options)

    def choices_of(self, item: Item) -> list[OptionGroup]:
        """The groups of which it takes just one option."""
        return [
            group
            for dish in self.dishes_of(item)[:1]
            for group in self.turn.menu.groups_of(dish)
            if group.pick == "one"
        ]

    def extras_on(self, item: Item) -> list[str]:
        return [name for name in item.options if not self.group_of(item, name)]

    def group_of(self, item: Item, text: str) -> tuple[str, ...]:
        """The options that this one rules out, itself among them."""
        for dish in self.dishes_of(item):
            name = self.names.option(dish, text)
            groups = [g for g in self.turn.menu.groups_of(dish) if any(each.name == name for each in g.options)]
            if len(groups) == 1 and groups[0].pick == "one":
                return tuple(option.name for option in groups[0].options)
        return ()

    def make(self, item: Item, marks: Sequence[Mark], notes: Sequence[str] = ()) -> None:
        if len(marks) == 2 and marks[0].replaced and self._comes_with(item, marks[1]):
            # "Sub tots for fries" names what goes last.
            marks = [replace(marks[1], replaced=True), replace(marks[0], replaced=False)]
        # Of two rivals, as in "ranch beats vinaigrette", the one that the line lacks is the wish, so it goes last.
        for mark in sorted(marks, key=lambda mark: not (item.origin and marks[1:] and self.has(item, mark))):
            self._mark(item, replace(mark, wanted=False) if mark.spurned and self._is_in(item, mark) else mark)
        item.notes = tuple(dict.fromkeys([*item.notes, *notes]))

    def _comes_with(self, item: Item, mark: Mark) -> bool:
        """Whether the item has this option, by choice or by default."""
        defaults = [group.default for group in self.choices_of(item) if group.default]
        unchosen = [name for name in defaults if {*self.group_of(item, name)}.isdisjoint(item.options)]
        return self.has(replace(item, options=(*item.options, *unchosen)), mark)

    def _is_in(self, item: Item, mark: Mark) -> bool:
        """Nobody asks for an extra that the line has, or for one of the dish's own ingredients."""
        if mark.wish != mark.text or self.group_of(item, mark.text):
            return False
        if mark.option and self.takes(item, mark):
            return self.has(item, mark)
        left_out = replace(mark, wanted=False)
        return self.takes(item, left_out) and not self.has(item, left_out)

    def _mark(self, item: Item, mark: Mark) -> None:
        dish = next(iter(self.dishes_of(item)), None) if len(item.fits) == 1 else None
        option = self.names.option(dish, mark.text) if dish else mark.text
        ingredients = self.names.ingredient(dish, mark.text) if dish else ()
        if not mark.wanted or mark.replaced:
            fitting = {*self.names.options(dish, mark.text), option or ""} if dish else set()
            held = fitting & {*item.options}
            # "No peas" cannot be had by choosing between mushy and garden.
            held -= {name for name in held if set() < {*self.group_of(item, name)} <= fitting}
            held |= self._extras_called(dish, mark.text) if dish else set()
            item.options = tuple(each for each in item.options if each not in held)
            if (ingredients and not (held and mark.spurned)) or not (held or (dish and option)):
                item.without = tuple(dict.fromkeys([*item.without, *(ingredients or [mark.text])]))
            elif dish and not mark.replaced:
                self._choose_otherwise(item, dish, mark.text)
        elif {*ingredients} & {*item.without}:
            item.without = tuple(each for each in item.without if each not in ingredients)
        elif option and not mark.less:
            ruled_out = self.group_of(item, mark.text) or (option,)
            item.options = (*(each for each in item.options if each not in ruled_out), option)
        else:
            self.unused += [mark.text] if mark.wish == mark.text and not mark.option else []
            item.notes += (mark.wish,) if mark.wish != mark.text or not ingredients else ()

    def _choose_otherwise(self, item: Item, dish: Dish, refused: str) -> None:
        """Turning down "iced" chooses the other way, where there is just one."""
        fitting = self.names.options(dish, refused)
        left = [name for name in self.group_of(item, refused) if name not in fitting]
        if len(left) == 1 and left[0] not in item.options:
            item.options += (left[0],)

    def _extras_called(self, dish: Dish, text: str) -> set[str]:
        """Every option of the group of extras with this name."""
        groups = [each for each in self.turn.menu.groups_of(dish) if each.pick == "any"]
        return {option.name for group in groups if stems(group.name) == stems(text) for option in group.options}

    def calls(self) -> list[Call]:
        self.drop([item for item in self.items if (item.leftover and not item.set_apart) or self._is_a_total(item)])
        calls = [each for line in self._lines for each in self._changes(line)]
        calls += [call("remove_dishes", dishes=self.absent)] if self.absent else []
        answered = [line for line in self._lines if isinstance(line, WaitingLine) and self._answered(line)]
        new = [item for item in self.items if item.origin is None or any(item.origin is line for line in answered)]
        return calls + ([call("add_dishes", dishes=[_wish(item) for item in new])] if new else [])

    def _is_a_total(self, item: Item) -> bool:
        """As the shakes are in "four shakes, two vanilla and two chocolate"."""
        if item.origin or len(item.fits) < 2:
            return False
        later = self.items[self.items.index(item) + 1 :]
        parts = [each.quantity for each in later if len(each.fits) == 1 and each.fits[0] in item.fits]
        return len(parts) > 1 and sum(parts) == item.quantity

    def _from(self, line: Line) -> list[Item]:
        return [item for item in self.items if item.origin is line]

    def _answered(self, line: Line) -> bool:
        items = self._from(line)
        return sum(item.quantity for item in items) != line.quantity or not all(each.made_like(line) for each in items)

    def _changes(self, line: Line) -> Iterator[Call]:
        items = self._from(line)
        target = {"dish": line.item, "having": [*line.options, *line.without, line.note]}
        left = sum(item.quantity for item in items)
        if isinstance(line, WaitingLine) and items:
            return
        if left != line.quantity:
            yield Call(tool="change_line", arguments=target | {"quantity": left})
        for item in items:
            if not item.made_like(line):
                yield call("change_line", **target, units=item.quantity * (item.quantity < left), **_tweak(line, item))
                left -= item.quantity


def call(tool: str, **arguments: Any) -> Call:
    return Call(tool=tool, arguments={name: value for name, value in arguments.items() if value})


def _wish(item: Item) -> dict[str, Any]:
    notes = [item.origin.note] if item.origin and item.origin.note else []
    made = {"options": [*item.options], "without": [*item.without], "note": ", ".join([*notes, *item.notes])}
    made["owner"] = item.owner
    return {"dish": item.name, "quantity": item.quantity} | {name: value for name, value in made.items() if value}


def _tweak(line: Line, item: Item) -> dict[str, Any]:
    return {
        "options": [each for each in item.options if each not in line.options],
        "drop_options": [each for each in line.options if each not in item.options],
        "without": [each for each in item.without if each not in line.without],
        "put_back": [each for each in line.without if each not in item.without],
        "note": ", ".join(item.notes),
    }
