import re
from collections import Counter
from pathlib import Path

import fufan
from fufan.language.text import words

SOURCE = Path(fufan.__file__).parent
LISTED = Counter(name for path in SOURCE.glob("language/words/cues/*.yaml") for name in words(f"cues/{path.stem}"))


def test_no_cue_is_listed_twice():
    assert [name for name, times in LISTED.items() if times > 1] == []


def test_every_cue_that_the_planner_names_is_listed():
    code = "".join(path.read_text(encoding="utf-8") for path in SOURCE.glob("planner/**/*.py"))
    named = set(re.findall(r'(?<![\w.])(?:says|cue|before|after)\(\s*"(\w+)"[,)]', code))
    assert len(named) > 100
    assert named - LISTED.keys() == set()
