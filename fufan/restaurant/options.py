"""Which option of which group a line holds. Groups may share option names, so a line's order of options matters."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from fufan.restaurant.catalogue import Option, OptionGroup


@dataclass(frozen=True)
class Picks:
    groups: tuple[OptionGroup, ...]
    """Those that take exactly one option come first."""
    chosen: frozenset[tuple[str, str]]
    """Pairs of group and option."""
    strays: tuple[str, ...] = ()
    """Options that the line holds but the menu no longer offers."""

    @classmethod
    def of(cls, groups: Iterable[OptionGroup], names: Sequence[str] = ()) -> Self:
        """Reads what `names` wrote, and gives the default to a group that has nothing."""
        ordered = tuple(sorted(groups, key=lambda group: group.pick == "any"))
        left, chosen = list(names), set[tuple[str, str]]()
        for group in ordered:
            own = list(dict.fromkeys(name for name in left if offers(group, name)))
            taken = own[:1] if group.pick == "one" else own
            for name in taken:
                left.remove(name)
            chosen.update((group.name, name) for name in taken or _default(group))
        return cls(ordered, frozenset(chosen), tuple(left))

    @property
    def options(self) -> list[Option]:
        return [option for group in self.groups for option in group.options if (group.name, option.name) in self.chosen]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(option.name for option in self.options)

    @property
    def price(self) -> int:
        return sum(option.price for option in self.options)

    @property
    def unanswered(self) -> list[OptionGroup]:
        answered = {group for group, _ in self.chosen}
        return [group for group in self.groups if group.pick == "one" and group.name not in answered]

    @property
    def unusual(self) -> list[str]:
        """The options that are not defaults."""
        defaults = {(group.name, group.default) for group in self.groups}
        return list(type(self)(self.groups, self.chosen - defaults).names)

    def choosing(self, names: Iterable[str]) -> Self:
        """A name that several groups share goes to one that is still open, else to one where it changes something."""
        picks, touched = self, set[str]()
        for name in names:
            fitting = [group for group in self.groups if offers(group, name)]
            if not fitting:
                continue
            ranks = [(g.name in touched, g not in picks.unanswered, (g.name, name) in picks.chosen) for g in fitting]
            group = fitting[ranks.index(min(ranks))]
            kept = {pair for pair in picks.chosen if group.pick == "any" or pair[0] != group.name}
            picks = type(self)(self.groups, frozenset({*kept, (group.name, name)}))
            touched.add(group.name)
        return picks

    def dropping(self, names: Sequence[str]) -> Self:
        """A group that loses its one option falls back to its default, unless that is what was dropped."""
        chosen = {pair for pair in self.chosen if pair[1] not in names}
        answered = {group for group, _ in chosen}
        emptied = (group for group in self.groups if group.name not in answered)
        chosen.update((group.name, name) for group in emptied for name in _default(group) if name not in names)
        return type(self)(self.groups, frozenset(chosen))

    def with_price_settled(self) -> Self:
        """With the cheapest option of each open group that costs money. Free choices stay open."""
        costly = (group for group in self.unanswered if any(option.price for option in group.options))
        cheapest = {(group.name, min(group.options, key=lambda option: option.price).name) for group in costly}
        return type(self)(self.groups, self.chosen | cheapest)


def offers(group: OptionGroup, name: str) -> bool:
    return any(option.name == name for option in group.options)


def _default(group: OptionGroup) -> list[str]:
    return [group.default] if group.default and group.pick == "one" else []
