"""python -m benchmarks.soak [--store postgres] [--short] [--without lock]. Linux only. It exits with 1 on any fault."""

import argparse
import asyncio
import sys
import time

from benchmarks.soak.run import FULL, SCENES, SHORT, STORES, soak
from benchmarks.soak.sabotage import SAFEGUARDS

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--store", choices=STORES, action="append", help="by default, both")
parser.add_argument("--scene", choices=SCENES, action="append", help="by default, all")
parser.add_argument("--short", action="store_true", help="a few rounds of each scene")
parser.add_argument("--without", choices=SAFEGUARDS, help="take a safeguard out, to see the soak fail")
parser.add_argument("--seed", type=int, default=1)
given = parser.parse_args()

has_failed = False
for store in given.store or STORES:
    started = time.monotonic()
    report = asyncio.run(soak(store, SHORT if given.short else FULL, given.scene or SCENES, given.without, given.seed))
    print(f"{store}: {len(report.faults)} faults in {time.monotonic() - started:.0f} s")
    for name, count in report.counts.items():
        print(f"{count:8} {name}")
    for fault in report.faults[:20]:
        print("  FAULT", fault)
    has_failed |= bool(report.faults)
sys.exit(has_failed)
