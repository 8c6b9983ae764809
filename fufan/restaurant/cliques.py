"""The heaviest set of things that all go together. Sets are bit masks."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache


def heaviest_clique(weights: Sequence[int], go_together: Callable[[int, int], bool]) -> list[int]:
    """Exact, for positive weights. Things that are not linked by any chain of clashes are settled apart, which keeps
    the search small whether nearly all of them go together or nearly none."""
    everything = range(len(weights))
    clashes = [sum(1 << b for b in everything if a != b and not go_together(a, b)) for a in everything]

    @cache
    def best(among: int) -> tuple[int, int]:
        if not among:
            return 0, 0
        tangle = _tangle(among, clashes)
        if tangle != among:
            inside, outside = best(tangle), best(among ^ tangle)
            return inside[0] + outside[0], inside[1] | outside[1]
        pivot = max(_members(among), key=lambda thing: (clashes[thing] & among).bit_count())
        others = among ^ (1 << pivot)
        weight, chosen = best(others & ~clashes[pivot])
        return max((weight + weights[pivot], chosen | (1 << pivot)), best(others))

    return list(_members(best((1 << len(weights)) - 1)[1]))


def _tangle(among: int, clashes: Sequence[int]) -> int:
    """The first thing, and all that clashes lead to from it."""
    reached = unvisited = among & -among
    while unvisited and reached != among:
        thing = unvisited.bit_length() - 1
        new = clashes[thing] & among & ~reached
        reached |= new
        unvisited = (unvisited ^ (1 << thing)) | new
    return reached


def _members(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
