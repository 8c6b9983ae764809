"""Adding to, taking from and splitting the lines of a cart."""

from collections.abc import Iterable, Sequence

from fufan.restaurant.records import Line

MOST_UNITS = 99
MOST_LINES = 50
LONGEST_NOTE = 200


def merged(lines: Iterable[Line]) -> tuple[Line, ...]:
    """Lines made the same way become one, in the place of the first. Empty lines go."""
    kept: dict[object, Line] = {}
    for line in lines:
        way = _way(line)
        kept[way] = kept[way].but(quantity=kept[way].quantity + line.quantity) if way in kept else line
    return tuple(line for line in kept.values() if line.quantity > 0)


def beyond(lines: Sequence[Line], others: Sequence[Line]) -> list[Line]:
    """The units of `lines` that `others` lack."""
    held = {_way(line): line.quantity for line in merged(others)}
    return [line.but(quantity=more) for line in merged(lines) if (more := line.quantity - held.get(_way(line), 0)) > 0]


def _way(line: Line) -> object:
    return line.item, line.options, frozenset(line.without), line.note


def within_limits(lines: Sequence[Line]) -> bool:
    return len(lines) <= MOST_LINES and all(line.quantity <= MOST_UNITS for line in lines)


def share_out(units: int, lines: Sequence[Line]) -> list[int]:
    """How many of `units` each line gives, the first lines giving all they have."""
    shares: list[int] = []
    for line in lines:
        shares.append(min(line.quantity, units - sum(shares)))
    return shares


def resized(lines: Sequence[Line], total: int) -> list[Line]:
    """The same lines with `total` units between them. The last line is the one that grows, and the first to shrink."""
    shares = share_out(max(total, 0), lines)
    shares[-1] += max(total, 0) - sum(shares)
    return [line.but(quantity=share) for line, share in zip(lines, shares, strict=True)]
