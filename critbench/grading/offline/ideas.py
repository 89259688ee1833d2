"""The concepts in a reply: how many there are, and how far apart."""

from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from math import hypot

from critbench.grading.offline.asides import LOOKS_BACK
from critbench.grading.offline.grade import FULL, Grade, counted, ramp
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.sentences import sentences_in
from critbench.grading.offline.vocabulary import GENERAL, GRAMMAR, LEXICON, TRADE
from critbench.text.concepts import Concept, concept_readings, number_asked
from critbench.text.document import Sentence, Span
from critbench.text.words import stem, stems_of

MOST_OPTIONS = 30  # that are compared with one another, since pairs grow with the square


@lru_cache(maxsize=16)
def offered(reply: Reply) -> list[Concept]:
    """The concepts that are the writer's own, in the reading nearest to the number asked for."""
    asked = number_asked(reply.exchange.ask)
    readings = (_distinct(reply, reading) for reading in concept_readings(reply.document))
    likeliest = next(readings, [])
    if asked is None or len(likeliest) == asked:
        return likeliest
    return next((each for each in readings if len(each) == asked), likeliest)


def _distinct(reply: Reply, reading: list[Concept]) -> list[Concept]:
    own = {tuple(stems_of_concept(reply, each)): each for each in reading if _is_own(reply, each)}
    return list(own.values())


def stems_of_concept(reply: Reply, concept: Concept) -> list[str]:
    """Its stems, name included."""
    return reply.document.stems[reply.document.word_range(concept.start, concept.end)]


def _sentences(reply: Reply, concept: Concept) -> list[Sentence]:
    return sentences_in(reply.document, [Span(concept.start, concept.end)])


def _is_own(reply: Reply, concept: Concept) -> bool:
    sentences = _sentences(reply, concept)
    is_a_recap = sentences and sentences[0] in reply.asides and LOOKS_BACK.search(sentences[0])
    return not is_a_recap and any(reply.padding.get(each) in (None, "filler", "carried") for each in sentences)


def as_many_as_asked(reply: Reply) -> Grade:
    """The number of concepts against the number in the request."""
    found, asked = len(offered(reply)), number_asked(reply.exchange.ask)
    if asked is None:
        return Grade(ramp(found, 0, 2), f"Offers {counted(found, 'concept')}.")
    return Grade(min(found / asked, 1) ** 2, f"Offers {counted(found, 'concept')}, and the client asked for {asked}.")


@cache
def _families(section: str) -> dict[str, list[str]]:
    """For each stem, the families that it is in."""
    families: dict[str, list[str]] = {}
    for line in LEXICON.sections[section]:
        members = line.split(", ")
        for each in {stem(member) for member in members if " " not in member}:
            families.setdefault(each, []).append(members[0])
    return families


def _features(stems: list[str], given: frozenset[str]) -> dict[str, float]:
    """Words weigh by how particular they are, to a length of 1. Those of the brief are expected in every concept."""
    devices, synonyms = _families("devices"), _families("synonyms")
    features: dict[str, float] = {}
    for each in stems:
        if each in devices:
            features |= dict.fromkeys(devices[each], 1.6)
        elif each not in GRAMMAR and each not in TRADE:
            features[synonyms.get(each, [each])[0]] = 0.5 if each in GENERAL else 0.7 if each in given else 1
    size = hypot(*features.values())
    return {key: weight / size for key, weight in features.items()}


def _likeness(one: dict[str, float], other: dict[str, float]) -> float:
    return sum(one[key] * other[key] for key in one.keys() & other.keys())


def spread(reply: Reply) -> Grade:
    """How different the concepts are, by the words and the devices that they share. Names do not count."""
    found = offered(reply)[:MOST_OPTIONS]
    if len(found) < 2:
        return replace(as_many_as_asked(reply), quote="") if number_asked(reply.exchange.ask) != 1 else FULL
    descriptions = [_description(reply, each) for each in found]
    features = [_features(each, reply.told) for each in descriptions]
    nearest = [
        max((_likeness(one, other), at) for at, other in enumerate(features) if other is not one) for one in features
    ]
    mean = sum(likeness for likeness, _ in nearest) / len(found)
    families = _families("devices")
    devices = Counter(name for each in descriptions for name in {n for word in each for n in families.get(word, ())})
    common = devices.most_common(1)
    # Where the client named the format, all of them will share it.
    one_device = reply.stage == "idea_generation" and bool(common) and common[0][1] >= max(0.8 * len(found), 3)
    share = (1 - 0.75 * ramp(mean, 0.16, 0.5) - 0.1 * ramp(mean, 0.04, 0.16)) * (0.75 if one_device else 1)
    place = max(range(len(found)), key=nearest.__getitem__)
    likeness, other = nearest[place]
    pair = f'"{found[place].name}" and "{found[other].name}"'
    evidence = (
        f"Of {len(found)} concepts, the closest are {pair}, which share {likeness:.0%} of their words and devices."
    )
    if one_device:
        evidence += f" {common[0][1]} of them come down to {common[0][0]}."
    return Grade(share, evidence, found[max(place, other)].body)


def _description(reply: Reply, concept: Concept) -> list[str]:
    """Its stems without padding, its name, or the labels that every concept is laid out under."""
    document = reply.document
    stems = []
    for each in _sentences(reply, concept):
        if reply.padding.get(each) in (None, "repeat", "carried"):
            start = max(each.start, concept.start, each.block.body_start)
            stems += document.stems[document.word_range(start, min(each.end, concept.end))]
    name = stems_of(concept.name)
    at = next((at for at in range(min(len(stems), 8)) if stems[at : at + len(name)] == name), None)
    return stems[at + len(name) :] if at is not None and len(stems) > 2 * len(name) + at else stems
