import numpy as np
from threadpoolctl import threadpool_limits

from fufan.learning import STEP, Classifier
from fufan.triage.remarks import WEIGHTS
from training import triage


def test_the_shipped_weights_are_those_that_the_data_gives(tmp_path):
    with threadpool_limits(1):
        triage.build(tmp_path)
    for name in ("tone", "topic", "harm"):
        built, shipped = (Classifier.load(folder / f"{name}.npz") for folder in (tmp_path, WEIGHTS))
        assert built.labels == shipped.labels
        assert np.array_equal(built.features.packed, shipped.features.packed)
        # Another processor's arithmetic may stop the fit a step sooner or later.
        assert np.abs(built.weights - shipped.weights).mean() * STEP < 0.05
