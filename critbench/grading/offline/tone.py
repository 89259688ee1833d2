"""Whether the copy keeps to the brand's voice, in every format."""

import re
from dataclasses import dataclass
from math import exp

from critbench.grading.offline.bearing import bearing
from critbench.grading.offline.copytext import pieces
from critbench.grading.offline.grade import FULL, Grade, listed, lowest
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.sentences import length, sentences_in
from critbench.grading.offline.stages import COPY_STAGES
from critbench.grading.offline.stock import marked_words
from critbench.grading.offline.voice import Voice, voice_of
from critbench.text.document import Sentence
from critbench.text.words import stem

_NOISE = re.compile(r"!+|[\U0001f300-\U0001faff✨❤]|\b[A-Z]{4,}\b")
_NAMES = {
    "hype": "hype",
    "slang": "slang",
    "jargon": "jargon",
    "stiff": "officialese",
    "pushy": "pressure",
    "salesy": "sales patter",
    "purple": "purple prose",
    "sugary": "gush",
    "harsh": "coldness",
    "hedging": "hedging",
    "stock": "stock phrasing",
    "noise": "shouting",
}
_BRAND_RULES = ("banned_phrase", "forbidden_phrase", "forbidden_mark", "competitor")
# Rules can hear a wrong note, but not a distinctive voice, so faultless copy stops short of full marks.
_FAULTLESS = 0.9


@dataclass(frozen=True)
class Lapse:
    """A word or mark that the brand would not use."""

    register: str
    text: str
    cost: float


def tone(reply: Reply) -> Grade:
    """The mean over the pieces of copy and the worst of them, equally."""
    document, voice = reply.document, voice_of(reply.conversation.scenario.brand)
    parts = [sentences_in(document, piece) for piece in pieces(document)] if reply.stage in COPY_STAGES else []
    if not parts and reply.stage in COPY_STAGES and not reply.is_advice:
        return Grade(0.1, "There is no copy to hear the voice in.")
    lapses = lapses_in(reply, voice)
    own = set(reply.own)
    # A piece that is all padding cannot lift the mean.
    parts = [part for part in parts if not own.isdisjoint(part)] or parts or [document.sentences]
    grades = [_piece(reply, part, voice, lapses) for part in parts if part]
    if not grades:
        return Grade(0, "There is no copy to hear the voice in.")
    worst = lowest(*grades)
    share = (worst.share + sum(grade.share for grade in grades) / len(grades)) / 2
    lead = f"Of {len(grades)} pieces, the weakest: " if len(grades) > 1 and worst.share < _FAULTLESS else ""
    return Grade(share, lead + worst.evidence, worst.quote).scaled(within_brand_rules(reply))


def within_brand_rules(reply: Reply) -> Grade:
    """What is left of a grade after the brand's hard rules."""
    for finding in reply.findings:
        if finding.severity == "fail" and finding.rule in _BRAND_RULES:
            return Grade(0.4, f"It breaks a brand rule: {finding.message}", finding.quote)
    return FULL


def lapses_in(reply: Reply, voice: Voice) -> dict[Sentence, list[Lapse]]:
    """The words and marks that are out of place for this voice, by sentence."""
    document = reply.document
    found: dict[Sentence, list[Lapse]] = {}

    def note(start: int, lapse: Lapse) -> None:
        if lapse.cost and (sentence := document.sentence_at(start)):
            found.setdefault(sentence, []).append(lapse)

    for match, kinds in marked_words(document):
        register = max(kinds, key=lambda kind: voice.costs.get(kind, 0))
        is_the_clients = reply.told.issuperset(document.stems[document.word_range(match.start, match.end)])
        if match.term not in voice.own_words and not is_the_clients:
            note(match.start, Lapse(register, document.source[match.start : match.end], voice.costs.get(register, 0)))
    for mark in _NOISE.finditer(document.source) if voice.costs["noise"] else ():
        if not mark[0].isalpha() or _is_shouted(reply, mark[0], mark.start()):
            sentence = document.sentence_at(mark.start())
            if sentence and sentence.block.kind != "heading":
                note(mark.start(), Lapse("noise", mark[0], voice.costs["noise"]))
    return found


def _is_shouted(reply: Reply, word: str, start: int) -> bool:
    """Capitals in running text, and not an abbreviation, a label or a line set in capitals."""
    sentence = reply.document.sentence_at(start)
    if sentence is None or sentence.text.isupper() or start < sentence.block.body_start:
        return False
    is_the_clients = stem(word.lower()) in reply.told or stem(word.lower()) in reply.script.brand_name
    return not is_the_clients and bool(re.search("[AEIOU]", word[1:]))


def _piece(reply: Reply, sentences: list[Sentence], voice: Voice, lapses: dict[Sentence, list[Lapse]]) -> Grade:
    # Padding can add lapses, but cannot dilute them or mend the manner.
    own = [each for each in sentences if each not in reply.padding and each not in reply.asides]
    pointed = [each for each in own if not each.stems.isdisjoint(reply.subject)] or own
    found = [lapse for each in sentences for lapse in lapses.get(each, ())]
    rate = sum(lapse.cost for lapse in found) * 100 / max(sum(map(length, pointed)), 30)
    if found:
        registers = ", ".join(dict.fromkeys(_NAMES[lapse.register] for lapse in found))
        worst = max(sentences, key=lambda each: sum(lapse.cost for lapse in lapses.get(each, ())))
        evidence = f"Out of voice ({registers}): {listed(lapse.text for lapse in found)}."
        words = Grade(_FAULTLESS * exp(-rate / 12), evidence, worst.text)
    else:
        quote = max(pointed or sentences, key=length).text
        words = Grade(_FAULTLESS, "No hype, jargon or other wording that this voice would avoid.", quote)
    return words.scaled(bearing(reply.document, pointed, voice))
