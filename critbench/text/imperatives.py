"""Clauses that tell someone to do something, known by their shape as well as by their verb."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from critbench.text.lexicon import ENGLISH

_VERBS = frozenset(entry.split()[0] for name in ("action", "plain_action", "making") for entry in ENGLISH.entries(name))
_NO_VERB = ENGLISH.words("stop") | ENGLISH.words("no_verb") | ENGLISH.words("number_word")
_AFTER_A_VERB = ENGLISH.words("after_a_verb")
_CLAUSE = re.compile(
    r"(?P<joint>^|[;:~|(\[>\"^.!?]| - |,(?: (?:and|or))?| (?:and|or|so|then) )[ \"'\[(^>]*+"
    r"(?:(?:please|just|simply|now|so|then|and|or|but|first|also|do(?= [^yw])|go(?= get| grab| see)),? +)*+"
    r"(?=(?P<verb>(?:pre-|re-)?[a-z]++)(?![':]|-(?!up\b|in\b))(?: +(?P<next>[a-z]+|[$\d]))?)"
)
_INFLECTED = re.compile(r"\w{2}(?:[^su]s|[^e]ed|[^p]ly|est|ful|ous)$|\w{3}ing$")
_AS_A_NOUN = re.compile(
    r"[\w-]+ (?:(?!(?:a|an|the|your|what|who|how|why|if|it|we|you|us|now|today|here|\w+(?:ere|en|ile|ore))\b)"
    r"[\w-]+ ){0,2}(?:is|are|was|were|has|have|had|will|can|never|always|(?:is|are|do|does|wo)n't)\b"
    r"|\w+ [a-z]{3,}s (?:get|go|make|come|do|take|mean|matter|love|know)\b"
    r"|\w+ (?:of|to (?:finish|end))\b|(?P<twice>\w+) (?:by|after) (?P=twice)\b"
)
_OWN_SUBJECT = re.compile(r"\b(?:i|we|they|he|she|it|you|our|people|some|most|many|others|no|not|never|nobody)\b")

_SUBORDINATE = re.compile(r"\W*(?:(?:so|and|but) )?(?:to|if|when\w*|for|once|before|while|next time|should)\b")
_PLURAL_SUBJECT = re.compile(r"\W*(?:\w+ )?[a-z]{3,}[^s']s ([a-z]+)\b")
_JOINING = ("and", "or", ",", ", and", ", or")
_AN_OPENING = 5  # words
_AIMED = re.compile(r"\b(?:yours|us|online|today|now|here|below)\b")


class Imperative(NamedTuple):
    """`wording` runs on from the verb. It is not `sure` where the verb may belong to an earlier subject."""

    wording: str
    known: bool  # the verb is on a list
    sure: bool


def imperatives(folded: str) -> Iterator[Imperative]:
    """The clauses of a sentence that open on a bare verb."""
    carried = False
    for clause in _CLAUSE.finditer(folded):
        verb, wording = clause["verb"].replace("-", ""), folded[clause.end() : clause.end() + 120]
        known = verb in _VERBS
        shaped = clause["next"] in _AFTER_A_VERB and verb not in _NO_VERB and not _INFLECTED.search(verb)
        if not (known or shaped) or _AS_A_NOUN.match(wording):
            continue
        joint, before = clause["joint"].strip(), folded[: clause.start()]
        if joint in _JOINING and not carried and _is_narrated(before):
            continue
        sure = carried or joint not in _JOINING or (joint == "," and _only_leads_up(before))
        if sure or (known and (_AIMED.search(wording) or not _OWN_SUBJECT.search(before))):
            carried = sure
            yield Imperative(wording, known, sure)


def _is_narrated(before: str) -> bool:
    """Whether a plural subject has begun a run of verbs, as in "Guests swim, eat and sleep"."""
    found = _PLURAL_SUBJECT.match(before)
    return bool(found and found[1] in _VERBS)


def _only_leads_up(before: str) -> bool:
    """Whether the words before a comma are a condition or a short opening, with no subject to take the verb."""
    short = before.count(" ") < _AN_OPENING and "," not in before and not _OWN_SUBJECT.search(before)
    return short or bool(_SUBORDINATE.match(before))
