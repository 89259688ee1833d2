"""What stands around a possible name: its neighbours, and what its capital is worth."""

import re
from dataclasses import dataclass

from critbench.rules.lexicon import NAMES
from critbench.text.document import Document, Sentence
from critbench.text.lexicon import content_stems
from critbench.text.phrases import Match
from critbench.text.words import stems_of

_NAME_BEFORE = NAMES.cues("name_before")
NAME_AFTER = NAMES.cues("name_after")
WORD_BEFORE = NAMES.cues("word_before")
_WORD_AFTER = NAMES.cues("word_after")
_RIVAL_BEFORE = NAMES.cues("rival_before")
RIVALRY = NAMES.cues("rivalry")
_TITLE_EDGE = re.compile(r"[\n\"“”:|.!?\[\]]")
_LOW_IN_TITLES = frozenset(("a", "an", "the", "and", "or", "of", "to", "in", "for"))
OPENS = re.compile(r"(?:^|[.!?:\"(\[|~>^/]|\s-|^\w\)|(?<!\w)')[\s']*$")


@dataclass(frozen=True, slots=True)
class Place:
    """A match, and the folded words on either side of it in its sentence."""

    document: Document
    match: Match
    sentence: Sentence
    typed: str
    before: str
    after: str

    @property
    def as_name(self) -> bool:
        return bool(_NAME_BEFORE.search(self.before) or NAME_AFTER.search(self.after))

    @property
    def as_word(self) -> bool:
        return bool(WORD_BEFORE.search(self.before) or _WORD_AFTER.search(self.after))

    @property
    def as_rival(self) -> bool:
        return bool(_RIVAL_BEFORE.search(self.before))

    @property
    def amid_rivalry(self) -> bool:
        index = self.sentence.index
        return any(map(RIVALRY.search, self.document.sentences[index : index + 2]))

    def typed_around(self, reach: int) -> tuple[str, str]:
        source, start, end = self.document.source, self.match.start, self.match.end
        return source[max(start - reach, 0) : start], source[end : end + reach]


def capitals_tell(place: Place) -> bool:
    """Whether the capital marks a name: it does not at the start of a sentence, in a title, or for emphasis."""
    typed = place.typed
    if OPENS.search(place.before) or (typed.isupper() and not place.match.term.isupper()):
        return False
    return not typed.islower() and not in_a_title(place, fewest=1)


def in_a_title(place: Place, fewest: int) -> bool:
    """Whether the other long words of its line, label or quotation have capitals too."""
    typed_before, typed_after = place.typed_around(80)
    before, after = _TITLE_EDGE.split(typed_before)[-1], _TITLE_EDGE.split(typed_after)[0]
    words = re.findall(r"[^\W\d_][\w'’]*", f"{before} {after}")
    capitals = [word[0].isupper() for word in words[1:] if word[0].isupper() or content_stems(stems_of(word))]
    if capitals:
        return len(capitals) >= fewest and all(capitals)
    # A short line with no full stop, as in "Start Fresh" or "Room to Grow".
    unstopped = not typed_after[len(after) :].startswith((".", "?", "!"))
    return unstopped and before.strip(" *#-")[:1].isupper() and _LOW_IN_TITLES.issuperset(words[1:])


def in_longer_name(place: Place) -> bool:
    before, after = place.typed_around(30)
    return bool(re.search(r"(?:\w |\*\*)[A-Z][a-z]+ (?:of )?$", before) or re.match(r" [A-Z][a-z]", after))
