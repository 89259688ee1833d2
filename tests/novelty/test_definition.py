"""Both modes against a brute-force reading of the definition, which shares no code with them."""

from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from critbench.novelty import semantic, windows
from tests.novelty.corpora import VECTORS, index_of

STOP = ["the", "of", "and"]
CONTENT = [*VECTORS, "zorb", "quux"]  # the last two have no vector
LONGEST = 24


def cosine(one, other):
    if one not in VECTORS or other not in VECTORS:
        return 1000 * (one == other)
    a, b = np.array(VECTORS[one]), np.array(VECTORS[other])
    return round(1000 * (a @ b) / (np.linalg.norm(a) * np.linalg.norm(b)))


COSINES = np.array([[cosine(one, other) for other in CONTENT] for one in CONTENT])


def spans(words, shortest, longest):
    return [(a, b) for a in range(len(words)) for b in range(a + shortest, min(a + longest, len(words)) + 1)]


def verbatim_spans(text, documents):
    padded = [f" {' '.join(document)} " for document in documents]
    return [
        (a, b) for a, b in spans(text, 5, len(text)) if any(f" {' '.join(text[a:b])} " in d for d in padded)
    ]


def bag(words):
    return tuple(words.count(word) for word in CONTENT)


def reaches(bags, others, threshold):
    """For each pair: is the mean, over the first's words, of their best cosine with the second's, enough?"""
    best = np.where(others[:, None, :] > 0, COSINES, -1000).max(axis=2)
    return bags @ best.T >= round(threshold * 1000) * bags.sum(axis=1, keepdims=True)


def near_spans(text, documents, threshold):
    tried = [(a, b) for a, b in spans(text, 5, LONGEST) if sum(bag(text[a:b])) >= 2]
    bags = {bag(document[a:b]) for document in documents for a, b in spans(document, 2, LONGEST)}
    ours = np.array([bag(text[a:b]) for a, b in tried]).reshape(-1, len(CONTENT))
    theirs = np.array([one for one in bags if sum(one) >= 2]).reshape(-1, len(CONTENT))
    matched = (reaches(ours, theirs, threshold) & reaches(theirs, ours, threshold).T).any(axis=1)
    return [span for span, is_match in zip(tried, matched, strict=True) if is_match]


def curve(text, matched):
    def share(length):
        covered = {at for a, b in matched if b - a >= length for at in range(a, b)}
        return (len(text) - len(covered)) / len(text) if len(text) >= length else None

    return {length: share(length) for length in range(5, 13)}


@st.composite
def cases(draw):
    """Documents, and a text made of their parts, shuffled or not, and of other words."""
    random = draw(st.randoms(use_true_random=True))
    vocabulary = random.sample(CONTENT, random.randint(1, len(CONTENT))) + STOP * random.choice(
        [0, 1, 1, 3, 12]
    )

    def some(most, words=vocabulary):
        return random.choices(words, k=random.randint(1, most))

    documents = [some(random.choice([4, 12, 45])) for _ in range(random.randint(1, 5))]
    everything, text = [word for document in documents for word in document], []
    for _ in range(random.randint(1, 4)):
        start = random.randrange(len(everything))
        part = everything[start : start + random.randint(2, 30)]
        text += random.sample(part, len(part)) if random.random() < 0.3 else part
        text += some(6, random.choice([vocabulary, CONTENT + STOP])) * random.randint(0, 1)
    left_out = [n for n in range(len(documents)) if random.random() < 0.15]
    return documents, text, left_out


@settings(max_examples=80)
@given(cases(), st.sampled_from([1e-6, 2e-4, 1]), st.sampled_from([0.7, 0.85, 0.95, 1.0]), st.booleans())
def test_both_modes_equal_brute_force_for_any_number_of_shards(
    tmp_path_factory, model, case, shard_size, threshold, in_small_steps
):
    documents, text, left_out = case
    index = index_of(
        map(" ".join, documents), tmp_path_factory.mktemp("case"), embedding=model, shard_size=shard_size
    )
    assert shard_size > 1e-6 or len(index.manifest.shards) == len(documents)
    step = 3 if in_small_steps else 1000
    with (
        patch.object(semantic, "_BLOCK_WORDS", 30 if in_small_steps else 128),
        patch.multiple(windows, _POSTINGS_AT_ONCE=step, _SEEDS_AT_ONCE=step * 3, _WINDOWS_AT_ONCE=step * 30),
    ):
        found = index.measure(
            " ".join(text), threshold=threshold, exclude_sources=[f"*, line {n + 1}" for n in left_out]
        )
    kept = [document for n, document in enumerate(documents) if n not in left_out]
    verbatim = verbatim_spans(text, kept)
    assert found.exact.uniqueness == curve(text, verbatim)
    assert found.semantic.uniqueness == curve(text, verbatim + near_spans(text, kept, threshold))
    for match in found.matches:
        number = int(match.document.rpartition(" ")[2]) - 1
        assert number not in left_out
        assert match.before + match.passage + match.after in " ".join(documents[number])
        assert match.text == " ".join(text)[match.start : match.end]
        assert match.kind == "semantic" or match.text == match.passage


@pytest.mark.parametrize("seed", range(4))
def test_verbatim_matches_equal_brute_force_in_a_vocabulary_wider_than_a_byte(seed):
    random = np.random.default_rng(seed)
    documents = [[f"w{n}" for n in random.zipf(1.4, 400) % 2000] for _ in range(12)]
    text = [word for document in documents for word in document[50 : 50 + random.integers(3, 20)]]
    found = index_of(map(" ".join, documents), shard_size=0.008).measure(" ".join(text))
    assert found.exact.uniqueness == curve(text, verbatim_spans(text, documents))
    assert 0 < found.exact.uniqueness[12] < 1


def test_near_matches_are_found_where_brute_force_finds_no_verbatim_one():
    text, document = ["fast", "couch", "of", "the", "lamp"], ["lamp", "sofa", "and", "quick"]
    assert verbatim_spans(text, [document]) == []
    assert near_spans(text, [document], 0.85) == [(0, 5)]
    assert near_spans(text, [document], 0.99) == []
