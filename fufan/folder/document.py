"""A YAML file read as text with line numbers.

YAML's own typing turns 18:30 into 1110, 0571 into 377 and `no` into false. Here every value stays text until its key
says how to read it, and a value that cannot be read is noted and replaced, so that one pass finds every fault.
"""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from typing import TypeVar

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from fufan.folder import values
from fufan.folder.faults import Fault, FolderError, Problem
from fufan.folder.references import KeyPath
from fufan.folder.sheets import decode

T = TypeVar("T")
D = TypeVar("D")


class Document:
    def __init__(self, data: bytes, file: str, faults: list[Fault]) -> None:
        self.file = file
        self.faults = faults
        self._sections: list[Section] = []
        try:
            self.root: Node | None = yaml.compose(decode(data, file), yaml.CBaseLoader)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            problem = Problem("not_yaml", detail=getattr(error, "problem", error))
            raise FolderError([Fault(file, mark.line + 1 if mark else None, problem)]) from error

    def section(self, node: Node | None, key: str = "") -> "Section":
        self._sections.append(Section(self, node, key))
        return self._sections[-1]

    def sections(self, node: Node | None, key: str = "") -> list["Section"]:
        if isinstance(node, SequenceNode):
            return [self.section(item, key) for item in node.value]
        return [] if _is_empty(node) else [self.section(node, key)]

    def report(self, node: Node | None, problem: Problem, key: str = "") -> None:
        self.faults.append(Fault(self.file, node.start_mark.line + 1 if node else 1, problem, key))

    def report_at(self, path: KeyPath, problem: Problem) -> None:
        node = self.root
        for step in path:
            node = _child(node, step) or node
        self.report(node, problem, next((step for step in reversed(path) if isinstance(step, str)), ""))

    def report_unread_keys(self) -> None:
        for section in self._sections:
            section.report_unread_keys()


class Section:
    """A mapping of keys to values."""

    def __init__(self, document: Document, node: Node | None, key: str) -> None:
        self._document = document
        self._node = node
        self._asked: set[str] = set()
        self._malformed = not isinstance(node, MappingNode) and not _is_empty(node)
        if self._malformed:
            document.report(node, Problem("not_a_mapping"), key)
        self._entries = self._read_entries(node)

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def get(self, key: str, read: Callable[[str], T], default: D) -> T | D:
        node = self._value(key)
        return default if node is None else self._read(node, key, read, default)

    def need(self, key: str, read: Callable[[str], T], stand_in: T) -> T:
        if self._value(key) is None and not self._malformed:
            self._document.report(self._node, Problem("missing_key", name=key))
        return self.get(key, read, stand_in)

    def text(self, key: str, default: str = "") -> str:
        return self.get(key, values.name, default)

    def name(self, key: str) -> str:
        return self.need(key, values.name, "")

    def each(self, key: str, read: Callable[[str], T]) -> tuple[T, ...]:
        """A list. A single value stands for a list of one."""
        node = self._value(key)
        items = node.value if isinstance(node, SequenceNode) else [node]
        found = (self._read(item, key, read, None) for item in items if item and not _is_empty(item))
        return tuple(value for value in found if value is not None)

    def names(self, key: str) -> tuple[str, ...]:
        """A list, in which the Chinese commas that YAML does not know separate too."""
        pieces = (piece for text in self.each(key, str) for piece in text.replace("，", "、").split("、"))
        return tuple(name for piece in pieces if (name := values.name(piece)))

    def section(self, key: str) -> "Section":
        return self._document.section(self._value(key), key)

    def sections(self, key: str) -> list["Section"]:
        return self._document.sections(self._value(key), key)

    def report(self, key: str, problem: Problem) -> None:
        self._document.report(self._value(key) or self._node, problem, key)

    def report_unread_keys(self) -> None:
        for key in self._entries.keys() - self._asked:
            near = get_close_matches(key, self._asked, n=1)
            problem = Problem("misspelt_key", name=key, near=near[0]) if near else Problem("unknown_key", name=key)
            self._document.report(self._entries[key][0], problem)

    def _value(self, key: str) -> Node | None:
        self._asked.add(key)
        node = self._entries[key][1] if key in self._entries else None
        return None if _is_empty(node) else node

    def _read(self, node: Node, key: str, read: Callable[[str], T], default: D) -> T | D:
        try:
            if not isinstance(node, ScalarNode):
                raise Problem("not_one_value")
            return read(node.value.strip())
        except Problem as problem:
            self._document.report(node, problem, key)
            return default

    def _read_entries(self, node: Node | None, parents: tuple[Node, ...] = ()) -> dict[str, tuple[Node, Node]]:
        """Each key with its own node and its value's, after any `<<: *anchor`."""
        if not isinstance(node, MappingNode) or node in parents:
            return {}
        inherited: dict[str, tuple[Node, Node]] = {}
        own: dict[str, tuple[Node, Node]] = {}
        for key_node, value in node.value:
            key = self._read(key_node, "", values.name, "")
            if key == "<<":
                for source in value.value if isinstance(value, SequenceNode) else [value]:
                    inherited = self._read_entries(source, (*parents, node)) | inherited
            elif key in own:
                self._document.report(key_node, Problem("repeated", name=key))
            else:
                own[key] = (key_node, value)
        return inherited | own


def _is_empty(node: Node | None) -> bool:
    if isinstance(node, ScalarNode):
        return not node.value.strip() or (not node.style and node.value in ("~", "null", "Null", "NULL"))
    return node is None


def _child(node: Node | None, step: str | int) -> Node | None:
    if isinstance(node, MappingNode) and isinstance(step, str):
        return next((value for key, value in node.value if key.value == step), None)
    if isinstance(node, MappingNode | SequenceNode) and isinstance(step, int) and step < len(node.value):
        child: Node = node.value[step] if isinstance(node, SequenceNode) else node.value[step][0]
        return child
    return None
