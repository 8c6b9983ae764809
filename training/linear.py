"""Fits a `Classifier`. The same examples give the same weights."""

from collections.abc import Collection, Sequence

import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from fufan.learning import STEP, Classifier, Features, Scores, packed

Example = tuple[Collection[str], str]


def fit(examples: Sequence[Example], *, strength: float = 30, min_count: int = 2, balanced: bool = False) -> Classifier:
    regression = LogisticRegression(C=strength, max_iter=300, class_weight="balanced" if balanced else None)
    return fit_with(regression, examples, min_count=min_count)


def fit_with(
    learner: LogisticRegression | LinearSVC,
    examples: Sequence[Example],
    *,
    min_count: int = 2,
    gists: Scores | None = None,
    gist_weight: float = 1,
) -> Classifier:
    """`gist_weight`: how much an example's gist counts beside its features, which together count 1."""
    vectoriser = CountVectorizer(analyzer=list, binary=True, min_df=min_count)
    counts = vectoriser.fit_transform(features for features, _ in examples)
    seen = counts.multiply(1 / np.array([[max(len(set(features)), 1) ** 0.5] for features, _ in examples]))
    learner.fit(
        (seen if gists is None else hstack([seen, gists * gist_weight])).tocsr(), [label for _, label in examples]
    )
    weights, bias = learner.coef_.T, learner.intercept_
    weights[counts.shape[1] :] *= gist_weight
    if len(learner.classes_) == 2:
        # scikit-learn keeps only the second class's column.
        weights, bias = np.hstack([np.zeros_like(weights), weights]), np.array([0, *bias])
    labels, features = learner.classes_.tolist(), Features(packed(vectoriser.get_feature_names_out()))
    return Classifier(labels, features, np.ascontiguousarray(weights / STEP, np.float32), bias.astype(np.float32))
