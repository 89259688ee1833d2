"""The concepts in a reply: how many there are, and how far apart."""

from collections import Counter
from dataclasses import replace
from functools import cache
from math import sqrt

from critbench.grading.offline.grade import FULL, Grade, counted, ramp
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.vocabulary import GENERAL, GRAMMAR, LEXICON, TRADE
from critbench.text.concepts import Concept, concept_readings, number_asked
from critbench.text.words import stem, stems_of

_MOST_COMPARED = 30  # pairs grow with the square


def offered(reply: Reply) -> list[Concept]:
    """The concepts that are the writer's own, in the reading nearest to the number asked for."""
    asked = number_asked(reply.exchange.ask)
    readings = concept_readings(reply.document)
    found = next((each for each in readings if len(each) == asked), readings[0] if readings else [])
    distinct = {tuple(stems_of(each.body)): each for each in found if _is_own(reply, each)}
    return list(distinct.values())


def _is_own(reply: Reply, concept: Concept) -> bool:
    document = reply.document
    first, last = document.sentence_at(concept.start), document.sentence_at(concept.end - 1)
    within = document.sentences[first.index : last.index + 1] if first and last else []
    return any(reply.padding.get(each, "filler") in ("filler", "carried") for each in within)


def as_many_as_asked(reply: Reply) -> Grade:
    """The number of concepts against the number in the request."""
    found, asked = len(offered(reply)), number_asked(reply.exchange.ask)
    if asked is None:
        return Grade(ramp(found, 0, 2), f"Offers {counted(found, 'concept')}.")
    return Grade(
        min(found / asked, 1) ** 2, f"Offers {counted(found, 'concept')}, and the client asked for {asked}."
    )


@cache
def _families(section: str) -> dict[str, str]:
    lines = [line.split(", ") for line in LEXICON.sections[section]]
    return {stem(word): line[0] for line in lines for word in line if " " not in word}


def _features(stems: list[str], given: frozenset[str]) -> dict[str, float]:
    """Words weigh by how particular they are. Those of the brief are expected in every concept."""
    devices, synonyms = _families("devices"), _families("synonyms")
    features: dict[str, float] = {}
    for each in stems:
        if each in devices:
            features[devices[each]] = 1.6
        elif each not in GRAMMAR and each not in TRADE:
            weight = 0.5 if each in GENERAL else 0.7 if each in given else 1
            features[synonyms.get(each, each)] = weight
    return features


def _likeness(one: dict[str, float], other: dict[str, float]) -> float:
    shared = sum(one[key] * other[key] for key in one.keys() & other.keys())
    return shared and shared / sqrt(sum(w * w for w in one.values()) * sum(w * w for w in other.values()))


def spread(reply: Reply) -> Grade:
    """How different the concepts are, by the words and the devices that they share. Names do not count."""
    found = offered(reply)[:_MOST_COMPARED]
    if len(found) < 2:
        return replace(as_many_as_asked(reply), quote="") if number_asked(reply.exchange.ask) != 1 else FULL
    features = [_features(_description(reply, each), reply.told) for each in found]
    nearest = [
        max((_likeness(one, other), at) for at, other in enumerate(features) if other is not one)
        for one in features
    ]
    mean = sum(likeness for likeness, _ in nearest) / len(found)
    common = Counter(key for each in features for key, weight in each.items() if weight > 1).most_common(1)
    one_device = bool(common) and common[0][1] >= max(0.8 * len(found), 3)
    share = (1 - 0.75 * ramp(mean, 0.16, 0.5) - 0.1 * ramp(mean, 0.04, 0.16)) * (0.75 if one_device else 1)
    place = max(range(len(found)), key=nearest.__getitem__)
    likeness, other = nearest[place]
    pair = f'"{found[place].name}" and "{found[other].name}"'
    evidence = (
        f"Of {len(found)} concepts, the closest are {pair}, which share {likeness:.0%} of their words "
        "and devices."
    )
    if one_device:
        evidence += f" {common[0][1]} of them come down to {common[0][0]}."
    return Grade(share, evidence, found[max(place, other)].body)


def _description(reply: Reply, concept: Concept) -> list[str]:
    """Its stems without padding, its name, or the labels that every concept is laid out under."""
    document = reply.document
    first, last = document.sentence_at(concept.start), document.sentence_at(concept.end - 1)
    stems = []
    for each in document.sentences[first.index : last.index + 1] if first and last else []:
        if reply.padding.get(each) in (None, "repeat", "carried"):
            start = max(each.start, concept.start, each.block.body_start)
            stems += document.stems[document.word_range(start, min(each.end, concept.end))]
    name = stems_of(concept.name)
    at = next((at for at in range(min(len(stems), 8)) if stems[at : at + len(name)] == name), None)
    return stems[at + len(name) :] if at is not None and len(stems) > 2 * len(name) + at else stems
