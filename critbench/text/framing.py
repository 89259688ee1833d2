"""What the words round a set of concepts say of it: that there are several, or one with parts."""

import re
from collections.abc import Sequence

from critbench.text.concepts import number_asked
from critbench.text.document import Block, Sentence
from critbench.text.entries import ANNOUNCES, FRAMES, is_generic, is_title
from critbench.text.lexicon import ENGLISH

ONLY_ONE = ENGLISH.cues("only_one_concept")
NAMES_ONE = ENGLISH.cues("names_one_concept")
GOES_ON = ENGLISH.cues("goes_on")
ANOTHER = ENGLISH.cues("another_concept")
PERHAPS_ANOTHER = ENGLISH.cues("perhaps_another")
STEP = ENGLISH.cues("step")
_STRESSED = re.compile(
    r"(?<![*\w])[*_]{1,2}([^*_\n]{2,60})[*_]"
    r"|(?:^|(?<= is )|(?<=called ))([A-Z][\w' ]{3,40}?)(?=[,.:]|$| [-–—] | [a-z]+s\b)"
)
# With nothing before it, such a pronoun can only stand for what the client asked for.
_OF_THE_SET = re.compile(r"(?:each(?: one| of these)?|these|they(?: all)?) (?:\w+s|are|all|have|share|run)\b")
_BOLD_SUBJECT = re.compile(r"\*\*([A-Z]\w+)\*\* [a-z]")


def is_introduced(first: Block, lead: Sequence[Sentence]) -> bool:
    """Whether nothing above a list of unnamed entries suggests that it lists something else."""
    if any(map(ANNOUNCES.search, lead[-3:])) or not lead or FRAMES.search(lead[-1]):
        return True
    if lead[0].block is lead[-1].block and _OF_THE_SET.match(lead[0].folded):
        return True
    if lead[-1].block.leads_in:
        return not lead[-1].folded.rstrip(": ").endswith("s")
    return bool(first.number or first.label or first.kind != "item" or lead[-1].block.kind == "heading")


def sets_up_one(lead: Sequence[Sentence]) -> bool:
    """Whether the text above a list puts forward a single concept, whose parts the list may be."""
    for sentence in reversed(lead):
        if ONLY_ONE.search(sentence):
            return True
        if ANNOUNCES.search(sentence):
            return False
        titled = is_title(sentence.text.strip('*"“” ')) if sentence.block.kind == "heading" else titles_in(sentence)
        if titled or NAMES_ONE.search(sentence):
            return True
    return False


def is_pitched(lead: Sequence[Sentence]) -> bool:
    """Whether the text above a list is a concept's name, and then its description."""
    name = next((each for each in reversed(lead) if each.block.level > 1), None)
    if name is None or name is lead[-1]:
        return False
    return bool(titles_in(name)) and not is_generic(name.text.split()[-1])


def titles_in(sentence: Sentence) -> list[str]:
    """The titles that it stresses, quotes or opens with. One word will do, in bold at its start."""
    block = sentence.block
    text = block.text[max(sentence.start - block.start - 2, 0) : sentence.end - block.start + 2]
    text = re.sub('["“”]', "*", text).lstrip(".!? ")
    names = [(found[1] or found[2]).strip(".,: ") for found in _STRESSED.finditer(text)]
    word = _BOLD_SUBJECT.match(text)
    return [name for name in names if is_title(name) or (word and word[1] == name and not is_generic(name))]


def number_announced(lead: Sequence[Sentence]) -> int | None:
    """The number that the writer says is coming."""
    said = [each for each in lead if ANNOUNCES.search(each) and not re.search(r" and |plus", each.folded)]
    return number_asked(said[0].text) if len(said) == 1 else None
