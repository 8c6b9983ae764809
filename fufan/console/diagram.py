"""The compiled graph as shapes to draw, with one turn's path lit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count, groupby, pairwise
from math import hypot

from langgraph.graph import END, START
from langgraph.graph.state import CompiledStateGraph

from fufan.graph.main import build_graph

Link = tuple[str, str]

_PLACES = {START: (36, 96), "confirm": (150, 20), "commit": (390, 20), "route": (220, 96), "respond": (440, 96)}
_PLACES |= {END: (624, 96)}
_PLACES_IN_AREA = {"plan": (-58, -12), "act": (58, -12), "reflect": (0, 42)}
"""Only the positions are chosen here. A node that has none is drawn in a row of its own."""
_WIDTH, _AREAS_AT, _SPARE_ROW = 660, 262, 362
_NODE, _TERMINAL, _AREA = (72, 30), (52, 24), (208, 136)
_GAP = 4


@dataclass(frozen=True)
class Box:
    name: str
    x: float
    y: float
    width: float
    height: float

    @property
    def label(self) -> str:
        return self.name.rpartition(".")[2].strip("_")

    @property
    def kind(self) -> str:
        return "terminal" if self.name in (START, END) else "area" if self.height == _AREA[1] else "node"

    def rim(self, x: float, y: float) -> tuple[float, float]:
        """Where a line from the middle towards that point leaves the box."""
        across, down = x - self.x, y - self.y
        share = 1 / max(abs(across) / (self.width / 2 + _GAP), abs(down) / (self.height / 2 + _GAP))
        return self.x + across * share, self.y + down * share


@dataclass(frozen=True)
class Diagram:
    boxes: tuple[Box, ...]
    arrows: dict[Link, str]
    """Each with its SVG path."""
    width: int = _WIDTH

    @property
    def height(self) -> float:
        return max(box.y + box.height / 2 for box in self.boxes) + _GAP


def lit_by(steps: Sequence[str]) -> set[str | Link]:
    """The boxes and arrows that these steps went through. A step in a subgraph is named like `ordering.act`."""
    outer = [START, *(name for name, _ in groupby(step.partition(".")[0] for step in steps))]
    if outer[-1] == "respond":
        outer.append(END)
    return {*steps, *outer, *pairwise(steps), *pairwise(outer)}


@cache
def graph_diagram() -> Diagram:
    # The server's own graph would not show its subgraphs.
    graph = build_graph()
    drawn = graph.get_graph()
    areas = {name: subgraph for name, subgraph in graph.get_subgraphs() if isinstance(subgraph, CompiledStateGraph)}
    spare = ((x, _SPARE_ROW) for x in count(_NODE[0], 2 * _NODE[0]))
    boxes = [
        Box(name, *(_PLACES.get(name) or next(spare)), *(_TERMINAL if name in (START, END) else _NODE))
        for name in drawn.nodes
        if name not in areas
    ]
    links = [(edge.source, edge.target) for edge in drawn.edges]
    for index, (name, subgraph) in enumerate(areas.items()):
        area, inner = Box(name, _WIDTH * (index + 0.5) / len(areas), _AREAS_AT, *_AREA), subgraph.get_graph()
        boxes += [area, *_boxes_in(area, [step for step in inner.nodes if step not in (START, END)], spare)]
        links += [(f"{name}.{edge.source}", f"{name}.{edge.target}") for edge in inner.edges]
    named = {box.name: box for box in boxes}
    # A subgraph's own start and end are the arrows to and from its box.
    arrows = {(a, b): _arrow(named[a], named[b], (b, a) in links) for a, b in links if a in named and b in named}
    return Diagram(tuple(boxes), arrows)


def _boxes_in(area: Box, steps: Sequence[str], spare: Iterator[tuple[int, int]]) -> Iterator[Box]:
    for step in steps:
        offset = _PLACES_IN_AREA.get(step)
        x, y = (area.x + offset[0], area.y + offset[1]) if offset else next(spare)
        yield Box(f"{area.name}.{step}", x, y, *_NODE)


def _arrow(source: Box, target: Box, is_two_way: bool) -> str:
    (x1, y1), (x2, y2) = _facing(source, target), _facing(target, source)
    aside = _GAP / hypot(x2 - x1, y2 - y1) if is_two_way else 0
    dx, dy = (y2 - y1) * aside, (x1 - x2) * aside
    return f"M{x1 + dx:.0f} {y1 + dy:.0f}L{x2 + dx:.0f} {y2 + dy:.0f}"


def _facing(box: Box, other: Box) -> tuple[float, float]:
    """Arrows meet a subgraph at its top: on the left those of `route`, and on the right the one to `respond`."""
    if box.kind == "area":
        return box.x + box.width / (5 if other.name == "respond" else -5), box.y - box.height / 2 - 2 * _GAP
    return box.rim(*(_facing(other, box) if other.kind == "area" else (other.x, other.y)))
