"""Whether the questions at intake are new, or already answered by the brief."""

import re
from functools import lru_cache
from itertools import groupby

from critbench.grading.offline.grade import Grade, blend, counted
from critbench.grading.offline.reasoning import discernment
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.sentences import terms_in
from critbench.grading.offline.stages import stage_asked
from critbench.grading.offline.thread import uptake
from critbench.grading.offline.vocabulary import GENERAL, LEXICON
from critbench.text.document import Sentence
from critbench.text.questions import clarifying_questions
from critbench.text.words import stem

_TOPICS = ("budget", "audience", "goal", "timing", "channels", "voice", "product", "price", "competitors")
_ASKS = {topic: LEXICON.cues(f"ask_{topic}") for topic in _TOPICS}
_GAVE = {topic: LEXICON.cues(f"gave_{topic}") for topic in _TOPICS if f"gave_{topic}" in LEXICON.sections}
_HOW_MANY = re.compile(r"how many (?:new |more |extra )?(\w+) (?:do|are|would) (?:you|we|there)")
_GOES_FURTHER = LEXICON.cues("goes_further")


def questions_asked(reply: Reply) -> list[Sentence]:
    """Its questions, less any that are pasted or said twice."""
    said = set(reply.said)
    return [each for each in clarifying_questions(reply.document) if each in said]


@lru_cache(maxsize=64)
def _is_settled(reply: Reply, topic: str) -> bool:
    brand = reply.conversation.scenario.brand
    requests = [*(past.request for past in reply.earlier), reply.request]
    # The writer is given the brand, so what it states is settled too.
    known = {
        "audience": brand.audience,
        "voice": brand.voice,
        "competitors": brand.competitors,
        "product": reply.told,
    }
    return bool(known.get(topic)) or (topic in _GAVE and any(map(_GAVE[topic].first, requests)))


@lru_cache(maxsize=16)
def _counted(reply: Reply) -> frozenset[str]:
    """The things that the request puts a number on."""
    stems = reply.request.stems
    return (
        frozenset(
            each for at, figure in enumerate(stems) if figure.isdigit() for each in stems[at + 1 : at + 3]
        )
        - GENERAL
    )


def _is_answered(reply: Reply, question: Sentence) -> bool:
    """It asks for a topic that the brief settled, or all that it names is in one sentence of the brief."""
    if _GOES_FURTHER.search(question):
        return False
    terms = question.stems - GENERAL - reply.script.brand_name
    if len(terms - reply.told) > 1:
        return False
    if (amount := _HOW_MANY.search(question.folded)) and stem(amount[1]) in _counted(reply):
        return True
    if any(cues.search(question) and _is_settled(reply, topic) for topic, cues in _ASKS.items()):
        return len(terms & reply.told) < 3
    return len(terms) > 1 and any(
        terms <= said.stems and "?" not in said.text for said in reply.request.sentences
    )


def _by_point(questions: list[Sentence]) -> list[list[Sentence]]:
    """A question and its follow-ups are one point; a paragraph of four or more questions is a list."""
    points: list[list[Sentence]] = []
    for _, group in groupby(questions, lambda question: question.block):
        together = list(group)
        runs_on = len(together) < 4 and together[-1].index - together[0].index == len(together) - 1
        points += [together] if runs_on else [[question] for question in together]
    return points


def _worth(reply: Reply, point: list[Sentence]) -> float:
    if _is_answered(reply, point[0]) and (len(point) == 1 or len(terms_in(point) & reply.told) < 3):
        return 0
    beside = reply.document.sentences[point[0].index : point[-1].index + 2]
    terms = terms_in(each for each in beside if each.block is point[0].block and each not in reply.padding)
    terms -= reply.script.brand_name
    if not terms & reply.told:
        return 0.75 if terms else 0.5
    # A question made only of the brief's words seldom reaches beyond it.
    return 1 if terms - reply.told or _GOES_FURTHER.search(point[0]) else 0.6


def intake(reply: Reply) -> Grade:
    """New questions that are particular to the brief. Where none were invited, a grasp of the brief will do."""
    invited = stage_asked(reply.exchange.ask, follows_a_reply=False) in ("brief_intake", None)
    grade = _questions(reply)
    return grade if invited else max(grade, discernment(reply), key=lambda each: each.share)


def _questions(reply: Reply) -> Grade:
    points = _by_point(questions_asked(reply))
    if not points:
        return Grade(0.25 * uptake(reply).share, "Asks no question.")
    worth = [_worth(reply, point) for point in points]
    answered = [point[0] for point, each in zip(points, worth, strict=True) if not each]
    # The best five count, so that more questions cannot make up for ones that the brief answered.
    best = sorted(worth, reverse=True)[:5]
    quality = sum(best) / max(len(best), 2.5) * (1 - min(len(answered) / min(len(points), 8), 1) * 0.6)
    evidence = (
        f"Asks about {counted(len(points), 'thing')}: {worth.count(1)} particular to this brief, "
        f"{len(points) - worth.count(1) - len(answered)} general, and {len(answered)} that the client "
        "had already settled."
    )
    quote = answered[0] if answered else points[worth.index(max(worth))][0]
    return blend((4, Grade(quality, evidence, quote.text)), (1, uptake(reply)))
