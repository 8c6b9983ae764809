"""`python -m training [NAME…]` rebuilds the named weights, or all of them."""

import sys
from importlib import import_module

BUILDERS = ("acts", "topics", "triage")

for name in sys.argv[1:] or BUILDERS:
    import_module(f"training.{name}").build()
