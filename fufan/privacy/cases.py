"""The regression cases that were saved from a guest's conversations, and the kept runs that played them."""

from collections.abc import Collection, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import yaml

from fufan.evals.cases import mark_of
from fufan.evals.reading import case_files
from fufan.settings import Location
from fufan.staff.changes import Refused


@dataclass(frozen=True)
class SavedCase:
    file: Path
    id: str
    text: str


@dataclass(frozen=True)
class GuestCases:
    location: Location
    marks: frozenset[str]
    session_ids: frozenset[str]
    """A draft is named after its session, which finds one that was saved with no mark."""

    @classmethod
    def of(cls, location: Location, guest_ids: Collection[str], session_ids: Collection[str]) -> "GuestCases":
        return cls(location, frozenset(map(mark_of, guest_ids)), frozenset(session_ids))

    def find(self) -> list[SavedCase]:
        return [
            SavedCase(file, _value(case, "id").value, _as_text(case))
            for file, document in self._documents()
            for case in filter(self._is_theirs, _value(document, "cases").value)
        ]

    def delete(self) -> None:
        """Other cases in the same file stay."""
        from fufan.evals.history import RUNS, History  # Its library would add 2 MB to every server.

        if (runs := self.location.data / RUNS).exists():
            names = [f"{case.file.stem}/{case.id}" for case in self.find()]
            with closing(History(runs)) as history:
                history.forget([*names, *self.session_ids])
        for file, document in self._documents():
            cases = _value(document, "cases")
            if not (others := [case for case in cases.value if not self._is_theirs(case)]):
                file.unlink()
            elif len(others) < len(cases.value):
                cases.value = others
                draft = file.with_suffix(".partial")
                draft.write_text(_as_text(document), encoding="utf-8")
                draft.replace(file)

    def _documents(self) -> Iterator[tuple[Path, yaml.Node]]:
        """As nodes, which are written back without YAML's typing changing a value."""
        for file in case_files([self.location.cases]) if self.location.cases.is_dir() else ():
            content = file.read_bytes()
            if any(sign.encode() in content for sign in self.marks | self.session_ids):
                try:
                    document = yaml.compose(content, yaml.BaseLoader)
                except yaml.YAMLError:
                    document = None
                if not document or not isinstance(_value(document, "cases"), yaml.SequenceNode):
                    raise Refused("privacy.unreadable_case", file=file.name)
                yield file, document

    def _is_theirs(self, case: yaml.Node) -> bool:
        return str(_value(case, "saved_from").value) in self.marks or str(_value(case, "id").value) in self.session_ids


def _value(node: yaml.Node, key: str) -> yaml.Node:
    entries = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((value for name, value in entries if name.value == key), yaml.ScalarNode("", ""))


def _as_text(node: yaml.Node) -> str:
    return str(yaml.serialize(node, Dumper=yaml.BaseDumper, allow_unicode=True))
