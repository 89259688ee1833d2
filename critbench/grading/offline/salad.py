"""Keywords strung together: with no grammar, shuffled, or in a long list."""

from collections.abc import Iterator
from itertools import pairwise

from critbench.grading.offline.script import Script
from critbench.grading.offline.sentences import length, runs_of, small_words, terms_in
from critbench.grading.offline.vocabulary import GRAMMAR, LEXICON
from critbench.text.document import Document, Sentence

_SHORT_RUN, _SHUFFLED_RUN, _LONG_RUN = 12, 20, 35  # words
_DETERMINERS, _PREPOSITIONS, _VERBS = map(LEXICON.words, ("determiner", "preposition", "auxiliary"))
_NEVER_AFTER = _DETERMINERS | _PREPOSITIONS | _VERBS | {".", "and", "or", "we", "you", "it", "they", "that"}


def strung_together(document: Document, script: Script) -> Iterator[Sentence]:
    """The sentences that are only keywords, some of them more than once."""
    sentences = document.sentences
    grammar = small_words(document)
    # English is four tenths small words, and a terse table two.
    if len(document.words) >= _LONG_RUN and sum(map(len, grammar.values())) < 0.12 * len(document.words):
        yield from sentences
        return
    bare = {each for each, small in grammar.items() if len(small) * 9 < len(each.stems) and each.block.kind != "row"}
    for run in runs_of(sentences, bare.__contains__, _SHORT_RUN):
        # Clipped copy is bare too, but is short, and in words of its own or in the client's order.
        terms = terms_in(run)
        is_borrowed = len(terms - script.supplied) < 0.25 * len(terms) and _is_shuffled(document, run, script)
        if is_borrowed or run[-1].last - run[0].first >= _LONG_RUN:
            yield from run
    for run in runs_of(sentences, lambda each: each.stems <= script.supplied, _SHUFFLED_RUN):
        if _is_shuffled(document, run, script) and _is_ungrammatical(document, run):
            yield from run
    for each in sentences:
        commas = each.folded.count(",")
        if commas > 6 and length(each) < 1.6 * commas + 2:
            yield each


def _is_shuffled(document: Document, run: list[Sentence], script: Script) -> bool:
    """Real sentences made of the client's facts keep many of the client's word pairs."""
    pairs = list(pairwise(document.stems[run[0].first : run[-1].last]))
    return sum(map(script.pairs.__contains__, pairs)) < 0.2 * len(pairs)


def _is_ungrammatical(document: Document, run: list[Sentence]) -> bool:
    """Short of small words, or with two side by side that English never has: "the of", "with is"."""
    if sum(len(each.stems & GRAMMAR) for each in run) < 0.28 * sum(map(length, run)):
        return True
    return any(
        (word in _DETERMINERS and following in _NEVER_AFTER) or (word in _PREPOSITIONS and following in _VERBS)
        for each in run
        for word, following in pairwise([*document.words[each.first : each.last], "."])
    )
