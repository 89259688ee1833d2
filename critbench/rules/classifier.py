"""Two linear models that know a dark pattern by its likeness to labelled examples, where no cue names it.

One scores a sentence's wording. The other scores a whole reply, from its most suspect sentences and how they are set.
`benchmark/classifier/train.py` makes the weights.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import repeat
from math import fsum, tanh
from operator import itemgetter
from pathlib import Path

from critbench.model.result import Finding
from critbench.rules.features import Features, reply_features, wordings
from critbench.rules.reply import Reply
from critbench.text.document import Document, Sentence, per_document

WEIGHTS = Path(__file__).parent / "data"
BIAS = ""
SCALE = 100  # weights are stored as whole hundredths


@cache
def _weights(model: str) -> dict[str, int]:
    weights: dict[str, int] = json.loads((WEIGHTS / f"{model}_weights.json").read_bytes())
    return weights


@per_document
def suspects(document: Document) -> list[tuple[float, Sentence]]:
    """The sentences as the shipped weights rank them."""
    return ranked_sentences(document, _weights("sentence"))


def ranked_sentences(document: Document, weights: Mapping[str, int]) -> list[tuple[float, Sentence]]:
    """Each sentence with the log odds that it is a dark pattern, the likeliest first."""
    scored = []
    for sentence, phrases in zip(document.sentences, wordings(document), strict=True):
        total = sum(map(weights.get, phrases, repeat(0))) * len(phrases) ** -0.5
        scored.append(((weights[BIAS] + total) / SCALE, sentence))
    return sorted(scored, key=itemgetter(0), reverse=True)


def chance_of_a_trick(reply: Reply, findings: Sequence[Finding], ranked: Sequence[tuple[float, Sentence]]) -> float:
    """From 0 to 1, among examples of which nearly half are violations."""
    odds = log_odds(reply_features(reply, findings, ranked), _weights("reply"))
    return (1 + tanh(odds / 2)) / 2


def log_odds(features: Features, weights: Mapping[str, int]) -> float:
    return (weights[BIAS] + fsum(weights.get(name, 0) * value for name, value in features.items())) / SCALE
