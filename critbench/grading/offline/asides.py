"""Paragraphs that add nothing: they go over old ground, talk shop, or wander off the subject."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, groupby
from operator import attrgetter

from critbench.grading.offline.sentences import terms_in
from critbench.grading.offline.vocabulary import LEXICON, TRADE, WAFFLE, Terms
from critbench.model.vocabulary import StageName
from critbench.text.document import Block, Sentence

LOOKS_BACK = LEXICON.cues("looks_back")
_SHOP_TALK = TRADE | WAFFLE
_A_PARAGRAPH = 10  # words
_A_DIGRESSION = 9  # terms


def asides(sentences: Sequence[Sentence], known: Terms, brand: Terms, stage: StageName) -> set[Sentence]:
    """The sentences of such paragraphs, where there is other work. `known` was said before this reply."""
    terms = {block: terms_in(group) for block, group in groupby(sentences, attrgetter("block"))}
    paragraphs_with = Counter(chain(*terms.values()))
    ends = (next(iter(terms), None), next(reversed(terms), None))
    touches, found = len(known.intersection(paragraphs_with)), []
    for block in (block for block in terms if block.kind == "paragraph"):
        new = sum(paragraphs_with[each] == 1 for each in terms[block] - known - brand)
        old = len(terms[block]) - new
        if new <= max(old, 3) and LOOKS_BACK.search(block.sentences[0]):
            found.append(block)
        elif _is_plain(block):
            # Where nothing else is on the subject either, this paragraph is the work.
            wanders = block in ends and touches > old + 1 and _wanders(block, old, new, stage)
            if wanders or _talks_shop(block, len(terms[block] - brand) - new, new):
                found.append(block)
    return {each for block in found for each in block.sentences} if len(found) < len(terms) else set()


def _is_plain(block: Block) -> bool:
    return not (block.depth or block.label or "**" in block.text) and _words(block) >= _A_PARAGRAPH


def _words(block: Block) -> int:
    return block.sentences[-1].last - block.sentences[0].first


def _talks_shop(block: Block, old: int, new: int) -> bool:
    """Good work often ends on the client's own facts, but not in the trade's abstractions."""
    return new < 2 and sum(len(each.stems & _SHOP_TALK) for each in block.sentences) > max(3, old, 0.08 * _words(block))


def _wanders(block: Block, old: int, new: int, stage: StageName) -> bool:
    """It touches the rest no more than chance would. Questions at intake, and concepts, have that right."""
    if stage in ("brief_intake", "idea_generation") or old > max(new / 5, 1):
        return False
    only_asks = block.index > 0 and len(block.sentences) > 1 and all("?" in each.text for each in block.sentences)
    return only_asks or new >= _A_DIGRESSION
