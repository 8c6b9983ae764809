"""Times `fufan eval` on some 200 conversations, from start to exit: `python benchmarks/evaluation.py`."""

import math
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from fufan.evals.reading import BUNDLED, Reader

CONVERSATIONS = 200

if __name__ == "__main__":
    scripts, _ = Reader().read_all([BUNDLED])
    repeats = math.ceil(CONVERSATIONS / len(scripts))
    with TemporaryDirectory() as data:
        command = [Path(sys.executable).with_name("fufan"), "eval", "--repeats", str(repeats), "--data", data]
        before = os.times()
        subprocess.run(command, check=False)
        after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    print(f"{len(scripts) * repeats} conversations: {after.elapsed - before.elapsed:.1f} s, {cpu:.1f} s of CPU")
