"""Distils the table of word vectors from a multilingual sentence encoder, by showing it one word at a time.

The only builder that downloads anything: `uv run --with torch --with transformers python -m training vectors`.
The other models are fitted to this table, so rebuild them after it.
"""

import re

import numpy as np
import torch
from sklearn.decomposition import PCA
from transformers import AutoModel, AutoTokenizer

from fufan.language.lexicon import stem
from fufan.language.text import normalise
from fufan.language.vectors import FILE, STEP
from fufan.learning import Scores, packed

_LONGEST_WORD = 4
ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENGLISH_WORDS = "sentence-transformers/all-MiniLM-L6-v2"
"""Only its vocabulary is used: the encoder's own does not say which words are English."""
_DIMENSIONS = 128
_BATCH = 256


def build() -> None:
    chinese = _vocabulary(ENCODER, f"[\u4e00-\u9fff]{{1,{_LONGEST_WORD}}}")
    spellings = {word: word for word in chinese if normalise(word) == word}
    for word in _vocabulary(ENGLISH_WORDS, "[a-z]+"):
        spellings.setdefault(stem(word), word)
    table = _reduced(_encoded(list(spellings.values())))
    listed = packed(["", *spellings])
    np.savez_compressed(FILE, words=listed, table=np.pad(np.round(table / STEP), ((1, 0), (0, 0))).astype(np.int8))


def _vocabulary(model: str, pattern: str) -> list[str]:
    """The commonest first."""
    ranks = AutoTokenizer.from_pretrained(model).get_vocab()
    return [word for word in sorted(ranks, key=ranks.get) if re.fullmatch(pattern, word)]


def _encoded(words: list[str]) -> Scores:
    encoder = AutoModel.from_pretrained(ENCODER)
    tokens = AutoTokenizer.from_pretrained(ENCODER)(words)["input_ids"]
    encoded = np.zeros((len(words), encoder.config.hidden_size), np.float32)
    lengths = np.array([len(each) for each in tokens])
    with torch.inference_mode():
        for length in np.unique(lengths):
            alike = np.flatnonzero(lengths == length)
            for batch in np.array_split(alike, len(alike) // _BATCH + 1):
                encoded[batch] = encoder(torch.tensor([tokens[row] for row in batch])).last_hidden_state.mean(1).numpy()
    return encoded


def _reduced(encoded: Scores) -> Scores:
    """Half whitened, so that the finer shades of meaning count too, and of length 1 on average."""
    analysis = PCA(_DIMENSIONS, svd_solver="covariance_eigh")
    reduced: Scores = analysis.fit_transform(encoded) / analysis.explained_variance_**0.25
    return reduced / np.float32(np.linalg.norm(reduced, axis=1).mean())
