"""From case files to scripts that can be played, or to every mistake in them with its line."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

import yaml
from pydantic import ValidationError

from fufan.evals.cases import Case, CaseFile
from fufan.evals.lint import Mistake, mistakes_in, unknown
from fufan.evals.scene import Scene, scene_of
from fufan.folder import DEMO, FolderError, read_folder
from fufan.folder.references import KeyPath
from fufan.restaurant.catalogue import Catalogue
from fufan.restaurant.menu import Chain

BUNDLED = Path(__file__).parent / "cases"
_PLAINER = {
    "extra_forbidden": "unknown key",
    "missing": "this key is needed",
    "model_type": "expected keys with values",
    "tuple_type": "expected a list",
}


class CaseError(Exception):
    """One mistake a line."""


@dataclass(frozen=True, eq=False)
class Restaurant:
    catalogue: Catalogue
    sold_out: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @cached_property
    def chain(self) -> Chain:
        return Chain(self.catalogue)


@dataclass(frozen=True)
class Script:
    """A case with all that it takes to play it."""

    name: str
    behaviour: str
    case: Case
    restaurant: Restaurant
    scene: Scene


class _TextLoader(yaml.CSafeLoader):
    """YAML's own typing would turn 18:30 into 1110 and `say: no` into false."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        start: [resolver for resolver in resolvers if resolver[0].endswith((":null", ":merge"))]
        for start, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


def read_yaml(text: str | bytes, path: Path) -> Any:
    try:
        return yaml.load(text, _TextLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{path}, line {mark.line + 1}" if mark else path
        raise CaseError(f"{place}: not valid YAML: {getattr(error, 'problem', error)}") from error


def case_files(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for the YAML files below it, but for those of restaurant folders."""
    found: list[Path] = []
    for path in paths:
        below = sorted(file for file in path.rglob("*.y*ml") if not (file.parent / "restaurant.yaml").exists())
        found += below if path.is_dir() else [path]
    return list(dict.fromkeys(found))


class Reader:
    """Reads each restaurant once. `installed` is for the files that name none."""

    def __init__(self, installed: Catalogue | None = None) -> None:
        self._installed = Restaurant(installed) if installed else None
        self._folders: dict[Path, Restaurant] = {}

    def read_all(self, paths: Iterable[Path]) -> tuple[list[Script], list[str]]:
        """The scripts of the sound files, and the mistakes in the others."""
        scripts: list[Script] = []
        mistakes: list[str] = []
        for path in case_files(paths):
            try:
                scripts += self.read(path.read_bytes(), path)
            except CaseError as error:
                mistakes.append(str(error))
            except OSError as error:
                mistakes.append(f"{path}: {error.strerror}")
        repeats = (name for name, count in Counter(script.name for script in scripts).items() if count > 1)
        return scripts, [*mistakes, *(f"Two cases are named {name}." for name in repeats)]

    def read(self, text: str | bytes, path: Path) -> list[Script]:
        try:
            file = CaseFile.model_validate(read_yaml(text, path))
        except ValidationError as error:
            raise located(explained(error), text, path) from error
        try:
            restaurant = self._restaurant(file.restaurant, path)
        except (FolderError, LookupError) as error:
            raise located([(("restaurant",), str(error))], text, path) from error
        scripts, mistakes = [], list[Mistake]()
        for index, case in enumerate(file.cases):
            scene, found = _stage(case, file, restaurant)
            mistakes += [(("cases", index, *at), message) for at, message in found]
            if scene:
                behaviour, prefix = _filed_under(path)
                scripts.append(Script(f"{prefix}/{case.id}", behaviour, case, restaurant, scene))
        if mistakes:
            raise located(mistakes, text, path)
        return scripts

    def _restaurant(self, name: str | None, path: Path) -> Restaurant:
        if name is None:
            if not self._installed:
                raise LookupError("name a restaurant folder or `demo`, or run an installation's cases with --saved")
            return self._installed
        folder = _folder_named(name, path.resolve())
        if folder not in self._folders:
            read = read_folder(folder)
            self._folders[folder] = Restaurant(read.catalogue, read.sold_out)
        return self._folders[folder]


def _folder_named(name: str, file: Path) -> Path:
    places = (file.parent / name, *(above / "restaurants" / name for above in file.parents[:3]), Path(name))
    for place in (DEMO,) if name == "demo" else places:
        if (place / "restaurant.yaml").is_file():
            return place.resolve()
    raise LookupError(f"found no restaurant folder `{name}` beside this file, in ../restaurants/ or as a path")


def _filed_under(path: Path) -> tuple[str, str]:
    """The behaviour, and the start of the names: `cases/booking/dates.yaml` gives booking and booking/dates."""
    folder = path.resolve().parent
    return (folder.name, f"{folder.name}/{path.stem}") if folder.parent.name == "cases" else (path.stem, path.stem)


def _stage(case: Case, file: CaseFile, restaurant: Restaurant) -> tuple[Scene | None, list[Mistake]]:
    chain = restaurant.chain
    store_id = case.store or file.store or next(iter(chain.stores))
    if store_id not in chain.stores:
        return None, [(("store",), message) for message in unknown("store", [store_id], chain.stores)]
    mistakes = list(mistakes_in(case, chain.menu(chain.stores[store_id])))
    sold_out = restaurant.sold_out.get(store_id, ())
    try:
        return scene_of(case.given, chain.catalogue, store_id, sold_out, case.now or file.now), mistakes
    except FolderError as error:
        mistakes += [(("given", fault.field), fault.problem.say("en")) for fault in error.faults]
    except ValidationError as error:
        mistakes += [(("given", "preferences", *at), message) for at, message in explained(error)]
    return None, mistakes


def explained(error: ValidationError) -> Iterator[Mistake]:
    for fault in error.errors():
        yield fault["loc"], _PLAINER.get(fault["type"], fault["msg"].removeprefix("Value error, "))


def located(mistakes: Iterable[Mistake], text: str | bytes, path: Path) -> CaseError:
    root = yaml.compose(text, _TextLoader)
    lines = []
    for at, message in mistakes:
        key = next((f", {step}" for step in reversed(at) if step and isinstance(step, str)), "")
        lines.append(f"{path}, line {_line_of(root, at)}{key}: {message}")
    return CaseError("\n".join(lines))


def _line_of(node: yaml.Node | None, at: KeyPath) -> int:
    """Of the deepest part of the path that the file has."""
    if at and isinstance(node, yaml.CollectionNode):
        is_list = isinstance(node, yaml.SequenceNode)
        children: Mapping[Any, yaml.Node]
        children = dict(enumerate(node.value)) if is_list else {str(key.value): value for key, value in node.value}
        return _line_of(children.get(at[0], node), at[1:])
    return node.start_mark.line + 1 if node else 1
