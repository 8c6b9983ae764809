"""A turn's tool calls against those that its case expects."""

from collections.abc import Sequence

from fufan.dialogue import Call
from fufan.evals.checks import same
from fufan.evals.results import CallScore, Finding, MadeCall
from fufan.evals.scene import Scene
from fufan.tools.registry import all_tools


def score_calls(expected: Sequence[Call], made: Sequence[MadeCall], scene: Scene) -> tuple[CallScore, list[Finding]]:
    """Failed tries do not count, and a planner may look up more than was expected: neither changes anything."""
    unclaimed = {place: call for place, call in enumerate(made) if not call.failed}
    places, tools, arguments = [], [], []
    for call in expected:
        faults = {
            at: _wrong_arguments(call, other, scene) for at, other in unclaimed.items() if other.tool == call.tool
        }
        if faults:
            places.append(min(faults, key=lambda at: len(faults[at])))
            arguments += faults[places[-1]]
            del unclaimed[places[-1]]
        else:
            tools.append(f"{call.tool} was not called")
    tools += [f"{call.tool} was not expected" for call in unclaimed.values() if not _only_reads(call)]

    findings = [Finding(kind="tool", detail=detail) for detail in tools]
    findings += [Finding(kind="argument", detail=detail) for detail in arguments]
    if places != sorted(places):
        order = ", ".join(made[place].tool for place in sorted(places))
        findings.append(Finding(kind="step order", detail=f"{order}, expected {', '.join(c.tool for c in expected)}"))
    called = {made[place].tool for place in places}
    stated = sum(len(call.arguments) for call in expected if call.tool in called)
    score = CallScore(
        right_tools=not tools,
        arguments=stated,
        right_arguments=stated - len(arguments),
        right_order=places == sorted(places) if len(places) > 1 else None,
    )
    return score, findings


def _only_reads(call: Call) -> bool:
    return call.tool in all_tools() and all_tools()[call.tool].effect == "read"


def _wrong_arguments(expected: Call, made: Call, scene: Scene) -> list[str]:
    # With defaults filled in, it does not matter whether a planner spelt one out.
    tool = all_tools()[made.tool]
    given = tool.schema.model_validate(made.arguments).model_dump(mode="json")
    return [
        f"{made.tool} got {name}={given[name]}, expected {value}"
        for name, value in expected.arguments.items()
        if not _fits(value, given[name], scene)
    ]


def _fits(expected: object, actual: object, scene: Scene) -> bool:
    """A mapping needs only the keys that are written, and a list may come in any order."""
    match expected:
        case {"any_of": list(choices)}:
            return any(_fits(choice, actual, scene) for choice in choices)
        case dict():
            return isinstance(actual, dict) and all(_fits(expected[key], actual.get(key), scene) for key in expected)
        case list():
            return isinstance(actual, list) and _pair_off(expected, actual, scene)
        case str():
            return same(scene.fill_in(expected), actual)
    return same(expected, actual)


def _pair_off(expected: list[object], actual: list[object], scene: Scene) -> bool:
    unclaimed = list(actual)
    for each in expected:
        place = next((place for place, other in enumerate(unclaimed) if _fits(each, other, scene)), None)
        if place is None:
            return False
        del unclaimed[place]
    return not unclaimed
