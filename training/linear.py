"""Fits a `Classifier`. The same examples give the same weights."""

from collections.abc import Collection, Sequence

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from fufan.learning import Classifier

Example = tuple[Collection[str], str]


def fit(examples: Sequence[Example], *, strength: float = 30, min_count: int = 2, balanced: bool = False) -> Classifier:
    vectoriser = CountVectorizer(analyzer=list, binary=True, min_df=min_count)
    counts = vectoriser.fit_transform(features for features, _ in examples)
    lengths = np.array([[max(len(set(features)), 1) ** 0.5] for features, _ in examples])
    regression = LogisticRegression(C=strength, max_iter=300, class_weight="balanced" if balanced else None)
    regression.fit(counts.multiply(1 / lengths).tocsr(), [label for _, label in examples])
    weights, bias = regression.coef_.T, regression.intercept_
    if len(regression.classes_) == 2:
        # scikit-learn keeps only the second class's column.
        weights, bias = np.hstack([np.zeros_like(weights), weights]), np.array([0, *bias])
    labels, features = regression.classes_.tolist(), vectoriser.get_feature_names_out().tolist()
    return Classifier(labels, features, weights.astype(np.float32), bias.astype(np.float32))
