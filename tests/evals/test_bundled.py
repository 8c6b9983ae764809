import os

from fufan.evals import runner
from fufan.evals.reading import BUNDLED, Reader
from fufan.settings import Settings


def test_no_bundled_case_fails_but_the_known_ones():
    scripts, mistakes = Reader().read_all([BUNDLED])
    assert not mistakes
    run = runner.run(runner.trials_of(scripts), Settings(_env_file=None), processes=min(os.cpu_count(), 4))
    assert len(run.conversations) == len(scripts) > 30
    failures = [line for each in run.failures if each.is_new_failure for line in (each.name, *each.transcript())]
    assert not failures, "\n".join(failures)
