"""JUnit XML. A known failure is reported as skipped, so that only a new one fails a build."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from fufan.evals.results import Conversation, Run

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def junit_report(runs: Sequence[Run]) -> str:
    root = Element("testsuites", name="fufan eval")
    for run in runs:
        suite = SubElement(root, "testsuite", name=run.title, time=str(run.seconds), errors="0")
        suite.extend([_test_case(conversation) for conversation in run.conversations])
        for count, path in ("tests", "testcase"), ("failures", "*/failure"), ("skipped", "*/skipped"):
            suite.set(count, str(len(suite.findall(path))))
    indent(root)
    return _NOT_XML.sub("\ufffd", tostring(root, "utf-8", xml_declaration=True).decode())


def _test_case(conversation: Conversation) -> Element:
    name = conversation.title + (f" #{conversation.repeat}" if conversation.repeat > 1 else "")
    seconds = sum(turn.milliseconds for turn in conversation.turns) / 1000
    case = Element("testcase", classname=conversation.behaviour, name=name, time=f"{seconds:.3f}")
    if not conversation.passed:
        tag = "failure" if conversation.is_new_failure else "skipped"
        outcome = SubElement(case, tag, message=conversation.known_failure or str(conversation.findings[0]))
        outcome.text = "\n".join(conversation.transcript())
    return case
