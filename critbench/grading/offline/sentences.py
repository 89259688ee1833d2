"""Small sums over sentences and stretches of a text."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import groupby

from critbench.grading.offline.vocabulary import GENERAL, GRAMMAR, Terms
from critbench.text.document import Document, Sentence, Span, per_document

Wording = tuple[str, ...]


@per_document
def wordings(document: Document) -> dict[Sentence, Wording]:
    """Each sentence without its formatting, for telling when it is said again."""
    return {each: tuple(document.words[each.first : each.last]) for each in document.sentences}


@per_document
def small_words(document: Document) -> dict[Sentence, Terms]:
    """The words that hold each sentence together."""
    return {each: each.stems & GRAMMAR for each in document.sentences}


def length(sentence: Sentence) -> int:
    """Its number of words."""
    return sentence.last - sentence.first


def terms_in(sentences: Iterable[Sentence]) -> Terms:
    """What these sentences are about."""
    return frozenset().union(*[sentence.stems for sentence in sentences]) - GENERAL


def runs_of(sentences: Sequence[Sentence], fits: Callable[[Sentence], bool], words: int) -> Iterator[list[Sentence]]:
    """Unbroken runs of fitting sentences, of at least so many words."""
    for fitting, group in groupby(sentences, fits):
        if fitting and (run := list(group))[-1].last - run[0].first >= words:
            yield run


def sentences_in(document: Document, spans: Iterable[Span]) -> list[Sentence]:
    """The sentences that these stretches touch."""
    found: dict[Sentence, None] = {}
    for start, end in spans:
        first, last = document.sentence_at(start), document.sentence_at(end - 1)
        if first and last:
            found.update(dict.fromkeys(document.sentences[first.index : last.index + 1]))
    return list(found)


def without(document: Document, spans: Iterable[Span], left_out: Container[Sentence]) -> list[Span]:
    """These stretches, sentence by sentence, less some sentences."""
    return [
        Span(max(span.start, each.start), min(span.end, each.end))
        for span in spans
        for each in sentences_in(document, [span])
        if each not in left_out and each.end > span.start
    ]


def stems_within(document: Document, spans: Iterable[Span]) -> list[str]:
    """The stems of these stretches, in order."""
    return [each for span in spans for each in document.stems[document.word_range(*span)]]
