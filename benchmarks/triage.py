"""Scores triage on labelled texts: `python benchmarks/triage.py FILE.jsonl`.

Each line has `text` and any of `sentiment`, `categories` and `urgent`. No text is printed, so a set stays unseen.
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

from fufan.triage import Triage, triage

MARKED = ("food", "service", "price", "environment")

Scored = list[tuple[dict[str, Any], Triage]]


def share(outcomes: list[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.3f} ({sum(outcomes)}/{len(outcomes)})" if outcomes else "no cases"


def score_sentiment(scored: Scored) -> None:
    for name in sorted({case["sentiment"] for case, _ in scored}):
        print(f"{name} recall:", share([got.sentiment == name for case, got in scored if case["sentiment"] == name]))


def score_categories(scored: Scored) -> None:
    pairs = {name: [(name in case["categories"], name in got.categories) for case, got in scored] for name in MARKED}
    pooled = [pair for each in pairs.values() for pair in each]
    print(f"categories micro F1: {2 * sum(map(all, pooled)) / sum(map(sum, pooled)):.3f}")
    for name, each in pairs.items():
        found, left = [got for wanted, got in each if wanted], [not got for wanted, got in each if not wanted]
        balanced = f"{(sum(found) / len(found) + sum(left) / len(left)) / 2:.3f}" if found and left else "undefined"
        print(f"{name} balanced accuracy: {balanced}; recall {share(found)}, specificity {share(left)}")


def score_urgent(scored: Scored) -> None:
    print("reports marked urgent:", share([got.urgent for case, got in scored if case["urgent"]]))
    print("false alarms:", share([got.urgent for case, got in scored if not case["urgent"]]))


def main(path: Path) -> None:
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line.strip()]
    triage("warm up")
    started = time.process_time()
    scored = [(case, triage(case["text"])) for case in cases]
    milliseconds = (time.process_time() - started) * 1000 / len(cases)
    length = sum(len(case["text"]) for case in cases) / len(cases)
    print(f"{len(cases)} texts of {length:.0f} characters on average, {milliseconds:.1f} ms of CPU each")
    print("marked urgent:", share([got.urgent for _, got in scored]))
    for label, score in {"sentiment": score_sentiment, "categories": score_categories, "urgent": score_urgent}.items():
        if labelled := [(case, got) for case, got in scored if label in case]:
            score(labelled)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
