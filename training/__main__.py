"""`python -m training [NAME…]` rebuilds the named weights, or all that need no download."""

import sys
from importlib import import_module

from threadpoolctl import threadpool_limits

BUILDERS = ("naming", "acts", "topics", "triage", "trust")

for name in sys.argv[1:] or BUILDERS:
    builder = import_module(f"training.{name}")
    # Threads would add numbers up in an order that depends on the machine.
    with threadpool_limits(1):
        builder.build()
