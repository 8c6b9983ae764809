import random
from datetime import date

import pytest

from fufan.language import clock, contact, dates, shifts
from fufan.language.text import normalise
from fufan.language.viewpoint import View
from training.messages import messages

GRAMMARS = {
    "dates": (dates._dates, View(date(2027, 3, 5), past=False)),
    "clocks": (clock._clocks,),
    "shifts": (shifts._shifts,),
    "phones": (contact._phones,),
}


@pytest.mark.parametrize("name", GRAMMARS)
def test_a_clue_hides_nothing_from_its_grammar(name, monkeypatch):
    grammar, *arguments = GRAMMARS[name]
    texts = [normalise(each.template) for each in random.Random(0).sample(list(messages()), 4000)]
    with_the_clue = [grammar.find(text, *arguments) for text in texts]
    monkeypatch.setattr(grammar, "clue", "")
    assert any(with_the_clue)
    assert with_the_clue == [grammar.find(text, *arguments) for text in texts]
