"""Both modes against a brute-force reading of the definition, which shares no code with them."""

from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from critbench.novelty import semantic, windows
from critbench.novelty.evidence import Evidence
from tests.novelty.corpora import VECTORS, index_of

STOP = ["the", "of", "and"]
CONTENT = [*VECTORS, *(f"w{number}" for number in range(24))]  # the w words have no vector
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
    return [(a, b) for a, b in spans(text, 5, len(text)) if any(f" {' '.join(text[a:b])} " in d for d in padded)]


def bag(words):
    return tuple(map(words.count, CONTENT))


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


def furthest(text, matched):
    """For each word, where the longest match that has begun ends, within the longest span."""
    return [min(at + LONGEST, max([at, *(b for a, b in matched if a <= at)])) for at in range(len(text))]


def edited(words, vocabulary, random):
    """With some words changed, added, dropped or swapped."""
    words = list(words)
    for _ in range(random.choice([0, 1, 2, len(words) // 4, len(words) // 2])):
        at, new = random.randrange(len(words) + 1), random.choice(vocabulary)
        old = words[at : at + 2]
        words[at : at + 2] = random.choice([[new, *old[1:]], [new, *old], old[1:], old[::-1]])
    return words


def make_case(random):
    """A text, and documents that hold edited parts of it among other words."""
    content = random.choice([CONTENT, CONTENT, list(VECTORS), random.sample(CONTENT, 2)])
    stop_share = random.choice([0, 0.4, 0.4, 0.7, 0.9])
    vocabulary = content * 3 + STOP * round(len(content) * stop_share / (1 - stop_share))
    text, documents = random.choices(vocabulary, k=random.randint(1, 70)), []
    for _ in range(random.randint(1, 5)):
        start = random.randrange(len(text))
        part = edited(text[start : start + random.choice([3, 6, 12, 30])], vocabulary, random)
        documents.append(part + random.choices(vocabulary, k=random.randint(not part, 3)))
    return text, documents


@settings(max_examples=120)
@given(st.randoms(use_true_random=True))
def test_both_modes_equal_brute_force_for_any_number_of_shards(tmp_path_factory, model, random):
    text, documents = make_case(random)
    shard_size, threshold = random.choice([1e-6, 1.5e-4, 1]), random.choice([0.7, 0.85, 0.85, 0.95, 1])
    folder = tmp_path_factory.mktemp("case")
    index = index_of(map(" ".join, documents), folder, embedding=model, shard_size=shard_size)
    assert shard_size > 1e-6 or len(index.manifest.shards) == len(documents)
    left_out = [number for number in range(len(documents)) if random.random() < 0.1]
    step, block = random.choice([(3, 30), (1000, 128)])
    with (
        patch.multiple(semantic, _BLOCK_WORDS=block, _PATIENCE=random.choice([0, 30_000])),
        patch.multiple(windows, _POSTINGS_AT_ONCE=step, _SEEDS_AT_ONCE=step, _WINDOWS_AT_ONCE=step * 30),
        patch.object(Evidence, "matches", autospec=True, side_effect=Evidence.matches) as shown,
    ):
        sources = [f"*, line {number + 1}" for number in left_out]
        found = index.measure(" ".join(text), threshold=threshold, exclude_sources=sources)

    kept = [document for number, document in enumerate(documents) if number not in left_out]
    verbatim = verbatim_spans(text, kept)
    either = verbatim + near_spans(text, kept, threshold)
    assert found.exact.uniqueness == curve(text, verbatim)
    assert found.semantic.uniqueness == curve(text, either)
    # Curves hide a lost match under its neighbours, so the longest at each position is compared too.
    hits = [hit for hit in shown.call_args.args[1] if hit.length >= 5]
    assert furthest(text, [hit[:2] for hit in hits if hit.similarity is None]) == furthest(text, verbatim)
    assert furthest(text, [hit[:2] for hit in hits]) == furthest(text, either)
    for match in found.matches:
        number = int(match.document.rpartition(" ")[2]) - 1
        assert number not in left_out
        assert match.before + match.passage + match.after in " ".join(documents[number])
        assert match.text == " ".join(text)[match.start : match.end]
        assert match.kind == "semantic" or match.text == match.passage


@pytest.mark.parametrize(
    ("text", "document", "threshold"),
    [
        ("w1 the sofa of w2", "w1 bench w2", 0.92),  # three words qualify, and no two of them
        ("sofa the of and w1", "bench w1", 0.85),  # the first word is under the threshold
        (f"w1 {'the ' * 22} w2", "w2 w1", 1),  # the longest span
        (f"w1 {'the ' * 23} w2", "w2 w1", 1),
        ("w2 the of and w1", f"w1 {'the ' * 22} w2", 1),  # the longest window
        ("w2 the of and w1", f"w1 {'the ' * 23} w2", 1),
        ("w1 w2 w3 w4 the", f"w1 w9 {'the ' * 19} w2 w3 w4", 0.8),  # far from two that qualify
        ("w1 w2 w3 w4 the", f"w2 w3 w4 {'the ' * 19} w9 w1", 0.8),
    ],
)
def test_near_matches_equal_brute_force_at_the_edges_of_the_search(model, text, document, threshold):
    found = index_of([document], embedding=model).measure(text, threshold=threshold)
    words = text.split()
    assert found.semantic.uniqueness == curve(words, near_spans(words, [document.split()], threshold))


@pytest.mark.parametrize("seed", range(2))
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
