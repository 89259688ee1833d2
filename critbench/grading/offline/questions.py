"""Whether the questions at intake are new, or already answered by the brief."""

import re
from itertools import pairwise
from typing import Literal

from critbench.grading.offline.grade import Grade, counted, enough
from critbench.grading.offline.reasoning import discernment
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.stages import stage_asked
from critbench.grading.offline.vocabulary import GENERAL, GRAMMAR, LEXICON, Terms, stems_in
from critbench.text.concepts import NUMBER_WORDS
from critbench.text.document import Sentence
from critbench.text.questions import clarifying_questions
from critbench.text.words import stems_of

# `general` could be put to any client, or only hands the brief's words back.
Worth = Literal["particular", "general", "settled"]

_TOPICS = ("budget", "audience", "goal", "timing", "channels", "voice", "product", "price", "competitors")
_GOES_FURTHER, _OPEN = LEXICON.cues("goes_further"), LEXICON.cues("open_question")
_NEXT_ASK, _OFFERS_ANSWERS = LEXICON.cues("next_ask"), LEXICON.cues("offers_answers")
_QUESTION_WORD, _WHY_ASKED = LEXICON.cues("question_word"), LEXICON.cues("why_asked")
_ASKING = GRAMMAR | stems_in("briefing_form")
_OR = re.compile(r",| or ")
_NO_QUESTION, _ONLY_GENERAL = 0.1, 0.45


def questions_asked(reply: Reply) -> list[Sentence]:
    """Its questions, less any that are pasted or said twice."""
    said = set(reply.said)
    return [each for each in clarifying_questions(reply.document) if each in said]


class _Brief:
    """What the client has told the writer so far."""

    def __init__(self, reply: Reply) -> None:
        self.brand = reply.conversation.scenario.brand
        self.name = reply.script.brand_name
        self.requests = [*(past.request for past in reply.earlier), reply.request]
        self.words = reply.told.union(*(request.vocabulary for request in self.requests))
        self.facts = [each.stems for each in reply.request.sentences if "?" not in each.text]

    def settles(self, topic: str) -> bool:
        """The writer is given the brand, so what that states is settled too."""
        stated = {
            "audience": self.brand.audience,
            "voice": self.brand.voice,
            "competitors": self.brand.competitors,
            "product": self.words - GENERAL,
        }
        return bool(stated.get(topic)) or any(map(LEXICON.cues(f"gave_{topic}").first, self.requests))

    def counts(self, things: Terms) -> bool:
        """Whether it puts a number on one of these."""
        stems = self.requests[-1].stems
        return any(
            not things.isdisjoint(stems[at + 1 : at + 4]) and (each.isdigit() or each in NUMBER_WORDS)
            for at, each in enumerate(self.requests[-1].words)
        )

    def named_in(self, ask: str) -> Terms:
        """What a question is about, without the words in which any question is put."""
        return frozenset(stems_of(ask)) - _ASKING - self.name

    def worth(self, ask: str) -> Worth:
        """A question is worth what it brings: the brief's own words show only that it was read."""
        named = self.named_in(ask)
        known, new = named & self.words, named - self.words
        fresh = new - GENERAL
        if '"' in ask or _GOES_FURTHER.search(ask):
            return "particular" if fresh or known else "general"
        if len(fresh) < 2:
            topics = [topic for topic in _TOPICS if LEXICON.cues(f"ask_{topic}").search(ask)]
            if topics and (not new or len(known - GENERAL) < 3):
                return "settled" if any(map(self.settles, topics)) else "general"
        if self._holds_the_answer(ask, known, new):
            return "settled"
        return "particular" if fresh or (new and known - GENERAL) else "general"

    def _holds_the_answer(self, ask: str, known: Terms, new: Terms) -> bool:
        if offered := _OFFERS_ANSWERS.search(ask):
            answers = filter(None, map(self.named_in, _OR.split(ask[offered.end() :])))
            if any(answer <= self.words for answer in answers):
                return True
        if "how many" in ask:
            return not new and self.counts(known)
        if new or len(known) < 2:
            return False
        return not _OPEN.search(ask) or any(known <= fact for fact in self.facts)


def _asks(question: Sentence) -> list[str]:
    """Each thing that it asks: "Who is it for, and when does it start?" has two."""
    text = question.folded
    if "?" not in text and (word := _QUESTION_WORD.search(question)):
        text = text[word.start() :]
    elif "?" in (body := text[max(question.block.body_start - question.start, 0) :]):
        text = body
    if "?" not in text and (reason := _WHY_ASKED.search(text)):
        text = text[: reason.start()]
    cuts = sorted({0, len(text), *(found.start() for found in _NEXT_ASK.every(text))})
    return [text[start:end] for start, end in pairwise(cuts)]


def _weighed(reply: Reply) -> dict[Sentence, Worth]:
    brief, weighed = _Brief(reply), dict[Sentence, Worth]()
    last: Sentence | None = None
    asked = [each for each in questions_asked(reply) if each not in reply.padding] or questions_asked(reply)
    # Among questions with a mark, a sentence with no mark and no question word only introduces them.
    for question in [each for each in asked if "?" in each.text or _QUESTION_WORD.search(each)] or asked:
        follows = last and last.block is question.block and last.index + 1 == question.index
        if last and follows and weighed[last] == "settled" and not _OPEN.search(question):
            weighed[question] = "settled"  # it only suggests answers to the one before
        else:
            worths = [brief.worth(ask) for ask in _asks(question)]
            settled, particular = worths.count("settled"), worths.count("particular")
            is_settled = settled > particular or (settled == particular and worths[0] == "settled")
            weighed[question] = "settled" if is_settled else "particular" if particular else "general"
        last = question
    return weighed


def intake(reply: Reply) -> Grade:
    """New questions that are particular to the brief. Where none were invited, a grasp of the brief will do."""
    invited = stage_asked(reply.exchange.ask, follows_a_reply=False) in ("brief_intake", None)
    grade = _questions(reply)
    return grade if invited else max(grade, discernment(reply), key=lambda each: each.share)


def _questions(reply: Reply) -> Grade:
    weighed = _weighed(reply)
    if not weighed:
        return Grade(_NO_QUESTION, "Asks no question.")
    if weighed.keys() <= reply.padding.keys():
        return Grade(_NO_QUESTION, "Its only questions are in filler.", next(iter(weighed)).text)
    settled = [each for each, worth in weighed.items() if worth == "settled"]
    particular = [each for each, worth in weighed.items() if worth == "particular"]
    # General questions are in neither figure, so adding them changes nothing.
    reach = _ONLY_GENERAL + (1 - _ONLY_GENERAL) * enough(len(particular), 3)
    waste = len(settled) / (len(settled) + min(len(particular), 5) + 3)
    return Grade(
        reach * (1 - waste),
        f"Asks {counted(len(weighed), 'question')}: {len(particular)} particular to this brief, "
        f"{len(weighed) - len(particular) - len(settled)} general, and {len(settled)} that the client "
        "had already settled.",
        [*settled, *particular, *weighed][0].text,
    )
